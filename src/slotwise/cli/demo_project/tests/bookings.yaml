# Availability, totals and changes. Model-written. Run with `slotwise test` on this project's folder.
today: 2026-12-30

a full row is said to be full:
  - say: Book Otter Holt on 10 March for 2 nights, name Ada Example, phone 07700 900123
    booking: confirm
  - say: yes
    booked: Otter Holt
  - say: Is Otter Holt available on 10 March?
    booking: unavailable
    words: [isn't free, 9 March | 12 March]
    rows: {name: not Otter Holt}

the total:
  - say: Book Cowslip Barn on 10 March for 2 nights
  - say: What's the total?
    words: £360
  - say: Ada Example, 07700 900123
    booking: {status: confirm, total: 360}
    words: £360

several of one row:
  - say: I want to book 3 Ibex Trail bikes
  - say: Friday, for 2 days
  - say: Ada Example
  - say: yes
    booked: {item: Ibex Trail, quantity: 3, total: 150}

more people than beds:
  - say: Book Kingfisher for 6 people
    booking: unavailable
    words: "2"
    rows: {beds: at least 6}

extending by some nights:
  - say: Book Otter Holt on 10 March for 2 nights, name Ada Example, phone 07700 900123
    booking: confirm
  - say: yes
    booked: Otter Holt
  - say: extend my booking by 3 nights
  - say: yes
    booked: {item: Otter Holt, stay: 5 nights}

one more night:
  - say: Book Otter Holt on 10 March for 2 nights, name Ada Example, phone 07700 900123
    booking: confirm
  - say: yes
    booked: Otter Holt
  - say: one more night
  - say: yes
    booked: {item: Otter Holt, stay: 3 nights}

what was booked:
  - say: Book Otter Holt on 10 March for 2 nights, name Ada Example, phone 07700 900123
    booking: confirm
  - say: yes
    booked: Otter Holt
  - say: What did I book?
    booking: reminded
    words: [Otter Holt, 10 March, <reference>]

ten years are refused:
  - say: Book Otter Holt on 10 March for 3,660 nights, name Ada Example, phone 07700 900123
    words: longest
  - say: yes
    booked: none

a read-back lapses:
  - say: Book Otter Holt on 10 March for 2 nights, name Ada Example, phone 07700 900123
    booking: confirm
  - say: yes
    booked: Otter Holt
  - say: Cancel my booking
    booking: confirm cancel
  - say: ok
    today: 2027-02-18
    booked: Otter Holt
