# Model-written: every third conversation. Only the count of passes is read; never tune on these.
today: 2026-12-30

the best rated:
  - say: best rated guitar teacher
    row: Hamish Kerr
  - say: does he do online
    words: no | not | doesn't
    state: {online_lessons: none}

a day on which the tutor does not teach:
  - say: book dev raman for monday 11am
    booked: none
    words: Wednesday | Wed | Wednesdays
  - say: thursday 7th then, same time
    booking: {item: Dev Raman, date: 2027-01-07, time: "11:00"}

a hesitation at the read-back:
  - say: Lesson with Greta Moss on 8 January at 10am please, Ian Frost, 07700 900333
    booking: {status: confirm, item: Greta Moss, date: 2027-01-08, time: "10:00", customer: Ian Frost}
  - say: hmm let me just check with my wife
    booked: none
  - say: ok yes go ahead
    booking: confirm | booked

the cancellation policy cancels nothing:
  - say: book ines duarte tuesday 2pm, name Ruth Ames, tel 07700 900444
    booking: confirm
  - say: yes
    booked: {item: Ines Duarte, date: 2027-01-05, time: "14:00"}
  - say: what happens if i have to cancel last minute
    words: 24 hours
  - say: ok
    booked: Ines Duarte

the prices:
  - say: how much are lessons
    words: [£22, £60]
  - say: whos the £22 one
    row: Ben Halloran

in the middle of the night:
  - say: book femi for thursday 7 january at 11pm
    booking: {time: none}
    booked: none
  - say: oops 11am
    booking: {item: Femi Adeyemi, date: 2027-01-07, time: "11:00"}

a rating bound, misspelt:
  - say: violen tutor rated 4.8 or higher
    state: {instrument: violin, rating: at least 4.8}
    row: Chloe Varga
  - say: were is she based
    words: Old Harbour

borrowing an instrument:
  - say: i dont own a cello, can i borrow one from you
    words: lend
  - say: who teaches it? cello i mean
    row: Greta Moss

two failures bring the contact:
  - say: asdfgh
    rows: none
  - say: qwerty zxcv
    words: 01632 960400

more experienced than this one:
  - say: who does intermediate guitar
    row: Luca Ferraro
  - say: is there someone more experienced, any level
    row: Hamish Kerr
