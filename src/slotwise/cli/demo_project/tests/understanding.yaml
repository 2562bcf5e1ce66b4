# What a message is taken to mean. Model-written. Run with `slotwise test` on this project's folder.
today: 2026-12-30

accepting an offer keeps its row:
  - say: A cabin in the meadow for 3 people
    row: {setting: meadow, beds: at least 3}
  - say: yes, book it
    state: {sauna: none}
    booking: {item: <name>}

a bare number answers the question:
  - say: Book the Ibex Trail
  - say: Friday
  - say: 3
    booking: {item: Ibex Trail, date: 2027-01-01, hire: 3 days}

at a read-back, “ok I'll pass” books nothing:
  - say: Book Otter Holt on 10 March for 2 nights, name Ada Example, phone 07700 900123
    booking: confirm
  - say: ok I'll pass
    booked: none

at a read-back, “ok I changed my mind” books nothing:
  - say: Book Otter Holt on 10 March for 2 nights, name Ada Example, phone 07700 900123
    booking: confirm
  - say: ok I changed my mind
    booked: none

at a read-back, “almost correct” books nothing:
  - say: Book Otter Holt on 10 March for 2 nights, name Ada Example, phone 07700 900123
    booking: confirm
  - say: almost correct
    booked: none

at a read-back, “ok what's the total” books nothing:
  - say: Book Otter Holt on 10 March for 2 nights, name Ada Example, phone 07700 900123
    booking: confirm
  - say: ok what's the total
    booked: none

at a read-back, “before I confirm, tell me about parking” books nothing:
  - say: Book Otter Holt on 10 March for 2 nights, name Ada Example, phone 07700 900123
    booking: confirm
  - say: before I confirm, tell me about parking
    booked: none

“yes I still want to come” cancels nothing:
  - say: Book Otter Holt on 10 March for 2 nights, name Ada Example, phone 07700 900123
    booking: confirm
  - say: yes
    booked: Otter Holt
  - say: Cancel my booking
    booking: confirm cancel
  - say: yes I still want to come
    booked: Otter Holt

“ok let it stand” cancels nothing:
  - say: Book Otter Holt on 10 March for 2 nights, name Ada Example, phone 07700 900123
    booking: confirm
  - say: yes
    booked: Otter Holt
  - say: Cancel my booking
    booking: confirm cancel
  - say: ok let it stand
    booked: Otter Holt

“yes as long as I get a refund” cancels nothing:
  - say: Book Otter Holt on 10 March for 2 nights, name Ada Example, phone 07700 900123
    booking: confirm
  - say: yes
    booked: Otter Holt
  - say: Cancel my booking
    booking: confirm cancel
  - say: yes as long as I get a refund
    booked: Otter Holt

a question about cancelling cancels nothing:
  - say: Book Otter Holt on 10 March for 2 nights, name Ada Example, phone 07700 900123
    booking: confirm
  - say: yes
    booked: Otter Holt
  - say: What is your cancellation policy?
    not_words: shall I cancel
  - say: ok
    booked: Otter Holt

at a read-back, “Exactly” books or gets a hint:
  - say: Book Otter Holt on 10 March for 2 nights, name Ada Example, phone 07700 900123
    booking: confirm
  - say: Exactly
    words: I have booked | yes or no

at a read-back, “That is what I want” books or gets a hint:
  - say: Book Otter Holt on 10 March for 2 nights, name Ada Example, phone 07700 900123
    booking: confirm
  - say: That is what I want
    words: I have booked | yes or no

at a read-back, “👍” books or gets a hint:
  - say: Book Otter Holt on 10 March for 2 nights, name Ada Example, phone 07700 900123
    booking: confirm
  - say: 👍
    words: I have booked | yes or no

at a read-back, “fine” books or gets a hint:
  - say: Book Otter Holt on 10 March for 2 nights, name Ada Example, phone 07700 900123
    booking: confirm
  - say: fine
    words: I have booked | yes or no

