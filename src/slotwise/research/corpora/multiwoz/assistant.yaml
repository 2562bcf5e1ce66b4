# The schema that every version of MultiWOZ is imported with.
scorer: standard
noisy_states: true
delexicalise: every_value
domains:
  restaurant:
    aliases: [place to eat, place to dine, eatery]
    name_slot: name
    booking: {quantity: unlimited}
    slots:
      name:
        use: search
        synonyms:
          caffe uno: [cafe uno]
          restaurant one seven: [restaurant 17]
          restaurant two two: [restaurant 22]
      food:
        type: category
        use: search
        aliases: [cuisine, type of food, kind of food]
        synonyms: {portuguese: [portugese], asian oriental: [asian, oriental]}
      area: &area
        type: category
        use: search
        aliases: [part of town, side of town, location]
        synonyms: {centre: [center, central, centrally, downtown]}
        pattern: '(?:city|town) cent(?:re|er)|cent(?:re|er) of town'
      pricerange: &pricerange
        type: category
        use: search
        label: price range
        aliases: [price]
        synonyms:
          cheap: [cheaply, cheaply priced, inexpensive]
          moderate: [moderately, moderately priced]
          expensive: [expensively, expensively priced]
      address: &address
        pattern: '\d+[a-z]? (?:[a-z'']{3,} ){1,2}(?:road|rd|street|lane|way|avenue)'
      phone: &phone
        label: phone number
        aliases: [telephone, contact number]
        pattern: '\d(?:[ -]{0,3}\d){8,11}'
      postcode: &postcode
        aliases: [post code, postal code, zip code]
        pattern: '(?:c\.? ?b|p\.? ?e)[ .]{0,2}\d\d?[ ,]{0,3}\d ?[a-z]\.? ?[a-z]|[a-z]{1,2}\d{2,3}[a-z]{2}'
      bookday: &bookday {type: date, use: book, label: day}
      booktime: {type: time, use: book, label: time}
      bookpeople: &bookpeople
        type: number
        use: book
        label: people
        aliases: [guests, persons, adults, party]
  hotel:
    aliases: [place to stay, lodging, accommodation]
    name_slot: name
    booking: {quantity: unlimited}
    slots:
      name: {use: search}
      type:
        type: category
        use: search
        synonyms: {guesthouse: [B and B, bed and breakfast, BnB]}
      area: *area
      pricerange: *pricerange
      stars: {type: number, use: search, aliases: [star, star rating, rating]}
      internet: {type: yesno, use: search, aliases: [wifi, wi-fi], synonyms: {yes: [free]}}
      parking: {type: yesno, use: search, synonyms: {yes: [free]}}
      address: *address
      phone: *phone
      postcode: *postcode
      bookday: {type: date, use: book, label: day, question: "Which day will you arrive?"}
      bookstay:
        type: duration
        use: book
        unit: nights
        label: stay
        aliases: [night, days]
        question: For how many nights?
      bookpeople: *bookpeople
  attraction:
    aliases: [place to go, place to visit, sight]
    name_slot: name
    slots:
      name: {use: search}
      type:
        type: category
        use: search
        synonyms:
          architecture: [architectural]
          boat: [boating]
          nightclub: [club]
          swimmingpool: [pool]
          theatre: [theater]
          mutliple sports: [multiple sports, multi sport, sports]
      area: *area
      entrancefee:
        type: price
        label: entrance fee
        aliases: [fee, admission, price, cost]
        synonyms: {free: [no entrance fee, no admission fee, no entry fee, no fee, no charge]}
      openhours: {label: opening hours, aliases: [hours]}
      address: *address
      phone: *phone
      postcode: *postcode
  train:
    name_slot: trainid
    booking: {quantity: unlimited, price_per: bookpeople}
    slots:
      trainid: {label: train ID, aliases: [train number], pattern: 'tr ?\d{3,4}'}
      departure:
        type: category
        use: search
        aliases: [departure station, depart from, departing from, leave from, leaving from]
        synonyms: &stations
          birmingham new street: [birmingham]
          bishops stortford: [bishop stortford]
          london kings cross: [kings cross]
          london liverpool street: [liverpool street, london liverpool]
          stansted airport: [stansted]
      destination:
        type: category
        use: search
        aliases: [going to, heading to, headed to, arrive in, arrives in, arriving in]
        synonyms: *stations
      day: {type: category, use: search}
      leaveat:
        type: time
        use: search
        comparison: at_least
        label: departure time
        aliases: [leave, leaving, depart, departing]
      arriveby:
        type: time
        use: search
        comparison: at_most
        label: arrival time
        aliases: [arrive, arriving, arrival]
      duration: {type: number, label: travel time, aliases: [how long]}
      price: {type: price, aliases: [cost, fare, fee]}
      bookpeople: {type: number, use: book, label: people, aliases: [ticket, seat, passenger]}
  taxi:
    aliases: [cab]
    slots:
      departure: {use: book, aliases: [pick up], question: "Where should the taxi pick you up?"}
      destination: {use: book, question: "Where are you going?"}
      leaveat:
        type: time
        use: book
        label: departure time
        aliases: [leave, leaving, depart, departing]
        question: When would you like to leave?
        unless: arriveby
      arriveby:
        type: time
        use: search
        comparison: at_most
        label: arrival time
        aliases: [arrive, arriving]
      type:
        label: car
        aliases: [car type]
        pattern: '(?:(?:black|white|red|yellow|blue|gr[ae]y) )?(?:toyota|skoda|bmw|honda|ford|audi|lexus|volvo|volksw[ae]g[eo]n|tesla)'
      phone: *phone
  police:
    label: police contact
    aliases: [police station]
    name_slot: name
    slots:
      name: {}
      address: *address
      phone: *phone
      postcode: *postcode
  hospital:
    name_slot: department
    slots:
      department: {use: search}
      address: *address
      phone: *phone
      postcode: *postcode
