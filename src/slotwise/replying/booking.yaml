# What the booking form says. {item} is the row, with its count if that is more than one;
# {when} is its day, time and length; {summary} is those and all the other details.

# Questions
booking_need_item: Which {label} would you like to book?
booking_ask_date: Which day would you like?
booking_ask_time: What time would you like?
booking_ask_duration: For how long?
booking_ask_units: For how many {units}?
booking_ask_person: What name should I put it under?
booking_ask_phone: What is your phone number?
booking_ask_email: What is your email address?
booking_ask_yesno: "{Slot}: yes or no?"
booking_ask_count: How many {slot}?
booking_ask_choice: "Which {slot} would you like: {choices}?"
booking_ask_one: What is the {slot}?
booking_ask_several: What are the {slot}?
booking_need_change: What would you like to change?
booking_change_or_drop_book: All right, nothing is booked yet. What would you like to change? Or say "cancel" to drop it.
booking_change_or_drop_amend: All right, your booking is as it was. What would you like instead? Or say "no" to leave it so.
booking_need_reference: What is your booking reference?
booking_reference_hint: It has ten letters and digits. Say "no" if you don't have it.
booking_needed: I can't book without that. Say "cancel" if you would rather not.

# Reading back
booking_confirm: {text: "Shall I book {summary}?", also: "item, when"}
booking_confirm_amend: {text: "Shall I change booking {reference} to {summary}?", also: "item, when"}
booking_confirm_cancel: {text: "Shall I cancel booking {reference}: {summary}?", also: "item, when"}
booking_yes_or_no: Please say yes or no.
booking_only_one: That is one {label}; tell me if you need more.
booking_lapsed: It has been a while, so let me check again.
booking_new_price: The price has changed since I asked.
booking_changed_elsewhere: That booking has just been changed from somewhere else.
booking_overtaken: Sorry, another change got in first.

# Prices
booking_sum: The total is {total} ({counts} at {price}).
booking_sum_of_units: The total is {total} ({counts} at {price} each).
booking_price: The price is {price}.
booking_price_per: The price is {price} per {per}.
booking_total: The total is {total}.
booking_same_total: The total stays at {total}.
booking_no_price: I don't have a price for {name}.
booking_ask_party: How many people is it for?

# Outcomes
booking_booked: {text: "I have booked {summary}. Your reference is {reference}.", also: "item, when"}
booking_amended: {text: "I have changed booking {reference} to {summary}.", also: "item, when"}
booking_cancelled: {text: "I have cancelled booking {reference}.", also: "summary, item, when"}
booking_reminded: {text: "You have booked {summary}. Your reference is {reference}.", also: "item, when"}
booking_nothing_booked: Nothing has been booked in this conversation, but I can look a booking up.
booking_not_yet_booked: Nothing is booked yet.
booking_declined_book: All right, I won't book it.
booking_declined_amend: All right, I won't change anything. Your booking stands as it was.
booking_declined_cancel: All right, I won't cancel anything.
booking_no_reference: All right, nothing is changed. I can find a booking only by its reference.
booking_refused_book: Sorry, I couldn't book {item}.
booking_refused_amend: Sorry, I couldn't make that change, so your booking is as it was.
booking_refused_cancel: Sorry, I couldn't cancel booking {reference}.
booking_reason: "{reason}"
booking_in_doubt: All right, I'll stop there. I can't be sure that the earlier attempt didn't go through, so please contact us to check.
booking_failed: Sorry, I couldn't confirm that this went through. Shall I try again?
booking_unreachable: Sorry, I can't look up bookings just now. Please try again later.

# A booking that cannot be changed
booking_unknown_reference: I can't find a booking with that reference. Could you check it?
booking_too_many_guesses: Sorry, I can't try any more references just now.
booking_already_cancelled: Booking {reference} has already been cancelled.
booking_finished: Booking {reference} is over, so it can no longer be changed or cancelled.
booking_unconfirmed: Booking {reference} has not been confirmed, so please contact us to check.
booking_not_active: That booking is no longer active.
booking_begun: That booking has begun, so I can't move its start.
booking_fixed_start: This booking has no date or time to move.
booking_fixed_length: I can't change how long this booking lasts.

# What is free
booking_free: "{Name} is free {when}."
booking_available: "{Name} is available."
booking_free_times: "{Name} is free {day} at these times: {times}."
booking_free_days: "{Name} can be booked {when} on these days: {days}."
booking_count_free: "{count} of {name} are free {when}."
booking_next_free: "{Name} is next free {when}."
booking_never_free: Sorry, I can't find a free time for that.
booking_nothing_free: Nothing is free then.
booking_offer: Would you like to book that?
booking_taken: Sorry, {name} isn't free {when}.
booking_taken_then: Sorry, {name} isn't free then.
booking_none_left: Sorry, {name} isn't available.
booking_gone: Sorry, {name} is no longer listed.
booking_left: Sorry, only {count} of {name} are free {when}.
booking_left_one: Sorry, only one {name} is free {when}.
booking_offer_fewer: Would {count} do?
booking_other_times: "The free times that day are {times}."
booking_other_day: The nearest free day is {days}.
booking_other_days: The nearest free days are {days}.
booking_other_row: "{rows} is free then."
booking_other_rows: "{rows} are free then."
booking_available_row: "{rows} is."
booking_available_rows: "{rows} are."
booking_too_many_people: Sorry, {name} is for up to {capacity}, not {party} people.
booking_fitting_row: "{rows} has room for you."
booking_fitting_rows: "{rows} have room for you."
booking_offer_instead: Would you like that instead?
booking_which_instead: Which would you like?

# Rules of the house
booking_unclear: Sorry, I didn't get that.
booking_choices: The choices are {choices}.
booking_date_passed: That date has passed.
booking_time_passed: That time has passed.
booking_time_passed_today: That time has passed, and I can only book for today.
booking_backwards: That would end before it starts.
booking_whole_days: We book by the {unit}.
booking_too_short: The shortest booking is {length}.
booking_too_long: The longest booking is {length}.
booking_notice: We need at least {notice} of notice.
booking_too_far: We take bookings up to {ahead} ahead, which is until {day}.
booking_weekday: "{Name} can't be booked for a {weekday}, only for {days}."
booking_closed: We are closed on {day}.
booking_shut_today: We are closed today.
booking_hours: That is outside the hours, which are {hours}.
booking_closing: That would run past closing, at {time}.
booking_off_grid: Bookings start every {step}.
booking_limit_quantity: I can book up to {count} at a time.
booking_limit_conversation: Sorry, I can't hold more than {most} open bookings for one conversation.
booking_limit_contact: Sorry, I can't hold more than {most} open bookings under the same contact details.
booking_limit_address: Sorry, I can't hold more than {most} open bookings from one connection.
booking_ask_us: Please contact us directly.
