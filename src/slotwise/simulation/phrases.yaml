# What simulated users and the simulated system say. No phrase belongs to one domain.
# (a|b) is a choice, and (a|) an optional part. {name} is filled by the simulator.

# ---- Whole utterances of a user
search:
  - "(I am|I'm|im|we are|we're|) (looking|searching) for {thing}"
  - "I (need|want|would like|require) {thing}"
  - "I'd (like|love|prefer|really like) {thing}"
  - "(I need|I want|I would like|I'd like|I'm trying|I am hoping) to (find|get|locate|try|go for) {thing}"
  - "(can|could|would) you (please|) (find|find me|help me find|recommend|suggest|show me|get me) {thing}?"
  - "(please|) (find|find me|show me|give me|get me|help me find|recommend|locate) {thing}"
  - "is there {thing} (available|anywhere|around|)?"
  - "are there (any|) {things} (available|around|)?"
  - "do you (have|know of|know|stock|list) (any|) {things}?"
  - "do you have {thing}?"
  - "(what|which) {things} (do you have|are there|are available|can you recommend)?"
  - "where (can I find|can I get|is) {thing}?"
  - "(how|what) about {thing}?"
  - "{thing} (please|would be nice|would be great|)"
  - "(any|) {things}(?|)"
  - "(tell me about|I need information on|I'd like some information about|I'm interested in) {things}"
  - "my (friend|partner|family|colleague) and I (want|need|are looking for) {thing}"
  - "I (want|need|would like|feel like|fancy|am in the mood for|am looking for) {what} (today|please|)"
  - "(where can I get|do you have|is there anywhere with|is there anything with|any) {what}?"
refine:
  - "{what} (please|is fine|would be good|would be great|sounds good|will do|I think|if possible|)"
  - "(how|what) about {what} (then|instead|)?"
  - "(I would like|I'd like|I want|I prefer|I would prefer|I need|I'll take|I was thinking) {what}"
  - "(let's|let us|can we|can you|could you|please|) (try|go with|do|look for|search for|check|check for) {what} (then|instead|)"
  - "(is there|do you have|can you find|can I get|are there any with) {what}?"
  - "(it should be|it has to be|make it|preferably|ideally|maybe|only|just) {what}"
  - "(in that case|then|if not|well then), (how about|I'll have|I would like|try) {what}"
change:
  - "(actually|sorry|wait|on second thought|hmm|no wait|oops), (make that|I meant|I want|I'd rather have|let's do|change it to|) {what} (instead|)"
  - "I('ve|) changed my mind(,|.) {what} (please|instead|)"
  - "(can you|could we|please|) (change|switch) (it|that|) to {what}"
  - "{what} (instead|would be better|rather)"
replace:
  - "{what} (instead of|rather than|and not|, not) {old}"
  - "(not|forget|never mind|scratch) {old}, (I want|I meant|make it|try|) {what}"
also:
  - "(and|also|oh and|plus|but|) (it should be|it must be|it needs to be|I'd like it|I want it|preferably|make sure it is) {what}"
  - "(and|but|with) {what}"
answer:
  - "{what}"
  - "{what}, please"
  - "(yes|yes,|yeah|no, just|just|um|well,) {what}"
indifferent:
  - "(no,|oh,|) I (don't|do not|dont) (really|) (care|mind)"
  - "(no,|) (it|that|) (doesn't|does not|doesnt) (really|) matter (to me|)"
  - "(I have|) no (particular|real|) preference"
  - "(no,|) I don't have (a|any) preference"
  - "(any|anything|either|whatever|whichever|any of them|either one|any one|any kind|any type) (is fine|will do|is ok|works|would be fine|is good|)"
  - "(no|nope|not really|not particularly|no, not really)"
  - "(surprise me|you choose|up to you|you pick|whatever you recommend|I'm not picky|not important)"
indifferent about:
  - "I (don't|do not|dont) (really|) (care|mind) (about|what|which|about the|the) {slot}"
  - "(the|) {slot} (doesn't matter|does not matter|is not important|isn't an issue|is no object|can be anything)"
  - "any {slot} (is fine|will do|is ok|works|would be fine|)"
  - "(I have|) no preference (on|for|about|regarding|as to) (the|) {slot}"
  - "(I have|) no {slot} preference"
  - "(forget|never mind|ignore|drop) (about|) the {slot}"
