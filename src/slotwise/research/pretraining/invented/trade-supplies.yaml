# Invented tables and messages, model-written.
- noun: screw / fixing / box
  names: GripFast 4x40 / DeckMate Green / Drywall Black 35 / Coach M8 / Brass Fine 16 / MasonPro 7
  slots:
    len:
      type: number
      also: length
      range: 10 200
      unit: mm
      low: short / shorter / shortest
      high: long / longer / longest
      say: "{} long"
      ask: how long are they
    dia:
      type: number
      also: gauge / diameter
      range: 2.5 10.0
      unit: mm
      low: thin / thinner / thinnest
      high: thick / thicker / thickest
      say: "{} thick"
      ask: what gauge are they
    head:
      type: category
      also: drive
      values: pozi = crosshead / torx = star / slotted = flathead / hex
      say: with a {} head
      ask: what bit do they take
    mat:
      type: category
      also: material / finish
      values: stainless = rust proof / zinc / brass
      say: in {}
      ask: will they rust
    qty per box:
      type: number
      also: pack size
      range: 10 1000
      unit: pieces
      low: small / smaller / smallest
      high: big / bigger / biggest
      say: in boxes of {}
      ask: how many in a box
    nett:
      type: price
      also: price
      range: 2 48
  said: |
    5 x 80 torx => dia = 5; len = 80; head = torx
    going outside by the sea so they cant rust => mat = stainless
    50 long or more, box of at least 200, under 12 quid => len: at least 50; qty per box: at least 200; nett: under 12
    no flatheads for the love of god => head: not slotted
    self tapping => wish self tapping
    4mm thick 30mm long brass => dia = 4; len = 30; mat = brass
    square drive => head = square
    [offer] what driver do i need => ask head
    [offer] theyd come out the other side => lower len
    [offer] i only need about ten not a thousand => lower qty per box
    [offer] do they need a pilot hole => about pilot hole
    [offer] how many do you get and how much => ask qty per box; ask nett
    [offer] those'll snap, beefier => higher dia
    [offer] 10 boxes => take 10
    coach m8 length? => called coach m8; ask len
    [list] longest of them => which highest len
    [list] 2nd down => pick 2
    [list] whats different between em => compare
    what lengths in stainless => mat = stainless; values len
    all hex heads with box qty => head = hex; list; ask qty per box
    [ask len] 60 => len = 60
    [ask dia] 3.5 or 4 => dia: either 3.5 | 4
    [ask mat] indoors so whatever => any mat
    [proposal] 70s will do yeah => yes; len = 70
    click and collect? => faq
    screw this, get me someone on the counter => person
    fixing 18mm ply to joists, reckon 45 to 60 long, crosshead, 3 boxes => len: between 45 | 60; head = pozi; take 3
    no thinner than 5 => dia: at least 5
    [offer] will they go rusty => ask mat
    [offer] wont bite, need more length => higher len
    [offer] whats a box => ask nett
    [list] which box has more in => which highest qty per box
    head dont matter => any head
    not zinc not brass => mat: not zinc | brass
    sound cheers pal => thanks

