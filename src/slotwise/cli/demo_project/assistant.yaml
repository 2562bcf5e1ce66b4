# An invented holiday park that lets cabins and hires out bikes. It has no dialogues, and needs
# no training.
format: 1
contact: You can reach reception on 01632 960001.
chat: {title: Cabins and bikes at the park, colour: "#1f6b52"}
sentences:
  greeting: Hello, and welcome to the park! I can find you {offers}, and book it. What do you need?
domains:
  cabin:
    table: tables/cabin.csv
    aliases: [lodge, place to stay]
    name_slot: name
    slots:
      name: {use: search}
      setting:
        type: category
        use: search
        aliases: [location]
        synonyms: {forest: [woods, woodland], lake: [lakeside, water]}
        phrase:
          lake: is by the lake
          forest: is in the forest
          meadow: is in the meadow
          hilltop: is on the hilltop
      beds:
        type: number
        use: search
        comparison: at_least
        aliases: [people, sleeps]
        phrase: sleeps {value}
      sauna: {type: yesno, use: search}
      price: {type: price, use: search, comparison: at_most, per: night, aliases: [cost, nightly rate]}
      check_in: {type: time, label: check-in time, aliases: [check-in]}
      units: {type: number, label: number of units, public: false}
      date: {type: date, use: book, question: "Which day will you arrive?"}
      stay: {type: duration, use: book, unit: nights, question: "For how many nights?"}
      customer: {type: person, use: book}
      phone: {type: phone, use: book}
    booking: {quantity: units}
  bike:
    table: tables/bike.csv
    aliases: [bicycle]
    name_slot: name
    slots:
      name: {use: search}
      type: {type: category, use: search, aliases: [kind], synonyms: {mountain: [mtb, off-road]}}
      size: {type: category, use: search, aliases: [frame size]}
      electric: {type: yesno, use: search, aliases: [e-bike, ebike]}
      price: {type: price, use: search, comparison: at_most, per: day, aliases: [cost, daily rate]}
      weight: {}
      stock: {type: number, public: false}
      date: {type: date, use: book}
      hire: {type: duration, use: book, unit: days, question: "For how many days?"}
      customer: {type: person, use: book}
    booking: {quantity: stock}
answers:
  opening_hours:
    text: Reception is open every day from 8 am to 8 pm.
    questions:
      - When are you open?
      - What are your opening hours?
      - What time does reception close?
      - Is reception open on Sundays?
  reach_a_person:
    text: You can reach reception on 01632 960001.
    questions:
      - Can I talk to a person?
      - I want to speak to a human
      - How do I contact the staff?
      - Put me through to someone
wordings:
  ask weight: ["how heavy is it?"]
  ask check_in: ["when can I check in?"]
