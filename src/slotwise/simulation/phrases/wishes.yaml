# Searching, and the wording of single wishes. Model-written.
want: |
  6* (I|we) (need|want|would like) / 5* (I'm|I am|we're|we are) looking for / 3* (I'd|we'd) (like|love|prefer) / 3* (looking for|need|want|searching for|seeking|wanting)
  3* (can|could|would) you (find|show|get|recommend|suggest|find me|show me|get me|help me find|look for) / 3* (find|show|get|give) me / (find|recommend|suggest|search for|look up)
  (I'm|we're) (interested in|in the market for|hoping to find|trying to find|shopping for|on the lookout for|in need of|thinking of getting|hunting for|keen on|considering)
  (please|kindly) (find|show|suggest|recommend) (me|) / I (wanna|want to|would like to|need to|have to) (find|get|see|look at) / (gimme|hook me up with|sort me out with|lemme see|I fancy|I could use)
  my (wife|husband|son|daughter|mum|mom|dad|boss|friend|partner|sister|client|neighbour) (wants|needs|is looking for|asked me to find|would like)
  0.7* (I search|I am search for|I am wanting|I looking for|I am needing|me need|please I want|I would like find|I look for|is possible to have|pls suggest me)
  (what I need is|what I'd really like is|ideally I'd get|all I want is|the plan is to get|I've been told to get|I think I need|I guess I want|I'd be grateful if you could find me|help me choose)
