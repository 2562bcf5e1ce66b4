# Invented tables and messages, model-written.
- noun: plant / shrub
  names: Silver Fern / Moonlight Hosta / Dwarf Fig / Firecracker Salvia / Trailing Jade / Winter Box
  slots:
    light:
      type: category
      also: aspect / position
      values: full sun = sunny, south facing / part shade = dappled / shade = dark corner, north facing
      say: for {}
      ask: how much sun does it need
    where:
      type: category
      also: in or out
      values: indoor = houseplant / outdoor = garden, border
      say: for {} use
      ask: can it live outside
    ht:
      type: number
      also: height
      range: 10 300
      unit: cm
      low: short / shorter / shortest
      high: tall / taller / tallest
      say: growing to {}
      ask: how big does it get
    pet safe:
      type: yesno
      also: non toxic
      yes: that won't poison pets
      ask: is it poisonous to cats
    flowers:
      type: category
      also: flower colour
      values: white / pink / blue / yellow / red
      say: with {} flowers
      ask: what colour does it bloom
    price:
      type: price
      range: 3 85
    watering:
      type: text
      also: water
      ask: how often do i water it
  said: |
    houseplant my cat can chew on without dying => where = indoor; pet safe = yes
    north facing border, gets no sun at all => light = shade; where = outdoor
    want to block out next doors trampoline so 2 metres at least, thats 200cm => ht: at least 200
    pink or white, below 60cm, under a tenner => flowers: either pink | white; ht: under 60; price: under 10
    i cannot abide yellow => flowers: not yellow
    something for the bees => wish for the bees
    i kill everything, need one thats hard to kill => wish hard to kill
    purple flowers => flowers = purple
    we dont have pets so ignore that => drop pet safe
    [offer] is it thirsty => ask watering
    [offer] would it cope on a sunny windowsill => ask light
    [offer] will it take over? how tall => ask ht
    [offer] do slugs go for it => about slugs
    [offer] my puppy eats everything, is this one ok => ask pet safe
    [offer] itd hit the ceiling => lower ht
    [offer] ill have a dozen => take 12
    [offer] pretty! anything like it in blue => flowers = blue
    what colour is the salvia => called salvia; ask flowers
    [list] tallest of those => which highest ht
    [list] could you go through the first one => pick 1; describe
    [list] and the rest => list
    how many shade lovers do you have => light = shade; count
    what flower colours could i have => values flowers
    [ask light] bit of both, its under a tree so dappled => light = part shade
    [ask where] its for the lounge => where = indoor
    [proposal] yes that would be all right => yes
    is there a cafe at the nursery => faq
    where's the nearest power plant => off topic
    thank you dear, goodbye => bye
    Moved in 3 months ago, the front gets baked all day long and I'd like something red, knee high, so no more than 50cm. => light = full sun; flowers = red; ht: at most 50
    bathroom with a tiny window, barely any light => where = indoor; light = shade
    i dont mind the height so long as its under 20 quid => any ht; price: under 20
    [offer] that wont hurt the rabbit will it => ask pet safe
    [offer] i go away a lot, how long can it go without a drink => ask watering
    [offer] wouldnt even reach the top of the fence => higher ht
    [list] I'll have three of the second. => take 3; pick 2
    is the fig an indoor thing or outdoor => called fig; ask where
    Sorry dear, I didn't catch that. => repeat
    never mind about the flowers => drop flowers

