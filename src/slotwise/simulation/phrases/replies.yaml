# Replies as a person might word them, which stand before a message as they do in logged dialogues.
# Model-written.
system fact: the {slot} is {value} / its {slot} is {value} / it has a {slot} of {value} / it's {value}
system offer: |
  3* (How about|What about|I recommend|I'd suggest|You might like|May I suggest|There is|I found) {row}(?|.) ({stated}.|) (Does that work for you?|What do you think?|Would you like to know more?|Interested?||)
  2* (I found|There are|I have|We have) {few} (options|{nouns}|results|matches)(.|!) {row} is (one|a good one|popular|a nice choice)(, and {stated}|). / {row} (is a good match|fits the bill|would suit you): {stated}.
  2* (Sure,|Yes,|Of course.|Certainly,|) {stated}. (Anything else?|Can I help with anything else?||) / {row} is available. (Would you like to (book|reserve) it|Shall I book it for you|Do you want it)? / I have {row}. Would you like that one?
system search: (What (else |)can I (do for you|help you with)|How can I help|Is there anything else you need|What are you looking for)? / (There are|We have) {dozens} {nouns}( like that|). (Any preferences|What matters most to you|Can you narrow it down)?
system list: (I have|There's|I found|You could try|Your options are|We can offer) {rows}. (Which (one |)would you like?|Do any of those appeal?|Which do you prefer?|)
system proposal: (Sorry|I'm sorry|Unfortunately|I'm afraid), (I have nothing|there is no {noun}|I can't find anything|nothing came up) (like that|that matches|with {told}). (Shall I (widen the search|look for something similar)|Would you like to try something (else|different)|Would something close do)?
system slot: 3* (What|Which) {slot} (would you like|do you prefer|are you looking for|did you have in mind|do you need)? / (Do you have a|Any) (preferred {slot}|{slot} in mind|preference on {slot})? / (I have|There are) {dozens} (of those|{nouns}|options). (What|Which) {slot} (would suit you|do you want)? / 2* (What|Which) {slot}(:|,| would you like,) {choices}? / Would you (like|prefer) {choices}?
system slot price: (What's your budget|How much (would you like|do you want) to (spend|pay)|What {slot} are you thinking of|Do you have a price in mind)?
system slot number: (How many|What) {slot} (do you need|would you like|are you looking for)?
system slot yesno: (Do you (need|want)|Would you like|Are you looking for|Should I look for) {slot}?
system detail: (What|Which) {slot} (would you like|should I put down)? / (Can I have|May I take|Please tell me) the {slot}?
system detail date: (Sure.|Great.|OK.|) (What|Which) {slot} (would you like|should I book it for|works for you)?
system detail time: (Sure.|Great.|OK.|) (What time (would you like|suits you|should I book)|At what time|For what time)?
system detail duration: (Sure.|Great.|OK.|) (For how long|How long (do you need it|will that be) for|And for how long)?
system detail person: (What name (should I put it under|is it for)|(May|Can|Could) I (have|take) your name|Who is the booking for|And your name)?
system detail phone: (What's your phone number|(May|Can) I (have|take) a (contact|phone) number|What number can we reach you on)?
system detail email: (What's your email( address|)|Where (should|shall) I email the confirmation|(May|Can) I have your email)?
system detail party: (Sure.|Great.|OK.|) (For how many people|How many (of you are there|people|will be coming|in your party))?
system open: (Yes,|Sure,|) {stated}. / (No problem|Of course|Take your time).
system choice: (Did you mean|Do you mean|Is that) {rows}?
system other day: (Sorry|I'm afraid|Unfortunately), (that is taken|it's fully booked then|that isn't available). (Would|Could) another (day|time) (work|do)?
system row: Which (one|{noun}) (would you like|shall I|do you want) (to |)book?
system confirm: (Please confirm:|Let me confirm:|Just to check,|So that's|To confirm,|I have you down for) ({row},|) {told}. (Is that (right|correct)?|Shall I (book it|go ahead)?|All correct?|OK?)
system cancel: (Are you sure you want to|Shall I|Do you want me to|Would you like to) cancel (the|your) (booking|reservation)( for {row}|)?
system change: (Sure.|No problem.|OK.|) What (would you like|do you want|do you need) to change?
system reference: (What is|May I have|Can you give me) (your|the) (booking |)reference( number|)?
system made: (Your (booking|reservation) is confirmed|All booked|You're all set|Done, I have booked {row}|Booking was successful)(.|!) (Your reference is {code}.|) (Anything else?|Can I help with anything else?|)
system suggestion: (Would you like|How about|Shall I look for|Would you consider|Are you interested in|Could I suggest|Do you want) {value}( instead|)?
