# Model-written. Failures here may be read and mended.
today: 2026-12-30

a couple finds the cheapest sauna and books it:
  - say: hiya, me and my husband fancy a couple of nights away somewhere with a sauna
    state: {sauna: yes, beds: at least 2}
  - say: whichever costs least tbh
    row: Heron's Rest
    words: £120
  - say: go on then, we'll have that from the 15th of january for 2 nights
    booking: {item: Heron's Rest, date: 2027-01-15, stay: 2 nights}
  - say: Priya Shah
  - say: 07700 900456
    booking: {status: confirm, total: 240}
    booked: none
  - say: yep all good
    booked: {item: Heron's Rest, date: 2027-01-15, stay: 2 nights, customer: Priya Shah, phone: 07700 900456}

counting and then listing:
  - say: how many cabins have you got in the woods
    words: "5"
  - say: list them pls
    rows: [Badger Sett, Owl Hollow, Pine Marten, Fox Earth, Charcoal Burner]

too dear, twice:
  - say: whats otter holt like
    row: Otter Holt
    words: [lake, sauna]
  - say: ooh thats a bit steep for us
    row: {price: under 165}
  - say: still more than i wanted to pay
    row: {price: under <price>}

no match and the nearest is taken:
  - say: need a meadow cabin with a sauna for under £100
    matches: 0
    words: [meadow, sauna, £100]
  - say: ok sure
    rows: {setting: meadow}
    matches: at least 1

a misspelt search:
  - say: cabbin by the lak for 6 ppl
    state: {setting: lake, beds: at least 6}
  - say: wiht sauna
    row: Boathouse Loft
  - say: how much per nite
    words: £260

a side question in a bike booking:
  - say: I'd like to hire the Wayfarer Glide tomorrow
    booking: {item: Wayfarer Glide, date: 2026-12-31}
  - say: actually how heavy is that thing
    words: [20.4 kg, days]
  - say: just the one day
    booking: {status: need customer, hire: 1 day}
  - say: its for Marcus Bell
    booking: {status: confirm, customer: Marcus Bell}
  - say: yes
    booked: {item: Wayfarer Glide, date: 2026-12-31, hire: 1 day, customer: Marcus Bell}

which kinds, and their prices:
  - say: what sorts of bike do you do
    words: [road, mountain, hybrid, folding, cargo]
  - say: and what do the hybrids go for
    words: [£14, £32]

a cabin and a bike at once:
  - say: we want a forest cabin for 8 and also a cargo bike
    state: {cabin: {setting: forest, beds: at least 8}, bike: {type: cargo}}
    words: [Charcoal Burner, Packhorse]
  - say: what time is check in at the cabin
    words: 4 pm

opening hours amid a search:
  - say: looking for a folding bike thats electric
    row: Pocket Dynamo
  - say: how late is the front desk staffed?
    words: 8 pm
  - say: ok and how much was that bike again
    words: £34

a wish is taken back:
  - say: lakeside cabin with sauna, sleeping 6, max 200 a night
    matches: 0
  - say: forget about the sauna then
    state: {setting: lake, sauna: none | any}
    row: Reed Cutter

the lightest of a kind:
  - say: whats the lightest ebike youve got
    row: Peregrine Volt
  - say: and the price on that?
    words: £48

by place in a list:
  - say: show me all the hilltop cabins
    rows: [Buzzard Crag, Raven Lookout, Cairn Bothy, Kestrel Perch]
  - say: how many does the second one sleep
    row: <name of 2>
    words: <beds of 2>

starting over:
  - say: small road bike
    row: Swiftlet 1
  - say: scrap all that, lets begin again
    state: none
  - say: a cabin for 8 by the water
    row: Boathouse Loft

booking, then cancelling:
  - say: can i get the firefly step on saturday for 2 days, name is Jo Adler
    booking: {status: confirm, item: Firefly Step, date: 2027-01-02, hire: 2 days}
  - say: yes please
    booked: Firefly Step
  - say: ah no, plans have fallen through, i need to call it off
    booking: confirm cancel
    booked: Firefly Step
  - say: yes
    booked: none

help, and a repeat:
  - say: um what am i supposed to ask you
    words: [cabin | cabins, bike | bikes]
  - say: cheapest cabin
    row: Skylark
  - say: sorry say that again?
    words: [Skylark, £55]

anything but:
  - say: any cabin for 8 as long as its not next to the lake, we have toddlers
    state: {setting: not lake}
    row: Charcoal Burner
  - say: does that have a sauna
    state: {sauna: none}
    words: no | not | doesn't

why the phone number:
  - say: i want to book clover nook for one night on 9 january
  - say: Sam Reid
    booking: need phone
  - say: what do you want my number for
    booking: {status: need phone, phone: none}
    words: reach | contact
  - say: fine 07700900888
    booking: {status: confirm, item: Clover Nook, phone: 07700900888}

another, and then the other:
  - say: got a large electric bike?
    matches: 2
    row: Chamois Surge | Packhorse Boost
  - say: any others
    row: {size: large, electric: yes, name: not <name>}

a yes with a new request:
  - say: is there a hilltop place with sauna for 4
    row: Raven Lookout
  - say: yes book it, and when does reception open?
    words: 8 am
    booking: {item: Raven Lookout}
    booked: none

a name that is not there:
  - say: how much is Badger Lodge House
    words: Badger Sett
  - say: yeah that one
    row: Badger Sett
