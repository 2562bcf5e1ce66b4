# Invented tables and messages, model-written.
- noun: room / hotel room
  names: The Garret / Harbour Double / Room 12 / Orchard Suite / Snug Single / Captain's Twin
  book: stay
  slots:
    bed:
      type: category
      also: bed type
      values: single / double / twin = separate beds, two singles / king = king size
      say: with a {} bed
      ask: what sort of bed is in it
    max occ:
      type: number
      also: sleeps / occupancy
      range: 1 5
      unit: people
      low: small / smaller / smallest
      high: big / bigger / biggest
      say: that sleeps {}
      ask: how many can stay in it
      capacity: yes
    view:
      type: category
      also: outlook
      values: sea = ocean, over the water / garden / street / courtyard
      say: with a {} view / facing the {}
      ask: what does it look out on
    floor:
      type: number
      also: storey / level
      range: 0 6
      low: low / lower / lowest
      high: high / higher / highest
      say: on floor {}
      ask: how far up is it
    bath:
      type: yesno
      also: tub
      yes: with a bath / with a tub to soak in
      ask: is there a tub
      no: with only a shower
    b and b:
      type: yesno
      also: breakfast
      yes: with breakfast included
      ask: do we get fed in the morning
      no: on a room only basis
    rate:
      type: price
      also: price / tariff
      range: 55 340
      per: night
  said: |
    room for tonight => date = tonight
    me and my sister, we are NOT sharing a bed => party of 2; bed = twin
    Good afternoon. My mother cannot manage stairs so it would have to be the ground floor, and she does like to look at the garden. => floor = 0; view = garden
    sea view king w/ brekkie 3-6 aug => view = sea; bed = king; b and b = yes; date = 3-6 aug
    2 adults 2 kids 3 nights under 150 a night => party of 4; length = 3 nights; rate: under 150
    just dont put me over the street => view: not street
    we never eat breakfast so that doesnt matter => any b and b
    im a light sleeper, away from the lift please => wish away from the lift
    third floor or above => floor: at least 3
    [offer] can you see the water from it => ask view
    [offer] is that with breakfast or is it extra => ask b and b
    [offer] theres 4 of us, would we all fit => party of 4; ask max occ
    [offer] got a kettle? => about kettle
    [offer] lovely, have you got it on the 17th for two nights => date = the 17th; length = two nights; free
    [offer] bit steep for one night innit => lower rate
    [offer] we'll have two of them => book; take 2
    [list] whichever's highest up => which highest floor
    garret, 9 to 11 may, name of Hollis, 07700 900118 => called garret; date = 9 to 11 may; customer = hollis; phone = 07700 900118
    [ask length] 4 => length = 4
    [ask date] we arrive thursday week => date = thursday week
    [open] before i go on, is there a bath => ask bath
    [open] and all in thats how much => total
    [confirm] thats three nights, i said two => amend; length = two
    [confirm] yes provided i can cancel for free => wait
    [confirm] perfect go ahead => yes
    [made] we'd like to stay on an extra night => longer by an extra night
    [made] need to change when we're coming => amend date
    what time's checkout => faq
    is there room for improvement in my essay => off topic
    We stayed 2 years ago in room 12 and it was lovely, is that one free on 5 October? => called room 12; date = 5 october; free
    driving down after work on friday so wont get there till 11, two nights, just me, nothing fancy, 90 a night at most => date = friday; length = two nights; party of 1; rate: at most 90
    after a day's walking i need a long soak => bath = yes
    we'd rather not pay for breakfast, room only => b and b = no
    [offer] is it two beds or one => ask bed
    [offer] im not climbing all those stairs => lower floor
    [offer] before i book, whats your policy if we have to cancel => faq
    [open] we'll have the same but starting a day later => later by a day
    [confirm] yes. oh and can we have a cot => yes; about cot
    [made] if i cancelled would i be charged => faq
    [made] please do not cancel it, i only want to see the dates => recall

