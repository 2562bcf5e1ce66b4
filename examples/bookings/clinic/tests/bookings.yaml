today: 2026-12-30

an appointment is found, booked and moved:
  - say: I need to see someone in dermatology on Tuesday
    row: Dr Elm
  - say: what times are there?
    words: [1 pm, "6:30 pm"]
  - say: 2pm
    booking: need customer
  - say: Ada Example
  - say: 07700 900123
    booking: {status: confirm, date: 2027-01-05, time: "14:00", total: 85}
    booked: none
  - say: yes please
    booked: {item: Dr Elm, time: "14:00"}
  - say: can we make it half an hour later?
    booking: {status: confirm, time: "14:30"}
  - say: "yes"
    booked: {item: Dr Elm, time: "14:30"}

the middle of the night is refused, with the hours:
  - say: Book Dr Alder on 5 January at 3 am
    booking: invalid time
    words: [hours, 9 am]

a doctor sees one patient at a time:
  - say: Book Dr Fir on 5 January at 10 am, name Ada Example, phone 07700 900123
  - say: "yes"
    booked: Dr Fir
  - say: Is Dr Fir free on 5 January at 10 am?
    booking: unavailable
    words: ["9:30 am", "10:30 am"]
    not_words: Ada Example

a day on which the doctor is not in:
  - say: Book Dr Cedar on Thursday at 10 am
    booking: invalid date
    words: [Monday, Wednesday]

the clinic is closed on New Year's Day:
  - say: I'd like to book Dr Hazel on Friday
    booking: invalid date
    words: [closed, Saturday 2 January]

the next free time keeps the notice:
  - say: When is Dr Hazel next free?
    words: [Wednesday 30 December, 10 am]

a part of the day narrows the times:
  - say: Book Dr Hazel on Monday afternoon
    booking: need time
    words: [12 pm, 5 pm]
    not_words: 9 am
