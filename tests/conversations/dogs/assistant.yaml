# An invented business. The schema is what `slotwise init` wrote, with a contact added.
format: 1
domains:
  dog:
    table: tables/dog.csv
    name_slot: name
    slots:
      name:
        type: text
        use: search
        column: Name
      breed:
        type: category
        use: search
        column: Breed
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
        measure: year
      size:
        type: category
        use: search
        column: Size
      good_with:
        type: list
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
contact: You can ring the kennels on 01632 960400.
