today: 2026-12-30

several are booked as one, with their total:
  - say: I want to book 3 cement mixers
    booking: {status: need date, item: Cement Mixer, quantity: 3}
  - say: Monday
  - say: 2 days
  - say: Ada Example, 07700 900123
    booking: {status: confirm, total: 111}
    words: £111.00
  - say: "yes"
    booked: {item: Cement Mixer, quantity: 3, duration: 2 days}
  - say: Is the cement mixer available on Tuesday?
    booking: unavailable
    words: Wednesday 6 January

more than there are:
  - say: Book 4 floor sanders for Monday
    booking: unavailable
    words: only 2
  - say: ok
    booking: {status: need duration, quantity: 2}

a total on request:
  - say: How much is the carpet cleaner for 3 days in total?
    words: £59.97
    booked: none

a hire has a longest length:
  - say: Book the Rotavator on Monday for 3 weeks
    booking: invalid duration
    words: 14 days

no hire starts on a Sunday:
  - say: Book the Mini Digger on Sunday
    booking: invalid date
    words: [Saturday 2 January, Monday 4 January]

a cancellation frees the stock:
  - say: Book the Wood Chipper on Monday for 1 day, name Ada Example, phone 07700 900123
  - say: "yes"
  - say: please cancel my booking
    booking: confirm cancel
    booked: Wood Chipper
  - say: "yes"
    booked: none
  - say: Is the Wood Chipper free on Monday?
    booking: available