- noun: sofa / couch / settee
  names: Hugo / Marlowe Corner / Slouch 3 / Petite Pia / Oslo Daybed / Chester Grand
  slots:
    seats:
      type: number
      also: seater
      range: 2 7
      unit: seats
      low: small / smaller / smallest
      high: big / bigger / biggest
      say: that seats {}
      ask: how many can sit on it
      capacity: yes
    w:
      type: number
      also: width
      range: 130 340
      unit: cm
      low: narrow / narrower / narrowest
      high: wide / wider / widest
      say: "{} wide"
      ask: how wide is it
    cover:
      type: category
      also: upholstery / fabric
      values: velvet / leather / linen / cord = corduroy
      say: in {}
      ask: what's it covered in
    colour:
      type: category
      values: grey = charcoal / green = emerald, sage / blue = navy / cream = off white / mustard
      say: in {}
      ask: what colour is it
    sofa bed:
      type: yesno
      also: pulls out
      yes: that turns into a bed
      ask: can someone sleep on it
    lead time:
      type: number
      also: delivery time
      range: 1 14
      unit: weeks
      low: quick / quicker / quickest
      high: slow / slower / slowest
      say: delivered in {}
      ask: when would it arrive
    price:
      type: price
      range: 299 3800
  said: |
    green velvet 3 seater => colour = green; cover = velvet; seats = 3
    the alcove is 190 so it cant be a hair wider => w: at most 190
    mother in law is coming to stay in a month and we have no spare bed. need it within 3 weeks => sofa bed = yes; lead time: at most 3
    two kids and a muddy dog so def not cream => colour: not cream
    a grand max, over 2m wide i.e. 200 => price: at most 1000; w: over 200
    room for all six of us => party of 6
    one you really sink into => wish really sink into
    leather. hmm no its cold in winter. cord => cover = cord
    any colour will do but it has to pull out => any colour; sofa bed = yes
    [offer] would it fit a 2 metre wall => ask w
    [offer] do the legs come off => about legs come off
    [offer] 12 weeks, we'd be sitting on the floor til spring => lower lead time
    [offer] does it fold out => ask sofa bed
    [offer] fabric and delivery time? => ask cover; ask lead time
    [offer] bit poky for us => higher seats
    [offer] no thanks, show me grey => no; colour = grey
    hugo dimensions, width mainly => called hugo; ask w
    is the slouch or the marlowe cheaper => called slouch; called marlowe; which lowest price
    [list] the narrowest there => which lowest w
    [list] what sets them apart => compare
    what fabrics are on offer => values cover
    biggest blue one => highest seats; colour = blue
    [ask seats] two is plenty => seats = 2
    [ask price] we were thinking 800 to 1200 => price: between 800 | 1200
    [proposal] id have to measure first => wait
    will you take my old one away => faq
    is couch to 5k any good => off topic
    our last one was 240 and swamped the room so between 170 and 200 this time, blue or grey, within 6 weeks => w: between 170 | 200; colour: either blue | grey; lead time: at most 6
    cat shreds linen and velvet shows every hair so neither => cover: not linen | velvet
    [offer] would three adults be touching elbows => ask seats
    [offer] wouldnt get through the door => lower w
    [offer] I love it. Husband doesn't. What else? => another
    [offer] could my brother crash on it => ask sofa bed
    [list] which could we have soonest => which lowest lead time
    whats the quickest you can get me any sofa => lowest lead time
    how many sofa beds under 900 and what colours => sofa bed = yes; price: under 900; count; values colour
    im going round in circles, clear everything => restart

- noun: mattress / bed
  names: Cloud Nine / Ortho 2000 / Dreamwell Hybrid / Little Sleeper / Natura Latex / Budget Roll
  slots:
    size:
      type: category
      values: single / double / king / super king / cot = baby
      say: in {}
      ask: what size is it
    feel:
      type: category
      also: firmness
      values: soft = plush, squishy / medium / firm = hard, orthopaedic
      say: that feels {}
      ask: how hard is it
    depth:
      type: number
      also: thickness
      range: 10 36
      unit: cm
      low: thin / thinner / thinnest
      high: thick / thicker / thickest
      say: "{} deep"
      ask: how thick is it
    springs:
      type: number
      also: spring count
      range: 0 4000
      unit: springs
      low: few / fewer / fewest
      high: many / more / most
      say: with {}
      ask: how many springs are in it
    trial:
      type: number
      also: sleep trial
      range: 0 365
      unit: nights
      low: short / shorter / shortest
      high: long / longer / longest
      say: with a trial of {}
      ask: how long can i try it
    price:
      type: price
      range: 89 1900
  said: |
    firm king => feel = firm; size = king
    physio told me to get an orthopaedic one, double, and i want 100 nights minimum to try it => feel = firm; size = double; trial: at least 100
    for the baby => size = cot
    its for a top bunk so no thicker than 15 => depth: at most 15
    2000 springs or more under 700 => springs: at least 2000; price: under 700
    i sleep really hot, something cooling => wish cooling
    not soft, i get stuck in them => feel: not soft
    we measured again, its a super king => size = super king
    [offer] is it like sleeping on a plank => ask feel
    [offer] if i hate it how long have i got => ask trial
    [offer] does it need flipping => about flipping
    [offer] thats thin as a yoga mat => higher depth
    [offer] its only for the spare room, dont need to spend that => lower price
    [offer] how many springs, how deep => ask springs; ask depth
    [offer] two please for the twins => take 2
    how firm's cloud nine => called cloud nine; ask feel
    [list] longest trial out of them => which highest trial
    [list] lets hear about no 2 => pick 2; describe
    singles - how many => size = single; count
    whats the price range on doubles => size = double; values price
    [ask feel] he likes hard i like soft so medium => feel = medium
    [ask size] 4ft6, double => size = double
    [proposal] no => no
    remove the price limit => drop price
    how much is delivery => faq
    why cant i sleep => off topic
    eh? => repeat
    we've had ours 14 years and there's a valley in the middle. king, 25cm deep or more, 500 to 800 => size = king; depth: at least 25; price: between 500 | 800
    i want to sink in like a marshmallow => feel = soft
    the trial doesnt bother me => any trial
    [offer] will my fitted sheets go round it, how deep => ask depth
    [offer] a fortnight isnt long enough to know => higher trial
    [offer] is that price for the double => ask price
    [list] more springs - which => which highest springs
    ortho 2000, is it really 2000 springs => called ortho 2000; ask springs
    hmm => none
    great thats really helpful => thanks

