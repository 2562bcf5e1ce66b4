# Browsing, and talk about the talk. Model-written. Run with `slotwise test` on this project's folder.
today: 2026-12-30

the price of a row:
  - say: How much is Fox Earth?
    words: £125

a description:
  - say: Tell me about Kingfisher
    row: Kingfisher
    words: [lake, "2", £85]

an unknown name gets the nearest:
  - say: How much is the Swiftlet 2?
    words: [sorry, Swiftlet 1, Swiftlet 3]

a count:
  - say: how many have a sauna?
    words: "8"

a comparison, and questions about it:
  - say: Compare the Ibex Trail and the Chamois Pro
    rows: [Ibex Trail, Chamois Pro]
    words: [small, medium, £25, £38]
  - say: which is lighter?
    row: Chamois Pro
  - say: the cheaper one
    row: Ibex Trail

“anything cheaper?” moves on from the row:
  - say: Tell me about Otter Holt
  - say: anything cheaper?
    row: {price: under 165}

“sounds too pricey” moves on from the row:
  - say: Tell me about Otter Holt
  - say: sounds too pricey
    row: {price: under 165}

“that's too small” moves on from the row:
  - say: Tell me about Otter Holt
  - say: that's too small
    row: {beds: over 4}

a question about the last of a list:
  - say: List the cabins by the lake
    rows: {setting: lake}
  - say: does the last one have a sauna?
    row: <name of last>
    state: {sauna: none}
    words: <sauna of last>

the values of a slot:
  - say: I need a bike
  - say: What kinds do you have?
    words: [road, mountain, hybrid, folding, cargo]

no match gives the nearest:
  - say: a hilltop cabin for 8
    state: {setting: hilltop, beds: at least 8}
    matches: 0
    words: [hilltop, "8", Cairn Bothy, "5", Boathouse Loft, Charcoal Burner]

two domains in one message:
  - say: a cabin with a sauna and an e-bike
    state: {cabin: {sauna: yes}, bike: {electric: yes}}

“What can you do?” tells what it can do:
  - say: What can you do?
    words: [cabins, bikes, search]
    rows: none

“help” tells what it can do:
  - say: help
    words: [cabins, bikes, search]
    rows: none

a reply is repeated:
  - say: How much is Fox Earth?
  - say: can you repeat that
    words: £125

starting over:
  - say: a cabin by the lake
  - say: start over
    state: none

why a name is needed:
  - say: Book Otter Holt on 10 March for 2 nights
    booking: need customer
  - say: why do you need my name?
    booking: {status: need customer, customer: none}
    words: whose booking

“human” gets the contact:
  - say: human
    words: 01632 960001

“How do I contact reception?” gets the contact:
  - say: How do I contact reception?
    words: 01632 960001

“I want to make a complaint” gets the contact:
  - say: I want to make a complaint
    words: 01632 960001

after a side question, the pending one comes again:
  - say: Book Otter Holt on 10 March for 2 nights
    booking: need customer
  - say: What time is check-in?
    words: [3 pm, name]
    booking: need customer

“the previous one” is the row before this one:
  - say: How much is Fox Earth?
  - say: Tell me about Kingfisher
  - say: and how much was the one before?
    row: Fox Earth
    words: £125
  - say: go back to the previous cabin
    row: Kingfisher

a feature that is only akin to the wish is said to be so:
  - say: any cabins with a hot tub?
    words: [nearest, hot tub, sauna]
  - say: start again
  - say: I want a hot tub cabin
    words: [nearest, hot tub, sauna]

what is free is told even if everything is:
  - say: have you got any cabins free on 15 January?
    words: [free, 15 January]
