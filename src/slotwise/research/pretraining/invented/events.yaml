# Invented tables and messages, model-written.
- noun: screening / film / showing
  names: The Salt Road / Moonpig Pirates / Last Exit Lisbon / Hollow House 2 / Two Left Feet / Orbit Nine
  book: ticket
  slots:
    genre:
      type: category
      also: kind
      values: comedy = funny, a laugh / horror = scary / drama / animation = cartoon / sci fi = space, science fiction
      say: that is {}
      ask: what kind of film is it
    day:
      type: date
      also: showing on
      say: on {}
      ask: what day is it on
    starts:
      type: time
      also: start time
      range: 10:00 23:00
      say: starting {}
      ask: what time does it start
    runtime:
      type: number
      also: running time
      range: 75 190
      unit: minutes / mins
      low: short / shorter / shortest
      high: long / longer / longest
      say: lasting {}
      ask: how long is it
    min age:
      type: number
      also: certificate
      range: 0 18
      unit: years
      say: rated {}
      ask: is it ok for kids
    subs:
      type: yesno
      also: subtitles / captioned
      yes: with subtitles
      ask: is it captioned
      no: without subtitles
    price:
      type: price
      also: ticket
      range: 5 17
      per: person
  said: |
    whats on tonight => day = tonight; list
    smth scary after 9pm => genre = horror; starts: at least 9pm
    I'm hard of hearing and need the words on screen => subs = yes
    cartoon sat, starting by 2pm, 3 tickets => genre = animation; day = sat; starts: at most 2pm; guests = 3
    babysitter leaves at ten so under 100 mins => runtime: under 100
    need cheering up => genre = comedy
    not horror, and i dont want to read subtitles => genre: not horror; subs = no
    westerns? => genre = westerns
    one with a happy ending => wish happy ending
    between 6 and 8pm on friday => starts: between 6 | 8pm; day = friday
    [offer] can i bring my 10 year old => ask min age
    [offer] whos in it => about whos in it
    [offer] 3 hours, my bladder says no => lower runtime
    [offer] is there a later showing => higher starts
    [offer] when does it begin and how long => ask starts; ask runtime
    [offer] seen it => another
    [offer] 2 tix pls => guests = 2
    [offer] any seats left => free
    what time is orbit nine => called orbit nine; ask starts
    four for two left feet => guests = 4; called two left feet
    [list] whichever starts soonest => which lowest starts
    [list] the lisbon one => called lisbon
    how many comedies sunday => genre = comedy; day = sunday; count
    [ask guests] me plus 2 => guests = 3
    [ask customer] Dani Ruiz => customer = dani ruiz
    [open] so whats that altogether => total
    [confirm] yep pay on the door right? => yes; faq
    [confirm] make that 5 => amend; guests = 5
    [made] we cant come now => cancel
    can i bring my own popcorn => faq
    how do i get the film off my new phone screen => off topic
    first date!! saturday, nothing too heavy so no drama, 7pm or after, 2 seats => day = saturday; genre: not drama; starts: at least 7pm; guests = 2
    my youngest is 8 so it has to be ok for that age => min age: at most 8
    [offer] is it going to give me nightmares, is it horror => ask genre
    [offer] thats tomorrow right => ask day
    [offer] too late, ive got work => lower starts
    [list] shortest one, 3 tickets => which lowest runtime; guests = 3
    what times are there on sunday => day = sunday; values starts
    [confirm] wait thats the subtitled one? => wait; ask subs
    [confirm] yh book em => yes
    [made] 1 less ticket, so 2 => amend; guests = 2