have you: |
  4* do you (have|have|sell|do|offer|stock|know of) / 2* (is there|got|you got|you have|do u have) / (can I get|could I get|can I have|may I see|any chance of|I don't suppose you have|might you have|where can I find|can you do)
search: |
  14* <want> {thing} / 5* <have you> {thing}? / 3* {thing}( please|) / 2* {bare} / 0.5* {what}
  2* (do you have|are there|got|can you find|have you) any {things}? / any {things}? / (I'm looking for|I'm interested in|I need|looking at|I want to look at) {things}
  (I wonder|I was curious|not sure) (if|whether) you (have|do) {thing} / is there (such a thing as|by any chance) {thing}? / {thing} (is what I need|would be ideal|would be great|would do|if you have one)
  (I was|we were) (hoping|wondering if you could|looking) (to find|for|to get) {thing} / (do you think you could|would you be able to|is it possible to|is there any way to) (find|get|locate|dig up) (me |us |){thing}? / I('m| am) (planning|going|about) to (get|need|buy|hire|rent) {thing}(, can you help|)
  (so |)(basically|essentially|long story short|the thing is)(,|) (I need|we want|it's got to be) {thing} / (if you've got|if there's|should you have) {thing}, (that would be (great|perfect)|I'm interested|let me know) / (please |)(help|assist) me (with|in finding|to find) {thing} / I('d| would) like (some |)(information|info|help|advice) (on|about|with) (finding |){thing}
  what (do you have|have you got|is there) (in the way of|for|in terms of) {things}? / what (would|do|can) you (recommend|suggest) if I (want|need) {thing}?
open request: (what|which) {noun} (do|would|can) you (recommend|suggest)? / what (do|would) you (recommend|suggest)? / (any|got any) (suggestions|recommendations|ideas)? / I (need|want) help (choosing|finding|picking) (one|something|a~ {noun}) / I'm (just browsing|looking for something) / (do you sell|do you do|do you have) {nouns}? / {nouns}
search unheld: 3* <want> {unheld_thing} / <have you> {unheld_thing}? / {unheld_thing}
refine: |
  3* {what}( please|) / (make it|let's say|let's try|try|maybe|preferably|ideally|perhaps|only|just) {what} / (what|how) about {what}?
  2* (I'd prefer|I'd like|I'd rather have|I want|I need|we want|I was hoping for|I was thinking|can I have|show me) {one} / {what} would be (better|good|nice|best|great)
  (narrow it down to|filter by|limit it to|stick to|can you check|search again for|look for) {what} / (anything|something|any|one) {qualifier}?
  (same|the same|like that|something similar|similar) but {what} / (do you do one|can I get it|can I get one|is there one) {qualifier}( instead| at all|)?
also: (also|and|oh and|plus|and also|additionally|I forgot to say,|forgot to mention,|should have said,) ({what}|{need}) / {what} (too|as well)
change: |
  3* (actually|sorry|wait|oh|hmm|on second thoughts|scratch that|come to think of it), (make it|make that|let's do|I'd like|I meant|let's go with|try|) {what}
  2* {what} instead / (can|could) (you|we) (change|switch) (it|that) to {what}? / (change|switch) (it |that |)to {what} / I('ve|) changed my mind, {what} / (what|how) about {what} (instead|then)? / (ok|fine|alright), {what} then
replace: |
  {what} (instead of|rather than|not) {old} / not {old}, {what} / (change|switch|swap) {old} (to|for) {what} / I said {old} but I (meant|want) {what} / (forget|never mind|scrap) {old}, (make it|try|I want|) {what}
answer: |
  3* {what} (please|I think|I guess|I suppose|if possible|would be good|would be great|is fine|will do|for me|thanks|maybe) / 2* (I'd like|I'd prefer|I want|let's say|let's go with|make it|maybe|I'd say|I think|preferably|we'd like|I was thinking|I'll go for) {what}
  (um|hmm|erm|oh|well|ok|uh|good question), {what} / 0.5* (not sure|no idea|I don't know), (maybe|say|perhaps) {what}?
indifferent: |
  3* (any|anything|whatever|either|whichever|any of them|any is fine|any will do|either is fine|anything goes|all of them are fine|either way)
  3* (I |)(don't|do not|don't really) (mind|care) / 2* (it |)(doesn't|does not|doesn't really) matter( to me|) / 2* (no|I have no|I don't have a) preference
  (not bothered|not important|not picky|I'm easy|I'm flexible|I'm open|up to you|you choose|surprise me|no idea|I don't know|dunno|not sure|idc|idk|skip|skip that|pass|couldn't care less|all the same to me|no, not really|not particularly|nothing in particular)
indifferent about: |
  3* any {slot} (is fine|will do|is ok|works|) / 3* (I |we |)(don't|do not) (care|mind) (about the|about|what|which) {slot} / 2* (the |){slot} (doesn't|does not|doesn't really) matter
  (the |){slot} (is not important|isn't an issue|is up to you|is irrelevant|can be anything|is flexible) / no preference (on|for|about|as to) (the |){slot} / (I'm|we're) (flexible|easy|open|not picky|not fussy) (on|about) (the |){slot} / whatever {slot}
any after: (in|of|with) any {slot} / (regardless of|whatever the|no matter the|never mind the) {slot} / , any {slot}
any price: money is no object / (price|cost|money) (doesn't matter|is not an issue|isn't a problem) / (I have |there's |)no (budget|price) limit / I don't (care|mind) (what it costs|how much it is) / any price / I'll pay whatever it takes
price limit: budget / price limit / price cap / price
drop: |
  3* (forget|forget about|never mind|drop|scrap|ignore|remove|skip|ditch|lose|take off|leave out|scratch) the {slot}( thing| bit| requirement| filter| part||| then)
  (can|could) you (remove|drop|clear|take off|get rid of) the {slot} (filter|requirement|condition)? / (forget|ignore|disregard) what I said about (the |){slot} / (clear|reset|undo|cancel|delete) the {slot} filter / (try|search) (again |)without the {slot} (filter|requirement|restriction)
after joint: 4* _ / 4* ,_ / 3* _and_ / 0.3* ,_ideally_ / 0.3* ,_preferably_ / 0.3* _but_ / 0.3* ,_and_also_
fragment joint: 6* ,_ / 2* _and_ / ._ / 0.3* ;_ / 0.3* _-_ / 0.2* _+_

voiced after: |
  {after}
voiced alone: 3* {after} / 2* (one|something|anything) {after}
voiced answer: |
  {after} / one {after}
voiced sentence: |
  4* (I|we) (need|want|would like|would prefer) (one|something) {after} / (it has to be|it must be|it should be|it needs to be|make sure it's|has to be|must be) (one|something) {after}
  (ideally|preferably|hopefully|if possible) (one |something |){after} / (one|something) {after} would be (good|great|ideal|perfect|best) / I'm only interested in one {after}
named: 2* {value} {slot} / {slot} {value}
named after: (with|in|of) {value} (as the|for the|for|as) {slot} / (with|in|of|,) {slot} {value} / (with|in) (a~|the|) {value} {slot} / (where the|whose) {slot} is {value}
named alone: 2* {slot} {value} / 2* {value} {slot} / {slot}(:| is| =| -) {value} / {value} for the {slot}
named sentence: the {slot} (should|must|has to|needs to) be {value} / (for|as for|regarding) (the |){slot}, (I'd like|I want|make it|) {value} / I (want|need|prefer) ({slot} {value}|{value} {slot}) / my (preferred |){slot} is {value}
category after: 3* (that is|that's|which is|in|in the|,) {value} / 0.3* (by the|near the|at the|on the|for|from) {value} / <named after>
category alone: 8* {value} / <named alone> / (something|a~) {value} one / something {value}
category answer: 8* {value} / {value} {slot} / (a~|the) {value} one
category sentence: |
  2* it (should|must|has to|needs to|ought to) be {value} / 2* (I|we) (like|prefer|love|want|need|would like|fancy|usually go for) {value} / <named sentence>
  {value} (is a must|would be nice|is my favourite|is what I want|if you have it|is best for me|only) / (has|got) to be {value} / nothing but {value} / I wouldn't (mind|say no to) {value} / (only|just) {value}(, nothing else|) / why not {value}
list after: 4* (with|that has|including|that includes|that offers|that covers) {value} / with {value} (in|among) the {slot}
list alone: 3* {value} / 2* with {value} / {slot}(:|) {value}
list answer: 4* {value} / with {value}
list sentence: it (should|must|has to|needs to) (have|include|cover|offer) {value} / (I|we) (need|want|would like|can't do without) {value} / {value} (is a must|is essential|would be nice) / the {slot} (should|must) include {value}
any_of: 5* {first} or {second} / 2* either {first} or {second} / {first} or (maybe|perhaps|else|possibly) {second} / 0.5* {first}/{second}
all_of: 4* {first} and {second} / 2* both {first} and {second} / {first} (plus|as well as|&) {second}
neither: 3* {first} or {second}
rather: |
  {value} (rather than|instead of|not|and not|over) {old} / {value}, (not|definitely not|never) {old} / not {old} but {value} / (I'd take|I prefer|I'd pick) {value} over {old}
slip: |
  {old}, (no wait|no|sorry|I mean|actually no|sorry I meant|actually make that|scratch that), {value}
rather after: |
  {value} (rather than|instead of|, not|and not|as opposed to) {old}
not after: |
  3* (that isn't|that is not|that's not|but not|, not|, just not|which isn't) {value} / (other than|except|apart from|excluding|but no|, anything but|, nothing|, no) {value} / 2* (but not|, not|, just not|, but not one|, but nothing) {after}
not alone: |
  3* (not|no|nothing) {value} / 3* (anything|any {slot}|everything|whatever) (but|except|other than|apart from|besides|that isn't|bar) {value} / (not|nothing|none) {after} / (as long as it's not|just not|definitely not|preferably not|excluding|non) {value}
not sentence: |
  3* (I|we) (don't|do not|really don't|wouldn't) (want|like|fancy) {value} / 2* (I|we) (hate|dislike|can't stand|can't do|can't have|can't use|can't cope with|won't take|am not keen on|am not a fan of|have had enough of|am sick of) {value}
  2* I (don't|do not) (want|need) (one|anything|a~ {noun}) {after} / (please |)(avoid|exclude|leave out|rule out|steer clear of|no more|don't show me|don't give me|stay away from) {value}
  it (can't|mustn't|shouldn't|must not|should not) be {value} / {value} (is out|is no good|won't work|is not for me|is a no|doesn't suit me|is out of the question|isn't an option) / I'd rather (not have|avoid) {value} / <not alone>
  (my (wife|husband|son|partner|daughter|mother)|the boss) (hates|won't have|doesn't like|refuses) {value}

yes noun after: 5* with (a~ |){slot} / 2* (that has|which has|that comes with|that offers|including|that includes|having) (a~ |){slot} / 0.5* with {slot} included
yes noun alone: 3* {slot} / 3* with (a~ |){slot} / (must have|has|needs) {slot} / 0.5* {slot} (yes|required|needed|included)
yes noun sentence: |
  3* it (must|should|has to|needs to) (have|come with|include) (a~ |){slot} / 3* (I|we) (need|want|would like|do need|really want|must have) (a~ |){slot} / 2* (a~ |){slot} (is a must|is essential|is important|would be nice|is non-negotiable|would be a bonus|is required)
  (I|we) (can't|couldn't) (do|manage|live) without (a~ |){slot} / (make sure|only if|as long as) (it has|there's) (a~ |){slot} / I (don't want|won't take) one without (a~ |){slot} / (nothing|no point) without (a~ |){slot}
yes adjective after: 4* (that is|that's|which is) {slot} / , {slot}
yes adjective alone: 4* {slot} / (must be|something|only|has to be) {slot} / a~ {slot} one
yes adjective sentence: |
  3* it (must|should|has to|needs to) be {slot} / 2* (I|we) (need|want|would like) (it {slot}|it to be {slot}|a~ {slot} one|something {slot}) / {slot} (is a must|is essential|is important|would be nice|only) / (make sure|only if|as long as) it's {slot} / it's no (use|good) (unless it's|if it isn't) {slot}
no noun after: 4* (without|with no|without any|but no|, no) {slot} / (without|that doesn't have|that hasn't got|that does not come with) (a~ |){slot}
no noun alone: 3* no {slot} / 2* without (a~ |){slot} / (nothing with|not with|definitely no) {slot}
no noun sentence: 2* (I|we) (don't|do not) want (a~ |any |one with |){slot} / it (shouldn't|mustn't|must not|can't) have (a~ |){slot} / I'd (rather|prefer to) (not have|avoid) (a~ |){slot} / no {slot}( please|) / I (want|need|prefer) one without (a~ |){slot}
no adjective after: 3* (that isn't|that is not|that's not|but not|, not) {slot}
no adjective alone: 3* not {slot} / non(-| ){slot} / nothing {slot}
no adjective sentence: (I|we) (don't|do not) want (it {slot}|a~ {slot} one|anything {slot}|{slot}) / it (shouldn't|mustn't|must not|can't) be {slot} / I'd (rather|prefer) it (wasn't|weren't) {slot} / I can't (use|have|be doing with) a~ {slot} one
any noun after: (,|) with or without {slot} / , {slot} (optional|not needed|not essential|or not)
any noun alone: |
  {slot} (optional|not needed|not necessary|or not) / with or without {slot} / no need for {slot}
any noun sentence: |
  3* (I|we) (don't|do not|don't really|no longer) need (a~ |the |){slot}( after all| any more||) / (it |)doesn't (have|need) to have (a~ |){slot} / (the |){slot} (doesn't matter|isn't important|is not essential|isn't a deal breaker|is optional)
  I (can|could) (do|live|manage) without (a~ |the |){slot} / (I don't care|I don't mind|not bothered) (about|whether it has|if there's no) {slot} / <any noun alone>
any adjective after: |
  , {slot} or not / that (needn't|doesn't have to) be {slot}
any adjective alone: |
  {slot} or not / (needn't|doesn't have to) be {slot}
any adjective sentence: (it |)(doesn't|does not) (have|need) to be {slot} / I don't (care|mind) (if|whether) it's {slot}( or not|) / I don't need it (to be |){slot} / {slot} (isn't important|doesn't matter|is optional) / it needn't be {slot}
yes answer: 6* (yes|yes|yeah|yep|yup|sure|y|ok|definitely|absolutely|of course)( please||) / 2* (yes|yeah), (I do|we do|that would be nice|I need that|that's important|ideally|if possible|it's a must) / (I do|please|that would be great|I'd like that|with|ideally|preferably|go on then|I think so|that's essential)
no answer: 6* (no|no|nope|nah|n|no way|definitely not)( thanks| thank you||) / 2* (without|no, without|I'd rather not|no I don't want that|preferably not|please no|better without|absolutely not)
any answer: 4* <indifferent> / (not needed|not necessary|no need|with or without|don't need it|it's not essential|I can take it or leave it|not a deal breaker|nice but not essential)

equals: 8* {value} / (exactly|about|around|roughly|approx) {value} / 0.3* {value} (exactly|or so)
at_most: |
  5* (at most|up to|no more than|not more than|max|maximum|a maximum of|not over|no higher than|not exceeding|not above|nothing over) {value} / 3* {value} (or less|or under|max|tops|at most|at the most|or below|maximum|and under)
  {n} or (fewer|less) {unit} / 2* (no|not) {higher} than {value} / 0.5* {value} or {lower} / 0.2* (<=|≤) {value}
under: 6* (under|under|less than|below|lower than) {value} / 2* {lower} than {value} / 0.5* fewer than {n} {unit} / 0.3* (just under|well under|sub|anything under) {value} / 0.2* < {value}
at_least: |
  5* (at least|at least|no less than|minimum|min|a minimum of|not less than|not under|not below|upwards of) {value} / 3* {value} (or more|or above|minimum|at least|and up|or higher|plus|or over|upwards)
  2* {n}+ {unit} / {n} or more {unit} / 0.5* no fewer than {n} {unit} / (no|not) {lower} than {value} / 0.5* {value} or {higher}
over: 6* (over|more than|more than|above|greater than|higher than|exceeding|in excess of) {value} / 2* {higher} than {value} / 0.2* > {value}
between: 4* between {first} and {second} / 3* (from |){first} to {second} / {first}(-| - ){second} / (somewhere|anywhere) (between {first} and|from {first} to) {second} / 0.5* in the {first} to {second} range / 0.5* (at least|min) {first} (but no more than|and at most|but not over) {second}
at_least year: (from|since) {value}( on| onwards|) / {value} or (later|newer|after) / no (older|earlier) than {value}
over year: (after|newer than|later than) {value}
at_most year: "{value} or (earlier|older|before) / no (newer|later) than {value} / up to {value}"
under year: (before|older than|earlier than|pre) {value}
amount after: 3* with (a~ |){slot} (of |){bound} / , {slot} {bound} / (where the|whose) {slot} is {bound} / (with|of) {bound} (in |for |){slot}
amount alone: 4* {slot} {bound} / {bound} {slot} / {slot}(:| of| is) {bound} / {bound} for the {slot}
amount answer: |
  {bound}
amount before: |
  {bound} {slot}
amount sentence: 3* (the |){slot} (should|must|has to|needs to) be {bound} / (I|we) (need|want|would like) (a~|the) {slot} (of|to be) {bound} / keep the {slot} {bound} / (for|as for) (the |){slot}, {bound} / {slot}-wise, {bound}
counted after: 4* with {bound} / (that has|having|that's got|,) {bound}
counted alone: 4* {bound} / with {bound}
counted sentence: (I|we) (need|want|would like|require) {bound} / it (should|must|has to|needs to) have {bound} / {bound} (would do|would be ideal|please|is what we need)
plain after: (,|that is|that's|) {bound}
plain alone: |
  {bound}
plain answer: |
  {bound}
plain sentence: it (should|must|has to|needs to) be {bound} / (I|we) (need|want|would like) (something|one|it) {bound} / (ideally|preferably) {bound} / {bound} (would do|would be ideal|please|would suit)
money: 5* £{value} / 5* ${value} / 2* €{value} / 4* {value} (pounds|dollars|euros|quid|bucks) / {value} (gbp|usd|eur|euro|pound|dollar|rupees|kr|francs) / 0.5* {value}(£|$|€)
money in words: |
  {value} (pounds|pounds|dollars|dollars|euros|quid|bucks)
per: (a~|per|per|each) {unit}
price after: 4* (for|for|at|,|) {bound} / <cost after>
price alone: 5* {bound} / (for|something|something for) {bound} / <cost alone>
price sentence: <cost sentence> / {bound} (would be good|please|if possible|ideally) / (it has to be|it should be|needs to be|keep it) {bound}
cost after: (costing|that costs|priced|priced at|with a price of|, price) {bound}
cost alone: (price|cost|costing|priced|price:) {bound}
cost sentence: it (should|must|has to|can) cost {bound} / (I|we) (want to|would like to|am looking to|expect to|plan to) (spend|pay) {bound} / the price (should|must|needs to) be {bound}
at_most price after: (on|within|with|for) a (budget|max budget|limit) of {value} / (within|for no more than|that won't cost more than|that doesn't go over) {value} / , (budget|my budget is|I have) {value}
at_most price sentence: |
  4* (my |our |the |)(budget|limit|max|ceiling|maximum|top price)( is| is|:|) {value} / 2* (I|we) (can't|cannot|don't want to|won't|would rather not) (spend|pay|go|afford) (more than|over|above) {value}
  2* (I|we) (can|could) (only |)(afford|spend|pay|stretch to|go up to|go to|manage) {value} / (I've|we've) (only |)got {value} to (spend|play with) / {value} is (my limit|the most I can pay|all I have|as high as I'll go|my budget) / (nothing|don't show me anything) (over|above|dearer than|more expensive than) {value} / (anything|more) (over|than) {value} is too much
under price sentence: (keep it|it has to be|I want to stay|I need to keep it) (under|below) {value} / (something |anything |)cheaper than {value}
at_least price sentence: (I want|I'm prepared|I'd like) to spend at least {value} / nothing (under|below|cheaper than) {value}
between price sentence: (my |our |)(budget|price range) is (between {first} and|{first} to) {second}
equals time: 3* at {value} / (around|at about) {value}
at_most time: (before|by|no later than|earlier than|not after) {value} / 0.3* {value} (at the latest|or earlier)
at_least time: 2* (after|from|no earlier than|later than|not before) {value} / 0.5* {value} (onwards|or later|at the earliest)
between time: between {first} and {second}
equals date: (on|for|) {value}
at_most date: (before|by|no later than) {value} / 0.3* {value} at the latest
at_least date: (after|from|not before) {value} / 0.3* {value} (onwards|or later)

unheld: |
  4* with (a~ |)<topic> / 3* (that is|that's) <quality> / <quality> and <quality>
  2* (near|close to|next to|not far from|within walking distance of) (the|a) (station|airport|beach|motorway|university|hospital|park|pub|school|shops|harbour|stadium)
  2* (less than|within|under|no more than|about) ({few}|{dozens}|{few}0) (miles|km|kilometres|minutes' drive|minutes' walk) (from|of) (<town>|here|me|my house|the coast)
  (good|suitable|ideal|safe) for (beginners|kids|toddlers|seniors|a honeymoon|left-handers|students|a wedding|rainy days|wheelchair users|a gift|travelling|nervous people|tall people)
  (that|which) (won't break|lasts for ever|looks smart|smells nice|gets good reviews|celebrities use|folds flat|glows in the dark|has won awards|feels homely)
  (weighing under|lighter than) {few} (kg|pounds in weight|kilos) / (less than|under|over) {dozens} (cm|inches|decibels|litres|watts|square metres)
unheld bound: (under|over|at least|less than|no more than|about|more than) {n}
quality: quiet / romantic / cosy / modern / sturdy / stylish / family friendly / eco friendly / peaceful / lively / traditional / reliable / comfortable / unusual / elegant / rustic / spacious / secluded / durable / easy to clean / trendy / relaxing / handmade / recyclable / discreet / cheerful / child safe / low maintenance / noisy / popular / authentic / sunny / insured / washable
topic: parking / view / sea view / wifi / warranty / balcony / garden / fireplace / gift wrapping / instructions / lift / air conditioning / wheelchair access / dishwasher / carry case / spare parts / breakfast / towels / playground / live music / certificate / charger / lockers / showers / dress code / age limit / batteries / cot / barbecue / subtitles / refreshments / heating / storage / toilets / guide / manual / insurance / ramp / stairs / smoking area
town: Leeds / Bristol / Denver / Austin / Glasgow / Lyon / Toronto / Perth / Cork / Pune / Lagos / Norwich / Boston / Cardiff / Utrecht / Auckland / York / Madrid / Chicago / Durban
coined: (Bar|Kel|Mon|Tor|Zan|Ves|Lor|Quin|Dra|Fen|Hal|Or|Pel|Sam|Wil|Cas|Nor|Bri|Ul|Gar|Ish|Tam|Ro|Ev)(a|o|i|e|u|||)(vo|ton|ra|dale|nix|lia|mer|sk|wick|bu|rian|den|zzi|lo|ford|ka|nese|mont)
chatter: |
  (it's|this is) for my (mum|dad|sister|brother|nephew|niece|boss|friend|neighbour|gran|uncle|colleague) / (it's|this is) my first time (here|doing this|using this) / I (don't know much|know nothing|am clueless) about (these things|this stuff|any of this)
  a (friend|colleague|neighbour) (recommended you|told me about you|sent me here) / I('ve| have) been (looking|searching|at this) (for ages|all day|all morning|for {few} weeks|since {hour} o'clock) / I saw your (ad|advert|flyer|post) (online|on the bus|in the paper|somewhere)
  (sorry|apologies) for (my english|the typos|all the questions|the late message|being slow) / I'm (in a bit of a hurry|on my lunch break|on the train|typing on my phone|a bit lost|hopeless at this|really excited)
  my (old|last) one (broke|died|was rubbish|let me down|lasted {few} years|was a disaster) / I'm {dozens} (years old|and not getting any younger) / (she|he)'s turning {dozens} / we've been (married|together|customers) for {few} years / I've (tried|rung|asked) {few} other (places|shops|sites) already
  (long story|don't ask|bear with me here|hope you're well|hope you can help|this may be a silly question|not sure if I'm in the right place|it's been one of those days|what a week|the weather is awful)
  (we just moved here|I just got paid|I've just retired|it's a surprise|it's for a special occasion|my partner is nagging me|I promised the kids|I left it to the last minute|I live at number {dozens}|I've got {few} minutes before my meeting|I came here in 20(19|21|22|23))