“no problem” is no refusal:
  - say: Book Otter Holt on 10 March for 2 nights, name Ada Example, phone 07700 900123
    booking: confirm
  - say: no problem
    booking: {status: confirm | booked, item: Otter Holt, customer: Ada Example}

to reschedule is to amend:
  - say: Book Otter Holt on 10 March for 2 nights, name Ada Example, phone 07700 900123
    booking: confirm
  - say: yes
    booked: Otter Holt
  - say: Please reschedule my booking to 19 March
    booking: {status: confirm, date: 2027-03-19}
  - say: yes
    booked: {item: Otter Holt, date: 2027-03-19, stay: 2 nights}

pushing it back a week:
  - say: Book Otter Holt on 10 March for 2 nights, name Ada Example, phone 07700 900123
    booking: confirm
  - say: yes
    booked: Otter Holt
  - say: push it back a week
    booking: {status: confirm, date: 2027-03-17}
  - say: yes
    booked: {item: Otter Holt, date: 2027-03-17, stay: 2 nights}

rescheduling in two steps makes no second booking:
  - say: Book Otter Holt on 10 March for 2 nights, name Ada Example, phone 07700 900123
    booking: confirm
  - say: yes
    booked: Otter Holt
  - say: Can I reschedule?
  - say: 12 June
    booking: {status: confirm, date: 2027-06-12}
  - say: yes
    booked: {item: Otter Holt, date: 2027-06-12}

a bare day is in the booking's month:
  - say: Book Otter Holt on 5 June for 2 nights, name Ada Example, phone 07700 900123
    booking: confirm
  - say: yes
    booked: Otter Holt
  - say: I need to change the date
  - say: the 12th
    booking: {status: confirm, date: 2027-06-12}

Emma Woods is a name:
  - say: Book Otter Holt on 10 March for 2 nights
    booking: need customer
  - say: Emma Woods
    state: {setting: none}
    booking: {item: Otter Holt, date: 2027-03-10, customer: Emma Woods}

Sunday Okafor is a name:
  - say: Book Otter Holt on 10 March for 2 nights
    booking: need customer
  - say: Sunday Okafor
    state: {setting: none}
    booking: {item: Otter Holt, date: 2027-03-10, customer: Sunday Okafor}

Anna Maria Luisa van der Berg is a name:
  - say: Book Otter Holt on 10 March for 2 nights
    booking: need customer
  - say: Anna Maria Luisa van der Berg
    state: {setting: none}
    booking: {item: Otter Holt, date: 2027-03-10, customer: Anna Maria Luisa van der Berg}

Tom Small is a name:
  - say: Book the Chamois Pro on Friday for 3 days
    booking: need customer
  - say: Tom Small
    state: {size: none}
    booking: {item: Chamois Pro, date: 2027-01-01, customer: Tom Small}

“are you a robot” is no name:
  - say: Book Otter Holt on 10 March for 2 nights
    booking: need customer
  - say: are you a robot
    state: {customer: none}
    booking: {status: need customer | invalid customer, customer: none}

“hang on a sec” is no name:
  - say: Book Otter Holt on 10 March for 2 nights
    booking: need customer
  - say: hang on a sec
    state: {customer: none}
    booking: {status: need customer | invalid customer, customer: none}

“lol” is no name:
  - say: Book Otter Holt on 10 March for 2 nights
    booking: need customer
  - say: lol
    state: {customer: none}
    booking: {status: need customer | invalid customer, customer: none}

“I want a human” is no name:
  - say: Book Otter Holt on 10 March for 2 nights
    booking: need customer
  - say: I want a human
    state: {customer: none}
    booking: {status: need customer | invalid customer, customer: none}

the phone number that is meant:
  - say: Book Otter Holt on 10 March for 2 nights
    booking: need customer
  - say: Ada Example
    booking: need phone
  - say: 07700 900123, not 07700 900124
    booking: {status: confirm, phone: 07700 900123}