- noun: gig / concert / show
  names: Velvet Antlers / DJ Marrow / The Tin Larks / Odessa Quartet / Mama Zu Live / Static Bloom
  book: ticket
  slots:
    music:
      type: category
      also: genre
      values: rock = guitars, indie / jazz / folk = acoustic / electronic = techno, dance / classical = orchestra, strings
      say: playing {}
      ask: what do they sound like
    on:
      type: date
      also: when
      say: on {}
      ask: when is it
    doors:
      type: time
      also: doors open
      range: 17:00 23:00
      say: with doors {}
      ask: when do doors open
    room:
      type: category
      also: venue
      values: main hall / cellar = basement / rooftop
      say: in the {}
      ask: which room is it in
    seated:
      type: yesno
      also: seats
      yes: with seats
      ask: do i have to stand
      no: that is standing
    tix:
      type: price
      also: price / ticket price
      range: 8 70
      per: person
  said: |
    jazz this friday => music = jazz; on = this friday
    my knees cant do standing gigs any more => seated = yes
    wanna rave, doors 10pm or later, sub 20 => music = electronic; doors: at least 10pm; tix: under 20
    anything before the 15th thats not folk => on: at most the 15th; music: not folk
    taking my dad, he only likes orchestra stuff => guests = 2; music = classical
    any reggae => music = reggae
    basement makes me claustrophobic => room: not cellar
    a proper singalong => wish singalong
    whats the next gig coming up => lowest on
    [offer] what sort of stuff do they play => ask music
    [offer] is it sold out => free
    [offer] whos the support act => about support act
    [offer] what time should we rock up, and is it standing => ask doors; ask seated
    [offer] im away that week, anything after => higher on
    [offer] YES get me 4 => yes; book; guests = 4
    [offer] meh => no
    when are the tin larks playing => called tin larks; ask on
    how much for 3 to see mama zu => guests = 3; called mama zu; total
    [list] which is sooner => which lowest on
    [list] second, just one ticket => pick 2; guests = 1
    rooftop lineup with dates => room = rooftop; list; ask on
    [ask guests] a pair => guests = 2
    [ask email] moshpit_mary@example.com => email = moshpit_mary@example.com
    [ask music] im open to anything => any music
    [confirm] let me just check my mate's still up for it => wait
    [confirm] go go go => yes
    [made] can i add one, so 5 total => amend; guests = 5
    [made] lost my confirmation => recall
    [cancel] yeah gutted but yes => yes
    is there a cloakroom => faq
    play some music => off topic
    mate's over from oz from the 3rd to the 10th, we both like guitars, 30 a ticket max => on: between the 3rd | the 10th; music = rock; tix: at most 30
    i want to be on my feet dancing, no seats => seated = no
    [offer] upstairs or down? => ask room
    [offer] whats a ticket => ask tix
    [offer] doors at 11?? im 45 => lower doors
    [list] never heard of any of them, what else => list
    anything acoustic on the roof, and how many => music = folk; room = rooftop; count
    [ask guests] was 5 but one's dropped so 4 => guests = 4
    [confirm] is there a booking fee on top => faq
    [made] name on the door should be Alex Dunmore => amend; customer = alex dunmore

- noun: train / service / departure
  names: Coast Express 114 / Valley Local 22 / Night Owl / Capital Flyer / Moorland 7 / Early Bird 601
  book: ticket
  slots:
    origin:
      type: category
      also: from / leaving from
      values: ashby / port ellis / kingsmoor / dunwick
      say: from {}
      ask: where does it leave from
    destination:
      type: category
      also: to / going to
      values: ashby / port ellis / kingsmoor / dunwick
      say: to {}
      ask: where does it go
    dep:
      type: time
      also: departs / departure time
      range: 05:00 23:30
      say: leaving {}
      ask: when does it leave
    arr:
      type: time
      also: arrives / arrival time
      range: 06:00 23:59
      say: arriving {}
      ask: when does it get in
    changes:
      type: number
      also: connections
      range: 0 3
      unit: changes
      low: few / fewer / fewest
      high: many / more / most
      say: with {}
      ask: is it direct
    buffet:
      type: yesno
      also: catering
      yes: with a buffet
      ask: can i get a coffee on board
    fare:
      type: price
      also: price
      range: 6 120
      per: person
  said: |
    ashby to dunwick => origin = ashby; destination = dunwick
    need to be in kingsmoor by 9am, coming from port ellis => destination = kingsmoor; arr: at most 9am; origin = port ellis
    i finish at 5 so nothing leaving before 5.30pm => dep: at least 5.30pm
    direct only, ive got two suitcases => changes = 0
    last train to ashby => highest dep; destination = ashby
    please i go dunwick, from kingsmoor, one change maximum, not more 30 pound => destination = dunwick; origin = kingsmoor; changes: at most 1; fare: at most 30
    leave after 10:00 and get in before 14:00 => dep: at least 10:00; arr: at most 14:00
    other way round sorry, from dunwick to ashby => origin = dunwick; destination = ashby
    do you go to harlow => destination = harlow
    with a quiet coach => wish quiet coach
    [offer] gets in when? => ask arr
    [offer] do i have to change => ask changes
    [offer] ill never make that, whats the one after => higher dep
    [offer] id be late. need to arrive sooner => lower arr
    [offer] can i buy a sandwich on it => ask buffet
    [offer] which platform => about platform
    [offer] two singles on that please => book; guests = 2
    what time does the night owl go => called night owl; ask dep
    [list] which gets there first => which lowest arr
    [list] fewest changes => which lowest changes
    [list] fares for all of those => list; ask fare
    where can i get to from ashby => origin = ashby; values destination
    how many run after 6pm => dep: at least 6pm; count
    [ask origin] kingsmoor => origin = kingsmoor
    [ask destination] kingsmoor => destination = kingsmoor
    [ask dep] whenever => any dep
    [ask guests] 2 adults and my grandson => guests = 3
    [confirm] correct => yes
    [confirm] surname is spelt Achterberg => amend; customer = achterberg
    do you accept railcards => faq
    how do i train a puppy => off topic
    I need a train that arrives by 18:30 in Port Ellis. I'm leaving from Ashby. => arr: at most 18:30; destination = port ellis; origin = ashby
    interview's at 11 so id want to be in by 10.15 => arr: at most 10.15
    im in dunwick and want to get home to kingsmoor => origin = dunwick; destination = kingsmoor
    The arrival time doesn't matter, but I can't leave until 13:00. => any arr; dep: at least 13:00
    [offer] What are the departure time, arrival time and price? => ask dep; ask arr; ask fare
    [offer] 3 changes with a toddler no way => lower changes
    [offer] whats the one before that => lower dep
    [offer] Yes, that works. I need 6 tickets. => yes; guests = 6
    [ask dep] any time after 8:45 => dep: at least 8:45
    [ask arr] by noon => arr: at most noon

