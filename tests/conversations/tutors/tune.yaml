# Model-written. Failures here may be read and mended.
today: 2026-12-30

a first piano lesson is booked:
  - say: Hi! My son is 8 and wants to learn piano, he's a complete beginner
    state: {instrument: piano, level: beginner}
    row: Amara Nwosu
  - say: Great, could we do Monday at 4pm?
    booking: {item: Amara Nwosu, date: 2027-01-04, time: "16:00"}
  - say: Helen Carter
  - say: 07700 900222
    booking: confirm
  - say: Yes that's perfect
    booked: {item: Amara Nwosu, date: 2027-01-04, time: "16:00", customer: Helen Carter}

which instruments:
  - say: what instruments can i learn with you
    words: [piano, guitar, violin]
  - say: sax
    row: Femi Adeyemi

online and cheap:
  - say: online guitar lessons under £25
    row: Ben Halloran
  - say: which days does he teach
    words: [Tue | Tuesday | Tuesdays, Thu | Thursday | Thursdays]

two compared by first name:
  - say: compare chloe and keiko
    rows: [Chloe Varga, Keiko Mori]
    words: [£52, £26]
  - say: who has been teaching longer
    row: Chloe Varga

counting by area:
  - say: how many tutors are in eastgate
    words: "4"
  - say: who are they
    rows: [Amara Nwosu, Femi Adeyemi, Keiko Mori, Luca Ferraro]

too expensive:
  - say: advanced piano
    row: Elsa Lindqvist
  - say: 60 quid!! anyone cheaper? doesnt have to be advanced
    row: {instrument: piano, price_per_lesson: under 60}

an instrument that nobody teaches:
  - say: anyone teach trumpet
    rows: none
    words: sorry | no
  - say: flute then
    row: Maeve Tierney

experience:
  - say: i want someone with at least 20 years experience
    state: {years_teaching: at least 20}
    matches: 2
  - say: violin
    row: Chloe Varga

free times:
  - say: what times has luca got on friday 8th jan
    booking: {item: Luca Ferraro}
    words: 9 am | 10 am
  - say: 3pm
    booking: {item: Luca Ferraro, date: 2027-01-08, time: "15:00"}

a paraphrased instrument:
  - say: im looking for a vocal coach
    state: {instrument: singing}
    matches: 2
  - say: the one in westfield
    row: Noor Haddad

a lesson is moved:
  - say: i'd like a lesson with keiko mori next wednesday 6 jan at 11
    booking: {item: Keiko Mori, date: 2027-01-06, time: "11:00"}
  - say: name's Tariq Aziz and my mobile is 07700 900555
    booking: confirm
  - say: correct
    booked: Keiko Mori
  - say: can we do 2pm instead
    booking: {status: confirm, time: "14:00"}
  - say: yes
    booked: {item: Keiko Mori, date: 2027-01-06, time: "14:00"}

by day of the week:
  - say: which piano teachers work on tuesdays
    row: Elsa Lindqvist
  - say: hows her rating
    words: 5 | 5.0

a side question about the price:
  - say: can i book hamish kerr
    booking: {status: need date, item: Hamish Kerr}
  - say: wait how much does he charge
    words: £45
    booking: need date
  - say: monday
    booking: {status: need time, date: 2027-01-04}

no match, and yes to the nearest:
  - say: advanced drums
    matches: 0
    words: [advanced, drums]
  - say: yeah alright
    matches: at least 1
    row: Dev Raman | Chloe Varga | Elsa Lindqvist | Hamish Kerr | Noor Haddad

what was booked:
  - say: book jonah pike 4 jan 9am for Lena Fischer 07700 900666
    booking: confirm
  - say: yup
    booked: Jonah Pike
  - say: remind me when my lesson is?
    words: [4 January, <reference>]
    booked: Jonah Pike

giving up half way:
  - say: book me in with maeve
    booking: {item: Maeve Tierney}
  - say: tuesday
  - say: you know what, forget it
    booking: declined
    booked: none

a list, and the cheapest of it:
  - say: list guitar tutors and their ratings
    rows: [Ben Halloran, Hamish Kerr, Luca Ferraro]
    words: ["4.4", "4.5", "4.1"]
  - say: book the cheapest one
    booking: {item: Ben Halloran}

two areas:
  - say: beginner lessons in either northbank or old harbour
    state: {level: beginner, area: Northbank or Old Harbour}
    matches: 2
  - say: needs to be over zoom
    row: Ines Duarte

a wrong name is put right:
  - say: "Book Noor Haddad on Friday 8 January at 1pm. Name: Jon Smyth. Phone: 07700 900999"
    booking: {status: confirm, customer: Jon Smyth}
  - say: the name should be John Smith
    booking: {status: confirm, customer: John Smith}
  - say: yes
    booked: {item: Noor Haddad, customer: John Smith, time: "13:00"}

the next free lesson:
  - say: when is elsa next available
    words: [Elsa Lindqvist, 31 December]
  - say: and what does she charge
    words: £60