- noun: tile / flooring
  names: Metro White / Terra Hex / Slate Riven / Marble Look 60 / Zellige Sea / Quarry Red
  slots:
    material:
      type: category
      values: ceramic / porcelain / natural stone = slate, marble / glass
      say: in {}
      ask: what's it made from
    rooms:
      type: list
      also: suitable for
      values: bathroom = shower / kitchen / outdoors = patio / hallway
      say: for the {}
      ask: where can it be laid
    edge:
      type: number
      also: tile size
      range: 5 120
      unit: cm
      low: small / smaller / smallest
      high: large / larger / largest
      say: measuring {}
      ask: how big is each tile
    non slip:
      type: yesno
      also: anti slip
      yes: with grip
      ask: is it slippery when wet
    shade:
      type: category
      also: colour
      values: white / grey / green / terracotta = rust, orange / black
      say: in {}
      ask: what colour is it
    m2 price:
      type: price
      also: price
      range: 12 140
  said: |
    doing up the shower for my elderly dad and im terrified he'll fall => rooms = bathroom; non slip = yes
    want the same tile running from the kitchen out to the patio => rooms: all kitchen | outdoors
    60cm grey porcelain, 35 a metre or less => edge = 60; shade = grey; material = porcelain; m2 price: at most 35
    everyone has grey. anything else => shade: not grey
    works with underfloor heating => wish underfloor heating
    its for a wall so grip is beside the point => any non slip
    pink => shade = pink
    [offer] would that be ok outside => ask rooms
    [offer] does it need sealing => about sealing
    [offer] too many grout lines, go larger => higher edge
    [offer] is it real stone => ask material
    [offer] will we go flying on it with wet feet => ask non slip
    [offer] for 40 square metres that'll bankrupt me => lower m2 price
    [offer] yes, and what size are they => yes; ask edge
    colour of zellige sea => called zellige sea; ask shade
    put metro white next to terra hex for me => called metro white; called terra hex; compare
    [list] the smallest tile of those => which lowest edge
    [list] fourth => pick 4
    what shades could i get in ceramic => material = ceramic; values shade
    how many are ok for a hall => rooms = hallway; count
    [ask shade] that rusty mediterranean orange => shade = terracotta
    [ask material] builder says porcelain or ceramic => material: either porcelain | ceramic
    [proposal] let me send it to my tiler => wait
    take the colour off and see what comes up => drop shade
    can i return unopened boxes => faq
    i never asked for glass => undo
    downstairs loo is only 2 square metres so i can splash out, marble, 80 a metre or more is fine, green => material = natural stone; m2 price: at least 80; shade = green
    nothing bigger than 20cm => edge: at most 20
    [offer] could it go in a shower => ask rooms
    [offer] those are paving slabs, smaller => lower edge
    [offer] and the cost per metre? => ask m2 price
    [list] tell me about the hex => called hex; describe
    black or white, non slip, how many => shade: either black | white; non slip = yes; count
    thats not what i typed => undo
    ill be back once ive measured => wait

- noun: generator / genset / unit
  names: Hush 2000i / SitePower 5 / Titan 20 / CampMate / Standby 12 / SolarCube
  book: hire
  slots:
    output:
      type: number
      also: kva / power
      range: 1 60
      unit: kva
      low: small / smaller / smallest
      high: powerful / more powerful / most powerful
      say: putting out {}
      ask: how much power does it give
    fuel:
      type: category
      values: petrol / diesel / battery = solar / lpg = gas, propane
      say: running on {}
      ask: what do i fill it with
    run time:
      type: number
      also: hours per tank
      range: 3 48
      unit: hours
      low: short / shorter / shortest
      high: long / longer / longest
      say: running for {}
      ask: how long on a tank
    dba:
      type: number
      also: noise
      range: 0 98
      unit: db
      low: quiet / quieter / quietest
      high: loud / louder / loudest
      say: at {}
      ask: how loud is it
    towable:
      type: yesno
      also: on a trailer
      yes: that i can tow
      ask: is it on wheels
    rate:
      type: price
      also: price
      range: 20 260
      per: day
  said: |
    10kva diesel => output = 10; fuel = diesel
    its for a marquee wedding so it mustnt drown out the speeches, 60db max, and run 12 hours or more => dba: at most 60; run time: at least 12
    going inside a tent so no fumes, battery => fuel = battery
    need to hitch it to the land rover => towable = yes
    over 5 kva but less than 90 a day from the 3rd for 4 days => output: over 5; rate: under 90; date = the 3rd; length = 4 days
    safe for sensitive electronics => wish sensitive electronics
    [offer] will it last the night without refilling => ask run time
    [offer] the neighbours would lynch me => lower dba
    [offer] that wouldnt boil a kettle => higher output
    [offer] are cables supplied => about cables
    [offer] whats it drink and whats it put out => ask fuel; ask output
    [offer] got one for the weekend of the 9th? => date = the weekend of the 9th; free
    [offer] Book 2 units, 15-17 May, Fairfield Events. => book; take 2; date = 15-17 may; customer = fairfield events
    how noisy is titan 20 => called titan 20; ask dba
    [list] which goes longest between fills => which highest run time
    [list] ill have the top one => pick 1
    what outputs have you got => values output
    [ask length] three days should do it => length = three days
    [ask email] send it to ops@example.net please => email = ops@example.net
    [ask fuel] not petrol, site rules => fuel: not petrol
    [open] give me a figure for the lot => total
    [confirm] all present and correct => yes
    [confirm] we need 3 not 2 => amend; take 3
    [made] power's back on so take a day off => shorter by a day
    [made] event's brought forward a week => earlier by a week
    [cancel] hold fire => wait
    do you deliver on sundays => faq
    food truck, 2 fryers and a fridge, sparky says 8kva minimum. propane ideally. 3 days from the 12th => output: at least 8; fuel = lpg; length = 3 days; date = the 12th
    middle of a field, noise doesnt matter => any dba
    [offer] can i pull it behind the van => ask towable
    [offer] id be up at 3am topping it up => higher run time
    [list] quieter of the two, is it free friday => which lowest dba; date = friday; free
    [open] stop, wrong dates, i'll come back to you => wait
    [confirm] yes confirmed thanks => yes
    [made] keep it on hire a bit longer => longer
    [made] cancel GN-2291 => cancel