- noun: sailing / ferry / crossing
  names: Isle Maiden 0730 / Fastcat AM / Puffin Run / Evening Star / Freighter 5 / Sound Hopper
  book: ticket
  slots:
    island:
      type: category
      also: to / destination
      values: skerra / great holm / inchmore / little holm
      say: to {}
      ask: where does it sail to
    sails:
      type: time
      also: departure
      range: 06:00 21:00
      say: sailing {}
      ask: when does it sail
    days:
      type: list
      also: runs on
      values: weekdays / saturday / sunday
      say: running on {}
      ask: which days does it run
    crossing:
      type: number
      also: journey time
      range: 20 240
      unit: minutes
      low: quick / quicker / quickest
      high: slow / slower / slowest
      say: taking {}
      ask: how long are we at sea
    cars:
      type: yesno
      also: vehicles
      yes: that takes cars
      ask: can i take the car
      no: for foot passengers only
    fare:
      type: price
      also: price
      range: 4 65
      per: person
  said: |
    skerra sunday => island = skerra; days = sunday
    i get horribly seasick so the shortest crossing going => lowest crossing
    we're bringing the car over to inchmore, not before 10am as its a long drive => cars = yes; island = inchmore; sails: at least 10am
    either of the holms => island: either great holm | little holm
    runs both sat and sun => days: all saturday | sunday
    on foot so car deck's irrelevant => any cars
    less than an hour and less than 15 quid => crossing: under 60; fare: under 15
    first boat of the day => lowest sails
    chance of seeing dolphins => wish seeing dolphins
    [offer] how long does it take => ask crossing
    [offer] does it go on a sunday => ask days
    [offer] room for a vehicle? and what time's it off => ask cars; ask sails
    [offer] is there a bar => about bar
    [offer] crack of dawn, no thanks. later one => no; higher sails
    [offer] space for 7? => guests = 7; free
    [offer] put us on that, family of four, name Isbister => book; guests = 4; customer = isbister
    fare on the fastcat => called fastcat; ask fare
    [list] the faster boat => which lowest crossing
    [list] bottom of the list => pick last
    which islands do you serve => values island
    saturday timetable => days = saturday; list
    [ask guests] 11 => guests = 11
    [ask phone] no signal out there but its 07700 900045 => phone = 07700 900045
    [proposal] later's fine => yes
    [confirm] aye => yes
    [confirm] depends on the weather really => wait
    [made] change the name on it to Moira Flett => amend; customer = moira flett
    [cancel] don't! => no
    how early is check in at the pier => faq
    need to be over on great holm for a funeral midweek, taking the car, no later than the 9.30am boat => island = great holm; days = weekdays; cars = yes; sails: at most 9.30am
    [offer] where's that one headed => ask island
    [offer] four hours on that sea, no chance => lower crossing
    [offer] whats it for 2 all told => guests = 2; total
    [list] which goes later => which highest sails
    how many sailings to skerra take cars => island = skerra; cars = yes; count
    sunday's no good to me => days: not sunday
    [confirm] there's 3 of us not 2 => amend; guests = 3
    [made] did i actually book or not => recall
    whats the sea like today => off topic