ask:
  - "(what is|what's|whats|what are) (the|their|its) {slots} (please|)?"
  - "(can|could|may) I (please|) (have|get|know) (the|their|its) {slots} (please|)?"
  - "(can|could|would) you (please|) (tell me|give me|send me|provide) (the|their|its) {slots}?"
  - "(I need|I would like|I'd like|I want|I just need|I'll need) (to know|) (the|their|its) {slots}"
  - "(please|) (give me|tell me|send me) (the|their|its) {slots}"
  - "(the|just the|and the|) {slots} (please|?|)"
  - "what {slots} (is it|is that|does it have|do they have|is it in|do they offer)?"
  - "(do you have|do you know|how about|what about) (the|their|its) {slots}?"
ask of:
  - "(what is|what's|can I get|tell me|I need|could you give me) the {slots} (of|for) {name}"
  - "{name} {slots} (please|?|)"
  - "(what is|what's) {name}'s {slots}?"
ask yesno:
  - "(is it|is that one|is this one|are they) {slot}?"
  - "(does it|do they|does that one) (have|come with|offer|allow|include) {slot}?"
ask number:
  - "how (many|much) {slot} (does it have|is it|are there|has it got|)?"
ask price:
  - "how much (is it|is that|does it cost|is that one|would that be|do they charge|)?"
  - "what (does it|would it|does that) cost?"
ask address:
  - "where (is it|are they|is that) (located|exactly|)?"
ask phone:
  - "(what is|what's|can I have|can I get) (the|their) number?"
  - "how (can|do) I (call|ring) them?"
name:
  - "(tell me|what can you tell me|I'd like to know|I need information|I have a question) about {name}"
  - "(I'm looking for|I am looking for|I want|I'm interested in|show me|find|I'd like) {name}"
  - "(do you have|do you know|what about|how about|have you heard of) {name}?"
  - "(I'm looking for|do you have|is there|find) (a|the) {noun} (called|named) {name}"
  - "is {name} (available|open|any good|listed)?"
  - "{name} (please|)"
another:
  - "(is there|do you have|can you find|got|) (anything|something) else?"
  - "(is there|do you have|can I see|show me|give me|how about|can you suggest|) (another|a different) (one|{noun}|option) (please|)"
  - "(are there|do you have|) any (others|other ones|other {nouns}|alternatives|more)?"
  - "what else (is there|do you have|have you got|)?"
  - "(I don't like|I don't want|not|I'm not keen on|I've tried) (that|this) one(, what else?|, another please|)"
  - "(next|next one|the next one|another) (please|)"
list:
  - "(can you|please|) (list|show me|name) (them|them all|all of them|a few|some|the options|the matches)"
  - "what are (my|the) (options|choices)?"
  - "(give me|can I see|I'd like|show me) (a list|the list|a few options|some choices|several)"
  - "(which ones|what ones) (are there|do you have|match)?"
list of:
  - "(please|can you|) list (the|your|all|some|) {things}"
  - "(give me|I'd like|show me) a list of {things}"
pick:
  - "the {ordinal} (one|{noun}|option|) (please|sounds good|looks good|)"
  - "(I'll take|I'd like|I like|let's go with|tell me about|what about|I want|more on) the {ordinal} (one|{noun}|)"
  - "(number|option) {position} (please|)"
extreme:
  - "(which|what|which one) is the {superlative} (one|{noun}|)?"
  - "(show me|I want|give me|I'd like|I'll take|just|) the {superlative} (one|{noun}|option) (please|)"
extreme of:
  - "(what is|what's|show me|I want|I need|find me|I'm looking for|which is) (the|your) {superlative} {bare}"
extreme by:
  - "(which|which one|which {noun}|what) has the {most} {slot}?"
  - "(show me|I want|give me|I'd like|) the (one|{noun}) with the {most} {slot}"
lowest: [lowest, smallest, least, fewest, minimum]
highest: [highest, biggest, most, largest, best, maximum]
lowest price: [cheapest, cheapest, least expensive, lowest priced, most affordable]
highest price: [most expensive, priciest, highest priced]
lowest time: [earliest, soonest]
highest time: [latest]
greet: ["(hi|hello|hey|hiya|howdy) (there|)", "good (morning|afternoon|evening)", "(hi|hello), (can you help me|I need some help|anyone there)?"]
thanks:
  - "(ok|okay|great|perfect|no|no,|awesome|alright|excellent|) (thanks|thank you) (very much|so much|a lot|for your help|for the information|) (bye|goodbye|good bye|)"
  - "(no,|nope,|) that (is|will be|was|should be) (all|it|everything) (I need|I needed|for now|for today|)(, thanks|, thank you|. goodbye|)"
  - "(bye|goodbye|good bye|cheers|see you|bye bye|have a nice day)"
  - "(no,|) (that's all|that's it|I'm all set|I'm good|nothing else|I don't need anything else)(, thanks|, bye|)"
"yes":
  - "(yes|yeah|yep|sure|ok|okay|of course|absolutely|yes please|please do|y)"
  - "(yes,|yep,|ok,|) (that's right|that is correct|correct|go ahead|sounds good|all good|that's fine|do it|confirm|perfect)"
