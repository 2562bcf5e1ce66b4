# Invented holiday lets: one has a feature for its title, and three share a name.
domains:
  let:
    label: holiday let
    table: tables/let.csv
    name_slot: name
    slots:
      name: {use: search}
      town: {type: category, use: search}
      sleeps: {type: number, use: search, comparison: at_least}
      hot_tub: {type: yesno, use: search}
      price: {type: price, use: search, comparison: at_most, per: night}
      date: {type: date, use: book}
      stay: {type: duration, use: book, unit: nights}
      customer: {type: person, use: book}
      phone: {type: phone, use: book}
