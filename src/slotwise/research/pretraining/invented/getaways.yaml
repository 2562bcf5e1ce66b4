# Invented tables and messages, model-written.
- noun: cruise / voyage / sailing
  names: Fjord Explorer / Aegean Jewels / Canary Sun / Rhine Castles / Arctic Lights / Caribbean Hop
  book: ticket
  slots:
    region:
      type: category
      also: destination
      values: norway = fjords / mediterranean = med, greek islands / caribbean / river = rhine, danube
      say: to {}
      ask: where does it go
    nights:
      type: number
      also: duration
      range: 3 28
      unit: nights
      low: short / shorter / shortest
      high: long / longer / longest
      say: of {}
      ask: how long are we away
    sails:
      type: date
      also: departure date
      say: sailing {}
      ask: when does it leave
    ports:
      type: number
      also: stops
      range: 2 14
      unit: ports
      low: few / fewer / fewest
      high: many / more / most
      say: calling at {}
      ask: how many places does it stop
    adults only:
      type: yesno
      also: no children
      yes: with no children aboard
      ask: will there be kids
      no: that takes children
    package:
      type: list
      also: included
      values: drinks = booze / flights / tips = gratuities / excursions = shore trips
      say: with {} included
      ask: what's in the price
    pp:
      type: price
      also: price / fare
      range: 390 6800
      per: person
  said: |
    We're both retired teachers and have had quite enough of children. Greek islands, a fortnight or thereabouts, 14 nights. => guests = 2; adults only = yes; region = mediterranean; nights = 14
    booze and flights included, under 1500 each => package: all drinks | flights; pp: under 1500
    bringing three kids => adults only = no
    fjords sometime after 1 june, 7 to 10 nights, five ports or more => region = norway; sails: at least 1 june; nights: between 7 | 10; ports: at least 5
    done the caribbean twice so not there => region: not caribbean
    no formal nights => wish no formal nights
    alaska => region = alaska
    [offer] do we have to tip on top => ask package
    [offer] how big is the ship => about how big is the ship
    [offer] cant get that much time off work => lower nights
    [offer] too many days at sea, we want to see places => higher ports
    [offer] When does she sail and for how long? => ask sails; ask nights
    [offer] what would it be for the pair of us => guests = 2; total
    [offer] any cabins left => free
    Is Arctic Lights adults only? => called arctic lights; ask adults only
    [list] which departs first => which lowest sails
    [list] We're torn between the first and the third. => pick 1; pick 3; compare
    Where do your ships go? => values region
    [ask guests] My wife and I. => guests = 2
    [ask sails] we're flexible => any sails
    [ask customer] Gerald and Maureen Platt => customer = gerald and maureen platt
    [proposal] We could do without the flights, yes. => yes
    [confirm] Please proceed. => yes
    [confirm] Before you do, I must check our passports. => wait
    [made] Maureen's sister would like to come too, making three. => amend; guests = 3
    [cancel] Goodness, no. => no
    When is the balance normally due? => faq
    is tom cruise married => off topic
    Our first was 7 nights in 2019 and over too soon, so longer than that, on the Danube, 2,500 each at the outside. => nights: over 7; region = river; pp: at most 2500
    children aboard or not, it's all one to us => any adults only
    [offer] Is the wine with dinner extra? => ask package
    [offer] That clashes with a christening. Anything later in the year? => higher sails
    [offer] How many places would we see? => ask ports
    [list] The longer of those. => which highest nights
    What is the very least one could pay? => lowest pp
    [confirm] We shall discuss it over lunch. => wait
    [made] Might I have our booking reference? => recall

