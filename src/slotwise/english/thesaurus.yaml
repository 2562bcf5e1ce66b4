# What people call the things that tables have columns for. Model-written.
#
# same: each line is one thing. A heading that is any name before the `>` is called by the whole
#   line; what follows the `>` only points to it, and is no heading. Singular, in lower case.
# scales: lines of the same kind for values. A scale counts for a column that has two of its steps.
# spellings: values that are one thing in any column, and countries with their adjectives.
# fillers: words that a heading may add to a thing, or leave out.
# charges: the opposite of a heading's "free".
# answers: a heading with one of these words can answer the question word.
fillers: >-
  allowed allow permitted welcome friendly accepted included include available provided offered
  option choice menu dish lesson session suitable safe ok okay good great for with has have is on site onsite
charges: fee charge cost price
answers:
  when: >-
    date time day days hours year vintage season month opening opens closes starts ends available availability
    schedule built released published departs arrives deadline term
  where: >-
    address location area district neighbourhood neighborhood region city town village county country state
    place venue studio room hall floor building site campus branch clinic store shop setting origin point station
    postcode zip destination departure park street
  who: >-
    author writer artist composer designer director cast instructor teacher tutor trainer coach lecturer guide host
    leader speaker organiser organizer chef owner agent landlord contact brand make maker manufacturer producer
    vendor publisher provider operator
same:
  # Reaching a business
  - phone, telephone, tel, phone number, telephone number, phone no, contact number > their number, its number, his number, her number, call them, ring them, phone them, contact them, reach them, contact detail, contact info, contact information
  - email, e mail, email address > write to them
  - website, web site, url, web address, homepage, link > web page
  - address, street address > where is it, where s it, where are they, where is that, where is this, where it is, where they are, where exactly, their location, its location, exact location
  - postcode, post code, postal code, zip, zip code
  - opening hour, opening time, hour of operation, business hour > when are they open, when is it open, when do they open, when does it open, when do they close, when does it close
  - area, neighbourhood, neighborhood, district > part of town
  # Any goods
  - price, cost > pricing, set me back, set us back, you charge, they charge, he charge, she charge, the damage
  - rent, monthly rent
  - rating, review score, user rating > rated, review, they any good, he any good, she any good
  - colour, color > shade
  - brand, manufacturer, maker > who make
  - material, fabric > made of, made from
  - weight > weigh, how heavy
  - max load, maximum load, load capacity, payload, weight limit, max weight, maximum weight > weight will it, weight can it, can it carry, will it carry
  - year, vintage, model year, release year, year built, publication year > year is it from
  - height > how tall, how high
  - width > how wide
  - depth > how deep
  - warranty, guarantee
  - delivery, shipping, postage > deliver, delivered
  - on sale, discounted, on offer, reduced > on special
  - waterproof, water resistant, weatherproof > rainproof
  - washable, machine washable
  - assembled, pre assembled, ready built
  - refurbished, reconditioned, renewed
  - second hand, pre owned, preloved > a used, something used
  - handmade, handcrafted, hand crafted
  - eco, sustainable, environmentally
  - gift wrap, gift wrapping > gift wrapped
  # Who it suits
  - kid, child, family > toddler, little one, my son, my daughter, youngster
  - pet, animal > dog, cat, puppy, kitten
  - dog > puppy, pup, pet
  - cat > kitten
  - beginner, novice > first timer, newbie
  - accessible, wheelchair, wheelchair access, wheelchair accessible, disabled access, step free, step free access, accessibility > disabled
  - smoking, smoker
  # Places to stay and live
  - bedroom > bed, br, bdrm
  - bathroom > bath
  - en suite, ensuite, private bathroom > own bathroom
  - wifi, wi fi, internet, broadband, wireless internet
  - parking, car park, parking space, parking spot, parking lot > park the car, park my car, park our car, somewhere to park, place to park
  - air conditioning, air con, ac, a c > air conditioned
  - heating, central heating
  - pool, swimming pool
  - hot tub, jacuzzi, whirlpool, spa bath
  - gym, fitness centre, fitness center, fitness room
  - lift, elevator
  - garden, yard, backyard
  - balcony > veranda
  - laundry, washing machine, washer
  - fireplace, log burner, wood burner, wood stove, log fire, open fire
  - barbecue, bbq, grill
  - tv, television, telly
  - sea view, ocean view > view of the sea, view of the ocean
  - furnished > furniture
  - cot, crib
  - ev charging, ev charger, car charging, car charger, charging point
  - floor area, square footage, floor space
  # Food and drink
  - cuisine, food type, type of food, kind of food
  - vegetarian, veggie > meat free, meatless
  - vegan, plant based
  - gluten free > coeliac, celiac
  - dairy free, lactose free
  - alcohol, liquor, licensed > booze, alcoholic
  - outdoor seating, outside seating, outdoor dining, outdoor table, terrace, patio > al fresco, alfresco, sit outside, eat outside, seat outside, table outside, sit outdoor, eat outdoor
  - takeaway, take out, carry out
  - live music, live band
  - abv, alcohol content, alcohol by volume > alcohol, how strong, strength
  - calorie, kcal
  - spicy > chilli
  # Outings and lessons
  - entry, admission, entrance
  - outdoor, open air > outside
  - indoor > inside
  - duration, running time, runtime > how long is it, how long does it
  - difficulty > how hard, how difficult
  - guided, guide, tour guide
  - pickup, pick up, hotel pickup > pick us up, pick me up
  - online, remote, virtual > remotely, over zoom, video call
  - in person, face to face
  - home visit, house call > come to my house, come to our house, come to my home
  - instructor, teacher, trainer > who teach
  - certificate, certification
  - experience, year of experience > how experienced
  - subtitle, subtitled, caption
  - author, writer > who wrote, written by
  - director > who directed, directed by
  - salary, wage
  # Animals
  - age > how old
  - neutered, spayed, desexed
  - vaccinated, vaccination > jab
  - house trained, toilet trained, potty trained, housebroken
  - sex, gender
  # Machines
  - memory, ram
  - storage, disk, ssd, hard drive, disk space
  - screen, screen size, display, display size
  - battery, battery life
  - processor, cpu
  - graphic, gpu, graphic card, video card
  - touchscreen > touch display
  - wireless, cordless
  - electric > battery powered, e bike, e scooter
  - operating system, os
  - mileage, odometer > on the clock
  - transmission, gearbox
  - four wheel drive, all wheel drive, 4wd, awd, 4x4
  - sat nav, gps, navigation
  - tow bar, tow hitch
  - luggage, baggage