- noun: tool / machine
  names: Breaker HD30 / Mini Digger 08 / FloorPro Sander / MixMate 90 / AquaBlast / Tower 6
  book: hire
  slots:
    job:
      type: category
      also: use / task
      values: demolition = breaking concrete / digging = trench, excavating / sanding = stripping floors / mixing = cement / cleaning = jet washing
      say: for {}
      ask: what's it used for
    power:
      type: category
      also: runs on
      values: mains = plug in, corded / battery = cordless / petrol / diesel
      say: running on {}
      ask: what powers it
    kg:
      type: number
      also: weight
      range: 2 1100
      unit: kg / kilos
      low: light / lighter / lightest
      high: heavy / heavier / heaviest
      say: weighing {}
      ask: could i lift it
    delivered:
      type: yesno
      also: delivery
      yes: that you drop off
      ask: can you bring it round
    deposit:
      type: number
      range: 20 500
      unit: pounds
      low: low / lower / lowest
      high: high / higher / highest
      say: with a deposit of {}
      ask: what do i put down
    day:
      type: price
      also: day rate / price
      range: 10 190
      per: day
  said: |
    got to get an old concrete path up this weekend => job = demolition; date = this weekend
    patio's gone green, want to blast it => job = cleaning
    no sockets at the allotment so not mains => power: not mains
    digger, dropped off, 3 days, 120 a day or under => job = digging; delivered = yes; length = 3 days; day: at most 120
    has to go up two flights so 25kg max => kg: at most 25
    anything for cutting hedges => job = cutting hedges
    must fit through a side gate => wish fit through a side gate
    i'll collect, dont need delivery => any delivered
    [offer] could one bloke get it in a car boot weight wise => ask kg
    [offer] does it plug in => ask power
    [offer] does it come with goggles => about goggles
    [offer] deposit's a bit much => lower deposit
    [offer] whats the deposit and do you bring it => ask deposit; ask delivered
    [offer] 2 of them for a week, what am i looking at => take 2; length = a week; total
    [offer] yep need it friday => yes; date = friday
    is the mixmate out on the 8th => called mixmate; date = the 8th; free
    [list] lighter of the two => which lowest kg
    [list] 3 => pick 3
    what cordless stuff is there, list it => power = battery; list
    [ask length] couple of days => length = couple of days
    [ask customer] stick it under Brennan Builders => customer = brennan builders
    [ask power] dont matter => any power
    [open] you've got the wrong day, i said the 19th => date = the 19th
    [confirm] sound => yes
    [confirm] aye so long as its there by 7 => wait
    [made] job's overrun, need it 3 more days => longer by 3 more days
    [made] finished early, can we cut it short => shorter
    [made] whats the bill => total
    do you do trade accounts => faq
    youre a useless tool => none
    took the carpet up and found lovely boards, 3 rooms worth, want to strip them sat and sun => job = sanding; date = sat and sun
    not leaving more than 100 deposit => deposit: at most 100
    [offer] id do my back in => lower kg
    [offer] is that the right thing for concrete => ask job
    [offer] whens one back in stock => next free
    [list] whats the day rate on the bottom one => pick last; ask day
    [ask date] week on thursday => date = week on thursday
    [confirm] no mate, 2 days, from the 6th => no; amend; length = 2 days; date = the 6th
    [made] rained off. shift everything 3 days later => later by 3 days
    [cancel] yeah get rid => yes

