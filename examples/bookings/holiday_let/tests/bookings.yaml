today: 2026-12-30

a stay is booked and changed in plain words:
  - say: Is The Net Loft free from 10 to 13 March?
    booking: available
  - say: "yes"
  - say: Ada Example
  - say: 07700 900123
    words: [£375, 3 nights at £125]
    booked: none
  - say: "yes"
    booked: {item: The Net Loft, date: 2027-03-10, duration: 3 nights}
  - say: one more night
    booking: {status: confirm, total: 500}
  - say: "yes"
  - say: push it back a week
  - say: "yes"
    booked: {date: 2027-03-17, duration: 4 nights}
  - say: the 26th instead
  - say: "yes"
    booked: {date: 2027-03-26, duration: 4 nights}
  - say: what did I book?
    words: [The Net Loft, 26 March, <reference>]

dates leave only the cottages that are free:
  - say: Book Bramble Barn on 10 March for 4 nights, name Ada Example, phone 07700 900123
  - say: "yes"
  - say: I also need a cottage with a hot tub in Highmoor from 11 to 14 March
    row: The Old Forge
    matches: 1

a party is held against the cottage:
  - say: Book Gull Cottage for 6 people
    booking: unavailable
    words: [up to 2, Harbour House]

each cottage has its own shortest stay:
  - say: Book Harbour House on 10 March for 2 nights
    booking: invalid duration
    words: 4 nights

a stay cannot run into the closed weeks:
  - say: Book Mill Race on 30 January for 5 nights
    booking: invalid date
    words: [closed, 15 February]

a finished stay cannot be cancelled:
  - say: Book Orchard End on 10 March for 2 nights, name Ada Example, phone 07700 900123
  - say: "yes"
  - today: 2027-03-20
    say: cancel my booking
    booking: refused
    booked: Orchard End