- noun: tour / trip / excursion
  names: Ghosts and Ginnels / Vineyard Ramble / Dawn Paddle / Street Food Safari / Summit Day / Harbour Lights
  book: ticket
  slots:
    getting about:
      type: category
      also: transport
      values: walking = on foot / minibus = coach, bus / boat = on the water / horseback = riding
      say: by {}
      ask: how do we get around
    hrs:
      type: number
      also: duration
      range: 1 10
      unit: hours
      low: short / shorter / shortest
      high: long / longer / longest
      say: lasting {}
      ask: how long does it go on
    effort:
      type: category
      also: difficulty
      values: easy = gentle, relaxed / moderate / hard = strenuous, challenging
      say: that is {}
      ask: do i need to be fit
    guide speaks:
      type: list
      also: languages
      values: english / german / spanish / mandarin = chinese
      say: guided in {}
      ask: what language is it in
    lunch:
      type: yesno
      also: meal included
      yes: with lunch
      ask: do we get fed
    max group:
      type: number
      also: group size
      range: 4 40
      unit: people
      low: small / smaller / smallest
      high: large / larger / largest
      say: in a group of {}
      ask: how many others will be on it
    pp:
      type: price
      also: price
      range: 12 160
      per: person
    meet at:
      type: text
      also: meeting point
      ask: where does it start from
  said: |
    hallo, we are two and search a tour in german => guests = 2; guide speaks = german
    had a hip op in spring so nothing strenuous => effort: not hard
    our ship leaves at 4, so 3 hours at the outside => hrs: at most 3
    on the water w lunch thrown in, under 70 a head => getting about = boat; lunch = yes; pp: under 70
    hate being herded, 8 people max in the group => max group: at most 8
    i want to be knackered by the end => effort = hard
    good for photography => wish good for photography
    by helicopter? => getting about = helicopter
    what is there to do => find
    [offer] where do we meet => ask meet at
    [offer] should i bring sandwiches => ask lunch
    [offer] would my 75 year old mum manage => ask effort
    [offer] do we stop for toilets => about toilets
    [offer] thats the whole day gone => lower hrs
    [offer] forty people is a crowd => lower max group
    [offer] ok five places, Lindgren, lindgren@example.org => guests = 5; customer = lindgren; email = lindgren@example.org
    is summit day in spanish and how long is it => called summit day; ask guide speaks; ask hrs
    ghosts or harbour lights, help me choose => called ghosts; called harbour lights; compare
    [list] the one with the smallest group => which lowest max group
    [list] say more about the fifth => pick 5; describe
    which languages do you offer => values guide speaks
    [ask effort] nice and gentle => effort = easy
    [ask lunch] we can sort ourselves out either way => any lunch
    [ask guests] myself, my husband and his parents => guests = 4
    [open] how much for all of us => total
    [confirm] ja, is good => yes
    [confirm] one moment please => wait
    [made] we must annul the reservation => cancel
    should we tip the guides => faq
    who won the tour de france => off topic
    we did the walking one in 2022, this time on horses, half day so 4 or 5 hours, english, 2 people => getting about = horseback; hrs: either 4 | 5; guide speaks = english; guests = 2
    my parents only speak chinese => guide speaks = mandarin
    [offer] is it all on foot => ask getting about
    [offer] how big's the crowd likely to be => ask max group
    [offer] for that money id want more than 2 hours => higher hrs
    [list] which is easiest on the wallet => which lowest pp
    vineyard ramble - any places? => called vineyard ramble; free
    [open] where do we meet again => ask meet at
    [confirm] si, perfecto => yes
    [made] can you tell me my reservation number => recall

