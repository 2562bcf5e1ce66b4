# Model-written. Failures here may be read and mended.
today: 2026-12-30

a student on a budget:
  - say: my daughter starts uni in september and needs a laptop, student one i guess, nothing over £450
    state: {use: student, price: at most 450}
    matches: 2
  - say: she wants a touch screen
    row: Ember Go
  - say: how long is the guarantee
    words: 1 year

the brands, and a count:
  - say: which makes do you stock
    words: [Norvik, Halden, Quillon, Tessaro]
  - say: how many tessaro ones
    words: "4"

two compared:
  - say: cinder max vs gale titan
    rows: [Cinder Max, Gale Titan]
    words: ["£2,099", "£2,899"]
  - say: which ones lighter
    row: Cinder Max
  - say: and the other one, what warranty does it come with
    words: 3 years

by weight:
  - say: i travel loads so it has to be under 1.1kg
    state: {weight_kg: under 1.1, price: none}
    matches: 2
  - say: the cheaper of those
    row: Drift Air

at least so much memory:
  - say: need 32 gigs of ram minimum
    state: {ram_gb: at least 32}
    matches: 4
  - say: for design work, not games
    matches: 2
    row: {use: design}

a list with prices:
  - say: list the quillon laptops with prices
    rows: [Ember Go, Ember Plus, Fjord 14, Fjord Canvas]
    words: [£299, £849, £779, "£1,249"]
  - say: is the last one touchscreen
    row: <model of last>
    state: {touchscreen: none}

returns, in other words:
  - say: if i dont like it can i send it back
    words: 30 days
  - say: good. office laptop from norvik with 16gb
    row: Aster 15

a range:
  - say: what sort of money are the design laptops
    words: ["£1,249", "£1,799"]
  - say: the top end one
    row: Borealis Pro

an unknown model:
  - say: do you have the Aster 14
    words: [Aster 13 | Aster 15]
    not_words: £779
  - say: the 15 then
    row: Aster 15

either of two brands:
  - say: halden or tessaro, for a student
    state: {brand: Halden or Tessaro, use: student}
    matches: 2
  - say: whichever is lightest
    row: Drift Air

a complaint:
  - say: the laptop you sold me died after a week and nobody answers my emails
    words: 01632 960200
  - say: fine
    booked: none

the heaviest and the dearest:
  - say: whats your most expensive machine
    row: Gale Titan
  - say: HOW HEAVY
    words: "3.1"

no preference:
  - say: I'm after a laptop for the office
    state: {use: office}
  - say: brand doesnt matter, just keep it below six hundred pounds
    row: Aster 13

a fact that the table lacks:
  - say: Drift Studio
    row: Drift Studio
  - say: whats the battery life on it
    words: sorry | no information | doesn't | don't
    state: {use: none, price: none}

it cannot be booked:
  - say: i'll take the ember plus, can you reserve it for me
    words: can't | cannot
    booked: none
  - say: ok whats it cost anyway
    words: £849

a long warranty:
  - say: which ones come with a 3 year warranty
    matches: 4
  - say: cheapest of them?
    row: Fjord 14

a misread wish is undone:
  - say: student laptop
    matches: 4
  - say: with touchscreen
    matches: 2
  - say: no wait undo that
    state: {use: student, touchscreen: none}

delivery and a price together:
  - say: how much is the fjord 14
    words: £779
  - say: do u deliver
    words: two working days

a question is no wish:
  - say: Is the Aster Flip a touchscreen?
    words: yes
    state: {touchscreen: none}
  - say: what about the aster 13
    row: Aster 13
    words: no | not | doesn't

too heavy:
  - say: show me the cinder 16
    row: Cinder 16
  - say: way too heavy to lug around
    row: {weight_kg: under 2.4}
