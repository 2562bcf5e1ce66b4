# Model-written.
today: 2026-12-30

the middle of the night is refused:
  - say: Book Dr Alder on 5 January at 3 am, name Ada Example, phone 07700 900123
    booking: {time: none}
    words: hours
  - say: yes
    booked: none

one doctor sees one person at a time:
  - say: Book Dr Alder on 5 January at 10 am, name Ada Example, phone 07700 900123
  - say: yes
    booked: Dr Alder
  - say: I need another appointment. Book Dr Alder on 5 January at 10 am, name Bo Sample, phone 07700 900124
    booking: unavailable
  - say: yes
    booked: {item: Dr Alder, customer: Ada Example}
