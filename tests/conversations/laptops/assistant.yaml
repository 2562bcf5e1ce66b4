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
  laptop:
    table: tables/laptop.csv
    name_slot: model
    # aliases: [another word for one row]
    slots:
      model:
        type: text
        use: search
        column: Model
      brand:
        type: category
        use: search
        column: Brand
        # synonyms:
        #   a value in the table: [another word for it, and another]
      use:
        type: category
        use: search
        column: Use
      ram_gb:
        type: number
        use: search
        column: RAM (GB)
        label: ram in gb
        aliases: [ram]
      touchscreen:
        type: yesno
        use: search
        column: Touchscreen
      weight_kg:
        type: number
        use: search
        column: Weight (kg)
        label: weight in kg
        aliases: [weight]
        comparison: at_most
      price:
        type: price
        use: search
        column: Price
        aliases: [cost]
        comparison: at_most
        decimal: .
      warranty:
        type: number
        use: search
        column: Warranty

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
#   ask warranty: ["remind me of the warranty?"]