- noun: yurt / glamping tent / bell tent
  names: Hare's Rest / Stargazer Dome / Big Mongolian / Bluebell Bell / Safari One / Tipi Tall
  book: stay
  slots:
    structure:
      type: category
      also: type
      values: yurt / bell tent / dome = bubble / tipi = teepee / safari tent
      say: that is a {}
      ask: what kind of thing is it
    sleeps:
      type: number
      range: 2 8
      unit: people
      low: cosy / cosier / cosiest
      high: big / bigger / biggest
      say: sleeping {}
      ask: how many does it sleep
      capacity: yes
    comforts:
      type: list
      also: has
      values: wood burner = stove / hot tub = jacuzzi / own toilet = private loo / fire pit / kitchen
      say: with a {}
      ask: what's it got
    min stay:
      type: number
      also: minimum nights
      range: 1 7
      unit: nights
      low: short / shorter / shortest
      high: long / longer / longest
      say: with a minimum of {}
      ask: can we do just one night
    field:
      type: category
      also: location
      values: orchard / woods = forest, trees / hilltop = up high
      say: in the {}
      ask: where on the farm is it
    tariff:
      type: price
      also: price
      range: 60 260
      per: night
  said: |
    surprising my girlfriend, want a jacuzzi and to be in among the trees => comforts = hot tub; field = woods
    i like the idea of camping but i am not queuing for a toilet => comforts = own toilet
    six girls, 2 nights from fri 9th, stove essential, no more than 200 a night => party of 6; length = 2 nights; date = fri 9th; comforts = wood burner; tariff: at most 200
    dome or teepee => structure: either dome | tipi
    where you can see the sunrise from bed => wish see the sunrise from bed
    any treehouses => structure = treehouse
    the hilltop was so windy last year, elsewhere please => field: not hilltop
    [offer] will we freeze, is there a stove => ask comforts
    [offer] is there phone signal => about phone signal
    [offer] do we have to stay the whole weekend => ask min stay
    [offer] we cant do three nights, any with a shorter minimum => lower min stay
    [offer] could we squeeze in a fifth => ask sleeps
    [offer] how about 22-24 august, is it taken => date = 22-24 august; free
    [offer] oh go on then twist my arm => yes
    whens the first weekend stargazer dome is free => called stargazer dome; next free
    what would safari one come to for four nights => called safari one; length = four nights; total
    [list] which sleeps most => which highest sleeps
    [list] is the last one in the orchard => pick last; ask field
    how many have fire pits => comforts = fire pit; count
    [ask date] arriving on the 3rd leaving on the 6th => date = the 3rd leaving on the 6th
    [ask length] a couple of nights => length = a couple of nights
    [ask sleeps] two grown ups and two littles => party of 4
    [open] oh and does it have a kitchen => ask comforts
    [confirm] eek yes => yes
    [confirm] can we knock a night off => shorter by a night
    [confirm] dont book it yet => wait
    [made] we broke up :( => cancel
    [made] could we arrive a day earlier => earlier by a day
    what time can we check in from => faq
    we've only got the one night, 14 feb, needs a stove as itll be freezing => length = one night; date = 14 feb; comforts = wood burner
    no hot tub, they gross me out => comforts: not hot tub
    [offer] where on the site is that one => ask field
    [offer] is it the see through bubble kind => ask structure
    [offer] too big for just us two => lower sleeps
    [list] 1st one 3 nights from the 8th name Becca Lowe => pick 1; length = 3 nights; date = the 8th; customer = becca lowe
    [confirm] thats not my email => amend email
    [made] could we squeeze in one more night => longer by one more night
    [cancel] ugh no keep it => no

- noun: guesthouse / b&b / inn
  names: The Old Rectory / Seaview House / Mrs Patel's / The Drovers / Linden Lodgings / Number Nine
  book: stay
  slots:
    area:
      type: category
      also: part of town
      values: north / south / east / west / centre = middle, downtown
      say: in the {}
      ask: what part of town is it in
    price range:
      type: category
      also: budget
      values: cheap = budget, inexpensive / moderate = mid priced / expensive = luxury, high end
      say: that is {}
      ask: is it expensive
    stars:
      type: number
      also: star rating
      range: 1 5
      unit: stars
      low: basic / more basic / most basic
      high: smart / smarter / smartest
      say: with {}
      ask: how many stars has it
    parking:
      type: yesno
      also: car park
      yes: with parking
      ask: can i park there
    wifi:
      type: yesno
      also: internet
      yes: with wifi
      ask: is there internet
    postcode:
      type: text
      also: zip
      ask: what's the postcode
    tel:
      type: text
      also: telephone
      ask: what's their number
  said: |
    I'm looking for a place to stay in the east that won't break the bank. => area = east; price range = cheap
    It should have 4 stars and include free parking. => stars = 4; parking = yes
    I don't need parking, but I do need internet. => any parking; wifi = yes
    Something neither cheap nor expensive, just mid priced, in the north or west. => price range = moderate; area: either north | west
    I'll be driving up and have to get some work done online in the evenings. => parking = yes; wifi = yes
    How about one in the south instead? => area = south
    run by a family, with a cooked breakfast => wish cooked breakfast
    Hi, can you help me find somewhere to stay? => find
    [offer] Can I have their phone number and postcode? => ask tel; ask postcode
    [offer] Does it have free wifi? If so I'd like to book. => ask wifi; wait
    [offer] What's the star rating, and which side of town is it on? => ask stars; ask area
    [offer] is there a lift => about lift
    [offer] two stars sounds grim => higher stars
    [offer] That works. Book it for 3 people for 2 nights starting Wednesday. => yes; book; party of 3; length = 2 nights; date = wednesday
    [offer] Not right now, I just need the postcode. => no; ask postcode
    [offer] Is there anything else that meets those criteria? => another
    I'm trying to find some information on a place called The Drovers. => called the drovers; describe
    Does Number Nine have a car park? => called number nine; ask parking
    [list] Either is fine, but which has more stars? => which highest stars
    [list] Let's go with the latter, the second one. => pick 2
    How many cheap ones are there in the centre? => price range = cheap; area = centre; count
    [ask area] The area isn't important, as long as it's at least 3 stars. => any area; stars: at least 3
    [ask price range] No, I don't have a price range in mind. => any price range
    [ask parking] Yes, I'll have a car. => parking = yes
    [proposal] No, try the expensive range in the same area. => no; price range = expensive
    [open] Could you try for 1 night instead? => length = 1 night
    [confirm] Yes please. => yes
    [made] May I have the reference number? => recall
    [made] Great, thank you so much for your help! => thanks
    I need a cheap place in the west with free wifi. The star rating doesn't matter. => price range = cheap; area = west; wifi = yes; any stars
    Actually, I'd prefer something with 5 stars, and it doesn't need to be cheap. => stars = 5; any price range
    [offer] Do they have parking, and is it pricey? => ask parking; ask price range
    [offer] Sounds good, can I get the phone number? => yes; ask tel
    [offer] Please reserve it for Friday, five nights, 4 people. => book; date = friday; length = five nights; party of 4
    [proposal] Hmm, what about the north, then? => area = north
    [ask stars] Three or more, please. => stars: at least 3
    [made] No, that will be all. => no

- noun: retreat / break / weekend
  names: Silent Spring / Stretch and Sea / Write Away / Wild Swim Reset / Detox Five / Clay and Calm
  book: ticket
  slots:
    focus:
      type: category
      also: theme
      values: meditation = mindfulness, silence / yoga / writing = novel / swimming = cold water / fitness = bootcamp
      say: focused on {}
      ask: what's it about
    starts:
      type: date
      also: start date
      say: starting {}
      ask: when is it
    days:
      type: number
      also: duration
      range: 2 10
      unit: days
      low: short / shorter / shortest
      high: long / longer / longest
      say: lasting {}
      ask: how many days is it
    own room:
      type: yesno
      also: single room
      yes: with my own room
      ask: would i have to share
      no: with a shared room
    diet:
      type: list
      also: catering
      values: vegan / gluten free = coeliac / halal / alcohol free = dry, sober
      say: catering for {}
      ask: what's the food
    cost:
      type: price
      also: price
      range: 140 1900
      per: person
  said: |
    burnt out. havent had a quiet thought in two years. want to learn to meditate, 3 or 4 days => focus = meditation; days: either 3 | 4
    i snore so for everyone's sake my own room => own room = yes
    im six months sober and want to keep it that way => diet = alcohol free
    finally going to finish my novel, before 30 november, 600 max => focus = writing; starts: at most 30 november; cost: at most 600
    vegan AND coeliac, sorry => diet: all vegan | gluten free
    no bootcamps => focus: not fitness
    no phones allowed => wish no phones allowed
    happy to share or not => any own room
    [offer] would i be bunking with a stranger => ask own room
    [offer] can they do halal => ask diet
    [offer] how early do they make you get up => about how early
    [offer] ten days of that and id go mad => lower days
    [offer] i need it sooner than that honestly => lower starts
    [offer] spaces left for me and a friend? => guests = 2; free
    [offer] i need this. sign me up, Rhiannon Pugh => book; customer = rhiannon pugh
    dates and cost for write away => called write away; ask starts; ask cost
    [list] shortest of the three => which lowest days
    [list] the swimmy one, wild swim, whats it involve => called wild swim; describe
    what lengths do they come in => values days
    all the yoga ones with start dates => focus = yoga; list; ask starts
    [ask guests] going on my own => guests = 1
    [ask email] rhi_p@example.com but dont put me on a mailing list => email = rhi_p@example.com
    [ask focus] i honestly dont know what i need => any focus
    [confirm] deep breath. yes => yes
    [confirm] if work approves the leave then yes => wait
    [made] work said no. have to pull out => cancel
    [cancel] is there any way to keep it for another time => amend
    can i pay in instalments => faq
    whats the meaning of life => off topic
    did a 10 day silent one and nearly lost my mind, so yoga this time, 5 days tops, shared room to keep costs down => focus = yoga; days: at most 5; own room = no
    after 12 march but before easter, i mean between 12 march and 5 april => starts: between 12 march | 5 april
    [offer] will there be wine => ask diet
    [offer] a weekend wont touch the sides => higher days
    [offer] the price alone is stressing me out => lower cost
    [list] whichever's soonest => which lowest starts
    [confirm] yes. no. yes. ugh give me a minute => wait
    [made] my friend's coming too now, 2 places => amend; guests = 2
    namaste, bye => bye

- noun: transfer / taxi / car
  names: Saloon Standard / Exec Black / People Mover 7 / Minibus 16 / Eco Ride / Access Cab
  book: appointment
  slots:
    passengers:
      type: number
      also: seats
      range: 3 16
      unit: passengers
      low: small / smaller / smallest
      high: big / bigger / biggest
      say: for {}
      ask: how many does it take
      capacity: yes
    cases:
      type: number
      also: luggage
      range: 1 16
      unit: suitcases / bags
      low: few / fewer / fewest
      high: many / more / most
      say: with room for {}
      ask: how much luggage fits
    class:
      type: category
      also: tier
      values: standard = basic / executive = posh, luxury / electric = eco
      say: that is {}
      ask: what class of car is it
    extras:
      type: list
      also: options
      values: child seat = baby seat / wheelchair ramp / meet and greet = name sign / wifi
      say: with a {}
      ask: what extras has it
    fixed fare:
      type: price
      also: price / fare
      range: 22 190
  said: |
    airport run 4.30am monday, 5 of us 6 bags => time = 4.30am; date = monday; party of 5; cases: at least 6
    travelling with a 10 month old => extras = child seat
    collecting our CEO so something posh, driver with a name sign => class = executive; extras = meet and greet
    my wife stays in her wheelchair for the journey => extras = wheelchair ramp
    3 ppl under 40 quid => party of 3; fixed fare: under 40
    room for a surfboard => wish surfboard
    need a cab => find
    [offer] will four big cases go in => ask cases
    [offer] does the driver wait if the flight's late => about driver wait
    [offer] we dont travel that light => higher cases
    [offer] is that the price for the whole car, how much => ask fixed fare
    [offer] how many seats and is there a baby seat => ask passengers; ask extras
    [offer] we'll need two cars then => take 2
    [offer] can you do 5 in the morning on the 8th => time = 5 in the morning; date = the 8th; free
    exec black tonight quarter past ten name Lombardi => called exec black; date = tonight; time = quarter past ten; customer = lombardi
    [list] which has the most boot space => which highest cases
    [list] just give me the first => pick 1
    what's the spread of fares => values fixed fare
    [ask time] flight's at 9 so pick up at 6 => time = 6
    [ask passengers] nine including me => party of 9
    [ask phone] its a french number 06 39 98 12 34 => phone = 06 39 98 12 34
    [open] sorry thats 6am => time = 6am
    [confirm] good to go => yes
    [confirm] better make it 15 minutes earlier => earlier by 15 minutes
    [made] flight now lands at 11pm so change pickup to 11.45pm => amend; time = 11.45pm
    [made] what time's my pickup again => recall
    [made] got a lift from my brother, dont send anyone => cancel
    driver was so rude i want to report him => person
    can i pay the driver by card => faq
    stag do, 14 of us, 14 bags, 3am on the 6th, god help the driver => party of 14; cases: at least 14; time = 3am; date = the 6th
    standard is fine we're not royalty => class = standard
    [offer] is it one of the electric ones => ask class
    [offer] we wont all get in that => higher passengers
    [list] least money => which lowest fixed fare
    [ask date] this coming sunday, 7.15 in the evening => date = this coming sunday; time = 7.15 in the evening
    [confirm] correct, thx => yes
    [confirm] 5.45 not 4.45 => amend; time = 5.45
    [made] delayed 90 mins, tell the driver to come that much later => later by 90 mins

- noun: holiday club / camp / club
  names: Splash Week / Code Crew / Forest Rangers / Stage Stars / Footy Camp / Mini Makers
  book: ticket
  slots:
    activity:
      type: category
      also: type
      values: sports = football, active / drama = acting, singing / coding = computers / outdoors = nature, dens / art = crafts
      say: doing {}
      ask: what do they do there
    min age:
      type: number
      also: from age
      range: 4 12
      unit: years
      low: young / younger / youngest
      high: old / older / oldest
      say: from age {}
      ask: how old do they have to be
    week of:
      type: date
      also: starts
      say: starting {}
      ask: which week is it
    pick up:
      type: time
      also: finishes
      range: 12:00 18:30
      say: finishing {}
      ask: what time do i collect
    lunch:
      type: yesno
      also: hot lunch
      yes: with lunch
      ask: do i send a packed lunch
    send:
      type: yesno
      also: additional needs
      yes: with special needs support
      ask: can they support additional needs
    per child:
      type: price
      also: price
      range: 60 280
      per: person
  said: |
    she never stops singing and performing => activity = drama
    I work till 5 so it can't finish before 5.30pm, week of 28 July, two children. => pick up: at least 5.30pm; week of = 28 july; guests = 2
    he has adhd and needs some extra support => send = yes
    must take 5 year olds, lunch provided, less than 150 => min age: at most 5; lunch = yes; per child: under 150
    anything that gets him off the computer, so NOT coding => activity: not coding
    where they go swimming => wish swimming
    horse riding camp => activity = horse riding
    [offer] is six old enough => ask min age
    [offer] who can collect at 3 in the afternoon?! => higher pick up
    [offer] whats the staff ratio => about staff ratio
    [offer] are they fed => ask lunch
    [offer] which week and what time does it end => ask week of; ask pick up
    [offer] times three kids thats what => guests = 3; total
    [offer] he did that at easter and hated it => another
    [offer] is there still room => free
    is forest rangers ok for additional needs => called forest rangers; ask send
    [list] whichever keeps them latest => which highest pick up
    [list] number two, for both twins => pick 2; guests = 2
    what activities are there this summer => values activity
    how many do lunch => lunch = yes; count
    [ask guests] my two plus their cousin => guests = 3
    [ask customer] parent is Mr D. Achebe => customer = mr d. achebe
    [ask lunch] can do packed if needed => any lunch
    [proposal] the week after would work too yes => yes
    [confirm] all right => yes
    [confirm] only 2 now, cousin's not coming => amend; guests = 2
    [made] can you confirm what i signed them up for => recall
    do you accept childcare vouchers => faq
    mine are 6 and 10 and both need to be able to go, so from 6 or younger. dens and mud ideally => min age: at most 6; activity = outdoors
    any week will do => any week of
    [offer] what do they actually do all day => ask activity
    [offer] we're in cornwall that week, later one? => higher week of
    [offer] he's on the spectrum, could they cope => ask send
    [list] cheaper of those two, is there space => which lowest per child; free
    [ask phone] work 0161 496 0102 => phone = 0161 496 0102
    [confirm] yes thank goodness => yes
    [made] granny's having them after all => cancel

- noun: afternoon tea / sitting / experience
  names: Classic Cream / Champagne Tower / Mad Hatter / Savoury Gent / Garden Vegan / Little Princes
  book: table
  slots:
    room:
      type: category
      also: served in
      values: conservatory / library / terrace = outside / drawing room
      say: in the {}
      ask: where is it served
    caters for:
      type: list
      also: diets
      values: vegan / gluten free = coeliac / nut free = nut allergy / halal
      say: suitable for {}
      ask: can you do special diets
    fizz:
      type: yesno
      also: champagne
      yes: with a glass of fizz
      ask: is there bubbly
      no: with no alcohol
    sitting:
      type: number
      also: time allowed
      range: 60 150
      unit: minutes
      low: short / shorter / shortest
      high: leisurely / longer / longest
      say: lasting {}
      ask: how long do we have the table
    per person:
      type: price
      also: price
      range: 18 75
      per: person
  said: |
    mothers day for 3, with bubbles => date = mothers day; guests = 3; fizz = yes
    baby shower so no booze, one of us is coeliac, there'll be 9 => fizz = no; caters for = gluten free; guests = 9
    we like to natter so two hours at least, 120 mins => sitting: at least 120
    in the library if poss and no more than thirty five each => room = library; per person: at most 35
    not outside, wasps => room: not terrace
    with a pianist playing => wish pianist
    [offer] does a drink come with it, alcoholic i mean => ask fizz
    [offer] are the sandwiches refilled => about sandwiches refilled
    [offer] would we be rushed => ask sitting
    [offer] my niece can't have nuts, is that one all right => ask caters for
    [offer] for a few scones?! => lower per person
    [offer] it's her 90th so something grander, costlier is fine => higher per person
    [offer] What sittings remain on the 11th? => date = the 11th; free
    [offer] Delightful. Four of us at three o'clock on Sunday. => yes; guests = 4; time = three o'clock; date = sunday
    what is the mad hatter exactly => called mad hatter; describe
    [list] which gives us longest => which highest sitting
    [list] classic cream for two, whats the bill => called classic cream; guests = 2; total
    which rooms do you serve in => values room
    [ask time] 2.30 or 3, say 2.30 => time = 2.30
    [ask guests] three ladies and one gentleman => guests = 4
    [ask date] it's for her birthday, 2nd Feb => date = 2nd feb
    [open] Might I change the time to four? => time = four
    [confirm] That will do nicely. => yes
    [confirm] Oh dear, I meant the following Sunday. => amend; date = the following sunday
    [made] we'll be one fewer, three now => amend; guests = 3
    [made] I'm so sorry but we must call it off. => cancel
    [cancel] Yes, do. => yes
    is there a dress code at the hotel => faq
    how long should i brew green tea => off topic
    Mum's 85 and doesn't drink, there'll be her, me and my two sisters, on the 9th at 3, conservatory if possible. => fizz = no; guests = 4; date = the 9th; time = 3; room = conservatory
    halal and nut free both needed => caters for: all halal | nut free
    [offer] Is that taken indoors? => ask room
    [offer] An hour is hardly time to pour. => higher sitting
    [list] What does each cost? => list; ask per person
    [open] Before we go further, is there parking? => faq
    [confirm] No, that's quite wrong. => no
    [confirm] Yes, and thank you so much. => yes
    [made] Could we come a little earlier? => earlier
