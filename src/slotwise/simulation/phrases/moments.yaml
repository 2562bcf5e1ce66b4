# What users do at each moment of a conversation, and how often. Model-written.
# phrasebook.py explains the signs.
at start: |
  50* <new search>
  12* <browse>
  13* <by name>
  9* <book anew>
  3* <availability>
  2* <of a booking>
  14* <aside>
  2.5* <greet>[hello]
  0.3* <thanks>[thanks] / 0.3* <bye>[bye] / 0.2* <yes>[yes] / 0.2* <no>[no]
at search: |
  25* <new search> / 25* <refinement> / 20* <browse> / 10* <by name> / 3* <book anew> / 12* <aside> / 4* <closing> / 2* <yes>[yes] / 2* <no>[no]
at offer: |
  26* <row question>
  18* <refinement>
  5* <new search>
  8* {beyond}
  2* <rejection>[no] <then> {beyond}
  1.5* {beyond} <then> <refinement>
  3* {extreme}
  4* <another>[another]
  1* <rejection>[no] <then> <another>[another]
  3* <rejection>[no] <then> <refinement>
  5* <acceptance>[yes]
  2* <rejection>[no] / <no>[no]
  5* <agreement>[yes] <then> <row question>
  6* <agreement>[yes] <then> <book it>
  <agreement>[yes] <then> <availability>
  <agreement>[yes] <then> {faq}[faq]
  0.7* <agreement>[yes] <then> {some_details}
  0.7* <agreement>[yes] but <refinement>
  8* <book it>
  <row question> <then> <book it>
  4* <availability>
  1.5* <total>[total]
  1.5* <quantity>
  4* <browse>
  4* <by name>
  <other row>
  (how does it compare (to|with)|compare (it|that|this one) (to|with)|what's the difference between (this|that|it) and|is it (any |)different from) {name}?[compare]
  0.7* (yes|yeah|yep)[yes], {restated}(, that's right| is what I want|, exactly|)
  0.7* (as I said|like I said|remember)(,|) I (want|need) {restated} <then> <refinement>
  8* <aside>
  0.7* <of a booking>
  3* <closing>
  1.5* <hesitation>[wait]
at list: |
  18* <choice> / 16* <row question> / 10* {which} / 6* <compare shown>[compare] / 2* <compare named> / 6* <book it> / 5* <more>[list]
  10* <refinement> / 3* {beyond} / 2* {extreme} / 4* <by name> / 3* <browse> / 2* <availability> / 5* <aside> / <closing> / <hesitation>[wait]
  4* <facts of all> / 3* <which have> / 2* <other row> / 2* <choice> <then> (<row question>|<book it>) / 2* <none of those>[no]
  2* <none of those>[no] <then> (<refinement>|<more>[list]|{beyond})
at proposal: |
  20* <take proposal>[yes] / 8* <yes>[yes] / 12* <refuse proposal>[no] / 5* <no>[no]
  10* <no word>[no], <refinement> / 22* <refinement> / 5* <new search> / 5* {dropped}
  3* <agreement>[yes] <then> (<refinement>|<list>[list]) / 2* <agreement>[yes] but {need}
  3* <no word>[no], (it (has|needs) to be|I (really |)(need|want)|I'm set on|I'll stick with) {restated}
  4* <browse> / 2* {extreme} / 2* <by name> / 6* <aside> / 2* <closing> / 2* <hesitation>[wait]
at slot: |
  60* {answered} / 12* {answered} <then> (<refinement>|{what}) / 2* {answered} <then> (<browse>|<list>[list])
  2* {strange_value} / 7* <refinement> / 3* <new search> / 6* {values} / 2* <browse> / 2* <by name> / 2* {extreme}
  2* <why>[why] / 2* <hesitation>[wait] / 6* <aside> / <just pick>[another]
at detail: |
  56* {asked_detail} / 12* {asked_detail}(,|,|.| and) {some_details} / 4* {asked_detail}, {bare_details} / 4* {some_details}
  2* {asked_detail} <then> <side question> / 10* <side question> / 3* <why>[why] / 3* <hesitation>[wait] / 3* <give up>[cancel]
  5* <aside> / 2* <start of change> {corrected} / 1.5* <change detail> / 2* <other room> / 1.5* <availability> / <refuse to say>[no] / <filler> / 0.5* <quantity>
at open: |
  20* {some_details} / 10* {bare_details} / 12* <side question> / 10* <go on>[book] / 5* <give up>[cancel] / 5* <aside> / 4* <other room> / 4* <availability>
  4* <yes>[yes] / 3* <no>[no] / 3* <closing> / 3* <change detail> / 2* <hesitation>[wait] / 3* <next free>[next free]
at row: |
  30* {name}( please|) / 6* <name> / 20* <choice> / 10* {what} / 6* {extreme} / 6* <list>[list] / 5* {name} {some_details} / 4* <new search> / 3* <give up>[cancel] / 4* <aside> / 2* <just pick>[another]
at choice: |
  20* <choice> / 20* {name}( please|) / 6* (I meant|I mean|sorry, I meant|it's) {name} / 8* {what} / 5* <none of those>[no] / 3* <yes>[yes] / 4* <new search> / 3* <aside> / 2* <compare shown>[compare]
at other day: |
  12* <take proposal>[yes] / 8* <yes>[yes] / 4* <agreement>[yes] <then> <book it> / 8* <refuse proposal>[no] / 3* <no>[no] / 6* <no word>[no], (what about|how about|try|can you do) {when}?
  8* (what about|how about|try|can you do|ok then,|let's do) {when}? / 4* <availability> / 4* <other room> / 3* <another>[another] / 2* <give up>[cancel] / 2* <hesitation>[wait] / 2* <aside>
at confirm: |
  16* <consent>[yes] / 6* <yes>[yes] / 8* <decline>[no] / 3* <no>[no] / 15* <doubt>[wait] / 4* <hesitation>[wait] / 4* <give up>[cancel]
  9* <no word>[no], [amend]{corrected} / 9* <start of change> [amend]{corrected} / 3* [amend]{corrected}, and {corrected}
  3* (yes|yeah|yep|correct)[yes](,|) (but|except|only|though) [amend]{corrected}
  4* <change detail> / 2* <no word>[no], <change detail> / 2* <something wrong>[amend] / 3* {adjusted} / <no word>[no], {adjusted}
  10* <before confirming> <side question> / 4* <side question> / 2* <yes word>[yes] <then> <side question> / 2* <other room> / 4* <aside> / <quantity> / 0.5* <filler>
at cancel: |
  12* <consent to cancel>[yes] / 8* <yes>[yes] / 14* <keep it>[no] / 4* <no>[no] / 12* <doubt about cancelling>[wait] / 3* <hesitation>[wait]
  6* <cancelling question>[faq] / 3* <no word>[no], <amendment> / 3* <amendment> / 2* <recall>[recall] / 3* <aside>
at change: |
  30* (the |my |just the |only the |it's the |){detail_name}( please|) / 6* <change detail> / 25* [amend]{corrected} / 8* [amend]{moved} / 10* {adjusted} / 4* [amend]{corrected} and {corrected}
  5* <no change>[no] / 3* <cancel>[cancel] / 3* <other room> / 4* <aside> / 2* <hesitation>[wait]
at reference: |
  10* <reference> / 3* <no reference>[no] / 2* <hesitation>[wait] / 2* <aside> / <why>[why]
at made: |
  22* <amendment> / 22* {adjusted} / 11* <cancel>[cancel] / 10* <recall>[recall] / 6* <cancelling question>[faq] / 4* <total>[total]
  10* <closing> / 7* <row question> / 4* <book again> / 6* <new search> / 8* <aside> / 2* <nothing more>[no] / 2* <not cancelling> / 2* <thanks word>, (<row question>|{faq}[faq])
at suggestion: |
  6* <take proposal>[yes]{taken} / 4* <yes>[yes]{taken} / 3* <agreement>[yes]{taken} <then> (<refinement>|<book it>) / 3* <refuse proposal>[no] / 3* <no word>[no], <refinement> / 2* <aside>

first message: |
  14* {message} / 4* <greet word>(,|,|.|!|) {message} / 2* {chatter}(,|.|.) {message} / 2* {message} <closer> / {message}. {chatter}
  <greet word>(,|.|!) {chatter}(,|.| so| and) {message} / <greet word>, {message} <closer> / <opener> {message}
message: |
  28* {message} / 6* <opener> {message} / 4* {message} <closer> / {chatter}(,|.| so) {message} / {message}(,|.) {chatter}
opener: |
  3* (ok|okay|oh|hmm|right|so|well|um|erm|uh|ah|hm|k|alright|now|and|also)(,|) / (ok|okay|oh|right|and) (so|and|well|then|also)
  (thanks|thank you|cheers|ta|great|cool|nice|interesting|got it|I see|good to know|fair enough|understood|noted)(,|.)
  0.5* (sorry|excuse me|apologies|sorry to be a pain|sorry to bother you|quick one|one more thing|by the way|btw|just wondering|out of interest|look|listen|mate|dude|honestly|tbh)(,|)
closer: |
  4* (,|) (please|please|pls|plz) / 3* (,|.) (thanks|thank you|cheers|ta|thx|many thanks|thanks in advance|much appreciated|ty)
  (,|) (if possible|if you can|if that's ok|if you don't mind|if it's not too much trouble|if poss) / 0.5* (mate|lol|haha|x|asap|🙂|🙏)
then: 4* , / 4* . / 2* and / , and / . also / , also / - / . and / 0.5* , oh and / 0.3* , plus

new search: |
  30* <search> / 8* {keywords} / 6* <search> <then> {need} / 3* <search>. {need}. {need} / 3* <search>, {keywords} / 2* {need} <then> <search>
  11* <search for party> / 3* <search unheld> / 4* (<want>|<have you>) {extreme_of} / 2* {need} / 3* <search> {when} / 0.7* <want> {small_thing}, {strange_value}
  1.5* <search> <then> <side request> / 0.7* <open request>[find]
side request: how much (are they|would that be|is that)?{price_asked} / <list>[list] / (and |)how many (are there|do you have)?[count] / {faq}[faq]
search for party: |
  3* <want> {small_thing} for {party} / 2* <want> {small_thing} for {party}(,|) {qualifier} / <have you> {small_thing} for {party}?
  2* {party_sentence} <then> <search> / 2* <search> <then> {party_sentence} / {bare} for {party}(, {keywords}|) / (something|anything|what have you got) for {party}( {qualifier}|)
  <want> {small_thing} for {party} {when} / {party_sentence}, {keywords}
refinement: |
  10* <refine> / 10* {need} / 4* <also> / 8* {changed} / 3* {dropped} / 3* {what} / 2* {need} <then> {need} / 2* {changed} <then> {need} / 2* {dropped} <then> (<refine>|{need})
  4* <have you> {one}? / 2* (what|how) about {one}? / 4* {party_sentence} / (<want>|<have you>) {unheld_thing}
browse: |
  5* <count>[count] / 3* <list>[list] / 4* [list]<list of> / 2* [list]<list with facts> / 6* {values} / 3* {extreme} / 3* (what's|which is|show me|what is) {extreme_of}
  0.5* {values} <then> {values} / 0.5* <count>[count] <then> {extreme}
by name: |
  5* <name> / 4* <describe named>[describe] / 10* {question} / 2* {several_facts} / 2* {about} / 2* <compare named> / {name} / 1.5* {which_named}
row question: |
  20* {question} / 4* {several_facts} / 4* {question} <then> {question} / 4* {about} / 3* <describe>[describe] / {question} <then> {about} / {question} <then> {faq}[faq]
side question: |
  10* {question} / 2* {about} / <describe>[describe] / 3* <total>[total] / 4* {faq}[faq] / 2* <cancelling question>[faq]
aside: |
  10* {faq}[faq] / 9* {off_topic}[off topic] / 7* <person>[person] / 4* <help>[help] / 3* <repeat>[repeat] / 3* <restart>[restart] / 2.5* <undo>[undo] / <cancelling question>[faq]
  <greet word>, ({faq}[faq]|<help>[help]|{off_topic}[off topic]|<person>[person]) / <opener> ({faq}[faq]|{off_topic}[off topic]|<person>[person]|<repeat>[repeat])
  <restart>[restart] <then> <search> / <undo>[undo] <then> (I (said|meant|wanted|asked for) {what}|{need}) / 0.7* <filler> / 0.5* <complaint>[person]. <person>
closing: 4* <thanks>[thanks] / 3* <bye>[bye] / 2* <thanks word>[thanks](,|.|) <bye word>[bye] / (no thanks|no thank you|no|nope)[no], <bye>[bye]
of a booking: 3* <cancel>[cancel] / 2* <recall>[recall] / 2* <reschedule>[amend] / <cancelling question>[faq]

switch: |
  5* (I also need|I'm also looking for|I also want|we'll also need|can you also find me|next I need|now I need|and I need|also) {thing}
  3* <search> (as well|too|) / 2* (now|next|what about|how about|and) {things}? / 2* <by name> / 2* <browse> / <book anew> / <search for party>
  (forget that|never mind that|leave that for now|different question|on another note|moving on), <search>
first of two: <want> {small_thing} / <have you> {small_thing} / {bare}
before switch offer: 2* <acceptance>[yes] / <row question> / <book it>
before switch list: <choice>
before switch made: <thanks word> / <recall>[recall]
second of two: (and|and also|, plus|, and|. I also need|. We also want|, and I'd like) {small_thing}( as well| too||)
space: _
