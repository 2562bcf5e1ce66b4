# Invented tables and messages, model-written.
- noun: car / motor
  names: Veltra 1.2 SE / Corvo Estate / Nimbo City / Halden X5 / Astrel GT / Pico Electric
  slots:
    body:
      type: category
      also: body style
      values: hatchback = hatch / estate = wagon / suv = 4x4, crossover / saloon = sedan / convertible = soft top
      say: that is a {}
      ask: what shape is it
    fuel:
      type: category
      also: engine
      values: petrol = gas, unleaded / diesel / hybrid / electric = ev, battery
      say: running on {}
      ask: what does it run on
    trans:
      type: category
      also: gearbox / transmission
      values: manual = stick shift / automatic = auto
      say: with a {} gearbox
      ask: is it an auto
    miles:
      type: number
      also: mileage
      range: 2000 140000
      unit: miles
      low: low mileage / lower mileage / lowest mileage
      high: high mileage / higher mileage / highest mileage
      say: with {} on the clock
      ask: how far has it been driven
    yr:
      type: number
      also: year / reg
      range: 2008 2025
      low: old / older / oldest
      high: new / newer / newest
      say: from {}
      ask: how old is it
    doors:
      type: number
      range: 2 5
      unit: doors
      say: with {}
      ask: how many doors has it
    owners:
      type: number
      also: previous owners
      range: 1 6
      unit: owners
      low: few / fewer / fewest
      high: many / more / most
      say: with {}
      ask: how many people have had it
    asking:
      type: price
      also: price
      range: 1800 42000
    history:
      type: text
      also: service history
      ask: has it been serviced
  said: |
    auto under 8k => trans = automatic; asking: under 8000
    diesel estate 2018 onwards less than 60k on the clock 12 grand max => fuel = diesel; body = estate; yr: at least 2018; miles: under 60000; asking: at most 12000
    my licence doesnt cover manuals => trans = automatic
    daughter just passed her test, want a little hatch for her, wouldnt want to go past 4500 => body = hatchback; asking: at most 4500
    one owner 5 door => owners = 1; doors = 5
    done with petrol stations. going fully battery => fuel = electric
    nothing older than 2020 and no diesels => yr: at least 2020; fuel: not diesel
    needs a towbar => wish towbar
    up the budget to 15 thousand => asking: at most 15000
    [offer] whats it done => ask miles
    [offer] been to the moon and back that one => lower miles
    [offer] what plate is it, and how many keepers => ask yr; ask owners
    [offer] full service history? => ask history
    [offer] ever been in a crash => about crash
    [offer] got the same but newer => higher yr
    [offer] stick? => ask trans
    [offer] yeah ok, is there one in hybrid tho => yes; fuel = hybrid
    is the corvo a diesel => called corvo; ask fuel
    which is newer the nimbo or pico => called nimbo; called pico; which highest yr
    [list] least miles => which lowest miles
    [list] 5th => pick 5
    how many suvs on the forecourt => body = suv; count
    whats ur cheapest convertible => lowest asking; body = convertible
    [ask fuel] petrol or hybrid => fuel: either petrol | hybrid
    [ask miles] under fifty thou => miles: under 50000
    [proposal] no ill keep looking elsewhere, bye => no; bye
    do you take part ex => faq
    how do i change a tyre => off topic
    currently in a 2012 diesel with 130k on it and want the opposite really, petrol, 2021 or newer, 30000 miles tops => fuel = petrol; yr: at least 2021; miles: at most 30000
    dont show me anything with more than 2 owners => owners: at most 2
    wind in my hair this summer, 15k to play with => body = convertible; asking: at most 15000
    left leg's no good since the accident so no clutch => trans = automatic
    between 5 and 7 grand => asking: between 5000 | 7000
    [offer] 5 doors on that or 3 => ask doors
    [offer] its had more owners than ive had hot dinners => lower owners
    [offer] hmm. and the price? => ask asking
    [list] is the second one an auto => pick 2; ask trans
    whats the newest estate under 10k => highest yr; body = estate; asking: under 10000
    take mileage out of the equation => drop miles