"no":
  - "(no|nope|no thanks|no thank you|not now|not yet|nah|n)"
decline:
  - "(no|nope|no thanks|not now)"
  - "(actually|no|actually no|wait|hmm|sorry), (don't book it|do not book it|don't|never mind|forget it|leave it|I changed my mind|not today)"
  - "(don't|do not|please don't) (book|reserve) (it|that|anything)"
book:
  - "(I'd like|I want|I would like|I need) to (book|reserve) {it} {details}"
  - "(can|could) (I|you|we) (book|reserve) {it} {details}?"
  - "(please|ok|great,|let's|) (book|reserve) {it} {details}"
  - "(I'd like to|can I|please|) make a (booking|reservation) {details}"
  - "I'll (take|have) {it} {details}"
details: ["{details} (please|)", "(it's|it is|that's|make it|let's say|I'd like it) {details}"]
correct: ["(no|no,|actually|sorry,|wait,) (make it|change it to|it should be|I meant|) {details}"]
cancel:
  - "(please|can you|I want to|I need to|I'd like to|) cancel (my|the|that) (booking|reservation) {reference}"
  - "(please|actually,|) cancel (it|that) {reference}"
amend:
  - "(please|can you|can I|I want to|I need to|I'd like to|) (change|amend|move|update|modify) (my|the|that) (booking|reservation) {reference} {details}"
reference: ["{value}", "(reference|ref|with reference|number) {value}"]
off topic:
  - "(who|what|which team) won the (cup|match|election|war|race|award) (in 1998|last year|yesterday|in 2014|)?"
  - "what('s| is) the (weather|capital of {word}|meaning of life|news|score|square root of 81|population of {word}) (like|today|)?"
  - "(tell me|do you know|sing me|write me) a (joke|story|poem|song|secret|riddle)"
  - "(who|what) (is|was) (the president|the queen|{word}|your favourite singer|photosynthesis|an atom)?"
  - "(do you like|can you play|have you seen|what do you think of) (football|music|chess|movies|politics|cats|{word})?"
  - "how (do I|can I|does one) (fix my printer|learn to swim|boil an egg|pay my taxes|spell {word}|get rich)?"
  - "how (old are you|tall is the moon|far is the sun|many legs has a spider|do magnets work)?"
  - "(my dog is asleep|I love summer|it's raining again|I had a long day|my sister plays the violin|I lost my keys)"
  - "(are you|is this) (a robot|alive|married|happy|dreaming)?"
  - "(translate|calculate|explain|summarise|remind me about) (this|12 times 7|gravity|my homework|{word})"
  - "{word} {word}"
opener: ["(hi|hello|hey|hi there|good evening)(,|.|!)", "(ok|okay|so|well|um|yes|alright|please)(,|)", "(excuse me,|I wonder,|quick question,|I need some help.)"]
reaction: ["(ok|okay|great|thanks|thank you|perfect|good|hmm|oh|I see|alright|sure)(,|.|!)", "that (sounds|seems|looks) (good|great|fine|perfect)(.|!|,)"]
regret: ["(oh|hmm|ok|okay|well|yes|sure|alright|no|fine)(,|.)", "(that's too bad|what a shame|oh dear|really?|that's ok)(,|.)"]
closer: ["(thanks|thank you|please|if possible|if you can)", "(can you help?|any ideas?|what do you suggest?|is there one?)"]

# ---- Parts of utterances: one constraint, before the noun, after it, or alone
category before: ["{value}", "{value}", "{value}", "{value} {slot}"]
category after:
  - "(with|in|of|for|on) (the|a|) {value} {slot}"
  - "(that|which) (has|offers|does|is in the|comes in|provides|features|specializes in) {value} {slot}"
  - "(offering|having|doing|providing|located in the) {value} {slot}"
  - "(in|in the|on the|from|by|that is|that's|with|for|that offers) {value}"
  - "(where the|whose) {slot} is {value}"
