# Code's sentences, but for those of a booking. An owner rewords any under `sentences:`.

# Talk
greeting: {text: "Hello! I can help you find {offers}. What are you looking for?"}
hello: Hello!
help: I'm an automated assistant, and I can help you find {offers}. {abilities}
can_search: You can search {nouns} by {labels}.
can_browse: I can also list, count and compare them, or tell you about one by name.
can_book: I can make, change or cancel a booking, too.
only_intents: I can tell what kind of request a message is.
on_topic: I can help you find {offers}.
which_kind: I can help you find {offers}. Which would you like?
invitation: What are you looking for?
thanks: You're welcome.
bye: Goodbye!
wait: Of course, take your time.
restarted: All right, let's start again.
undone: All right, I have taken that back.
nothing_to_undo: I have nothing to take back. What are you looking for?
declined: All right. What would you like instead?
not_understood: Sorry, I didn't understand that.
ask_again: Could you put it another way?
off_topic: Sorry, I can't help with that.
no_answer: Sorry, I don't know the answer to that.
verbatim: "{words}"
contact: "{words}"
contact_after_failures: A person may be able to help. {words}
no_contact: Sorry, I'm an automated assistant, and I have no contact details for a person.
why_name: I need a name so that we know whose booking it is.
why_contact: It is so that we can reach you about your booking.
why_detail: I need that to make the booking.
why_confirm: I do nothing to a booking until you have agreed.
why_narrow: It helps me narrow the search. You can also just ask to see them.
why_row: You asked for {things}.

# What was found
count: I have {count} {things}.
count_of_all: I have {count} {things}, out of {words} in all.
chosen: "{name} it is."
one_at_a_time: I make one booking at a time, so ask me for the other afterwards. First, {name}.
offer: Here is {name}.
price: {text: "It's {price}.", also: name}
only_free: Here is what is free then.
only_free_on: Here is what is free for {words}.
also: I also have {names}.
list_all: "I have {count} {things}:"
list_first: "I have {count} {things}. Here are the first {shown}:"
list_more: "I also have:"
list_end: That is all {count} of the {things}.
values: {text: "For {things}, the {labels} are {values}.", also: label}
values_some: {text: "For {things}, I have {count} {labels}, such as {values}.", also: label}
values_one: For {things}, the only {label} I have is {values}.
range: "{Things} {range}."
range_of: For {things}, the {label} {range}.
no_values: I have no information on {labels}.
first: Of all the {things}, {name} {superlative}.
first_in_view: Of those, {name} {superlative}.
beyond: "{name} {comparative}."
nothing_beyond: Of all the {things}, none {comparative} than {name}.
tie: There is nothing between {names} on that.
no_difference: I can see no difference between {names}.
yes_it_is: Yes, {sentence}
no_it_is_not: No, {sentence}
long_text: "From the {label}: “{text}”"
long_text_named: "From the {label} of {name}: “{text}”"
quote: {text: "The description says: “{words}”", also: name}
quote_named: "The description of {name} says: “{words}”"
not_told: The description of {either} doesn't seem to mention “{words}”.
no_text: Sorry, I have no information on “{words}” for {either}.
best_for_wish: {text: "Going by the descriptions, {name} comes closest.", also: words}
unknown_fact: I have no information on {labels} for {name}.
unknown_in_list: "{label} not known"
free_things: available {things}
nameless: this {noun}
called: called {name}
name_holding: with “{name}” in the name
other_than: other than {name}

# Nothing found
no_match: Sorry, I have no {things}.
none_free: Sorry, none of the {things} is free then.
no_other: I have no other {things}.
closest: The closest is {name}.
flexible_about: you are flexible about {labels}
need_not: "{it} doesn't have to {phrase}"
without_wish: If {flexible}, I have {count} {things}.
without_wish_named: "If {flexible}, I have {count} {things}: {names}."
other_without_wish: {text: "If {flexible}, I have {count} more.", also: things}
other_without_wish_named: {text: "If {flexible}, I also have {names}.", also: "count, things"}
left_out: I have left {labels} out of the search.
widened: {text: "Here is the nearest.", also: labels}
unknown_name: Sorry, I have no {noun} called “{words}”.
unknown_kind: Sorry, I can't find “{words}” among the {nouns}.
no_such_place: I have only shown you {count}.
row_gone: Sorry, that one is no longer on offer.
no_text_tells: {text: "I can find nothing about “{words}” in the descriptions.", also: things}
no_text_tells_of: I can find nothing about “{words}” in the descriptions of {things}.
no_other_text_tells: I can find no other description that mentions “{words}”.
cannot_search: Sorry, I can't search by “{words}”.
searched_nearest: I have looked for the nearest thing to “{words}”.
cannot_search_slot: Sorry, I can't search by {labels}, but you can ask me about it for any {noun}.
unreadable_wish: Sorry, I couldn't read “{words}” as a value for {labels}.
cannot_order: Sorry, I can't rank {nouns} by {labels}.
one_order_only: I rank by one thing at a time, so I have not ranked by {labels}.
no_bookings: Sorry, I can't take bookings for {nouns}.
no_table: Sorry, I have no list of {nouns} to look in.

# Questions
ask_book: {text: "Would you like to book {it}?", also: name}
ask_book_named: Would you like to book {name}?
ask_book_unseen: I have noted that. Shall I book the {noun}?
ask_another: All right. Would you like to see another?
ask_more: All right. Is there anything else I can help with?
ask_other_wish: What else matters to you?
ask_change: What would you like to change?
ask_other_dates: Would another date suit you?
ask_take_one: Would that do?
ask_take_several: Would you like to see them?
ask_list_all: Would you like to see what I have?
ask_list_more: Would you like to see more?
ask_nearest_name: Did you mean {either}?
ask_which_row: Which one would you like?
ask_which_meant: Which {noun} do you mean? I can list them, if you like.
ask_which_to_compare: Which {nouns} would you like to compare?
ask_which_value: Which would you like?
ask_slot: "Which {label} would you like: {values}?"
ask_slot_phrased: Would you like {thing} that {phrase}?
ask_slot_some: Which {label} would you like? For example, I have {values}.
ask_slot_own: "{question} I have {values}."
ask_yes_no: Would you like {thing}?
ask_which_wish: Do you mean {either}?

# Suggestions: what a user might say next
suggest_find: I need {thing}
suggest_help: What can you do?
suggest_book: Book it
suggest_describe: Tell me more about it
suggest_cheaper: Anything cheaper?
suggest_another: Show me another
suggest_list: Show me a list
suggest_more: Show me more
suggest_cheapest: Which is the cheapest?
suggest_any: Any {label}
suggest_yes: "Yes"
suggest_no: "No"