- noun: washing machine / washer
  names: AquaSpin 8 / EcoDrum 1400 / Compact C6 / FamilyMax 12 / Whisper Pro / Basic W5
  slots:
    drum:
      type: number
      also: load / capacity
      range: 5 13
      unit: kg
      low: small / smaller / smallest
      high: big / bigger / biggest
      say: taking {}
      ask: how much washing does it hold
    spin:
      type: number
      also: spin speed
      range: 1000 1600
      unit: rpm
      low: slow / slower / slowest
      high: fast / faster / fastest
      say: spinning at {}
      ask: how fast does it spin
    noise:
      type: number
      also: loudness
      range: 48 80
      unit: db
      low: quiet / quieter / quietest
      high: loud / louder / loudest
      say: at {}
      ask: is it noisy
    energy:
      type: category
      also: energy class
      values: class a = most efficient / class b / class c / class d
      say: in {}
      ask: is it efficient
    dryer:
      type: yesno
      also: washer dryer
      yes: that dries too
      ask: does it dry as well
      no: that only washes
    finish:
      type: category
      also: colour
      values: white / black / silver = steel
      say: in {}
      ask: what colour is it
    price:
      type: price
      range: 199 1100
  said: |
    9kg 1400 spin => drum = 9; spin = 1400
    ours died mid cycle with all the uniforms in. need 10kg+ and i cant stretch past 450 => drum: at least 10; price: at most 450
    nowhere to hang clothes so it needs to dry them as well => dryer = yes
    goes next to the babys room, quietest possible => lowest noise
    black or silver, class a, under 70 decibels => finish: either black | silver; energy = class a; noise: under 70
    i dont want a combo, they always break => dryer = no
    with a quick 15 min wash => wish quick 15 min wash
    1200 rpm is the least i'd accept => spin: at least 1200
    [offer] would a king duvet go in, whats the load => ask drum
    [offer] will the neighbours hear it => ask noise
    [offer] child lock? => about child lock
    [offer] thats like a jet engine => lower noise
    [offer] is it heavy on electric => ask energy
    [offer] yes ok but bigger drum => yes; higher drum
    [offer] price spin and colour => ask price; ask spin; ask finish
    ecodrum and whisper pro - which spins faster => called ecodrum; called whisper pro; which highest spin
    does the c6 dry => called c6; ask dryer
    [list] the least expensive of these => which lowest price
    [list] show me how loud each is => list; ask noise
    what drum sizes are there => values drum
    how many washer dryers => dryer = yes; count
    [ask finish] its going in the garage who cares => any finish
    [ask drum] seven or eight => drum: either 7 | 8
    [proposal] ok raise it to 500 => yes; price: at most 500
    do your guys plumb it in => faq
    why did you pick that => why
    start from scratch => restart
    5 in the house and 2 play rugby so 11kg at the very least, dont care what colour or how loud => drum: at least 11; any finish; any noise
    not a class d, bills are bad enough => energy: not class d
    no louder than 72 no slower than 1400 no dearer than 500 => noise: at most 72; spin: at least 1400; price: at most 500
    [offer] so it doesnt dry => ask dryer
    [offer] clothes would come out sopping at that speed => higher spin
    [offer] its just me, i dont need one that size => lower drum
    [list] whats the quietest there, and is it white => which lowest noise; ask finish
    tell me everything about the familymax 12 => called familymax 12; describe
    i said 8 not 18 kg => drum = 8
    machine you sold me flooded the kitchen => person

