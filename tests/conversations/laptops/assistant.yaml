# An invented business. The schema is what `slotwise init` wrote, but that the model alone names
# a row. The contact and the answers are added.
format: 1
domains:
  laptop:
    table: tables/laptop.csv
    name_slot: model
    slots:
      model:
        type: text
        use: search
        column: Model
      brand:
        type: category
        use: search
        column: Brand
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
        comparison: at_least
        measure: GB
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
        measure: kg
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
contact: You can ring the shop on 01632 960200.
answers:
  delivery:
    text: Delivery is free, and takes two working days.
    questions: How long does delivery take?
  returns:
    text: You can return a laptop within 30 days for a full refund.
    questions: What is your returns policy?