- noun: pitch / plot / spot
  names: Badger Corner / Top Field 7 / Willow Bank / Hardstanding B / The Hollow / Skylark
  book: stay
  slots:
    surface:
      type: category
      also: ground
      values: grass / gravel = hardstanding / sand / bark = woodchip
      say: on {}
      ask: what's the ground like
    takes:
      type: list
      also: suitable for / unit type
      values: tent / caravan = tourer / campervan = motorhome, van / trailer tent
      say: for a {}
      ask: what can i put on it
    ehu:
      type: yesno
      also: hook up / electric
      yes: with electric / with a hook up
      ask: can we plug in
      no: that is off grid
    dogs:
      type: yesno
      also: dogs allowed
      yes: that takes dogs / where the dog can come
      ask: can we bring the dog
      no: that is dog free
    to toilets:
      type: number
      also: distance to toilets
      range: 10 400
      unit: m / metres
      low: near / nearer / nearest
      high: far / further / furthest
      say: "{} from the toilets"
      ask: how far is the loo
    size:
      type: number
      also: area
      range: 40 200
      unit: sq m / square metres
      low: small / smaller / smallest
      high: big / bigger / biggest
      say: of {}
      ask: how much space is there
    nightly:
      type: price
      also: price
      range: 12 55
      per: night
  said: |
    motorhome + power => takes = campervan; ehu = yes
    bringing our spaniel and a big old tent, grass if poss => dogs = yes; takes = tent; surface = grass
    with a 4 yr old i dont want a trek to the loos at 3am, within 50m => to toilets: at most 50
    my daughter is terrified of dogs so a dog free bit => dogs = no
    need to run my cpap machine overnight => ehu = yes
    100 sqm at the least and no more then 30 pound => size: at least 100; nightly: at most 30
    we can live without electric => any ehu
    anywhere we can have a campfire => wish campfire
    what have u got free bank holiday weekend => date = bank holiday weekend; free
    [offer] thats miles from the toilets => lower to toilets
    [offer] will a caravan go on it => ask takes
    [offer] is it shaded => about shaded
    [offer] dog ok? and is there power => ask dogs; ask ehu
    [offer] our awning wont fit on that => higher size
    [offer] ok book, 12th july, a week => book; date = 12th july; length = a week
    when's skylark next available => called skylark; next free
    [list] the roomiest => which highest size
    [list] how do those two differ => compare
    how many have hookup => ehu = yes; count
    [ask ehu] no we're fine without => any ehu
    [ask customer] de Vries => customer = de vries
    [open] sry 5 nights not 4 => length = 5 nights
    [confirm] all correct => yes
    [confirm] wrong phone number => amend phone
    [made] forecast is awful, we'll leave a day early, so one night less => shorter by one night
    [made] scrub that booking => cancel
    [cancel] hmm would i get my money back? => faq
    [proposal] yeah gravel's ok => yes; surface = gravel
    help me with my sales pitch => off topic
    towing a 7m tourer, dont want to get bogged down so hardstanding, leccy, 8th to the 15th => takes = caravan; surface = gravel; ehu = yes; date = 8th to the 15th
    we left the dog with my mum this time so thats not an issue => any dogs
    not right next to the bogs, 100m away at least => to toilets: at least 100
    [offer] sorry is that per night? how much => ask nightly
    [offer] would we be on grass => ask surface
    [list] neither really, is there something bigger => no; higher size
    [ask date] dunno, when have you got space => next free
    [confirm] everything's right apart from the email => amend email
    [made] loving it here, can we stop another 2 nights => longer by another 2 nights
    how many pitches are there altogether and what do they cost => count; values nightly