- noun: paint / tin
  names: Harbour Mist / Burnt Toffee / Chalk No. 3 / Deep Lagoon / Morning Yolk / Ironclad Black
  slots:
    finish:
      type: category
      also: sheen
      values: matt = flat / eggshell / satin / gloss = shiny
      say: in {}
      ask: is it shiny
    surface:
      type: list
      also: use on
      values: walls = plaster / wood = skirting, doors / metal = radiators, railings / masonry = brick
      say: for {}
      ask: what can i put it on
    litres:
      type: number
      also: tin size
      range: 0.5 10.0
      unit: litres / l
      low: small / smaller / smallest
      high: big / bigger / biggest
      say: in a tin of {}
      ask: how much is in the tin
    dry time:
      type: number
      also: drying
      range: 1 16
      unit: hours
      low: quick drying / quicker drying / quickest drying
      high: slow / slower / slowest
      say: dry in {}
      ask: how long till it's dry
    washable:
      type: yesno
      also: wipeable
      yes: that wipes clean
      ask: can i scrub it
    price:
      type: price
      range: 8 95
  said: |
    matt for walls 5l => finish = matt; surface = walls; litres = 5
    kids draw on everything so i need to be able to wipe it => washable = yes
    one tin that'll do the skirting and the radiators => surface: all wood | metal
    nothing shiny => finish: not gloss
    dry in under 3 hours, 2.5 litres, about 30 quid tops => dry time: under 3; litres = 2.5; price: at most 30
    for painting tiles => surface = tiles
    low odour, im asthmatic => wish low odour
    [offer] can it go on brick => ask surface
    [offer] when can i do a second coat, how long to dry => ask dry time
    [offer] does it need primer => about primer
    [offer] only doing one shelf, dont need that much => lower litres
    [offer] would fingerprints come off => ask washable
    [offer] 3 tins => take 3
    [offer] hate it => another
    deep lagoon, whats the finish => called deep lagoon; ask finish
    got harbor mist? => called harbor mist
    [list] which dries first => which lowest dry time
    [list] final one => pick last
    finishes available? => values finish
    all the masonry paints pls => surface = masonry; list
    [ask finish] eggshell or satin i can never tell them apart => finish: either eggshell | satin
    [ask washable] not really needed => any washable
    [proposal] no stick with gloss => no; finish = gloss
    can you colour match in the shop => faq
    who painted the mona lisa => off topic
    ta muchly => thanks
    garden railings are rusty, want them really shiny, only need a litre => surface = metal; finish = gloss; litres = 1
    guests arrive at 6 so quickest drying you have => lowest dry time
    10 litres or as near as => litres = 10
    [offer] is it the flat kind => ask finish
    [offer] thatd do about half a wall => higher litres
    [offer] ok for a radiator and does it wipe => ask surface; ask washable
    [list] no 1 x 4 tins => pick 1; take 4
    does burnt toffee cost more than chalk => called burnt toffee; called chalk; which highest price
    forget washable => drop washable
    gotta go, paint's drying => bye

- noun: unit / lock up / storage unit
  names: Locker 14 / Unit B2 / The Double / Drive Up 7 / Mezz 31 / Container Red
  book: hire
  slots:
    sq ft:
      type: number
      also: size / floor area
      range: 10 300
      unit: sq ft / square feet
      low: small / smaller / smallest
      high: big / bigger / biggest
      say: of {}
      ask: how big is it
    site:
      type: category
      also: location
      values: ring road / canal street / airport
      say: at {}
      ask: where is it
    drive up:
      type: yesno
      also: vehicle access
      yes: that i can drive up to
      ask: can i back a van to the door
    climate:
      type: yesno
      also: climate controlled
      yes: that is kept dry and warm
      ask: does it get damp
    access:
      type: category
      also: access hours
      values: 24 hour = any time, round the clock / daytime = office hours
      say: with {} access
      ask: when can i get in
    weekly:
      type: price
      also: price / rent
      range: 8 130
      per: week
  said: |
    need storage => find
    50 sq ft canal st => sq ft = 50; site = canal street
    storing my late father's books and papers, they mustn't get damp => climate = yes
    market trader, i load up at 4am so i need in at any hour and to get the van right to the door => access = 24 hour; drive up = yes
    between 75 and 100 feet for no more than 45 a week => sq ft: between 75 | 100; weekly: at most 45
    not the airport one => site: not airport
    just a few boxes, tiniest you have => lowest sq ft
    with a power socket inside => wish power socket inside
    from 1 march for 6 weeks => date = 1 march; length = 6 weeks
    [offer] could i get in on a sunday night => ask access
    [offer] stuff wont go mouldy will it => ask climate
    [offer] is it alarmed => about alarmed
    [offer] we've got way more stuff than that => higher sq ft
    [offer] which site, how much => ask site; ask weekly
    [offer] what would 8 weeks be => length = 8 weeks; total
    [offer] reserve it => book
    when does b2 come free => called b2; next free
    [list] larger one => which highest sq ft
    [list] first or second, whats the difference => pick 1; pick 2; compare
    which sites do you have => values site
    [ask drive up] would be handy, yes => drive up = yes
    [ask length] 3 weeks to begin with => length = 3 weeks
    [ask phone] +44 7700 900290 => phone = +44 7700 900290
    [confirm] that's all fine => yes
    [confirm] no => no
    [made] sale fell through, keep it another fortnight => longer by another fortnight
    [made] send me the details of what i booked => recall
    [cancel] let me check with my brother first => wait
    do i need my own padlock => faq
    my phone says storage full => off topic
    between houses for 8 weeks from the 30th, contents of a 3 bed, was told 150 sq ft minimum => length = 8 weeks; date = the 30th; sq ft: at least 150
    its only garden tools, damp doesnt matter => any climate
    [offer] id be paying for empty air => lower sq ft
    [offer] how close can i get the car => ask drive up
    [list] are they all at the same site => ask site
    [open] what have you got down for me so far => recall
    [ask length] no idea yet, need to hear from the solicitor => wait
    [confirm] yes thats me => yes
    [made] moving in sooner than we thought, cut it by 2 weeks => shorter by 2 weeks
    [made] different email please => amend email

