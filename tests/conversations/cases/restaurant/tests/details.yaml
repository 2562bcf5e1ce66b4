# Model-written.
today: 2026-12-30

a party and a number of days:
  - say: I'd like to book the Terrace
  - say: a table for 8 in 9 days
    booking: {people: 8, date: 2027-01-08}

a party, a number of days and a time:
  - say: I'd like to book the Terrace
  - say: 11 people in 12 days at around 5:30 pm
    booking: {people: 11, date: 2027-01-11, time: "17:30"}
