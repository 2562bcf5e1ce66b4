# Written by: slotwise init hire_shop --table tool=tool.csv --bookable tool
format: 1
domains:
  tool:
    table: tables/tool.csv
    name_slot: name
    slots:
      name:
        type: text
        use: search
        column: Name
      category:
        type: category
        use: search
        column: Category
        aliases: [type, kind]
      power:
        type: category
        use: search
        column: Power
      price_per_day:
        type: price
        use: search
        column: Price per day
        aliases: [price, cost]
        comparison: at_most
        per: day
      deposit:
        type: price
        use: search
        column: Deposit
        comparison: at_most
      stock:
        type: number
        use: fact
        column: Stock
        public: false
      date:
        type: date
        use: book
      duration:
        type: duration
        use: book
        unit: days
      customer:
        type: person
        use: book
      phone:
        type: phone
        use: book
    booking:
      quantity: stock  # how many of a row can be booked at once
      # The owner has added all that follows.
      days: Mon-Sat  # on which a hire may start
      longest: 14 days

timezone: Europe/London
contact: You can reach us on 01632 960001.
