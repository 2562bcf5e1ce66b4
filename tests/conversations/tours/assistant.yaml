# What slotwise inferred from your tables. Correct it, then run `slotwise check` on this folder.
#
# A slot is a column of the table, or something that a booking needs.
#   type        text, category, number, price, time, date or yesno
#   use         search: users can filter by it and ask for it
#               fact: they can only ask for it
#               book: no column; it is collected for a booking
#   comparison  what a bare value means: equals, at_most or at_least
#   column      its heading in the table
#   label       what the assistant calls it
#   aliases     what else users call it
#   synonyms    other words for its values

format: 1
domains:
  tour:
    table: tables/tour.csv
    name_slot: tour
    # aliases: [another word for one row]
    slots:
      tour:
        type: text
        use: search
        column: Tour
      theme:
        type: category
        use: search
        column: Theme
        # synonyms:
        #   a value in the table: [another word for it, and another]
      day:
        type: category
        use: search
        column: Day
      starts:
        type: time
        use: search
        column: Starts
      distance_km:
        type: number
        use: search
        column: Distance (km)
        label: distance in km
        aliases: [distance]
        comparison: at_most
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
      places:
        type: number
        use: search
        column: Places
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
    # booking:
    #   quantity: stock  # a number slot that bookings must never exceed

# Where "today" and "tomorrow" are reckoned. Without it, the machine's own zone.
# timezone: Europe/London

# Fixed answers, each with a few ways of asking for it.
# answers:
#   opening_hours:
#     text: We are open from 9:00 to 17:00, Monday to Saturday.
#     questions: ["when are you open?", "what are your hours?"]

# How your own users put things, by kind. Training adds these to the built-in wordings.
# wordings:
#   search: ["got any {things}?"]
#   another: ["nah, next"]
#   ask places: ["remind me of the places?"]