- noun: van / vehicle
  names: Loadstar SWB / Big Lifter / Citymate / Crew 6 / Tipper T2 / Luton Max
  book: hire
  slots:
    load space:
      type: number
      also: volume / capacity
      range: 3 22
      unit: cubic metres / m3
      low: small / smaller / smallest
      high: big / bigger / biggest
      say: holding {}
      ask: how much fits in the back
    payload:
      type: number
      also: max load
      range: 500 1600
      unit: kg
      say: that carries {}
      ask: how much weight can it take
    seats:
      type: number
      range: 2 7
      unit: seats
      say: with {}
      ask: how many can ride in it
      capacity: yes
    tail lift:
      type: yesno
      also: lift
      yes: with a tail lift
      ask: is there a lift on the back
    gearbox:
      type: category
      also: transmission
      values: manual / automatic = auto
      say: that is {}
      ask: does it have a clutch
    day rate:
      type: price
      also: price
      range: 35 160
      per: day
  said: |
    van for saturday => date = saturday
    moving house, biggest thing you have, 28th for 2 days => highest load space; date = 28th; length = 2 days
    shifting a piano so need the lifty thing on the back => tail lift = yes
    must carry 1200kg and have 3 seats => payload: at least 1200; seats: at least 3
    five of us going to site => party of 5
    10 cube or more, auto, 80 a day tops => load space: at least 10; gearbox = automatic; day rate: at most 80
    can manage without the lift => any tail lift
    one i can take to france => wish take to france
    [offer] sofa wont go in that => higher load space
    [offer] what weight will it take => ask payload
    [offer] is mileage unlimited => about mileage
    [offer] how many up front, and is it manual => ask seats; ask gearbox
    [offer] available tmrw? => date = tmrw; free
    [offer] right book that mon to weds => book; date = mon to weds
    how much would the citymate be for a week in total => called citymate; length = a week; total
    [list] which carries more weight => which highest payload
    [list] go with the first, name's Gaz Pritchard => pick 1; book; customer = gaz pritchard
    show me the fleet => list
    [ask length] only the one day => length = one day
    [ask date] 1st of next month => date = 1st of next month
    [ask tail lift] would help yeah => tail lift = yes
    [open] hang on someones at the door => wait
    [open] 01632 960221 and gaz@example.com => phone = 01632 960221; email = gaz@example.com
    [confirm] bang on => yes
    [confirm] yes if its got a full tank => wait
    [made] completion's slipped a week => later by a week
    [made] need it for longer => longer
    [cancel] actually ill hang onto it => no
    how old do you have to be to hire => faq
    daughter's off to uni, 200 miles each way, only boxes so nothing huge, 6 cubic metres is the most id want, sept 14, 2 days => load space: at most 6; date = sept 14; length = 2 days
    collecting a tonne of slabs, so 1000kg => payload: at least 1000
    [offer] wont take the weight of my stuff => higher payload
    [offer] would i need to lift everything in by hand => ask tail lift
    [offer] dont book it yet just tell me if its there friday => date = friday; free
    [open] sorry who am i talking to, is this a bot => help
    [confirm] not that van, the other one => amend; pick other
    [confirm] yeah all fine cheers => yes
    [made] wont need it as long as i thought => shorter
    [made] can i get it a couple days sooner => earlier by a couple days

