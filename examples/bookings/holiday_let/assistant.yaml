# Written by: slotwise init holiday_let --table cottage=cottage.csv --bookable cottage
format: 1
domains:
  cottage:
    table: tables/cottage.csv
    name_slot: name
    id_slot: ref  # bookings follow a row by this, whatever it is renamed to
    slots:
      ref:
        type: text
        use: search
        column: Ref
      name:
        type: text
        use: search
        column: Name
      village:
        type: category
        use: search
        column: Village
      sleeps:
        type: number
        use: search
        column: Sleeps
        aliases: [sleep, people]
        comparison: at_least
      dogs_welcome:
        type: yesno
        use: search
        column: Dogs welcome
      hot_tub:
        type: yesno
        use: search
        column: Hot tub
      price_per_night:
        type: price
        use: search
        column: Price per night
        aliases: [price, cost]
        comparison: at_most
        per: night
      minimum_stay:
        type: number
        use: search
        column: Minimum stay
        comparison: at_most
      date:
        type: date
        use: book
      duration:
        type: duration
        use: book
        unit: nights
      customer:
        type: person
        use: book
      phone:
        type: phone
        use: book
    booking:
      quantity: 1  # how many of a row can be booked at once
      shortest: minimum_stay
      # The owner has added all that follows.
      longest: 21 nights
      notice: 1 day
      closed: 1 February to 14 February  # every year

timezone: Europe/London
contact: You can reach us on 01632 960001.
