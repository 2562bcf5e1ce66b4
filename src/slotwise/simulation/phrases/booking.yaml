# Making, changing and cancelling bookings. Model-written.
book verb: 6* book / 3* reserve / 0.5* (hold|secure|get me booked in for|put me down for|sign me up for|book me|reserve me)
book lead: 4* () / 4* (I'd like to|I want to|I would like to|we'd like to|I need to|I wanna|let's|I'll|we want to|I wish to) / 3* (can you|could you|can I|could I|can we|please|could you please|may I|would you|kindly|go on and|just)
book: 8* <book lead> <book verb> {it} {details} / (I'll take|we'll take|I'll have|we'll have) {it} {details} / <book lead> make a (booking|reservation) (for|at|with) {it} {details}
book it: |
  12* [book]<book> / 3* [book]<book lead> (book|reserve|make a booking|make a reservation|place a booking|make an appointment) {details} / 2* [book](book|book now|booking please|reserve|sign me up|count me in|put me down|book me in|lock it in|let's do it, book it|I'm ready to book|how do I book( it|)|where do I sign|I'll buy it|I'd like to order it)
  [book](can I|could we|I'd like to|we'd love to|I want to) (get|grab|secure|hire|rent|order|schedule) (it|that one|this one) {when} / [book](put|pencil) (me|us) (in|down) {details} / [book](let's|I'd like to|can we) (go ahead with|proceed with|finalise|sort out) (the|a) (booking|reservation)
  [book]<book lead> <book verb> {it} for {party} {details} / 0.7* [book]<book lead> (book|reserve) {quantity} (of (them|those|these)|{nouns}) {details} / [book]<book lead> <book verb> {it}. {some_details} / 0.5* {some_details}, (book it|please book|reserve it)[book]
book anew: |
  5* [book]<book lead> <book verb> {name} {details} / 5* [book]<book lead> (book|reserve) {small_thing} {details} / 2* [book]<book lead> (make a booking|make a reservation|book|book something|make an appointment) {details}
  [book]<book lead> (book|reserve) ({name}|{small_thing}) for {party} {details} / 0.7* [book]<book lead> (book|reserve) {quantity} ({things}|of {name}|x {name}) {details} / 0.7* [book](booking|reservation|new booking) {some_details} / 0.7* [book]<book lead> (book|reserve) {extreme_of} {details} / 0.5* {name} {some_details}
book again: |
  [book](<book lead> (book|reserve) (another|another one|a second one|one more|it again|the same again)|(I need|can I make|I want to make) (another|a second|a new|a separate) (booking|reservation)) {details} / [book]<book lead> also (book|reserve) {name} {details}