- noun: boat / craft
  names: Kingfisher / Lazy Daisy / Sea Sprite 18 / Otter II / Marigold / Blue Streak
  book: hire
  slots:
    type:
      type: category
      also: boat type
      values: rowing boat = rowboat / motor launch = motorboat / sailing dinghy = sailboat / canoe = kayak / pedalo = pedal boat
      say: that is a {}
      ask: what sort of boat is it
    persons:
      type: number
      also: capacity
      range: 1 12
      unit: people
      low: small / smaller / smallest
      high: large / larger / largest
      say: for {}
      ask: how many can go aboard
      capacity: yes
    licence needed:
      type: yesno
      also: licence
      yes: that needs a licence
      ask: do i need a licence for it
      no: that anyone can drive
    hp:
      type: number
      also: engine power
      range: 0 150
      unit: hp / horsepower
      low: slow / slower / slowest
      high: powerful / more powerful / most powerful
      say: with {}
      ask: how big is the engine
    on board:
      type: list
      also: equipment
      values: canopy = sun shade / toilet = loo / cool box / swim ladder
      say: with a {}
      ask: what's on board
    price:
      type: price
      range: 20 380
      per: day
  said: |
    kayak => type = canoe
    hen do, 9 of us, defo need a loo on it => party of 9; on board = toilet
    never driven a boat and have no papers of any kind => licence needed = no
    motorboat 50hp plus with shade and a ladder => type = motor launch; hp: at least 50; on board: all canopy | swim ladder
    me, hubby and the twins on sunday => party of 4; date = sunday
    no rowing, my back's gone => type: not rowing boat
    good for fishing => wish fishing
    2 pedalos => take 2; type = pedalo
    [offer] can any idiot drive it or do u need a ticket => ask licence needed
    [offer] want more oomph => higher hp
    [offer] is there a toilet => ask on board
    [offer] are lifejackets provided => about lifejackets
    [offer] would six be too many for it => ask persons
    [offer] whens she next free => next free
    [offer] aye go on, 5 august => yes; date = 5 august
    otter ii - engine size? => called otter ii; ask hp
    [list] which holds the most => which highest persons
    [list] tell me about the last => pick last; describe
    what types of boat are there => values type
    [ask persons] three adults and a child => party of 4
    [ask customer] Mrs Abernethy => customer = mrs abernethy
    [proposal] alright without the canopy then => yes; drop on board
    [confirm] that's the wrong day => amend date
    [confirm] book it => yes
    [made] can we swap to next sunday => amend; date = next sunday
    [made] remind me which boat we've got => recall
    what if it rains on the day => faq
    whatever floats your boat => none
    grandad's 80th, he was in the navy, eleven of us, something with an engine and shade, 2nd july => party of 11; type = motor launch; on board = canopy; date = 2nd july
    ive got my licence so either is fine => any licence needed
    20 horses or less, im not a speed demon => hp: at most 20
    [offer] do we have to row it => ask type
    [offer] we'd sink that, theres too many of us => higher persons
    [offer] and for 2 days that'd be? => length = 2 days; total
    [list] whats the other one again => pick other
    [ask phone] 07700 900 321, and its Fenwick with a w => phone = 07700 900 321; customer = fenwick
    [confirm] all shipshape => yes
    [made] storm's forecast, can we postpone => later