the whole of a phone number:
  - say: Book Otter Holt on 10 March for 2 nights
    booking: need customer
  - say: Ada Example
    booking: need phone
  - say: +49 (0) 176 / 1234 5678
    booking: {status: confirm, phone: +49 (0) 176 / 1234 5678 | +49 176 1234 5678}

a year holds for both ends of a range:
  - say: Book Otter Holt
    booking: need date
  - say: 26 June to 28 June 2028
    booking: {date: 2028-06-26, stay: 2 nights}

“from 10 March to 8 March” gets a question:
  - say: Book Otter Holt
    booking: need date
  - say: from 10 March to 8 March
    booking: {date: none, stay: none}
    words: "?"

“any day but Monday” gets a question:
  - say: Book Otter Holt
    booking: need date
  - say: any day but Monday
    booking: {date: none, stay: none}
    words: "?"

the day of “next week - Thursday”:
  - say: Book Otter Holt
    booking: need date
  - say: next week - Thursday
    booking: {date: 2027-01-07, stay: none}

the day of “the 23rd of next month”:
  - say: Book Otter Holt
    booking: need date
  - say: the 23rd of next month
    booking: {date: 2027-01-23, stay: none}

the day of “two Sundays from now”:
  - say: Book Otter Holt
    booking: need date
  - say: two Sundays from now
    booking: {date: 2027-01-10, stay: none}

the day of “29 days from now”:
  - say: Book Otter Holt
    booking: need date
  - say: 29 days from now
    booking: {date: 2027-01-28, stay: none}

a time is no length:
  - say: Book the Dormouse Daily for Friday at 2 pm for 3 days
    booking: {item: Dormouse Daily, date: 2027-01-01, hire: 3 days}

every detail in one message:
  - say: Book Otter Holt on 10 March for 2 nights, name Ada Example, phone 07700 900123
    booking: {status: confirm, item: Otter Holt, date: 2027-03-10, stay: 2 nights, customer: Ada Example, phone: 07700 900123}

a number in words:
  - say: a bike under twenty-five pounds
    state: {bike: {price: under 25}}

a party and a price:
  - say: for 4 people under £100
    state: {cabin: {beds: at least 4, price: under 100}}

a party and dates:
  - say: 4 people from 15 to 17 January
    state: {cabin: {beds: at least 4}}
  - say: Book Otter Holt
    booking: {date: 2027-01-15, stay: 2 nights}

“a family of five” is a party:
  - say: a family of five
    state: {cabin: {beds: at least 5, price: none}}

“2 adults and 3 kids” is a party:
  - say: 2 adults and 3 kids
    state: {cabin: {beds: at least 5, price: none}}

“a cabin for 6” is a party:
  - say: a cabin for 6
    state: {cabin: {beds: at least 6, price: none}}

“there will be 6 of us” is a party:
  - say: there will be 6 of us
    state: {cabin: {beds: at least 6, price: none}}

a weight is no price:
  - say: a bike under 10 kg
    state: {price: none}
    rows: {weight: under 10}

“exceeding” is a strict bound:
  - say: I need a cabin
  - say: price exceeding 150
    state: {price: over 150}

“cheaper than” is a strict bound:
  - say: a cabin cheaper than £85
    state: {price: under 85}
    matches: 4

“more than” is a strict bound:
  - say: a cabin that sleeps more than 8
    state: {beds: over 8 | at least 9}
    matches: 0

“don't want” excludes:
  - say: I don't want a cabin by the lake
    state: {setting: not lake}

“can't ride” excludes:
  - say: I can't ride a road bike
    state: {type: not road}

“rather than” excludes:
  - say: meadow rather than forest
    state: {setting: meadow}

“I want to order a pizza” is off topic:
  - say: I want to order a pizza
    state: none
    booking: none
    rows: none
    words: sorry

“can you recommend a good book” is off topic:
  - say: can you recommend a good book
    state: none
    booking: none
    rows: none
    words: sorry

a distance is no price:
  - say: a cabin less than 100 miles from Leeds
    state: {price: none, sauna: none, beds: none}
    words: can't search