- noun: dorm / bed / bunk
  names: Attic Six / Blue Dorm / The Long Room / Pod Row A / Sisters Four / Backyard Eight
  book: stay
  slots:
    gender:
      type: category
      also: dorm type
      values: mixed / female = women only, girls / male = men only
      say: that is {}
      ask: who shares it
    beds in room:
      type: number
      also: dorm size
      range: 2 16
      unit: beds
      low: small / smaller / smallest
      high: big / bigger / biggest
      say: with {}
      ask: how many others are in there
    facilities:
      type: list
      also: amenities
      values: locker / curtain = privacy screen / reading light / socket = plug, charger point / ensuite = own bathroom
      say: with a {}
      ask: what does it have
    price:
      type: price
      range: 11 48
      per: night
  said: |
    girls only dorm pls => gender = female
    hola i need bed for tomorow, 2 night, the most cheap => date = tomorow; length = 2 night; lowest price
    max 6 beds, locker and curtain => beds in room: at most 6; facilities: all locker | curtain
    travelling w a pricey camera so need somewhere to lock it up => facilities = locker
    mixed is fine whatever, under 20 => gender = mixed; price: under 20
    i want a bottom bunk => wish bottom bunk
    3 beds for me n my mates => take 3
    fewer than eight beds in the room => beds in room: under 8
    [offer] how many ppl would i be sharing with => ask beds in room
    [offer] is there guys in it => ask gender
    [offer] too many ppl, smaller dorm? => lower beds in room
    [offer] can i charge my phone by the bed => ask facilities
    [offer] towels included? => about towels
    [offer] sweet ill take it => book
    [offer] damage for 5 nights all in? => length = 5 nights; total
    [list] last 1 => pick last
    [list] whats the cheaper of the two => which lowest price
    show all the dorms => list
    pod row a free on sat? => called pod row a; date = sat; free
    [ask customer] Thiago Almeida, thiago.a@example.org => customer = thiago almeida; email = thiago.a@example.org
    [ask date] not sure yet, checking my train => wait
    [ask gender] dont care => any gender
    [confirm] ya => yes
    [confirm] nah => no
    [made] missed my bus, arriving a day later => later by a day
    [made] did that go through? what do i have => recall
    is there a curfew => faq
    r u a real person => help
    last hostel was 14 snoring dudes never again. 4 beds max no men => beds in room: at most 4; gender = female
    bonjour, is possible a bed from 3 to 7 june with own bathroom => date = 3 to 7 june; facilities = ensuite
    got 30 euro for tonight thats it => price: at most 30; date = tonight
    [offer] lockers? => ask facilities
    [offer] wait what => repeat
    [list] wich 1 has less ppl => which lowest beds in room
    [open] lol wrong name thats my ex, put Sam Achterberg => customer = sam achterberg
    [confirm] k => yes
    [confirm] ya but 3 nights => amend; length = 3 nights
    [made] met some ppl, leaving 2 nights early => shorter by 2 nights