scales:
  - - cheap, budget, inexpensive, economy, low cost > affordable, low priced, low price, cheaply, bargain
    - moderate, mid range, midrange, mid priced, medium > moderately, moderately priced, reasonably priced, reasonable price, reasonable priced, fair price, fairly priced, average price, average priced, medium priced, intermediate
    - expensive, pricey, pricy, costly, premium, luxury, upscale, upmarket > high end, fancy, posh, high priced, luxurious
  - - small, little, compact > tiny
    - medium, mid size, midsize > medium sized, mid sized, middle sized
    - large, big > huge
  - - easy, gentle, beginner > leisurely, relaxed, easygoing, novice, newbie, first timer
    - moderate, medium, intermediate > middling
    - hard, difficult, challenging, strenuous, advanced > tough, demanding, expert
  - - low > minimal
    - medium, moderate > average
    - high > lot of
  - - mild
    - medium
    - hot, spicy > fiery
  - - north, northern > northside
    - south, southern > southside
    - east, eastern > eastside
    - west, western > westside
    - centre, center, central, downtown, city centre, city center > middle of town
  - - male > boy
    - female > girl
  - - men, gent > for a man, for him
    - women, lady > for a woman, for her
    - kid, child > toddler
  - - new, brand new
    - used, second hand, pre owned
  - - rent, rental, to let > renting
    - sale, buy, for sale > buying, purchase
  - - petrol, gasoline, unleaded
    - diesel
    - electric, ev
    - hybrid
  - - automatic, auto
    - manual > stick shift
  - - online, remote, virtual > remotely, over zoom
    - in person, face to face, on site
  - - indoor > inside
    - outdoor > outside
spellings:
  - grey, gray
  - barbecue, barbeque, bbq
  - math, mathematic
  - flat, apartment
  - sofa, couch, settee
  - bike, bicycle
  - jumper, sweater, pullover
  - trainer, sneaker
  - t shirt, tee
  - film, movie
  - theatre, theater
  - jewellery, jewelry
  - aluminium, aluminum
  - wood, wooden
  - wool, woollen, woolen
  - sci fi, science fiction
  - takeaway, take out
  - autumn, fall
  - argentina > argentinian, argentine
  - australia > australian, aussie
  - austria > austrian
  - belgium > belgian
  - brazil > brazilian
  - canada > canadian
  - chile > chilean
  - colombia > colombian
  - cuba > cuban
  - czechia, czech republic > czech
  - denmark > danish
  - egypt > egyptian
  - england > english
  - ethiopia > ethiopian
  - finland > finnish
  - france > french
  - germany > german
  - greece > greek
  - guatemala > guatemalan
  - hungary > hungarian
  - iceland > icelandic
  - india > indian
  - indonesia > indonesian
  - ireland > irish
  - italy > italian
  - jamaica > jamaican
  - japan > japanese
  - kenya > kenyan
  - korea, south korea > korean
  - lebanon > lebanese
  - mexico > mexican
  - morocco > moroccan
  - netherlands, holland > dutch
  - norway > norwegian
  - peru > peruvian
  - poland > polish
  - portugal > portuguese
  - scotland > scottish
  - south africa > south african
  - spain > spanish
  - sweden > swedish
  - switzerland > swiss
  - taiwan > taiwanese
  - thailand > thai
  - uk, united kingdom, britain, great britain > british
  - usa, united states > american
  - vietnam > vietnamese
  - wales > welsh