- noun: seed / variety / packet
  names: Sungold Cherry / Purple Haze Carrot / Little Gem / Scarlet Runner / Giant Pumpkin / Genovese Basil
  slots:
    crop:
      type: category
      also: type
      values: tomato / root veg = carrots, beetroot / salad = lettuce / beans / herbs = basil, parsley
      say: that is {}
      ask: what does it grow into
    sow in:
      type: list
      also: sowing months
      values: february / march / april / may / september
      say: to sow in {}
      ask: when do i sow it
    to harvest:
      type: number
      also: days to maturity
      range: 21 150
      unit: days
      low: fast / faster / fastest
      high: slow / slower / slowest
      say: ready in {}
      ask: how long till i can pick it
    pots ok:
      type: yesno
      also: containers
      yes: that grows in pots
      ask: will it grow in a container
    seeds:
      type: number
      also: seed count
      range: 8 2000
      unit: seeds
      low: few / fewer / fewest
      high: many / more / most
      say: with {}
      ask: how many seeds in a packet
    price:
      type: price
      range: 1 6
  said: |
    ive only got a balcony => pots ok = yes
    what lettuce can i put in in march => crop = salad; sow in = march
    kids lose interest fast so something ready inside 30 days => to harvest: at most 30
    no beans, we had a glut => crop: not beans
    100 seeds or more for under £2.50 => seeds: at least 100; price: under 2.5
    blight resistant toms => wish blight resistant; crop = tomato
    april or may sowing => sow in: either april | may
    chillies => crop = chillies
    [offer] is it too late to sow => ask sow in
    [offer] does it need a greenhouse => about greenhouse
    [offer] when would we be eating them => ask to harvest
    [offer] eight seeds is stingy => higher seeds
    [offer] ok in a grow bag? how many in the pack => ask pots ok; ask seeds
    [offer] five packets => take 5
    [offer] grew that last year, tasteless => another
    when do you sow little gem => called little gem; ask sow in
    [list] which crops first => which lowest to harvest
    [list] the pumpkin! => called pumpkin
    what kinds of thing can go in in september => sow in = september; values crop
    how many herbs do you list => crop = herbs; count
    [ask pots ok] no its an allotment, dont mind => any pots ok
    [ask crop] beetroot and that => crop = root veg
    [proposal] february then => sow in = february
    do you post to ireland => faq
    whats eating my cabbages => off topic
    got 4 window boxes and i cook a lot, so basil parsley that kind of thing => pots ok = yes; crop = herbs
    60 days max, sow in september => to harvest: at most 60; sow in = september
    [offer] five months?! something quicker => lower to harvest
    [offer] what actually is it, a lettuce? => ask crop
    [offer] is it an f1 => about f1
    [list] one packet of the first => take 1; pick 1
    fastest growing thing in the catalogue => lowest to harvest
    month doesnt matter ive got a polytunnel => any sow in
    cheerio => bye