- noun: mower / lawnmower
  names: Trimline 32 / GreenGlide 46 / RoboGraze / Estate Rider / Push Classic / Volt 40
  slots:
    drive:
      type: category
      also: power
      values: corded = plug in / cordless = battery / petrol / robot = automatic / hand push = manual
      say: that is {}
      ask: how is it powered
    cut:
      type: number
      also: cutting width
      range: 28 105
      unit: cm
      low: narrow / narrower / narrowest
      high: wide / wider / widest
      say: cutting {}
      ask: how wide does it cut
    box:
      type: number
      also: grass box
      range: 20 250
      unit: litres
      low: small / smaller / smallest
      high: big / bigger / biggest
      say: with a box of {}
      ask: how often will i be emptying it
    roller:
      type: yesno
      also: stripes
      yes: that leaves stripes
      ask: will it stripe the lawn
    weight:
      type: number
      range: 7 190
      unit: kg
      low: light / lighter / lightest
      high: heavy / heavier / heaviest
      say: weighing {}
      ask: is it heavy to push
    price:
      type: price
      range: 55 2900
  said: |
    i want stripes like wimbledon => roller = yes
    keep running over the cable so battery this time, under 300 => drive = cordless; price: under 300
    Im 81 and can't manage anything above 12 kilos => weight: at most 12
    one that does it by itself => drive = robot
    petrol 46cm+ with 60 litre box or bigger => drive = petrol; cut: at least 46; box: at least 60
    no petrol no corded => drive: not petrol | corded
    copes with a steep slope => wish steep slope
    [offer] would it do stripes => ask roller
    [offer] id be there all day with a cut that narrow => higher cut
    [offer] does it mulch => about mulch
    [offer] how much grass does it hold => ask box
    [offer] could i get it up the steps, whats it weigh => ask weight
    [offer] i meant cheaper than that one => lower price
    [offer] right you are => yes
    whats robograze cost and how wide does it cut => called robograze; ask price; ask cut
    [list] which has the bigger box => which highest box
    [list] compare the lot => compare
    [list] thats the one, number 3 => pick 3
    how many have a roller => roller = yes; count
    most expensive mower, out of interest => highest price
    [ask drive] electric with the lead => drive = corded
    [ask roller] not fussy => any roller
    [proposal] whats the point, no => no
    do you service them over winter => faq
    im lost, what do i type => help
    half an acre and im 70, takes me 3 hours with the one i have. widest cut there is, up to 2000 => highest cut; price: at most 2000
    lawn's the size of a tablecloth, a simple hand push will do => drive = hand push
    [offer] do i have to mess about with petrol => ask drive
    [offer] id be emptying that every 2 lengths => higher box
    [offer] cant lift that out of the shed => lower weight
    [offer] no, not for me. got one with a roller? => no; roller = yes
    [list] what do they each weigh => list; ask weight
    what's the lightest cordless and how wide does it cut => lowest weight; drive = cordless; ask cut
    where did that suggestion come from => why
    much obliged => thanks