- noun: kennel / run / suite
  names: Bramble Run / Paws Penthouse / Block C 4 / The Den / Meadow View / Quiet End
  book: stay
  slots:
    for:
      type: category
      also: animal / species
      values: dog = puppy, labrador / cat = kitten / rabbit = bunny
      say: for a {}
      ask: which animals is it for
    max kg:
      type: number
      also: weight limit
      range: 5 70
      unit: kg / kilos
      low: small / smaller / smallest
      high: large / larger / largest
      say: taking up to {}
      ask: how big a pet can go in it
    heated:
      type: yesno
      also: heating
      yes: with heating / that is kept warm
      ask: does it get cold at night
    walks:
      type: number
      also: walks per day
      range: 0 4
      unit: walks
      low: few / fewer / fewest
      high: many / more / most
      say: with {} a day
      ask: how often do they get out
    webcam:
      type: yesno
      also: camera
      yes: with a webcam / where i can check in online
      ask: can i watch him from my phone
    fee:
      type: price
      also: price
      range: 14 60
      per: night
  said: |
    off to spain for a fortnight and need somewhere for the cat => length = a fortnight; for = cat
    elderly greyhound, really feels the cold => for = dog; heated = yes
    at least 2 walks a day, 35 a night or below => walks: at least 2; fee: at most 35
    needs to take a 45kg dog => max kg: at least 45; for = dog
    id like to be able to see her while im away => webcam = yes
    do u board ferrets => for = ferrets
    he has to have insulin twice a day => wish insulin twice a day
    camera's not important, drop that => drop webcam
    [offer] only one walk?? he'd go mad => higher walks
    [offer] is it warm in there => ask heated
    [offer] whats the weight limit and the nightly cost => ask max kg; ask fee
    [offer] can she bring her own blanket => about own blanket
    [offer] describe it for me => describe
    [offer] fine. dec 22 till dec 28 => date = dec 22 till dec 28
    does the den have a camera => called the den; ask webcam
    [list] which gets the most exercise => which highest walks
    [list] third, is it available from monday => pick 3; date = monday; free
    what animals do you take => values for
    [ask length] ten nights => length = ten nights
    [ask phone] best number is my wifes, 07700 900765 => phone = 07700 900765
    [open] actually can we stop, my neighbour says she'll have him => cancel
    [confirm] yes thats right thank you => yes
    [confirm] can you make it from the 23rd => amend; date = the 23rd
    [made] flight's delayed, can he stay 2 more nights => longer by 2 more nights
    [made] i need to alter my booking => amend
    [cancel] yes cancel => yes
    do they need their jabs up to date => faq
    she came home with fleas last time and nobody has called me back => person
    We fly on the 6th and it's for 9 nights. He's a 30 kilo boxer and needs 3 walks minimum or he eats the furniture. => date = the 6th; length = 9 nights; max kg: at least 30; for = dog; walks: at least 3
    she has a thick coat, heating is neither here nor there => any heated
    [offer] would i be able to see him on my phone => ask webcam
    [offer] thats more than our hotel => lower fee
    [offer] whats the bill for a week going to look like => length = a week; total
    [ask customer] the cat is Mabel, I'm Joan Tully => customer = joan tully
    [confirm] i think so. let me look at the tickets => wait
    [confirm] no changes, go ahead => yes
    [made] we're back sooner than expected => shorter
    [cancel] i only wanted to change it not cancel it => no; amend

- noun: berth / mooring
  names: Pontoon A3 / Outer Wall / Heron Reach / Visitor 9 / Swing Buoy 2 / Inner Basin East
  book: stay
  slots:
    loa:
      type: number
      also: max length / boat length
      range: 6 24
      unit: m / metres
      low: short / shorter / shortest
      high: long / longer / longest
      say: for a boat of {}
      ask: how long a boat will it take
    depth:
      type: number
      also: draught
      range: 1.0 5.0
      unit: m / metres
      low: shallow / shallower / shallowest
      high: deep / deeper / deepest
      say: with a depth of {}
      ask: how much water is there at low tide
    kind:
      type: category
      also: mooring type
      values: pontoon = walk ashore / buoy = swinging / quay = harbour wall
      say: on a {}
      ask: can i step ashore from it
    services:
      type: list
      also: utilities
      values: shore power = electric / water = tap / wifi / pump out
      say: with {}
      ask: what's laid on
    dues:
      type: price
      also: price
      range: 15 120
      per: night
  said: |
    11m yacht drawing 1.9 => loa: at least 11; depth: at least 1.9
    want to walk ashore, need electric and water => kind = pontoon; services: all shore power | water
    eta friday, stopping three nights, anything but a buoy => date = friday; length = three nights; kind: not buoy
    wifi or power, one of the two => services: either wifi | shore power
    sheltered from a southwesterly => wish sheltered from a southwesterly
    deepest you have => highest depth
    dues south of forty => dues: under 40
    need a berth => find
    [offer] we'd be aground on that => higher depth
    [offer] what've i got under the keel at low water => ask depth
    [offer] is there a tap => ask services
    [offer] port or starboard side to? => about port or starboard side
    [offer] roger, book it => book
    [offer] anyone on it tomorrow night? => date = tomorrow night; free
    [offer] not there thanks => no
    compare outer wall with visitor 9 => called outer wall; called visitor 9; compare
    [list] which takes the longer boat => which highest loa
    [list] first => pick 1
    give me all pontoons with depths => list; kind = pontoon; ask depth
    what range of dues => values dues
    [ask customer] skipper is R. Maddox => customer = r. maddox
    [ask loa] twelve and a half metres => loa: at least 12.5
    [confirm] affirmative => yes
    [confirm] stand by => wait
    [made] made good time, bring it forward one day => earlier by one day
    [made] total owing? => total
    what vhf channel are you on => faq
    say again => repeat
    single handed and getting on a bit so id much prefer a pontoon, she's 9.5 overall, one night, tomorrow => kind = pontoon; loa: at least 9.5; length = one night; date = tomorrow
    holding tank's full => services = pump out
    2m of water or more and dues not above 55 => depth: at least 2; dues: at most 55
    [offer] would a 14 metre fit => ask loa
    [offer] need the dinghy to get ashore from that one? => ask kind
    [list] what about the other => pick other
    [confirm] negative => no
    [made] weathered in. staying on till it blows through, say three nights more => longer by three nights
    disregard my last => undo
    out => bye