- noun: horse / pony / mount
  names: Bramble / Sir Lancelot / Dusty / Maple / Captain Jack / Fern
  book: appointment
  slots:
    hh:
      type: number
      also: height / hands
      range: 11 18
      unit: hands / hh
      low: small / smaller / smallest
      high: tall / taller / tallest
      say: standing {}
      ask: how tall is he
    rider level:
      type: category
      also: suits
      values: novice = beginner, never ridden / intermediate / experienced = confident
      say: for a {} rider
      ask: who can ride her
    max rider:
      type: number
      also: weight limit
      range: 35 110
      unit: kg
      say: carrying {}
      ask: what's the weight limit
    good for:
      type: list
      also: disciplines
      values: hacking = trail rides / jumping / dressage / beach rides
      say: for {}
      ask: what is he good at
    temperament:
      type: text
      also: character
      ask: what's she like
    lesson:
      type: price
      also: price
      range: 25 80
      per: hour
  said: |
    never sat on a horse before and im quite nervous => rider level = novice
    im a big lad, 100 kilos => max rider: at least 100
    confident rider, want to jump, 16hh or over => rider level = experienced; good for = jumping; hh: at least 16
    always dreamed of galloping along the sand => good for = beach rides
    under 13 hands and under £40 for my little girl => hh: under 13; lesson: under 40
    a grey one like in her story book => wish grey
    [offer] does he bite or kick, whats his nature => ask temperament
    [offer] would she carry me => ask max rider
    [offer] thats a long way to fall => lower hh
    [offer] is he ok in traffic => about traffic
    [offer] can a beginner ride him and does he do dressage => ask rider level; ask good for
    [offer] is she working sunday at 11 => date = sunday; time = 11; free
    [offer] she'll love him! saturday 2pm for Poppy Lane => yes; date = saturday; time = 2pm; customer = poppy lane
    when can i next ride dusty => called dusty; next free
    who's bigger maple or fern => called maple; called fern; which highest hh
    [list] the littlest => which lowest hh
    [list] introduce me to the second => pick 2; describe
    how many go out hacking => good for = hacking; count
    [ask rider level] had lessons for a few years so middling => rider level = intermediate
    [ask date] the first saturday in may => date = the first saturday in may
    [ask phone] hang on ill have to look it up => wait
    [confirm] that's lovely yes => yes
    [confirm] sorry could we say 3pm and the name is Lane-Foster => amend; time = 3pm; customer = lane-foster
    [made] she's got chickenpox, can we do a fortnight later => later by a fortnight
    [cancel] yes unfortunately => yes
    do you lend hats and boots => faq
    any tips for the 3.30 at the races => off topic
    I rode as a girl but that was 40 years ago so treat me as a beginner. I weigh 75kg. Just a gentle trail ride. => rider level = novice; max rider: at least 75; good for = hacking
    no taller than 14 hands => hh: at most 14
    [offer] my feet would drag on the floor => higher hh
    [offer] is she spooky => ask temperament
    [list] who can carry more => which highest max rider
    [ask time] whatever's going on that day => free
    [confirm] oh yes please => yes
    [confirm] is it too late to change horse => amend
    [made] can we come an hour and a half earlier => earlier by an hour and a half

