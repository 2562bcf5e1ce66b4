# Asking about rows, and choosing among them. Model-written.
it: 10* it / 2* (that|this) one / (that|this) / (the|this|that) {noun}
called: 5* {value} / 4* the {value} / 0.4* the {value} {noun} / 0.3* the (one|{noun}) called {value} / 0.2* (your|that) {value}
titled: |
  {value}
coined name: 2* <coined> {last} / 2* {first} <coined> / {first} ({few}|{dozens}|Plus|Max|Mini|II|Deluxe|Classic) / 2* <coined> / <coined> <coined>
name: |
  3* (I'm interested in|I'm looking for|I want|I'd like|show me|can I see|let's look at|let me see|find|I was looking at|go back to|I'll go with|I prefer) {name}
  2* (do you (have|still have|do|know)|is there|got|what about|how about) {name}? / (a friend|someone|my sister) (recommended|mentioned|told me about) {name} / I (saw|read about|heard about|had) {name} (on your site|last time|online|before)
describe named: |
  4* (tell me|can you tell me|I'd like to know|I want to hear) (more |a bit |something |all |)about {name} / 2* (describe|info on|information about|details of|more on|details for|give me the rundown on|I need information on|talk me through) {name}
  what('s| is) {name} like? / what (can you tell me|do you know) about {name}? / {name} (details|info|specs) / what is {name}?
describe: |
  4* (tell me|can you tell me|I'd like to know|I want to hear) (more|a bit more|more about {it}|about {it}|everything about {it}) / 2* (describe {it}|more (info|details|information)( on {it}|)|details( please|)|give me the (details|specs|full picture|lowdown)( on {it}|))
  what('s| is) {it} like? / what else (can you tell me|should I know|do you know) about {it}? / (go on, |)(what's it called|what is its name|which one is that|elaborate|say more|what's so good about it|sell it to me|what are the specs)
ask: |
  6* what('s| is) (the|its|the|their) {slots}? / 3* (can|could|may) (I (have|get|know|ask)|you (tell|give|send) me) (the|its|their) {slots}? / 2* (tell me|give me|I need|I'd like|I want to know|I'd like to know|I just need|send me) (the|its) {slots}
  2* {slots}¿ / (and|what about|how about) (the|its) {slots}? / do you (know|have) (the|its) {slots}? / (its |the |){slots} (please|pls) / what {slots} (is it|does it have|is that|has it got)? / 0.5* (which|what) is {slots} of (it|this)? / 0.5* what (was|did you say was) the {slots}( again|)?
ask of: |
  6* what('s| is) the {slots} (of|for|on) {name}? / 2* (can|could) (I (have|get)|you (tell|give) me) the {slots} (of|for) {name}? / (tell me|give me|I need|I'd like to know) the {slots} (of|for) {name}
  {slots} (of|for) {name}? / {name} {slots}¿ / what {slots} (is {name}|does {name} have)? / do you know the {slots} of {name}?
ask after name: |
  {it}(,| -|:) {question} / (about|regarding|as for|with|re) {it}, {question}
ask yesno: |
  6* does {it} (have|come with|include|offer) (a~ |){slot}? / 2* (is|will) there (a~ |any |){slot} (with|at|in|on) {it}? / 2* is there (a~ |any |){slot}? / is {slot} (included|available|provided)( with {it}|)? / (do|would|will) I get (a~ |){slot} with {it}?
  (can you tell me|do you know|I'd like to know|I wonder|could you check) (if|whether) {it} has (a~ |){slot} / {it} (has|does have|comes with) (a~ |){slot}(, right|, doesn't it|, yes|)¿ / 1.5* (what about|and|any) {slot}¿ / 0.5* {it} (have|got) {slot}¿ / 0.5* (doesn't|does not) {it} have (a~ |){slot}?
ask adjective: |
  8* is {it} {slot}( or not| at all| too| though||||)? / (can you tell me|do you know|I'd like to know|I wonder|could you check) (if|whether) {it} is {slot} / {it} is {slot}(, right|, isn't it|, yes|)¿ / (isn't|would you say) {it} (is |){slot}? / 0.7* (and |){slot}¿
ask voiced: is {it} (one|a~ {noun}) {after}? / (would you say|do you know if) {it} is one {after}?
ask number: 5* how many {slot} (does {it} have|has {it} got|are there in {it}|is {it}|in {it}|come with {it})? / 2* how many {slot}? / what's the number of {slot}( in {it}|)? / does {it} have {few} {slot}?
ask degree: 3* how {plain} is {it}? / is {it} (very |quite |){plain}?
ask price: |
  6* how much (is {it}|does {it} cost|for {it}|would {it} be|is {it} going for|will {it} set me back) ? / 2* what does {it} cost? / 2* (how much|price|cost|and the price|what's the damage|what's the rate|how much money|what price)¿
  is {it} (expensive|cheap|pricey|dear|affordable)? / how (expensive|pricey|dear) is {it}? / how much is {it} (a~|per) {unit}? / what are you (asking|charging) for {it}? / 0.5* how much (cost|costs) {it}? / 0.5* is {it} (under|less than|more than|over) (£|$|€){dozens}?
ask category value: 4* is {it} {value}? / is {it} {value} or {other}? / is {it} a~ {value} one? / {it} is {value}(, right|, isn't it)¿ / is the {slot} {value}( on {it}|)? / (can you confirm|just checking|are you sure) (that |){it} is {value}?
ask list value: 4* does {it} (have|include|come with|cover|offer|do) {value}? / is {value} (included|part of it|one of its {slot})? / what {slot} does {it} (have|come with|offer)?
ask phone: (how (do|can) I (call|ring|phone)|is there a number for|what's the number (of|for)) {it}? / (what's|can I have|do you have) their (number|phone|telephone number)?
ask address: where (is|exactly is|can I find|do I find) {it}? / (how do I get to|what street is) {it}? / where is {it} located?
ask website: (is there|do you have|send me|can I get) a (link|url|web page) (to|for) {it}? / where can I see {it} online?
about: |
  3* <ask yesno> / 2* does (it|the description|the listing) (mention|say anything about) {slot}? / (anything|any word|any info|what does it say) (about|on) {slot}( for {it}|)? / what's the {slot} (like|situation)( at {it}| with {it}|)? / (tell me|I'd like to know) about the {slot}( of {it}|)
about price: what('s| is) the price( of {it}|)? / how much is {it}, what's the price? / (and the |)price¿

values: |
  5* (what|which) {slots} (do you have|are there|are available|have you got|do you offer|can I choose from|do they come in|do you do|can I get)? / 2* what (kinds|sorts|types) of {slot} (are there|do you have)?
  what are (the|my) ({slot} options|options for {slot}|choices of {slot}|different {slots}|available {slots})? / (list|tell me|show me) (the|your|all the) (available |possible |different |){slots} / (what|which) {slots} of {noun} (do you have|are there)? / what {slots} do (your|the) {nouns} come in? / {slot} options¿
values range: what('s| is) the (range of {slot}|{slot} range)( of your {nouns}|)? / what (sort|kind) of {slot} do (they|your {nouns}) have? / how (much |)does the {slot} vary? / what {slots} (are there|do you have|are available)?
values price: |
  3* (what do|how much do) (your {nouns}|{nouns}|the {nouns}) (usually |generally |)cost? / 2* what('s| is) (the|your) price range( for {nouns}|)? / what are (your|the) (prices|rates)( like| for {nouns}|)? / how much (are (your |the |){nouns}|is a~ {noun})( roughly| on average|)? / what (sort|kind) of (prices|money) (are we talking|am I looking at)?
values asked: |
  3* what (are (the|my) (options|choices)|is there|have you got|do you have|can I choose from|kinds are there|sorts do you have|ones are there)? / (like what|such as|for example|which ones are there|options|what's the range)¿ / (I don't know|not sure|no idea), what (is there|are the options|do you have)?
count: |
  6* how many {things} (do you have|are there|have you got|are listed|can you find|do you offer|exist|)? / (count|count up|number of|tell me the number of|give me a count of|total number of) (the |){things} / (do you have|are there) (many|a lot of|lots of) {things}?
  2* how many (are there|do you have|of them are there|of those|have you got|ones) {qualifier}? / how many (are there|do you have|match|is that|options are there|did you find|results|are left to choose from|of those are there)( in all| altogether||)? / how many are {what}?
list: |
  4* (show|give) me (them all|all of them|the list|a list|the options|all the options|everything|a few|some options|what you have|the lot|the full list|a selection) / 2* (list|list them|list them all|list all|show all|see all|all of them please|name a few|read them out)
  2* (what|which) (are (the|my) options|ones are there|ones do you have|are they|have you got|choices do I have)? / (can|could) I (see|have|get) (a list|them all|all of them|the whole range|a few options|the catalogue)? / I'd like to (browse|see what there is|look through them)
list of: |
  4* (show me|list|give me|let me see|can I see|I want to see|display|name) (all|all the|all your|the|some|a few|your|a list of) {things} / 2* (what|which) {things} (do you have|are there|have you got|can you offer)? / (all|list) {things}
list with facts: (show me|list|give me) (them|them all|all of them|all the {things}|the {things}|your {things}) (with|along with|and|including) (their|the|) {facts}
more: 4* (more|show more|show me more|any more|next|more please|keep going|go on|the rest|next page|continue|and the rest) / 2* (what else (is there|have you got)|are there (any |)(more|others)|is that all( of them|)|can I see (some more|the next few|the others)|any others)?
facts of all: what are (their|the) {facts}? / (give me|tell me|show) (the|their) {facts} (for each|of all of them|of those|for all of these) / (how much are (they|those|these)( each|)|what do (those|these) cost|prices)?{price_asked}
which have: (which|which ones|which of (them|those|these)) (are|is) {what}? / (is there one|is one of them|are any of (them|those)|any of those) {qualifier}? / (the one|only the ones|just those|I'll take the one) {qualifier}
another: |
  4* (show me|give me|find me|can I see|do you have|is there|got|what about|how about|I'd like|try) (another|another one|something else|a different one|another {noun}|an alternative|something different|another option)
  3* (anything else|any others|what else|what else (is there|have you got|do you have)|any other (options|suggestions|ideas|{nouns})|any alternatives|is that the only one)? / 2* (next|another|another one|next one|something else|skip|different one|keep looking|one more|other)
  (can|could|would) you (find|suggest|look for|check for|recommend|offer) (me |)(another|something else|a different {noun}|any others|one more)? / (I'd like|I want|I'd prefer|let's try|let me see|I'd like to hear about) (something else|a different one|another option|the next one|some other {noun}) / (are there|do you have) any other (ones|{nouns}|options|choices)( available| like that|)?
  (I've (already |)(had|tried|seen|got) that one|been there, done that|not that one)(, what else|, next|, another please)
just pick: (just|you) (pick|choose|suggest|recommend) (one|something)( for me|) / just show me (one|something|anything)
other row: (and |what about |how about |show me |I'll take |I meant |)the other( one|)[pick other] / (and |)how much is the other( one|)?[pick other]{price_asked} / (tell me about|describe) the other one[pick other][describe]
listed: 5* the {ordinal} one / 2* the {ordinal} / the {ordinal} ({noun}|option) / 0.5* the {ordinal} one (you mentioned|on the list) / 0.3* the top one[pick 1]
numbered: |
  (number|option|no.|choice) {n} / #{n}
listed by: the {comparative} one / the {comparative} of (the two|them|those) / the {superlative} of (those|these|them) / the one of those with the {most} {slot}
pick: 2* the {ordinal} one / {ordinal}( one|) / (I'll take|I like|let's go with|I'd like|give me) the {ordinal}( one|)
choice: 3* <pick> / 3* {listed}( please|) / 3* (I'll take|I like|let's go with|I'd like|give me|I'll have|show me|I want|let's do|I choose|go for|what about|I think) {listed} / 2* {listed} (sounds good|looks good|will do|is fine|is the one|for me|looks interesting)
none of those: (none|neither) of (those|them|these)( thanks| appeal| work for me| will do|) / I don't (like|want) (any|either) of (those|them|these) / (no|nope), not (those|these) / (neither|none)
compare shown: |
  3* (compare|can you compare|please compare) (them|those|these|the two|them for me|both|all of them) / 3* what('s| is| are) the (difference|differences)( between (them|those|the two)|)? / how (do they|do those|do the two) (compare|differ|stack up)? / (which is better|which would you recommend|which is best|which should I choose|what sets them apart|pros and cons)? / (put them|show them) side by side
compare named: |
  3* compare {name} (and|with|to|against|vs) {name}[compare] / 3* what('s| is) the difference between {name} and {name}?[compare] / 2* {name} (vs|versus|v|vs.) {name}[compare] / how does {name} (compare (to|with)|differ from|stack up against) {name}?[compare]
  (which is better,|should I (get|choose|go for)|I can't decide between|I'm torn between) {name} (or|and) {name}?[compare] / 0.4* compare {name}, {name} and {name}[compare] / 0.6* compare {listed} (and|with) {name}[compare]
which: |
  5* which( one| of (them|those|these|the two)|) is ({comparative}|the {superlative}|{superlative})? / 2* (the|I'll take the|give me the|I'd like the|go with the) {comparative} (one|of the two) / 2* (whichever|whichever one|whichever of (them|those)) is ({comparative}|{superlative}) / (what's |)the {superlative} of (those|these|them|that lot|the three)
  4* which( one| of (them|those|these)|) has (the {most}|{more}) {slot}? / (of|out of|among) (those|these|them), (which has|the one with) the {most} {slot}
which price: which( one| of them|) costs (less|the least)? / which (is|would be) (easier on the wallet|the better bargain|less money)? / whichever costs less
which named: (of|between|out of) {name} and {name}, which is {comparative}? / {name} or {name}, (which is|whichever is) {comparative}? / (of|between) {name} and {name}, which has {more} {slot}? / {name} (or|vs) {name}, which one has the {most} {slot}?
extreme: |
  4* (what's|which is|what is|show me|give me|I want|I'll take|find|just) (the|your) {superlative}( one| option| you have| you've got| there is| of all| available|) / 2* (the |){superlative}( one| please| possible|) / as {plain} as (possible|you can|it gets|they come) / the {comparative} the better / (sort|order) (them |)by {superlative}( first|)
  4* (the one|whatever|something|I want the one|show me the one) with the {most} {slot} / 2* (which|what) (one |{noun} |)has the {most} {slot}( of all| overall)? / (the |){most} {slot}( possible| you have| please|)
extreme price: (whatever|the one that) costs (the |)least / I want to (spend|pay) as little as (possible|I can) / I'm (on a tight budget|skint|broke), (what have you got|what can you do) / (your|the) (best|lowest|rock bottom) price / bargain basement please
extreme of: 6* (the|your) {superlative} {bare} / 2* a~ {plain} {bare} / 0.5* a (really|very|fairly|nice) {plain} {bare} / 4* the {bare} with the {most} {slot}
beyond: |
  5* (anything|something|got anything|do you have anything|is there anything|is there one|I need something|I'd like something|show me something|can you find one|maybe something) (a bit |a little |slightly |much |even |||){comparative}( than that| than this|||) / 2* (a~ {comparative} one|{comparative})( please|)
  5* (that's|it's|that is|that one is|sounds|seems|looks|) (too|a bit too|way too|far too|a little too|a bit|rather|kind of|a tad) {opposite}( for me| for us| for my liking|||) / 2* (that's|it's|) not {plain} enough / (can you|could we) go (any |){comparative}? / (nothing|don't you have anything) {comparative}? / I was hoping for (something |one |){comparative} / (something|anything) less {opposite}
  (I|we) (need|want|would like|could do with) (it|one|something) {comparative} / (is that|that's) (the|your) {superlative}? (I need|I'd like) {comparative} / (ideally|hopefully|preferably) {comparative}( than that|) / (hmm|ooh|oof|eek), ({opposite}|a bit {opposite}|that's {opposite})( isn't it|) / (same|similar|like that) but {comparative} / (what|how) about (something|one) {comparative}?
  5* (anything|something|one|is there one|do you have one|I need one|I'd like something) with {more} {slot}( than that|) / 2* (I need|I want|we'd need|I'd prefer) {more} {slot}( than that|) / {more} {slot}( please|)
beyond price: |
  (that's|it's|that is) (over|out of|beyond|above|outside) my (budget|price range) / I can't (afford|stretch to|pay|justify) that( much|) / (that's|it's) (too much|a lot of money|more than I wanted to (pay|spend)|daylight robbery|a rip-off) / (anything|something) (for less|that costs less|easier on the wallet|for less money) / (ouch|yikes|wow|blimey), (that's a lot|how much|not at that price) / (can you do|is there) a (better|lower) price on another one?
lowest price words: 5* cheap, cheaper, cheapest / inexpensive, less expensive, least expensive / affordable, more affordable, most affordable / 0.5* low priced, lower priced, lowest priced / 0.3* economical, more economical, most economical
highest price words: 4* expensive, more expensive, most expensive / 2* pricey, pricier, priciest / dear, dearer, dearest / 0.5* costly, costlier, costliest
lowest count words: 2* fewer, fewest / less, least
highest count words: more, most
lowest size words: 4* a lower, lowest / a smaller, smallest / less, least / lower, minimum
highest size words: 4* a higher, highest / a bigger, biggest / more, most / a greater, greatest / higher, maximum
lowest time words: an earlier, earliest
highest time words: a later, latest

acceptance: |
  3* <yes> / 4* (that|it|this one|that one|) (sounds|looks|seems) (good|great|perfect|fine|lovely|ideal|just right|nice|about right) / 2* (that's|that is|it's) (perfect|great|the one|just what I need|ideal|fine|exactly what I wanted|good) / (that works|that'll do|that will do nicely|works for me|I like it|I like that one|love it|good choice|spot on|suits me|I like the sound of that|sold|not bad at all|can't argue with that)
  2* <yes word>, (that sounds good|that one|that's perfect|that works|I like it|that's fine|looks great|that would be great)
agreement: 5* <yes word> / 2* (sounds|looks|that sounds|that's) (good|great|perfect) / (perfect|that works|I like it|that'll do|love it)
rejection: 4* <no word> / 3* (not that one|not for me|I don't like (it|that one|that)|not keen|not really|I don't think so|that won't (do|work)|not what I had in mind|doesn't appeal|not my thing|no good|not quite|meh, no|I'm not interested in that)
take proposal: |
  3* (yes|yeah|ok|okay|sure|fine|alright|yep), (try that|do that|let's try it|show me|go ahead|that's fine|that works|why not|let's see|if that's all there is|I can live with that|I suppose so) / 2* (go on then|why not|let's try that|I suppose|I guess so|that would work|might as well|worth a look|close enough|that's acceptable|if I must|fair enough, do it|sounds reasonable|please do)
refuse proposal: |
  3* <no word>, (that won't work|that's no good|I need that|that's essential|leave it|don't bother|I'd rather not|that's not what I want|I can't budge on that|forget it) / 2* (that won't do|I'd rather not|not really|that's a deal breaker|I can't compromise on that|no can do|afraid not|not good enough|I don't think so)
