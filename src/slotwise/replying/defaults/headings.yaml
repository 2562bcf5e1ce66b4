# How a column is said when its slot has no `phrase`, going by its heading. A heading that is not
# here gets a form that is always grammatical: "the HEADING is VALUE".

# Phrase → headings. {noun} is what a row is called, and {heading} the heading itself.
number:
  "sleeps {value}": sleeps
  "seats {value}": seating, seating capacity
  "can take {value} people": people, persons, guests, max guests, maximum guests, max people, max capacity, maximum capacity, accommodates, occupancy, max occupancy, pax
  "weighs {value}": weight
  "is from {value}": year, model year, vintage, publication year, release year, year published, year of manufacture, year built
  "is {value} old": age
  "is {value} long": length
  "is {value} wide": width
  "is {value} high": height
  "is {value} deep": depth
  "is rated {value}": rating, score, review score, average rating, user rating, aggregate rating, overall rating, review scores rating
  "lasts {value}": duration, runtime, running time, minutes, mins
  "takes {value}": journey time, travel time, cooking time, prep time
  "has {value} in stock": stock, in stock, quantity in stock
  "is on floor {value}": floor
  "has done {value}": odometer, kms driven, km driven, miles driven, kilometers driven, kilometers run
  "has {value} of {heading}": ram, memory, storage, experience, data, floor space, protein
  "has a {heading} of {value}": mileage, capacity, range, battery life, top speed, warranty, guarantee, floor area, screen size, diameter, volume
  "has a minimum stay of {value} nights": minimum nights, min nights
price:
  "costs {value}": price, cost, prices, unit price, selling price, sale price, regular price, rate, asking price, ticket price, nightly rate, daily rate, hourly rate, day rate, fare, fee, tariff
time:
  "starts at {value}": start, starts, start time, starting time, begins
  "ends at {value}": end, ends, end time, finish, finishes
  "opens at {value}": opens, open, opening time
  "closes at {value}": closes, close, closing time
  "leaves at {value}": departs, leaves, departure, departure time
  "arrives at {value}": arrives, arrival, arrival time
date:
  "is on {value}": date, day
  "starts on {value}": start, starts, start date, starting date, begins
  "ends on {value}": end, ends, end date
text:
  "is a {value} {noun}": type, kind, body, body type, body style, use, format, fuel, fuel type, transmission, gearbox, property type, course
  "is a {value}": breed, species
  "is in {value}": city, town, village, district, area, region, county, neighbourhood, neighborhood, borough, suburb, locality, venue city
  "is at {value}": venue, venue name, clinic, branch, campus
  "is in the {value} {heading}": category, section, department, price range, collection, genre
  "is in {value} condition": condition
  "is at {value} level": level, skill level
  "is on {value}": day, weekday, day of week, days
  "is from {value}": brand, vendor, origin, country of origin
  "is made by {value}": make, manufacturer, maker, producer, winery, brewery
  "is made from {value}": grape, varietal
  "is made of {value}": material, fabric
  "is by {value}": author, artist, composer, designer
  "is taught by {value}": teacher, instructor, tutor, lecturer
  "is hosted by {value}": host, host name
  "is directed by {value}": director
  "is published by {value}": publisher
  "is {value}": colour, color, sex, difficulty, spice, spice level, spiciness, heat
  "has {value} flowers": flower colour, flower color
  "is size {value}": size
  "serves {value} food": cuisine, food
  "has a {value} {heading}": setting, finish, theme, flavour, flavor, fit
  "weighs {value}": weight
  "lasts {value}": duration
  "leaves from {value}": departure
  "meets at {value}": meeting point
  "goes to {value}": destination
list:
  "comes in {value}": colour, colours, color, colors, size, sizes, finish, finishes, flavours, flavors, option, options
  "has {value}": amenities, features, facilities, equipment, extras
  "contains {value}": allergens, ingredients
  "is made from {value}": grapes, varietals
  "is listed under {value}": category, categories, genre, genres, subjects, type
  "serves {value} food": cuisine, cuisines, food
  "is on {value}": day, days
  "is available on {value}": available days, days available
person:  # in place of `text` and `list`, where the rows are people
  "speaks {value}": language, languages, languages spoken
  "specialises in {value}": speciality, specialty, specialities, specialties, specialism, specialisation, specialization
  "works on {value}": day, days, working days
  "works at {value}": clinic, branch, practice, hospital, office, salon, surgery
  "offers {value}": service, services, treatments
  "is in {value}": city, town, district, area, region
  "is {value}": sex, gender
teacher:  # before `person`, where they teach
  "teaches {value}": subject, subjects, instrument, instruments
  "teaches at {value} level": level, levels
  "teaches on {value}": day, days
# Their values are common words, and lose a capital letter in a sentence, but for `proper` ones.
everyday: >-
  size, sex, gender, level, levels, skill level, difficulty, colour, color, colours, colors, type, kind, body,
  body type, body style, property type, use, format, fuel, fuel type, transmission, gearbox, condition,
  material, fabric, setting, finish, finishes, theme, flavour, flavor, fit, species, instrument, instruments,
  subject, subjects, speciality, specialty, specialities, specialties, service, services, treatments, amenities,
  features, facilities, equipment, extras, allergens, ingredients, good with, good for, suitable for,
  price range, price, course, spice, spice level, spiciness, heat, flower colour, flower color, light
