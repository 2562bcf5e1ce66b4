# Model-written. Failures here may be read and mended.
today: 2026-12-30

a ghost walk is booked for two:
  - say: any ghost walks on saturday night
    row: The Grey Lady
  - say: 2 tickets please for this saturday
    booking: {item: The Grey Lady, date: 2027-01-02}
  - say: Nina Costa
  - say: 07700 900135
    booking: {status: confirm, total: 34}
  - say: yes
    booked: {item: The Grey Lady, date: 2027-01-02, customer: Nina Costa, total: 34}

the themes:
  - say: what kind of tours do you run
    words: [history, ghosts, food, art, wildlife]
  - say: food ones, list them
    rows: [Cheese and Cider Crawl, Bakers at Dawn, Spice Quarter Supper]

the shortest:
  - say: shortest walk you do?
    row: Stained Glass Secrets
  - say: what day is that on
    words: Tuesday | Tuesdays

in the evening:
  - say: something starting after 7pm
    matches: 3
  - say: nothing spooky
    row: Bats over the Weir

two compared:
  - say: Roman Footsteps or Walls and Towers, how do they differ?
    rows: [Roman Footsteps, Walls and Towers]
    words: [£16, £14]
  - say: the shorter one
    row: Roman Footsteps

counting by day:
  - say: how many tours on sundays
    words: "3"
  - say: cheapest?
    row: Murals of the Docks

no match on price:
  - say: food tour under a tenner
    matches: 0
    words: [food, £10]
  - say: whats the cheapest food one then
    row: Bakers at Dawn

a distance is no price:
  - say: wildlife walk, no more than 5km
    state: {distance_km: at most 5, price_per_person: none}
    row: Bats over the Weir
  - say: how much pp
    words: £9

part of a name:
  - say: how long is the gallows one
    row: Gallows Lane by Lantern
    words: 2 | 2.0
  - say: is it step free
    words: no | not | isn't

too many people:
  - say: I want to book Bakers at Dawn on 10 January for 9 people
    words: "6"
    booked: none
  - say: ok just 4 of us then
    booking: {item: Bakers at Dawn, date: 2027-01-10}

the total:
  - say: book marsh birds ramble this sunday for 3 adults
    booking: {item: Marsh Birds Ramble, date: 2027-01-03}
  - say: what does that come to
    words: £33
    booked: none

the range of prices:
  - say: prices?
    words: [£9, £48]
  - say: whats the 48 pound one
    row: Spice Quarter Supper

the weekend:
  - say: history or art, saturday or sunday
    state: {theme: history or art}
    matches: 2
  - say: no steps please
    row: Murals of the Docks

a tour that does not exist:
  - say: when is the jack the ripper tour
    words: sorry | no
    booking: none
  - say: ok what ghost tours DO you have
    matches: 2
    words: Gallows Lane by Lantern | The Grey Lady

misspelt and terse:
  - say: histroy wensday
    row: Walls and Towers
  - say: how far
    words: "5.5"

a refund goes to a person:
  - say: our guide never showed up yesterday and i want to complain
    words: 01632 960500
  - say: thanks
    booking: none

in the morning:
  - say: anything that starts before 9am
    matches: 2
  - say: not the food one
    row: Marsh Birds Ramble

why a name:
  - say: sign me up for spice quarter supper on 7 jan, just me
    booking: {item: Spice Quarter Supper, date: 2027-01-07}
  - say: why do u need that
    booking: {item: Spice Quarter Supper, customer: none}
  - say: Bea Lowe, 07700 900357
    booking: {status: confirm, customer: Bea Lowe}

a list with times:
  - say: give me the saturday tours with start times
    rows: [The Grey Lady, Cheese and Cider Crawl, Roman Footsteps]
    words: [12:30 | 12:30 pm]
  - say: earliest one
    row: Roman Footsteps

a different tour at the read-back:
  - say: book the grey lady for 9 jan, 2 people, Omar Diaz, 07700 900468
    booking: {status: confirm, item: The Grey Lady}
  - say: no, i meant roman footsteps
    booking: {status: confirm, item: Roman Footsteps, date: 2027-01-09}
    booked: none
  - say: yes
    booked: {item: Roman Footsteps, total: 32}