- noun: parking space / space / car park
  names: Long Stay North / Terminal Deck / Meet and Go / Green Lot / Valet Plus / Perimeter 2
  book: stay
  slots:
    service:
      type: category
      also: type
      values: park and ride = shuttle bus / meet and greet = valet / on site = walk to terminal
      say: with {}
      ask: how does it work when i arrive
    transfer:
      type: number
      also: transfer time
      range: 0 30
      unit: minutes / mins
      low: quick / quicker / quickest
      high: slow / slower / slowest
      say: "{} from the terminal"
      ask: how long to get to departures
    covered:
      type: yesno
      also: undercover
      yes: under cover / with a roof
      ask: is it indoors
      no: in the open air
    ev:
      type: yesno
      also: ev charging
      yes: with a charger / for an electric car
      ask: can i charge the car there
    headroom:
      type: number
      also: height limit
      range: 1.8 3.2
      unit: m / metres
      low: low / lower / lowest
      high: high / higher / highest
      say: with headroom of {}
      ask: is there a height barrier
    per day:
      type: price
      also: price
      range: 5 38
      per: day
  said: |
    parking 4th to 18th sept => date = 4th to 18th sept
    driving an electric and will arrive nearly flat => ev = yes
    no shuttle buses, not with three kids and a buggy => service: not park and ride
    van's 2.4 high => headroom: at least 2.4
    undercover, ten mins from terminal tops, under a tenner a day => covered = yes; transfer: at most 10; per day: under 10
    cheap as chips please dont care how far => lowest per day; any transfer
    I would prefer to keep my keys => wish keep my keys
    [offer] 25 mins is a joke => lower transfer
    [offer] is the car left outside => ask covered
    [offer] do i get a bus or what => ask service
    [offer] cctv? => about cctv
    [offer] whats that come to for 8 days => length = 8 days; total
    [offer] yes but i do need a charger => yes; ev = yes
    how far's green lot from the terminal and will a roof box get under => called green lot; ask transfer; ask headroom
    [list] closest one => which lowest transfer
    [list] none of those, others? => no; list
    [list] second from the top => pick 2
    how many options are covered => covered = yes; count
    [ask date] flying out 2/3 => date = 2/3
    [ask email] j dot whitlock at example dot com => email = j dot whitlock at example dot com
    [ask covered] not bothered => any covered
    [open] jo whitlock 07700900333 => customer = jo whitlock; phone = 07700900333
    [confirm] confirm => yes
    [confirm] looks right but use my work email jw@example.net => amend; email = jw@example.net
    [made] airline moved us to the 6th => amend; date = the 6th
    [made] coming home early, knock 3 days off => shorter by 3 days
    [cancel] wait no dont => no
    is my flight on time => off topic
    flight's at 6 on the 10th, back the 17th, so 10th to 17th, dont want to faff so someone take the car off me at the door => date = 10th to 17th; service = meet and greet
    just had it resprayed dont want it sat in the rain => covered = yes
    its a petrol so i dont need a charger => any ev
    [offer] 2.1 roof box ok? => ask headroom
    [offer] is that the best you can do on price => lower per day
    [list] whats the cheapest of those and how far is it => which lowest per day; ask transfer
    [ask length] 11 days i think, yes 11 => length = 11 days
    [confirm] ive not agreed to anything yet => wait
    [made] ref is PK4417, need to cancel => cancel
    [made] can u resend my booking details => recall