- noun: campervan / camper / motorhome
  names: Dolly / Wanderer 600 / Highland Roamer / Pop Top Pete / Grand Tour / Microvan
  book: hire
  slots:
    berths:
      type: number
      also: sleeps
      range: 2 7
      unit: people
      low: small / smaller / smallest
      high: big / bigger / biggest
      say: sleeping {}
      ask: how many beds has it
      capacity: yes
    overall length:
      type: number
      also: vehicle length
      range: 4.2 8.5
      unit: m / metres
      low: short / shorter / shortest
      high: long / longer / longest
      say: measuring {}
      ask: how long is it
    kit:
      type: list
      also: fitted with
      values: shower / toilet = loo / oven / heater = heating / solar panel / awning
      say: with a {}
      ask: what's it fitted with
    pets:
      type: yesno
      also: pet friendly
      yes: that allows pets
      ask: can the dog come
    mpg:
      type: number
      also: economy
      range: 20 48
      unit: mpg
      low: thirsty / thirstier / thirstiest
      high: economical / more economical / most economical
      say: doing {}
      ask: what's it like on fuel
    rate:
      type: price
      also: price
      range: 60 220
      per: day
  said: |
    family of five, ten days from 20 july => party of 5; length = ten days; date = 20 july
    refuse to use campsite bogs, own shower and loo => kit: all shower | toilet
    ferry charges more over 6m so keep it to that => overall length: at most 6
    scotland in february so heating obv, and our lab is coming => kit = heater; pets = yes
    35mpg or better & not more than 110 per day => mpg: at least 35; rate: at most 110
    a proper retro looking one => wish retro looking
    we'd like a camper => find
    [offer] id never park that => lower overall length
    [offer] does it drink fuel => ask mpg
    [offer] can you cook a roast in it, is there an oven => ask kit
    [offer] isofix? => about isofix
    [offer] how many sleep in it and are cats allowed => ask berths; ask pets
    [offer] is that taken over easter => date = easter; free
    [offer] what else you got => another
    dolly or pop top pete, which is less per day => called dolly; called pop top pete; which lowest rate
    [list] hmm the 3rd. total for 6 days? => pick 3; length = 6 days; total
    how many allow dogs => pets = yes; count
    forget the length limit => drop overall length
    [ask date] june 2nd through june 9th => date = june 2nd through june 9th
    [ask email] i dont have one => no
    [ask pets] no pets with us => any pets
    [open] Anneke Brouwer is the name => customer = anneke brouwer
    [confirm] one sec checking with my partner => wait
    [confirm] make it 12 days and start on the 21st => amend; length = 12 days; date = the 21st
    [made] add two days on the end => longer by two days
    [made] i wish to cancel, my husband is unwell => cancel
    is insurance part of the price with you lot => faq
    never done this before!! 2 adults and a 6 year old, nervous about driving anything big so under 5.5m, want a loo, first week of august => party of 3; overall length: under 5.5; kit = toilet; date = first week of august
    we'll be off grid so solar's a must, dont care about an oven => kit = solar panel
    [offer] 22 to the gallon, we'd spend the holiday at the pumps => higher mpg
    [offer] where does everyone sleep, how many beds => ask berths
    [offer] i take it dogs are a no => ask pets
    [list] Could you put prices next to those? => list; ask rate
    [open] hold that thought, kettle's boiling => wait
    [confirm] ooh yes exciting => yes
    [confirm] id say yes but the price seems off => wait
    [made] whats the grand total again and my reference => total; recall

- noun: tyre / tire
  names: GripMax 4S / Roadline Eco / Nordic Claw / Sportiva Z / Budget B1 / Trail AT
  slots:
    rim:
      type: number
      also: rim size / wheel size
      range: 13 21
      unit: inch / inches
      low: small / smaller / smallest
      high: large / larger / largest
      say: for {} wheels
      ask: what wheel does it fit
    width:
      type: number
      also: section width
      range: 155 295
      unit: mm
      low: narrow / narrower / narrowest
      high: wide / wider / widest
      say: "{} wide"
      ask: how wide is it
    season:
      type: category
      values: summer / winter = snow, ice / all season = all year
      say: for {}
      ask: is it ok in snow
    db:
      type: number
      also: noise
      range: 66 75
      unit: db / decibels
      low: quiet / quieter / quietest
      high: loud / louder / loudest
      say: rated at {}
      ask: how noisy is it
    runflat:
      type: yesno
      also: run flat
      yes: that i can drive on when punctured
      ask: is it a run flat
      no: that is not a run flat
    each:
      type: price
      also: price
      range: 42 290
  said: |
    205 wide 16 rim => width = 205; rim = 16
    driving to the alps in jan => season = winter
    4 all year tyres, 17s, under 100 each => take 4; season = all season; rim = 17; each: under 100
    car has no spare so they have to be runflats => runflat = yes
    no run flats, ride's horrible => runflat = no
    70db or quieter => db: at most 70
    sorry 18 not 17 => rim = 18
    good on mud => wish good on mud
    [offer] much road noise? => ask db
    [offer] how many miles will i get out of it => about how many miles
    [offer] can you beat that price => lower each
    [offer] is it a winter one => ask season
    [offer] need wider => higher width
    [offer] a pair then => take 2
    price on nordic claw => called nordic claw; ask each
    [list] quietest of em => which lowest db
    [list] run me through the differences => compare
    [list] next lot => list
    what rim sizes u stock => values rim
    [ask width] 225 => width = 225
    [ask season] dunno mate => any season
    [proposal] fine => yes
    is fitting included at your garage => faq
    im so tired today => off topic
    reset => restart
    sidewall says 195 and then R15, need two, cheapest youve got => width = 195; rim = 15; take 2; lowest each
    cant be bothered swapping twice a year => season = all season
    got quoted 120 each elsewhere so has to be below that => each: under 120
    [offer] can i limp home on it after a nail => ask runflat
    [offer] motorway drone does my head in, quieter => lower db
    [offer] thats for a 17 yeah => ask rim
    [list] ones at the top => pick 1
    dont need em to be runflat => any runflat
    whyve you given me winters => why
    right thats me sorted ta => thanks