- noun: play / performance / production
  names: The Glass Orchard / Aladdin Again / Much Ado / Nine Lives / Swan Song / An Evening with Dot
  book: ticket
  slots:
    kind:
      type: category
      also: genre
      values: musical = songs / drama = serious play / panto = pantomime / ballet = dance / stand up = comedian
      say: that is a {}
      ask: what sort of show is it
    night:
      type: date
      also: performance date
      say: on {}
      ask: what date is it
    curtain:
      type: time
      also: start
      range: 11:00 20:30
      say: starting {}
      ask: when's curtain up
    access:
      type: list
      also: assisted
      values: signed = bsl, sign language / audio described = for blind people / relaxed = autism friendly / captioned
      say: that is {}
      ask: is it an assisted performance
    interval:
      type: yesno
      also: break
      yes: with an interval
      ask: is there a break
      no: that runs straight through
    stalls:
      type: price
      also: price
      range: 12 85
      per: person
  said: |
    panto for the grandkids on boxing day => kind = panto; night = boxing day
    my son is autistic and finds the loud bits hard => access = relaxed
    my partner's Deaf and uses BSL => access = signed
    a matinee, starting no later than 3pm => curtain: at most 3pm
    musical or ballet some time after 10 january, up to 40 a seat => kind: either musical | ballet; night: at least 10 january; stalls: at most 40
    straight through with no interval => interval = no
    any opera => kind = opera
    something that'll make me cry => wish make me cry
    [offer] is there a break for ice cream => ask interval
    [offer] any strobe lighting => about strobe lighting
    [offer] date and time? => ask night; ask curtain
    [offer] is it audio described => ask access
    [offer] starts too late for the little ones => lower curtain
    [offer] what's it all about => describe
    [offer] we shall take three seats => book; guests = 3
    are there tickets left for much ado => called much ado; free
    what do seats for swan song cost => called swan song; ask stalls
    [list] the former, i mean the first => pick 1
    [list] which is the later date => which highest night
    how many captioned shows are there => access = captioned; count
    forget the date, any musicals at all? => drop night; kind = musical
    [ask night] the 22nd or the 23rd => night: either the 22nd | the 23rd
    [ask customer] Dr and Mrs Pellow => customer = dr and mrs pellow
    [proposal] I think not => no
    [confirm] splendid => yes
    [confirm] I'd like to change the number of seats => amend guests
    [made] how many seats did i get => recall
    is there a dress code => faq
    I should like to speak to the box office manager => person
    It's my wife's 50th on the 8th of May and she adores dance. Two of your best seats, cost no object. => night = the 8th of may; kind = ballet; guests = 2; any stalls
    my friend is blind => access = audio described
    [offer] do they sing in it => ask kind
    [offer] We're away then. Is there an earlier date? => lower night
    [offer] and how much would four come to => guests = 4; total
    [list] Not the panto. The last one you mentioned. => pick last
    what's the cheapest night out you can offer => lowest stalls
    [confirm] I believe so, but do read it to me once more. => repeat
    [made] We have double booked ourselves and must give up the seats. => cancel
    [cancel] No no, heavens, keep them. => no

- noun: match / fixture / game
  names: Rovers v Athletic / Cup Replay / Derby Day / Ladies v Northfield / Under 21s Final / Legends Night
  book: ticket
  slots:
    comp:
      type: category
      also: competition
      values: league / cup / friendly = pre season
      say: in the {}
      ask: what competition is it
    match day:
      type: date
      also: played on
      say: on {}
      ask: when's it being played
    ko:
      type: time
      also: kick off
      range: 12:00 20:00
      say: kicking off {}
      ask: what time's kick off
    stand:
      type: category
      also: section
      values: north bank / family stand = kids area / main stand / away end = visitors
      say: in the {}
      ask: where would we be sitting
    roof:
      type: yesno
      also: covered
      yes: under a roof
      ask: will we get wet
    price:
      type: price
      range: 5 55
      per: person
  said: |
    cup tickets => comp = cup
    taking my lad to his first game, want the kids area, and under cover => guests = 2; stand = family stand; roof = yes
    we're travelling fans => stand = away end
    ko 3pm or earlier, got a train to catch => ko: at most 3pm
    league game on the 12th under 25 notes => comp = league; match day = the 12th; price: under 25
    no friendlies theyre a waste of time => comp: not friendly
    near the halfway line => wish near the halfway line
    [offer] if it chucks it down are we dry => ask roof
    [offer] when's it start => ask ko
    [offer] is it on telly => about on telly
    [offer] fifty five quid for that shower? => lower price
    [offer] league or cup, and which stand => ask comp; ask stand
    [offer] get in. six of us => guests = 6
    [offer] anything sooner than that => lower match day
    any left for derby day => called derby day; free
    when is legends night => called legends night; ask match day
    [list] top one x2 => pick 1; guests = 2
    [list] earliest kick off of them => which lowest ko
    fixture list => list
    what do tickets go for => values price
    [ask stand] anywhere => any stand
    [ask guests] jus me => guests = 1
    [ask phone] oh seven seven hundred 900 512 => phone = oh seven seven hundred 900 512
    [open] sack it off actually => cancel
    [confirm] thats the one => yes
    [confirm] nah wrong game => no
    [made] whats me booking number => recall
    where do i park at the ground => faq
    whats the score => off topic
    been going 30 years, always north bank, next league game, just the one => stand = north bank; lowest match day; comp = league; guests = 1
    dont mind getting wet => any roof
    [offer] is that this sat or next => ask match day
    [offer] half 12 kick off is a disgrace, later one => higher ko
    [list] whats the cheapest of them and what stand => which lowest price; ask stand
    how many cup games left => comp = cup; count
    [confirm] aye book em => yes
    [confirm] hang fire our kid might want one => wait
    [made] add our kid so thats 3 => amend; guests = 3
    ref was a joke last week => off topic

