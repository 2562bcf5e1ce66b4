# Wordings that only self-play uses, so that it tests more than memory. A kind that is not here
# is worded as in phrases.yaml.
search:
  - "I'm after {thing}"
  - "have you got {thing}?"
  - "would you happen to have {thing}?"
  - "I was wondering whether you had any {things}"
  - "hoping you can point me to {thing}"
  - "we could do with {thing}"
refine: ["go for {what}", "{what} would suit me", "I'm leaning towards {what}", "see if there's {what}"]
change: ["on reflection, {what}", "my mistake, I'd sooner have {what}", "swap that for {what}"]
replace: ["{what} in place of {old}"]
also: ["one more thing, {what}", "it also has to be {what}"]
answer: ["probably {what}", "{what} ideally"]
indifferent: ["I'm not fussed", "makes no difference", "I'm happy with any"]
indifferent about: ["I'm not bothered about the {slot}", "the {slot} makes no difference to me"]
ask: ["let me know its {slots}", "I'm curious about the {slots}", "remind me of the {slots}", "mind sharing the {slots}?"]
ask of: ["let me know the {slots} of {name}"]
ask yesno: ["would it be {slot}?", "has it got {slot}?"]
ask number: ["how many {slot} would that be?"]
ask price: ["how much would I pay?", "what do you charge for it?"]
name: ["I've heard good things about {name}", "pull up {name}", "any details on {name}?"]
another: ["that one's not for me, any other?", "suggest a different one", "I'd rather see some other {noun}"]
list: ["list what you've got", "let me see the choices", "run through the options"]
list of: ["could I have a list of your {things}"]
pick: ["go with the {ordinal}", "the {ordinal} of those", "I prefer the {ordinal} one"]
extreme: ["I'm after the {superlative} of them", "pick the {superlative}"]
extreme of: ["I'm after the {superlative} {bare}"]
extreme by: ["pick whichever has the {most} {slot}"]
greet: ["greetings", "morning!", "hey, how's it going"]
thanks: ["many thanks", "lovely, thanks for that", "that covers it, goodbye"]
"yes": ["yes, that's the one", "sure thing", "yes, all correct"]
"no": ["no need", "no, I'm fine"]
decline: ["no, hold off on that", "I'd rather not book after all"]
book: ["I'd love to book {it} {details}", "go ahead and reserve {it} {details}", "is it possible to book {it} {details}?"]
details: ["{details} would be ideal", "put down {details}"]
correct: ["that's wrong, {details}"]
cancel: ["I have to cancel the booking {reference}", "would you cancel my reservation {reference}"]
amend: ["is it possible to change my booking {reference} {details}"]
off topic: ["who painted the ceiling of that chapel?", "what year did the war end?", "recite the alphabet backwards"]