# Lowest, highest, lower and higher → headings. `price`, `time` and `date` are also slot types.
orders:
  "is the cheapest/is the most expensive/is cheaper/is more expensive": price, price range
  "is the lightest/is the heaviest/is lighter/is heavier": weight
  "is the smallest/is the largest/is smaller/is larger": size, area, floor area, capacity
  "is the earliest/is the latest/is earlier/is later": time, date
  "is the oldest/is the newest/is older/is newer": year, model year, vintage, publication year, release year, year built
  "is the youngest/is the oldest/is younger/is older": age
  "is the shortest/is the longest/is shorter/is longer": duration, minutes, mins, length, travel time, journey time, runtime, running time
  "is the narrowest/is the widest/is narrower/is wider": width
  "is the shortest/is the tallest/is shorter/is taller": height
  "is the easiest/is the hardest/is easier/is harder": difficulty
  "sleeps the fewest/sleeps the most/sleeps fewer/sleeps more": sleeps
  "takes the fewest people/takes the most people/takes fewer people/takes more people": people, persons, guests, max guests, accommodates, occupancy
  "has the lowest mileage/has the highest mileage/has a lower mileage/has a higher mileage": odometer, kms driven, km driven, miles driven, kilometers driven, kilometers run
  "has the shortest {heading}/has the longest {heading}/has a shorter {heading}/has a longer {heading}": distance, warranty, guarantee, battery life, range
nouns:
  {phone: phone number, telephone: phone number, tel: phone number, email: email address, url: link, listing url: link,
   gf: gluten-free, veg: vegetarian, wifi: wi-fi, check in: check-in time, check out: check-out time, ref: reference,
   stock no: stock number, dietary: dietary information}
# The last word of a yes/no heading → its verb: "pets allowed" is "allows pets".
passives: {allowed: allows, permitted: allows, welcome: welcomes, accepted: accepts, included: includes, provided: provides, offered: offers, required: requires, needed: needs, available: has}

words:
  people: >-
    doctor dentist physician gp surgeon nurse vet therapist physio physiotherapist counsellor psychologist
    practitioner provider specialist consultant clinician tutor teacher instructor trainer coach stylist
    barber hairdresser lawyer solicitor attorney accountant advisor adviser agent guide photographer
    plumber electrician cleaner sitter babysitter carer driver musician artist speaker mentor employee
    person freelancer translator interpreter
  teachers: tutor teacher instructor trainer coach lecturer
  fillers: product item variant main primary
  kinds: flat apartment house bungalow cottage studio maisonette hotel hostel guesthouse hatchback saloon sedan estate suv van coupe convertible paperback hardback hardcover
  initials: isbn sku vin abv ibu ram cpu gpu ssd tv gps usb
  proper: >-
    english french spanish german dutch greek irish scottish welsh british polish swedish danish finnish turkish
    thai arabic latin hindi urdu hebrew mandarin korean mexican american african european caribbean mediterranean
    moroccan cuban swiss czech nordic roman tudor gothic christmas easter halloween bluetooth android windows
    netflix pilates
  # Columns that are not worth a word unless they are asked for.
  clerical: sku id ref reference code isbn barcode vin upc ean crn postcode zip status tags url slug handle
  titles: dr mr mrs ms miss mx prof professor
  verbs: >-
    accepts allows offers serves takes includes requires needs delivers supports provides sells speaks
    contains comes ships sleeps fits holds covers uses works runs opens closes starts ends teaches treats
    suits makes does sees folds goes pairs
  prepositions: in on at by for from to with without until near of under over between within off
  allowed: pets dogs cats children kids smoking
  directions: north south east west centre center northeast northwest southeast southwest
  sizes: small medium large big tiny compact
  adjectives: >-
    evergreen hardy
    electric vegan vegetarian organic halal kosher spicy hot cold new online virtual remote open active
    automatic manual digital smart indoor outdoor private public quiet free popular seasonal local natural
    fresh frozen unisex hybrid eco premium exclusive urgent live mobile rare alcoholic ergonomic magnetic
    acoustic good suitable safe ready fit sold built made vintage handmade refurbished used sweet raw
    accepting taking offering available decaf offline green solo
  adjective_endings: able ible proof less friendly free ful ous legal resistant safe ready made tight compliant only
  # Nouns after "has": without an article, and with one.
  uncounted: >-
    wifi wi-fi internet parking heating conditioning aircon ac breakfast lunch dinner delivery takeaway
    takeout collection entry admission access seating storage insurance bluetooth gps nfc usb navigation
    control music alcohol gluten dairy caffeine sugar meat fish soy egg milk laundry water electricity
    power transport equipment support service shipping cancellation charging lighting suspension
    roaming daylight assembly childcare accommodation catering software drive 5g 4g wine beer food space
    booking tracking cancelling
  counted: >-
    sauna pool tub jacuzzi garden garage balcony terrace patio porch deck yard view kitchen kitchenette
    fireplace fire stove oven microwave fridge freezer dishwasher washer dryer machine lift elevator gym
    spa bar restaurant cafe shop shower bath bathroom toilet tv television touchscreen screen keyboard
    webcam camera battery charger basket rack bell lock light stand hood pocket zip lid handle case cover
    sunroof towbar roof warranty guarantee certificate exam discount deposit playground barbecue bbq
    grill desk cot crib safe room area lounge driveway basement attic cellar shed ramp menu guide
    projector whiteboard timer remote display sensor alarm seat bed ensuite concierge doorman hob motor
    creche landline store park  buffet interval licence license vase