- noun: flight / plane
  names: SK204 Dawn / Redeye 88 / Island Hop 3 / Sunseeker 510 / CityLink 12 / Polar 771
  book: ticket
  slots:
    flying to:
      type: category
      also: destination
      values: lisbon = portugal / oslo = norway / athens = greece / dublin = ireland / malta
      say: to {}
      ask: where's it going
    travel date:
      type: date
      also: flies on
      say: on {}
      ask: what day does it fly
    takeoff:
      type: time
      also: departure
      range: 05:00 23:00
      say: taking off {}
      ask: when does it take off
    stops:
      type: number
      also: layovers
      range: 0 2
      unit: stops
      low: few / fewer / fewest
      high: many / more / most
      say: with {}
      ask: is it non stop
    bag kg:
      type: number
      also: baggage allowance
      range: 0 32
      unit: kg
      low: small / smaller / smallest
      high: generous / more generous / most generous
      say: with {} of luggage
      ask: how much luggage can i take
    cabin:
      type: category
      also: class
      values: economy = coach, standard / premium / business
      say: in {}
      ask: what class is it
    refundable:
      type: yesno
      also: flexible
      yes: that i can get refunded
      ask: do i get my money back if i cancel it
    fare:
      type: price
      also: price
      range: 29 890
      per: person
  said: |
    greece 3 may nonstop => flying to = athens; travel date = 3 may; stops = 0
    plans might change so needs to be refundable, oslo, business => refundable = yes; flying to = oslo; cabin = business
    im not getting up at 4 again. 9am onwards => takeoff: at least 9am
    23kg bag min, max 1 stop, below 200 => bag kg: at least 23; stops: at most 1; fare: under 200
    cheapest to portugal dont care when => lowest fare; flying to = lisbon; any travel date
    2 of us to rome => guests = 2; flying to = rome
    extra legroom, im 6ft5 => wish extra legroom
    between the 4th and the 9th => travel date: between the 4th | the 9th
    [offer] whats the luggage situation => ask bag kg
    [offer] direct? => ask stops
    [offer] if i pull out do i lose the fare => ask refundable
    [offer] wifi onboard? => about wifi
    [offer] 10kg wont cover my shoes => higher bag kg
    [offer] two layovers is brutal => lower stops
    [offer] total for three passengers => guests = 3; total
    when does sk204 leave => called sk204; ask takeoff
    [list] latest departure of those => which highest takeoff
    [list] book the 2nd for Ines Carvalho => book; pick 2; customer = ines carvalho
    where do you fly => values flying to
    how many go to malta tomorrow => flying to = malta; travel date = tomorrow; count
    [ask cabin] cattle class => cabin = economy
    [ask guests] one => guests = 1
    [proposal] ok a stop is acceptable => yes
    [confirm] before i say yes, is it refundable => wait; ask refundable
    [confirm] everything ok => yes
    [made] wrong email on it, should be ines.c@example.com => amend; email = ines.c@example.com
    [cancel] confirm cancellation => yes
    your airline lost my case and i want compensation => person
    whats the weather in dublin => off topic
    sister's due on the 20th so i want to be in dublin by then, fly on or before the 18th, hand luggage only so bags dont matter => flying to = dublin; travel date: at most the 18th; any bag kg
    anything but economy, my back wont take it => cabin: not economy
    [offer] what day was that again => ask travel date
    [offer] is there one later in the week => higher travel date
    [offer] cheaper AND direct please => lower fare; stops = 0
    [list] which lets me take more luggage => which highest bag kg
    what do flights to oslo usually cost => flying to = oslo; values fare
    [ask customer] as on passport: Maria del Carmen Soto => customer = maria del carmen soto
    scratch the refundable bit => drop refundable
