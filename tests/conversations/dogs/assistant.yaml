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
  dog:
    table: tables/dog.csv
    name_slot: name
    # aliases: [another word for one row]
    slots:
      name:
        type: text
        use: search
        column: Name
      breed:
        type: category
        use: search
        column: Breed
        # synonyms:
        #   a value in the table: [another word for it, and another]
      sex:
        type: category
        use: search
        column: Sex
      age_years:
        type: number
        use: search
        column: Age (years)
        label: age in years
        aliases: [age]
      size:
        type: category
        use: search
        column: Size
      good_with:
        type: category
        use: search
        column: Good with
      house_trained:
        type: yesno
        use: search
        column: House trained
      adoption_fee:
        type: price
        use: search
        column: Adoption fee
        aliases: [price, cost]
        comparison: at_most
      description:
        type: text
        use: fact
        column: Description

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
#   ask description: ["remind me of the description?"]
