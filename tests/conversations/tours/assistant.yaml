# An invented business. The schema is what `slotwise init` wrote, with a contact added.
format: 1
domains:
  tour:
    table: tables/tour.csv
    name_slot: tour
    slots:
      tour:
        type: text
        use: search
        column: Tour
      theme:
        type: category
        use: search
        column: Theme
      day:
        type: list
        use: search
        column: Day
        split: days
      starts:
        type: time
        use: search
        column: Starts
        aliases: [start]
      distance_km:
        type: number
        use: search
        column: Distance (km)
        label: distance in km
        aliases: [distance]
        comparison: at_most
        measure: km
      step_free:
        type: yesno
        use: search
        column: Step free
      meeting_point:
        type: category
        use: search
        column: Meeting point
      price_per_person:
        type: price
        use: search
        column: Price per person
        aliases: [price, cost]
        comparison: at_most
        per: person
      places:
        type: number
        use: search
        column: Places
        public: false
        aliases: [place]
      date:
        type: date
        use: book
      customer:
        type: person
        use: book
      phone:
        type: phone
        use: book
    booking:
      quantity: places
      days: day
contact: You can ring the office on 01632 960500.