- noun: bus / coach / departure
  names: X4 Express / Route 17 / Nightliner / Airlink 2 / Market Day Special / Coastal 88
  book: ticket
  slots:
    from:
      type: category
      also: boarding at
      values: bus station / university / hospital / retail park
      say: from the {}
      ask: where do i get on
    to:
      type: category
      also: destination
      values: airport / seafront = beach / city centre = town / stadium
      say: to the {}
      ask: where does it end up
    leaves:
      type: time
      also: departure
      range: 05:00 23:45
      say: leaving {}
      ask: what time does it go
    on:
      type: date
      also: travel day
      say: on {}
      ask: which day is it
    journey:
      type: number
      also: journey time
      range: 10 180
      unit: minutes / mins
      low: quick / quicker / quickest
      high: slow / slower / slowest
      say: taking {}
      ask: how long is the ride
    low floor:
      type: yesno
      also: wheelchair access
      yes: with a ramp
      ask: can i get my wheelchair on
    single:
      type: price
      also: fare / price
      range: 2 24
      per: person
  said: |
    uni to town => from = university; to = city centre
    I am looking for a bus to the airport on Tuesday that leaves after 11:15. => to = airport; on = tuesday; leaves: at least 11:15
    my shift at the hospital ends at 10pm, whats going from there from then on => from = hospital; leaves: at least 10pm
    i use a mobility scooter => low floor = yes
    beach tmrw before 9am under a fiver => to = seafront; on = tmrw; leaves: at most 9am; single: under 5
    I'll be departing from the retail park. => from = retail park
    one with a toilet on board => wish toilet on board
    It doesn't matter when I leave, but the trip can't take more than 45 minutes. => any leaves; journey: at most 45
    [offer] Could I get the travel time and the fare, please? => ask journey; ask single
    [offer] where does it pick up => ask from
    [offer] can i bring my dog on => about dog
    [offer] just missed it, next one? => higher leaves
    [offer] that goes all round the houses => lower journey
    [offer] Yes, please book it for 5 people. I'll need the reference number. => yes; book; guests = 5; recall
    [offer] No, I don't need to book just yet. What time does it leave? => no; ask leaves
    does the x4 have a ramp => called x4; ask low floor
    [list] I'd like whichever leaves last. => which highest leaves
    [list] The first one would be fine. Can you book 2 seats? => pick 1; book; guests = 2
    first bus to the stadium saturday => lowest leaves; to = stadium; on = saturday
    how many a day go to the airport => to = airport; count
    [ask to] airport => to = airport
    [ask from] I'm leaving from the bus station, and it's for Thursday. => from = bus station; on = thursday
    [ask guests] It will just be me. => guests = 1
    [proposal] Yes, let's try that. => yes
    [confirm] Yes, that's all I need. => yes
    [made] That is all for today. Goodbye. => bye
    i left my umbrella on the 17, do you have lost property => faq
    my flight's at 2 so i need to leave the university by 10:30 for the airport on friday => from = university; leaves: at most 10:30; to = airport; on = friday
    to the seafront from the hospital => to = seafront; from = hospital
    [offer] where does it terminate => ask to
    [offer] anything a bit earlier => lower leaves
    [list] which is the quicker ride => which lowest journey
    [ask on] wednesday, and i want to go after 4pm => on = wednesday; leaves: at least 4pm
    [ask leaves] I don't have a preference. => any leaves
    [made] Thanks. I also need one back on Sunday from the airport. => on = sunday; from = airport
    I'm sorry, I meant Saturday, not Sunday. => on = saturday

- noun: stall / pitch / stand
  names: Corner 1 / Aisle C7 / Food Court 3 / Gazebo Row 12 / Entrance Spot / Craft Table 9
  book: hire
  slots:
    frontage:
      type: number
      also: width
      range: 1.5 9.0
      unit: m / metres
      low: narrow / narrower / narrowest
      high: wide / wider / widest
      say: with {} of frontage
      ask: how wide is it
    allowed:
      type: list
      also: goods
      values: hot food = street food / crafts = handmade / clothing = vintage clothes / produce = fruit and veg / antiques
      say: for selling {}
      ask: what can i sell from it
    power:
      type: yesno
      also: electric
      yes: with power
      ask: is there a socket
    inside:
      type: yesno
      also: indoor
      yes: in the hall
      ask: is it indoors
      no: out in the square
    footfall:
      type: number
      also: passers by
      range: 200 9000
      unit: people
      low: quiet / quieter / quietest
      high: busy / busier / busiest
      say: with {} passing
      ask: how busy is it there
    rent:
      type: price
      also: price
      range: 15 140
      per: day
  said: |
    i do jerk chicken and need to plug in a fridge => allowed = hot food; power = yes
    first time selling my crochet, dont want to risk more than 30 => allowed = crafts; rent: at most 30
    3m+ indoors, 2000 footfall minimum => frontage: at least 3; inside = yes; footfall: at least 2000
    i prefer being outside in the square => inside = no
    busiest spot youve got on the 13th => highest footfall; date = the 13th
    near the loading bay => wish near the loading bay
    [offer] do many people walk past => ask footfall
    [offer] its dead down that end => higher footfall
    [offer] is a table provided => about table provided
    [offer] could i do antiques there => ask allowed
    [offer] my rails wont fit => higher frontage
    [offer] leccy? roof? => ask power; ask inside
    [offer] whats three days cost me => length = three days; total
    [offer] has anyone got it on market saturday => date = saturday; free
    i want my usual, corner 1, 20th dec, Bibi's Bakes => book; called corner 1; date = 20th dec; customer = bibi's bakes
    [list] most passing trade of those => which highest footfall
    [list] last but not least => pick last
    what do pitches cost => values rent
    [ask power] got my own battery so not needed => any power
    [ask length] both days, 2 => length = 2
    [ask customer] Trading as Moss & Fern => customer = moss & fern
    [open] change that to the 21st => date = the 21st
    [confirm] yes ta => yes
    [confirm] ill confirm once ive seen the forecast => wait
    [made] van's broken down i cant do it => cancel
    [made] did i book one day or two => recall
    do i need public liability => faq
    how's the stock market doing => off topic
    been doing markets 12 years, vintage clothes, 2 rails so 4m or more, indoors, 50 a day max => allowed = clothing; frontage: at least 4; inside = yes; rent: at most 50
    [offer] id have to sell 30 hats just to cover that => lower rent
    [offer] how much width do i get => ask frontage
    [offer] when's the next time its going => next free
    [list] which is widest and has it got power => which highest frontage; ask power
    [confirm] yep put me down => yes
    [confirm] no ive changed my mind about the whole thing => no; cancel
    [made] add the sunday too, so one day more => longer by one day
    someone's set up on my pitch, get the market manager => person