- noun: part / spare
  names: Brake Pad Set BP220 / Alternator AL9 / Filter OF31 / Wiper Twin 24 / Clutch Kit CK5 / Headlamp HL7
  slots:
    cat:
      type: category
      also: category / system
      values: brakes = pads, discs / electrical = battery, alternator / engine / lighting = bulbs, lamps / suspension = shocks, springs
      say: for the {}
      ask: what system is it for
    fits:
      type: list
      also: compatible with / models
      values: veltra / corvo / nimbo / halden
      say: for a {}
      ask: what cars does it fit
    cond:
      type: category
      also: condition
      values: new = brand new / used = second hand / reconditioned = refurbished, recon
      say: that is {}
      ask: is it new
    oem:
      type: yesno
      also: genuine
      yes: from the original maker
      ask: is it a genuine part
      no: that is aftermarket
    warranty:
      type: number
      also: guarantee
      range: 0 36
      unit: months
      low: short / shorter / shortest
      high: long / longer / longest
      say: guaranteed for {}
      ask: how long is it covered
    price:
      type: price
      range: 4 620
    part no:
      type: text
      also: sku / code
      ask: what's the part number
  said: |
    pads for a corvo => cat = brakes; fits = corvo
    mechanic says the shocks have gone on my nimbo, second hand is fine => cat = suspension; fits = nimbo; cond = used
    genuine only, 12 month warranty minimum => oem = yes; warranty: at least 12
    aftermarket, im not paying dealer prices => oem = no
    new or recon under 200 => cond: either new | reconditioned; price: under 200
    nothing used => cond: not used
    exhaust bits => cat = exhaust
    [offer] will it go on a halden => ask fits
    [offer] whats the number for it => ask part no
    [offer] pattern part or the real thing => ask oem
    [offer] bolts in the box? => about bolts
    [offer] 3 months cover isnt much => higher warranty
    [offer] hows it guaranteed n what condition => ask warranty; ask cond
    u have AL9? => called al9
    details on ck5 => called ck5; describe
    [list] longest guarantee wins => which highest warranty
    [list] 1 => pick 1
    list lighting parts with part numbers => list; cat = lighting; ask part no
    how many bits for the veltra => fits = veltra; count
    which models do you cover => values fits
    [ask cond] any => any cond
    [ask fits] its a halden => fits = halden
    wrong part came, second time now. not happy => person
    do you open saturday mornings => faq
    nice one, later => bye
    failed its mot on a headlight, its a 2014 veltra, dont want to spend more than 40 => cat = lighting; fits = veltra; price: at most 40
    one that fits both our cars, nimbo and corvo => fits: all nimbo | corvo
    doesnt need to be genuine => any oem
    [offer] off a scrapper or brand new => ask cond
    [offer] need one each side so 2 => take 2
    [offer] thats not the bit i meant => undo
    [list] any of them genuine => ask oem
    how much is OF31 and whats it fit => called of31; ask price; ask fits
    can you explain what i can ask you => help
    ok => yes
