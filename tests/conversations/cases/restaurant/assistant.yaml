# Invented restaurants.
domains:
  restaurant:
    table: tables/restaurant.csv
    name_slot: name
    slots:
      name: {use: search}
      cuisine: {type: category, use: search}
      date: {type: date, use: book}
      time: {type: time, use: book}
      people: {type: number, use: book}
      customer: {type: person, use: book}
    booking: {hours: "12:00-22:00", minutes: 90, quantity: 10}