- noun: bouncy castle / inflatable / castle
  names: Jungle Bounce / Princess Palace / Mega Slide / Toddler Ball Pit / Gladiator Duel / Disco Dome
  book: hire
  slots:
    theme:
      type: category
      also: design
      values: jungle = animals / princess = fairy tale / pirates / disco = lights and music / plain
      say: with a {} theme
      ask: what does it look like
    at once:
      type: number
      also: max users
      range: 4 20
      unit: children
      low: small / smaller / smallest
      high: big / bigger / biggest
      say: for {} at a time
      ask: how many can go on together
      capacity: yes
    footprint:
      type: number
      also: space needed
      range: 3 12
      unit: m / metres
      low: compact / more compact / most compact
      high: large / larger / largest
      say: needing {}
      ask: how much room does it need
    adults ok:
      type: yesno
      also: adult use
      yes: that grown ups can use
      ask: can adults go on it
    rain cover:
      type: yesno
      also: roof
      yes: with a roof
      ask: what if it rains
    price:
      type: price
      range: 55 260
      per: day
  said: |
    shes turning 5 and its all tiaras and fairy tales => theme = princess
    garden's only 5m so cant be more than that => footprint: at most 5
    its for a 40th, the "kids" are all middle aged => adults ok = yes
    12 children, with a roof as its april, 100 max => party of 12; rain cover = yes; price: at most 100
    dinosaur one? => theme = dinosaur
    with a slide attached => wish slide
    pirates or animals => theme: either pirates | jungle
    [offer] can the dads have a go => ask adults ok
    [offer] can it go on concrete => about concrete
    [offer] that'd take up the whole lawn => lower footprint
    [offer] how many at once and is it covered => ask at once; ask rain cover
    [offer] the whole class is coming, need one that takes more => higher at once
    [offer] has it gone for 8 june => date = 8 june; free
    [offer] he's going to lose his mind, yes, book it => yes; book
    how much space for mega slide => called mega slide; ask footprint
    [list] the one needing least room => which lowest footprint
    [list] she's pointing at the second one => pick 2
    let's see everything you've got => list
    what themes can we pick from => values theme
    [ask date] her birthday's the 14th but the party's on the 16th => date = the 16th
    [ask customer] Im Jade Okonkwo and its 07700 900449 => customer = jade okonkwo; phone = 07700 900449
    [ask theme] he wont care => any theme
    [proposal] plain's a bit boring, no => no
    [confirm] yes thats it all => yes
    [confirm] hold on thats not the one i picked => wait
    [made] any chance we could keep it overnight, so an extra day => longer by an extra day
    [made] got the date wrong like an idiot => amend date
    do your staff set it up => faq
    20 kids coming but only 8 on at a time is fine, she's into music and flashing lights, 3 may => party of 8; theme = disco; date = 3 may
    its going in a hall so roof or no roof => any rain cover
    [offer] whats on the side of it, what theme => ask theme
    [offer] for one afternoon?? cheaper please => lower price
    [list] which takes the most kids => which highest at once
    [open] whats that with everything => total
    [confirm] eeek yes => yes
    [made] he's got a bug, can we go a week later => later by a week
    [cancel] yes sadly => yes
