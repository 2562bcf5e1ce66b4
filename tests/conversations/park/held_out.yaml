# Model-written: every third conversation. Only the count of passes is read; never tune on these.
today: 2026-12-30

terse bike search and a question:
  - say: mtb large
    state: {type: mountain, size: large}
  - say: not electric
    row: Ibex Summit
  - say: weight?
    words: 13.9 kg

two bikes compared:
  - say: whats the difference between the pocket wren and the pocket dynamo
    rows: [Pocket Wren, Pocket Dynamo]
    words: [£15, £34]
  - say: which weighs less
    row: Pocket Wren

a rambling family:
  - say: Hello there. We came a few years ago and loved it, and now the kids are older we thought we'd come back. There'd be five of us altogether and we'd really like to be up on the hilltop this time if you have anything.
    state: {setting: hilltop, beds: at least 5}
    row: Cairn Bothy
  - say: Lovely. What time could we get in?
    words: 2 pm

an impatient customer wants a person:
  - say: this is useless
    booked: none
    rows: none
  - say: just get me an actual human being
    words: 01632 960001

everything in one message, then a change at the read-back:
  - say: Book Badger Sett from 12 Feb for 3 nights under Olga Petrov, 07700 900321
    booking: {status: confirm, item: Badger Sett, date: 2027-02-12, stay: 3 nights, customer: Olga Petrov}
  - say: sorry make that 4 nights
    booking: {status: confirm, stay: 4 nights, total: 380}
    booked: none
  - say: thats right
    booked: {item: Badger Sett, date: 2027-02-12, stay: 4 nights}

a name that is nearly right:
  - say: do you still have the kingfisher lodge? how many can stay in it
    row: Kingfisher
    words: "2"
  - say: need something bigger than that
    row: {beds: over 2}

two questions in one:
  - say: Pine Marten - whats the nightly rate and is there a sauna?
    words: [£190, sauna]
    state: {sauna: none}
  - say: and raven lookout?
    row: Raven Lookout
    words: £200

a booking is moved:
  - say: reserve skylark 5th to 7th march
    booking: {item: Skylark, date: 2027-03-05, stay: 2 nights}
  - say: Dan Okoro, 07700 900777
    booking: confirm
  - say: Yes
    booked: {item: Skylark, date: 2027-03-05}
  - say: could we come a day later instead
    booking: {status: confirm, date: 2027-03-06}
  - say: yes
    booked: {item: Skylark, date: 2027-03-06, stay: 2 nights}

a price range:
  - say: cabins between 80 and 100 quid a night
    state: {price: between 80 and 100}
    matches: 4
  - say: by the lake
    row: Kingfisher

off topic, and then back:
  - say: whats the weather going to be like at the weekend
    rows: none
    booking: none
    state: {setting: none, price: none}
  - say: nvm. medium hybrid without a motor
    row: Dormouse Tourer