category alone: ["{value}", "{value}", "{value} {slot}", "(the|some|a) {value} {slot}", "a {value} one", "something {value}", "(the|in the) {value}", "{slot} {value}"]
not after: ["(that is|that's|but|) not {value} ({slot}|)", "(that isn't|other than|except|apart from|excluding|but no) {value} ({slot}|)"]
not alone: ["(anything|something|any {slot}) (but|except|other than|that isn't) {value}", "(not|no|nothing|definitely not) {value} ({slot}|)"]
not sentence: ["I (don't|do not) (want|like) {value} ({slot}|)", "I (hate|dislike|can't stand|want to avoid) {value} ({slot}|)"]
any_of: ["{first} or {second}", "either {first} or {second}", "{first} or maybe {second}"]
any after: ["(in|with|of|at|for) any {slot}", "(regardless of|whatever the|no matter the|no matter what) {slot}"]
yes before: ["{slot}"]
yes after: ["(with|that has|that is|which has|that offers|that comes with|that allows|including) {slot}"]
yes alone: ["{slot}", "(with|one with|one that is|something with|one that has) {slot}"]
no before: ["non-{slot}", "non {slot}"]
no after: ["(without|with no|that is not|that isn't|that doesn't have|but not|, not) {slot}"]
no alone: ["(not|no|without|one without|one that isn't) {slot}"]
amount: ["{bound} {slot}", "(a|the|) {slot} (of|) {bound}"]
amount after: ["(with|that has|having|of) {amount}"]
price after: ["(for|at|costing|that costs|priced|that is|) {bound}", "(with a|at a|) {slot} (of|) {bound}"]
price alone: ["{bound}", "(something|one|anything) (for|) {bound}", "(a|) {slot} (of|) {bound}"]
at_most: ["(under|below|less than|at most|no more than|up to|max|not over|a maximum of) {value}", "{value} (or less|or under|at most|max|or fewer)"]
at_least: ["(over|above|more than|at least|no less than|minimum|a minimum of|from) {value}", "{value} (or more|or above|and up|at least|plus)"]
between: ["between {first} and {second}", "(from|) {first} to {second}"]
equals: ["{value}", "exactly {value}"]
at_most price: ["(cheaper than|within|a budget of|not more expensive than) {value}"]
at_most time: ["(before|by|no later than|earlier than|until) {value}"]
at_least time: ["(after|from|no earlier than|later than|not before) {value}", "{value} or later"]
equals time: ["at {value}", "{value}"]
money: ["{value}", "{value}", "{value}", "($|£|€){value}", "{value} (dollars|pounds|euros)"]
detail date: ["(for|on|from|starting|) {value}"]
detail time: ["(at|for|at about) {value}"]
detail duration: ["for {value}"]
detail number: ["(for|with) {value} {slot}", "{slot} {value}"]
detail person: ["(my name is|the name is|under the name|under|I'm|this is|name) {value}"]
detail phone: ["(my number is|my phone is|phone|my phone number is|call me on|reach me at) {value}"]
detail email: ["(my email is|email|my address is|write to) {value}"]
detail: ["(the|my|) {slot} (is|) {value}"]

# ---- The system
system greet: ["Hello! What are you looking for?"]
system thanks: ["You're welcome. Goodbye!"]
system idle: ["Is there anything else I can help you with?"]
system offer: ["How about {name}?"]
system show: ["Here is {name}."]
system facts: ["{statement}"]
system facts of: ["That is {name}. {statement}"]
system offer facts: ["(Would you like|Do you want|Do you need) (the|their|its) {slots}?"]
system no match: ["Sorry, I have no {noun} that matches that. Would you like to change something?"]
system ask: ["I have [count] that match. Which {slots} would you like?"]
system ask first: ["Which {slots} would you like?"]

# What a person might say in the system's place. A tracker is trained to follow these, as it
# must in real logs, but no model is trained to write them.
person ask:
  - "(What|Which|What kind of|What type of) {slots} (would you like|do you prefer|are you looking for|are you interested in|did you have in mind)?"
  - "Do you have (a|any) {slots} (preference|in mind|you prefer)?"
  - "(Do you have a preference for|Do you care about|Any preference on|Would you like to narrow it down by) (the|) {slots}?"
  - "(Is there|Are you looking for|Would you like|Do you want) a (particular|specific|certain) {slots}?"
  - "(Can you|Could you|Would you) (please|) (tell me|specify|choose) (the|a|your) {slots}?"
person choice: ["(Which {slots} is best,|Any {slots} preference, such as) {values}?", "(Would you like|Would you prefer|Do you want|Are you interested in) {values} {slots}?"]
person count: ["(There are|I have|I found|We have) (several|many|a few|three|5|a number of) ({things}|options|results|matches)."]
person no match:
  - "(I'm sorry,|Sorry,|Unfortunately|I am afraid|) (there are no|I have no|I can't find any|we don't have any) ({things}|matches|results)."
  - "(No|Nothing) (matches|meets) (your request|that|your criteria)."
person retry: ["(Would you like|Do you want|Can I look for|Shall I try) (something else|another {slots}|a different {slots}|a different {noun})?"]
person offer:
  - "(I recommend|How about|There is|You could try|I found) {name}(,|. It is|, which is) {thing}."
  - "{name} is {thing}(.|. Would you like more information?|. Does that interest you?)"
