# Written by: slotwise init clinic --table doctor=doctor.csv --bookable doctor
format: 1
domains:
  doctor:
    table: tables/doctor.csv
    name_slot: name
    slots:
      name:
        type: text
        use: search
        column: Name
      speciality:
        type: category
        use: search
        column: Speciality
      language:
        type: category
        use: search
        column: Language
      fee:
        type: price
        use: search
        column: Fee
        aliases: [price, cost]
        comparison: at_most
      hours:
        type: category
        use: search
        column: Hours
        aliases: [hour]
      appointment_length:
        type: number
        use: search
        column: Appointment length
      date:
        type: date
        use: book
      time:
        type: time
        use: book
      customer:
        type: person
        use: book
      phone:
        type: phone
        use: book
    booking:
      quantity: 1  # how many of a row can be booked at once
      minutes: appointment_length  # how long one lasts
      hours: hours  # when bookings can be had
      # The owner has added all that follows.
      notice: 2 hours
      ahead: 90 days
      closed: [25 December to 26 December, 1 January]

timezone: Europe/London
contact: You can reach us on 01632 960001.
