# An invented business. The schema is what `slotwise init` wrote, with a contact and its hours added.
format: 1
domains:
  tutor:
    table: tables/tutor.csv
    name_slot: tutor
    slots:
      tutor:
        type: text
        use: search
        column: Tutor
        aliases: [teacher, instructor]
      instrument:
        type: category
        use: search
        column: Instrument
      level:
        type: category
        use: search
        column: Level
      area:
        type: category
        use: search
        column: Area
      online_lessons:
        type: yesno
        use: search
        column: Online lessons
        aliases: [online lesson]
      years_teaching:
        type: number
        use: search
        column: Years teaching
      rating:
        type: number
        use: search
        column: Rating
        comparison: at_least
      price_per_lesson:
        type: price
        use: search
        column: Price per lesson
        aliases: [price, cost]
        comparison: at_most
      days:
        type: list
        use: search
        column: Days
        aliases: [day]
        split: days
      date:
        type: date
        use: book
      time:
        type: time
        use: book
      customer:
        type: person
        use: book
      phone:
        type: phone
        use: book
    booking:
      quantity: 1
      minutes: 60
      hours: '09:00-19:00'
      days: days
contact: You can ring the school on 01632 960300.
