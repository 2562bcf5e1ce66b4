# Model-written: every third conversation. Only the count of passes is read; never tune on these.
today: 2026-12-30

step free history:
  - say: my mum uses a wheelchair so it needs to be step free. she likes history
    row: Plague and Fire
  - say: where do we meet and what time
    words: [Market Cross, 10:00 | 10 am]

later than this one:
  - say: tell me about bakers at dawn
    words: [Sunday | Sundays, £24]
  - say: thats way too early, anything later?
    row: {starts: over 07:00}

rain:
  - say: does it still go ahead if its raining
    words: all weathers
  - say: cool. art tour on a tuesday
    row: Stained Glass Secrets

the wrong day of the week:
  - say: book plague and fire for tuesday 5 january
    words: Monday | Mondays
    booked: none
  - say: oh ok the monday then, the 4th
    booking: {item: Plague and Fire, date: 2027-01-04}

by meeting point:
  - say: were staying right by castle gate, what leaves from there
    matches: 2
  - say: show both
    rows: [Gallows Lane by Lantern, Walls and Towers]
  - say: the cheaper one
    row: Walls and Towers

a cancellation is thought better of:
  - say: Murals of the Docks, 3 January, one person, book it. Ali Khan 07700 900246
    booking: {status: confirm, item: Murals of the Docks, date: 2027-01-03}
  - say: confirm
    booked: Murals of the Docks
  - say: cancel my booking
    booking: confirm cancel
  - say: no actually keep it
    booked: Murals of the Docks

dogs on tours:
  - say: can i bring my spaniel along
    words: on a lead
  - say: whats the longest walk
    row: Marsh Birds Ramble

and the other:
  - say: list the ghost tours
    rows: [Gallows Lane by Lantern, The Grey Lady]
  - say: when does the grey lady start
    words: 21:00 | 9 pm
  - say: and the other one?
    row: Gallows Lane by Lantern
    words: 20:00 | 8 pm

a rambling visitor:
  - say: We're in town for a long weekend for our anniversary and a friend told us you do some sort of walk where you get to taste cheese? Is that right and what would it cost?
    row: Cheese and Cider Crawl
    words: £42
  - say: hmm, anything a bit less pricey
    row: {price_per_person: under 42}

help first:
  - say: help
    words: tour | tours
  - say: step free and under £12
    row: Murals of the Docks
