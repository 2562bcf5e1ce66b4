# Wordings that only self-play uses, so that it tests more than memory. A kind that is not here is
# worded as in phrases/. Model-written.
search: |
  I'm after {thing} / would you happen to have {thing}? / I was wondering whether you had any {things}
  hoping you can point me to {thing} / we could do with {thing}
refine: go for {what} / {what} would suit me / I'm leaning towards {what} / see if there's {what}
change: on reflection, {what} / my mistake, I'd sooner have {what} / swap that for {what}
also: while I think of it, {what} / it also has to be {what}
ask: let me know its {slots} / I'm curious about the {slots} / remind me of the {slots} / mind sharing the {slots}?
ask number: how many {slot} would that be?
ask price: how much would I pay? / what do you charge for it?
name: I've heard good things about {name} / pull up {name}
another: that one's not for me, any other? / suggest a different one / I'd rather see some other {noun}
list: list what you've got / let me see the choices / run through the options
pick: go with the {ordinal} / the {ordinal} of those / I prefer the {ordinal} one
extreme: I'm after the {superlative} of them / pick the {superlative} / pick whichever has the {most} {slot}
greet: greetings / hey, how's it going
thanks: many thanks / lovely, thanks for that
yes: yes, that's the one / yes, all correct
give up: I'd rather not book after all / let's abandon this booking
book: I'd love to book {it} {details} / go ahead and reserve {it} {details} / is it possible to book {it} {details}?
correct: sorry, put down {details} / {details} is what it ought to say
cancel: I have to cancel the booking / would you cancel my reservation
move: is it possible to change my booking to {details}?
off topic: who painted the ceiling of that chapel? / what year did the war end? / recite the alphabet backwards
