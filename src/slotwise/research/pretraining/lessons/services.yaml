# Schema-Guided's training services as an owner's tables. A service that is not here is not learnt
# from. The nouns and headings are model-written.
#
# nouns: what one row may be called.
# slots: `role: the corpus's slot names`, then the headings that an owner might give such a column.
#   `cues` are other words that show where in a message the slot comes up.
nouns:
  Buses: [bus, coach, bus trip, service, journey]
  Events: [event, show, gig, listing]
  Flights: [flight, plane, air fare]
  Hotels: [hotel, stay, lodging, accommodation, place]
  Media: [movie, film, title]
  Movies: [movie, film, screening, showing]
  Music: [song, track, record]
  RentalCars: [car, rental car, vehicle, hire car]
  Restaurants: [restaurant, eatery, diner, place, venue]
  RideSharing: [ride, cab, taxi]
  Services_1: [salon, stylist, hairdresser, barber]
  Services_2: [dentist, dental practice, clinic]
  Services_3: [doctor, physician, specialist, practice]
  Weather: [forecast, weather]
slots:
  - name: event_name hotel_name title movie_name song_name restaurant_name stylist_name dentist_name doctor_name
    headings: [name]
  - category: from_location origin origin_city
    headings: [from, origin, departure, departure city, leaves from, start]
  - category: to_location destination destination_city
    headings: [to, destination, arrival city, going to]
  - category: city city_of_event location where_to pickup_city Hotels_1.destination
    headings: [city, town, location, area, region, place, district, where]
  - category: fare_type seating_class
    headings: [class, fare type, ticket type, cabin, tier]
  - category: Events_1.category event_type
    headings: [type, kind, event type]
  - category: subcategory category genre
    headings: [genre, category, style, sort]
  - category: airlines
    headings: [airline, carrier, operator, company]
  - category: directed_by
    headings: [director, directed by, made by]
  - category: show_type
    headings: [format, screen, show type]
  - category: theater_name
    headings: [theater, cinema, venue]
  - category: artist
    headings: [artist, singer, band, performer]
    cues: [who, by, sings]
  - category: album
    headings: [album, release]
  - category: playback_device
    headings: [device, speaker, plays on]
  - category: type car_type ride_type
    headings: [type, kind, category, class]
  - category: Services_3.type
    headings: [type, specialty, field, kind]
  - category: price_range
    headings: [price range, price, budget, cost, pricing, price level, price band]
    cues: [expensive, pricey, affordable, cheap, moderate, priced, much]
  - category: cuisine
    headings: [cuisine, food, food type, kitchen, type of food, style]
    cues: [serve, menu]
  - category: pickup_location
    headings: [pickup location, branch, pickup point, depot]
  - category: RideSharing_1.destination RideSharing_2.destination
    headings: [destination, to, drop off]
  - text: from_station origin_station_name
    headings: [departure station, from station, departure stop, boarding point]
    cues: [leave, leaving, depart]
  - text: to_station destination_station_name
    headings: [arrival station, to station, last stop, terminus]
    cues: [arrive, arriving, destination, going]
  - text: origin_airport
    headings: [departure airport, origin airport, from airport]
    cues: [leave, leaving, depart]
  - text: destination_airport
    headings: [arrival airport, destination airport, to airport]
    cues: [arrive, arriving, land]
  - text: event_location venue
    headings: [venue, hall, held at]
    cues: [where]
  - text: address street_address address_of_location venue_address
    headings: [address, street address, street, full address]
    cues: [where, located]
  - text: phone_number
    headings: [phone, phone number, telephone, contact number, tel, contact]
    cues: [number, call, reach]
  - text: car_name
    headings: [model, make, car name]
  - price: fare price total_price price_per_night ride_fare
    headings: [price, cost, rate, fare, fee, charge]
    cues: [much, expensive, pay]
  - number: transfers number_stops
    headings: [stops, transfers, changes, connections]
    cues: [layover]
  - number: star_rating
    headings: [stars, star rating, rating]
  - number: rating average_rating
    headings: [rating, review score, average rating, score, reviews]
    cues: [rated]
  - number: year
    headings: [year, released, release year]
    cues: [when]
  - number: approximate_ride_duration
    headings: [duration, journey time, minutes]
    cues: [long]
  - number: wait_time
    headings: [wait, waiting time]
    cues: [long, when]
  - number: precipitation
    headings: [rain, chance of rain, precipitation]
  - number: humidity
    headings: [humidity]
  - number: wind
    headings: [wind, wind speed]
  - number: temperature
    headings: [temperature, degrees]
  - yesno: refundable
    headings: [refundable, refunds, refund allowed]
  - yesno: is_redeye
    headings: [red eye, overnight, night flight]
  - yesno: has_wifi
    headings: [wifi, internet, wireless, free wifi, has wifi]
    cues: [wi]
  - yesno: has_laundry_service
    headings: [laundry, laundry service, washing machine, washer]
  - yesno: pets_welcome
    headings: [pets, pets welcome, pet friendly, dogs, animals, allows pets]
  - yesno: subtitles
    headings: [subtitles, captions, subtitled]
  - yesno: serves_alcohol
    headings: [alcohol, serves alcohol, bar, licensed, drinks]
    cues: [liquor, beer, wine, booze]
  - yesno: has_live_music
    headings: [live music, music, live band, entertainment]
  - yesno: shared_ride
    headings: [shared, shared ride, sharing]
  - yesno: is_unisex
    headings: [unisex, men and women]
  - yesno: offers_cosmetic_services
    headings: [cosmetic, cosmetic services, cosmetic work]
  - clock: leaving_time departure_time outbound_departure_time
    headings: [departs, departure time, leaves, leave at]
  - clock: outbound_arrival_time
    headings: [arrives, arrival time, lands, arrive by]
  - clock: inbound_departure_time
    headings: [return departs, return time]
  - clock: inbound_arrival_time
    headings: [return arrives, return arrival]
  - clock: Events_1.time Events_2.time show_time
    headings: [time, starts, start time]
    cues: [when]
  - day: leaving_date departure_date
    headings: [date, day, departure date, travel date]
  - day: date show_date
    headings: [date, day]
    cues: [when]
  - day: return_date
    headings: [return date, return, back on]
  - date: Restaurants_1.date appointment_date
    headings: [date, day, when, booking date]
  - date: check_in_date
    headings: [check in, arrival, date, start date, from, day]
  - date: pickup_date
    headings: [pickup date, start, date, from]
  - date: check_out_date dropoff_date
    headings: [end date, until, end, last day]
  - time: time appointment_time pickup_time
    headings: [time, start time, hour]
  - duration: number_of_days
    headings: [stay, nights, days, length, duration]
  - people: party_size number_of_adults
    headings: [people, guests, party size, party, persons]
  - people: travelers group_size passengers number_of_riders
    headings: [passengers, people, seats, travellers]
    cues: [ticket]
  - people: number_of_seats number_of_tickets
    headings: [tickets, seats, people]
  - count: number_of_rooms
    headings: [rooms, number of rooms]