go on: (ok |right, |anyway, |so |)(let's |can we |)(carry on|continue|go on|get back to the booking|finish the booking|go ahead with the booking|proceed|continue booking)( then|) / (where were we|back to my booking|anyway, book it)
other room: (actually|wait|sorry|on second thoughts), (can I have|make it|I'd rather have|let's do|switch to|I want) {name}( instead|) / (can I|could we) (switch|swap|change) to {name}? / {name} instead / (actually|wait), (<another>[another]|{beyond}|{changed})
quantity: (I need|I want|I'd like|we need|we'll need|can I have|can I get|make it|I'll take|give me) {quantity} of (them|those|these) / {quantity} of (them|those|these)( please|) / (I need|we need|we'd like|make that) {quantity} {nouns} / (quantity|qty) {quantity}
availability: |
  5* is {it} (free|available|still available|open|vacant|bookable|taken|booked up) {when}?[free] / 2* (do you have|is there|have you got|any) (availability|space|room|anything free|anything available|slots|openings|vacancies) {when}?[free]
  2* (what's|what is|which ones are|which {nouns} are|what have you got) (free|available) {when}?[free] / (can you|could you|please) check (availability|if {it} is free|whether {it} is available) {when}[free] / (what|which) (times|slots) (are free|do you have|are available|are left|can you do) {on_day}?[free]
  (can you|could they) (fit|squeeze) (me|us) in {when}?[free] / (would|does) {it} have (space|anything|a slot) {when}?[free] / (is there|do you have) {small_thing} (free|available) {when}?[free] / is {it} (available|free|in stock)?[free] / 4* <next free>[next free]
next free: |
  3* when('s| is) {it} (next (free|available)|(free|available)( next| again|))? / 2* (what's|when's|when is|what is) the (next|first|earliest|soonest) (available|free|open) (date|day|slot|time|appointment)( for {it}|)? / (how soon|when) (can|could) I (have|get|book) {it}? / (when|what days|which dates) (do you have space|is there availability|can you fit me in|are free)? / (next|first|earliest) (available|free slot|opening)( please|)
total: |
  4* (what's|what is|what will be|what would be|can you tell me|give me) the (total|total cost|total price|final price|full amount|grand total|overall cost|bill)? / 3* how much (is (that|it)|will (that|it) (be|cost)|would (that|it) be|) (in total|altogether|all together|all in|overall|for the whole thing|for everything|for all of us)?
  2* what (does|will|would) (that|it|it all) (come to|add up to|work out at)? / (how much|what) (do|will) I (owe|be paying|have to pay in the end)? / total¿ / 1.5* (what's the total|how much in total|what would it come to) {when}?

details: 6* {details} / (it's|that's|make it|let's say|that would be) {details} / {details} (please|I think|thanks)
as said: |
  {value}
detail: (the |my |){slot} (is |){value} / {slot}(:| -) {value}
detail joint: 5* _ / 2* ,_ / 0.5* _and_
detail date: 4* (for|on|for|from|starting) {value} / 2* {value} / 0.3* (arriving|beginning|starting on|as of) {value}
detail end: (until|till|to|through|leaving|ending|returning|back on|out on) {value}
detail time: 6* at {value} / (for|around|at about|at around|from) {value}
detail duration: 6* for {value} / {value} / 0.3* (for about|for just|lasting) {value}
detail number: (for|with) {value} {slot} / {value} {slot} / {slot}(:|) {value}
detail person: 3* (my name is|the name is|name|name's|name is|I'm|this is|name:) {value} / 3* (under|under the name|in the name of|under the name of|put it under|for|it's for) {value}
detail phone: (my number is|phone|my phone number is|tel|mobile|number|call me on|you can reach me (on|at)|my cell is|phone:|contact number) {value} / 0.2* {value}
detail email: (my email is|email|e-mail|email me at|send the confirmation to|email:|my email address is|write to) {value} / 0.3* {value}
date answer: 10* {value} / 3* (on|for|from|starting) {value} / 3* (let's say|how about|maybe|make it|I was thinking|we arrive|I'd like|it would be|can we do|ideally|probably|we're coming|I'd prefer|could you do|um,) {value} / 2* {value} (please|if possible|would be good|works for me|I think|suits me|is best|if you can)
time answer: 10* {value} / 4* (at|around|about|for) {value} / 2* (let's say|how about|maybe|make it|can we do|ideally|I'd like|shall we say|could you do) {value} / 2* {value} (please|if possible|would be good|works|I think|suits me|or thereabouts)
duration answer: 10* {value} / 3* (for|just|only|about|just for) {value} / 2* (let's say|maybe|make it|we'll need it for|I need it for|I think|probably|we'd like|it'll be) {value} / {value} (please|I think|should do|will be enough|in total)
person answer: 12* {value} / 5* (my name is|it's|I'm|the name is|name's|this is|I am|my name's|that's|call me) {value} / 2* (put it under|under|book it under|in the name of|use|make it|it's for|put) {value} / {value}(, thanks| please| here| is the name|, that's me) / (sure|yes|ok|of course|oh sorry), (it's |){value} / 0.5* (it's for|put it under) my (wife|husband|son|mother|colleague), {value}
phone answer: 10* {value} / 4* (it's|my number is|you can reach me on|call me on|my mobile is|that's|use|try|phone|the best number is|my cell is) {value} / (sure|yes|ok|of course), (it's |){value} / {value}(, that's my mobile|, thanks| is my number|, evenings are best|, but text don't call)
email answer: 10* {value} / 4* (it's|my email is|send it to|use|that's|you can email me at|email) {value} / (sure|yes|ok), (it's |){value} / {value}(, all lower case|, thanks| is best)
self correction: |
  {value}, not {old} / not {old}, {value} / {old}, (no wait|sorry|I mean|no sorry|oops I meant|actually make that|scratch that,) {value} / {value} (rather than|instead of) {old}
refuse to say: I'd (rather|prefer) not (say|to say|give that) / I don't (want to give|have) (that|one) / (no|nope), (sorry|I won't|that's private) / none of your business

party: 5* {n} (people|people|persons|adults|guests|ppl|pax) / 3* {n} of us / 2* a (group|party|family|team) of {n} / the {n} of us / 0.5* {n} (friends|colleagues|grown-ups|kids|students|ladies|lads)
party in two: 3* {first} adults (and|plus|with|+|,) {second} (kids|children|teenagers|little ones) / 0.5* {second} (kids|children) and {first} adults
party with me: (me|myself) (and|plus) {n} (friends|others|mates|colleagues|kids|more) / {n} (friends|others|colleagues) and (me|myself)
party of 1: (just me|only me|myself|one person|1 person|just myself|me alone|one adult|me on my own)
party of 2: 3* (me and my|myself and my) (wife|husband|partner|girlfriend|boyfriend|friend|son|daughter|mum|dad|sister) / 2* my (wife|husband|partner|friend|brother) and (I|me) / (a couple|the two of us|us two|both of us|me plus one)
party of 3: (me, my (wife|husband|partner) and our (son|daughter|baby|kid)|me and my two (kids|sons|friends|sisters)|two adults and (a|one) (child|kid)|me and my parents|2 adults and 1 child)
party of 4: (two couples|me, my (wife|husband|partner) and (our |)(two|2) (kids|children)|me and my three (kids|friends)|a couple with two (kids|children))
party of 5: (my (wife|husband) and I (plus|and) (our |)(three|3) (kids|children)|me and my four (friends|colleagues))
party answer: "{party_sentence}"
party sentence: 3* (it's|it's for|it will be|it'll be|this is for|there will be|we're|that's for) {value} / (I need|we need) (room|space) for {value} / it (has|needs) to (fit|take|hold|be big enough for) {value} / 2* (for |){value}
party count: (we are|we're|we'll be|there are|there will be) {value}( in total| altogether| in all|) / (I need|we need) (room|space) for {value} / party of {value} / it (has|needs) to (fit|take|hold) {value}

consent: |
  5* <yes word>(,|) (book it|go ahead|that's right|that's correct|confirm|please book it|all good|do it|that's all correct|perfect|looks good|thanks|please do|exactly|that's it|confirmed)
  4* (confirm|confirmed|I confirm|book it|go ahead|do it|please proceed|go for it|make the booking|let's do it|lock it in|send it|proceed|please book|finalise it|put it through)
  4* (that's (right|correct|it|perfect|fine|what I want|all good)|all (correct|good|fine)|looks (good|right|fine)|sounds (good|right)|exactly|spot on|perfect|correct|great|everything is correct|you got it|no problem|no changes|nothing to change|no worries, go ahead|can't wait|good to go|deal|fine by me)
decline: |
  4* <no word>, (don't book it|that's wrong|that's not right|not yet|don't|leave it|don't go ahead|that's incorrect|I don't confirm) / 2* (don't book (it|that)|do not book|that's (wrong|not right|incorrect)|not correct|please don't|I don't agree|wrong) / (ok|okay|well|right|fine), (I'll pass|no|no thanks|maybe not|don't book it|not this time|better not)
give up: |
  4* (cancel|cancel that|cancel it|cancel the booking|stop|abort|forget it|never mind|forget the booking|scrap it|stop the booking|drop it|leave it|call it off) / 3* (actually|sorry|ok|you know what|oh), (forget it|never mind|cancel that|I changed my mind|I don't want it any more|let's not bother|I won't book after all|don't bother)
  2* I (don't want to|no longer want to|won't|decided not to) (book|go ahead|continue|reserve)( any more| after all| it|) / I('ve|) changed my mind / I'll (book|go) (somewhere else|elsewhere|another time)
doubt: |
  4* (yes|ok|sure|fine|yeah|alright|go ahead|book it)(,|) (but only if|if|as long as|provided|so long as|on condition that|assuming|unless) (it's refundable|I can cancel later|the price stays the same|my (wife|husband|boss) agrees|there are no extra fees|I can pay on the day|the weather holds|you can do a discount|it's really available|I can bring the dog|something better comes up)
  3* (ok|okay|yes|yeah|right|sure|fine|good|great)(,|) (hang on|wait|but wait|let me think|let me (double |)check( first|)|one moment|I'll think about it|I need to ask my (wife|husband|partner) first|give me a minute|maybe later|I'll let you know|not yet though|I'll confirm tomorrow|but don't book it yet)
  (I'd|I would|I'll) (say yes|book it|confirm|go ahead) (if|once|when|after) (I've been paid|I hear from my friend|it was cheaper|I know the dates work|I've checked with work) / (if I say yes|suppose I agree|before I say yes), (I need to be sure|let me read it again|give me a minute) / (sounds|looks) (good|right|fine), but (let me check first|I need to think|hold on|I'm not ready|don't book yet) / (yes|yeah|ok)(...|,) (no wait|actually hold on|I think, hang on|well, maybe|or maybe not)
  3* (maybe|perhaps|possibly|probably|I'm not sure|not sure yet|I might|I guess, maybe|hmm, I don't know|it depends|I'm in two minds|I'm still unsure|yes and no|I think so, but let me check|tempting|not yet|later|I'd like to but I can't decide|can I confirm later|can you hold it while I think)
something wrong: (almost|nearly|mostly|not quite) (right|correct|there) / (almost|nearly|close, but no) / (one|a) (thing|detail) is (wrong|off) / (there's|you've made|I made) a (mistake|typo) / (can I|I need to|I want to|let me) (change|fix|correct|edit) (something|one thing|a detail|that|it)
before confirming: (before I (confirm|say yes|book|commit|agree)|before that|first|wait|hang on|one question first|just to check|ok but|ok|okay and|hold on|quick question)(,|)
start of change: 3* () / 3* (actually|sorry|wait|oh|oops|hang on|my mistake|hmm|oh wait|ah sorry),
correct: |
  4* (make (it|that)|change (it|that) to|it should be|I meant|I said|can we do|can you make it|let's do|it's|could it be|I'd prefer) {details} / 3* {details} (instead|would be better|rather|is better) / 2* {details}, not {old} / not {old}, {details} / {details} instead of {old} / 4* <correct named>
correct named: |
  3* (change|update|set|correct|switch|can you change|please change) (the|my) {slot} to {details} / 3* (the|my) {slot} (should be|is|is actually|needs to be|was meant to be) {details} / (the|my) {slot} is wrong, (it's|it should be) {details} / wrong {slot}, (it's |){details} / (the|my) {slot} is {details}, not {old} / (use|put) {details} (as|for) the {slot}
correct party: (make (it|that)|change it to|it's|it will be|it's now|it should be for|can you make it for|we're now) {details}( instead| now| after all|) / (change|update) the {slot} to {details}
move: |
  4* (can (you|we|I)|could (you|we|I)|please|I need to|I'd like to|I want to|) (move|change|reschedule|switch|shift|rebook|rearrange|postpone) (it|my booking|the booking|my reservation|my appointment|that|us) {reference} (to|for) {details} / (can|could) (we|I) (come|do|have it|make it) {details} instead? / (move|change) it from {old} to {details} / I can't (do|make) {old}( any more|), (can we do|how about|make it) {details}
reschedule: |
  4* (can I|could I|I need to|I'd like to|I want to|how do I|is it possible to|can we|please|I have to) (change|amend|modify|reschedule|edit|update|move|alter|rearrange|postpone) (my|the|our) (booking|reservation|appointment) {reference} / 2* (can I|I need to|I'd like to|can we|could we) (reschedule|make a change|rearrange|change it|change something|move it) / (reschedule|change booking|amend booking|modify reservation) / (my|our) plans have changed, can I (change|move) it? / I made a mistake (in|with|on) (my|the) booking
change detail: |
  4* (can I|could I|I need to|I'd like to|I want to|can you|please|let me|can we) (change|update|correct|fix|alter|amend) (the|my) {detail_name} / 2* (the|my) {detail_name} (is wrong|isn't right|is incorrect|needs changing|has changed) / (change|wrong|different|edit) {detail_name} / I (gave|typed|put) (you |)the wrong {detail_name}
amendment: 4* <reschedule>[amend] / 4* <change detail> / 7* [amend]{moved} / 4* <start of change> [amend]{corrected} / <reschedule>[amend] <then> {corrected} / [amend]{moved} and {corrected} / 0.7* [amend](can I|I'd like to|could we) (switch|change|swap|move) (it|my booking|the booking) to {name}
no change: (nothing|nothing, it's fine|never mind, leave it|no, leave it as it is|actually it's all fine|keep it as it is|no changes|nothing after all)
date words: 4* date / 2* day / (dates|start date|arrival date)
time words: 4* time / (hour|start time|time slot)
duration words: (length|duration)
person words: 4* name / (name on the booking|spelling of my name|surname)
phone words: (phone number|phone|number|mobile number|contact number|telephone)
email words: (email|email address|e-mail)
party words: (number of people|party size|head count|number of guests|group size)
ask to: 3* () / 4* (can you|could you|can we|could we|can I|please|I'd like to|I need to|we want to|is it possible to|any chance we could)
later: <ask to> (push|put|move|shift|set) (it|the booking|my booking|that|everything) back (by |){amount} / <ask to> (postpone|delay|defer) (it|my booking|the booking|) (by|for) {amount} / 2* <ask to> (make it|come|start|move it|do|arrive) {amount} later / {amount} later( please| would be better|) / we're running {amount} late, can you move it?
earlier: <ask to> (bring|move|pull) (it|the booking|my booking|that) forward (by |){amount} / 2* <ask to> (make it|come|start|move it|do|arrive) {amount} (earlier|sooner) / {amount} (earlier|sooner)( please| would be better|) / 0.5* <ask to> move it up (by |){amount}
longer: 2* <ask to> (extend|lengthen|prolong) (it|my booking|the booking|our stay|) (by|for) {amount} / 2* <ask to> (stay|keep it|have it|make it|go) {amount} (longer|more) / 2* <ask to> (add|add on|tack on) {amount}( to it| to my booking| at the end|) / 3* (<ask to> (add|have|stay|get|keep it)|I need|we'd like|) {n} (more|extra|additional) {unit}
shorter: 2* <ask to> (shorten|reduce|cut) (it|my booking|the booking|our stay) by {amount} / <ask to> (make it|stay|have it) {amount} (less|shorter) / <ask to> (take|knock|drop) {amount} off( the end| it|) / (I need|we'd like|make it|) {n} (less|fewer) {unit} / <ask to> (leave|finish|return it|end it) {amount} early
later somewhat: <ask to> (push it back|make it later|come later|put it back|start later|do it later)( a bit| a little|) / (a bit|a little|slightly) later( please|)
earlier somewhat: <ask to> (bring it forward|make it earlier|come earlier|start sooner)( a bit| a little|) / (a bit|a little|slightly) earlier( please|)
longer somewhat: <ask to> (extend|extend it|extend my booking|stay longer|keep it longer|make it longer|extend our stay|have it for longer)( a bit|)
shorter somewhat: <ask to> (shorten it|shorten my booking|make it shorter|cut it short|leave early|shorten our stay)( a bit|)
cancel: |
  6* (cancel|please cancel|I want to cancel|I need to cancel|I'd like to cancel|can you cancel|could you cancel|can I cancel|we must cancel|kindly cancel|delete|scrap|call off|remove|withdraw) (it|my booking|the booking|my reservation|that|my appointment|our booking|the reservation|my {noun} booking) {reference}
  2* (cancel|cancellation please|I want to cancel|cancel booking|I need to cancel|unbook it|call the whole thing off) {reference} / 2* (I|we) (can't (make it|come)|won't be coming|don't need it|no longer need it|don't want it) (any more|after all|now)(, please cancel|, sorry|, so cancel it|) / (something's come up|I'm ill|plans have changed|bad news), (I have to|we need to|please) cancel / take me off the list
not cancelling: I don't want to cancel, (just|I only want to|I'd just like to) (move|change|reschedule) it[amend] / (don't|no need to) cancel( it|), (just |)[amend]{moved} / I('m not cancelling| might have to cancel), (but |just asking, |)<cancelling question>[faq]
consent to cancel: 3* <yes word>(,|) (cancel it|cancel|please cancel|go ahead|I'm sure|do it|cancel the booking|that's right|unfortunately|I'm afraid so|get rid of it) / 2* (cancel it|go ahead|do it|confirm|I'm sure|please do|cancel|confirm cancellation|go ahead and cancel|sadly yes|correct)
keep it: |
  4* <no word>, (keep it|don't|don't cancel|leave it|I'll keep it|I still want it|keep the booking|I changed my mind|that was a mistake|I was only asking) / 3* (keep it|don't cancel( it|)|do not cancel|leave it as it is|I'll keep it|I want to keep it|I still need it|stop, don't|never mind|we're still coming|let's keep the booking|forget I asked)
  2* (ok|okay|yes|yeah|fine|alright|actually)(,|) (keep it|leave it|I'll keep it then|don't cancel|we'll come after all|I still want it|leave it booked|leave things as they are|in that case keep it)
doubt about cancelling: |
  4* (yes|ok|sure|yeah|fine|cancel it|go ahead)(,|) (but only if|if|as long as|provided|assuming|unless) (I get my money back|it's free|there's no fee|I'm refunded in full|I can rebook later|there's a charge|I don't lose the deposit|it costs me nothing)
  3* (maybe|I'm not sure|not yet|perhaps|it depends|hmm, I don't know|probably|I might|let me think about it|I'll decide tomorrow) / 2* (ok|yes|okay|right), (hang on|wait|let me think|let me check with my (wife|husband|partner)|not just yet|one moment)
recall: |
  4* (what|which one|which {noun}|when|what day|what time) (did (I|we) (book|reserve)|have (I|we) (booked|reserved))( again|)? / 3* (what's|what is|what was|remind me of|can I have|I lost|I forgot|send me|tell me) (my|the) (booking |confirmation |)(reference|reference number|ref|confirmation number|booking number|booking code)
  3* (show|check|look up|find|read back|remind me of|can I see|pull up|can you check|view|summarise) (me |)(my|our) (booking|reservation|appointment|booking details|bookings) {reference} / 2* (is (my booking|it|my reservation) (confirmed|booked|still on)|did (it|that|my booking|the booking) go through|do I have a (booking|reservation)|am I booked( in|)|when is my (booking|appointment|reservation)|what name is it under|what have I got booked)?
cited: (reference|ref|with reference|number|, the reference is|, ref|) {code}
reference: 4* {code} / 2* (it's|the reference is|ref|my reference is|I think it's|here you go:|booking number) {code}
no reference: I (don't have|can't find|lost|don't know|never got|can't remember) (it|one|the reference|that)
code: |
  3* @@#@#@ / 2* @#@@##@# / @@@-#### / #@@#@@#@ / @@@@-@##@
