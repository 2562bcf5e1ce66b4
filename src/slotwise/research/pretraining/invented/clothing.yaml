# Invented tables and messages, model-written.
- noun: coat / jacket
  names: Harrow Parka / The Wren / Northgate Mac / Puffin Lite / Aldous Overcoat / Drift 2
  slots:
    colour:
      type: category
      also: shade
      values: black / navy = dark blue / olive = khaki, army green / red / camel = tan, beige
      say: in {}
      ask: what colour is it / what shade does it come in
    size:
      type: category
      also: fit
      values: small / medium / large / extra large = xl
      say: in size {} / in a {}
      ask: what size is it
    fabric:
      type: category
      also: material / made of
      values: wool / down = feather / waxed cotton / polyester = synthetic / leather
      say: made of {} / in {}
      ask: what's it made from
    hood:
      type: yesno
      also: hooded
      yes: with a hood / that covers my head
      ask: has it got a hood / will my hair stay dry
      no: without a hood
    price:
      type: price
      also: rrp
      range: 35 420
    washing:
      type: text
      also: care
      ask: can it go in the machine / how do i wash it
  said: |
    navy wool coat => colour = navy; fabric = wool
    my old one finally fell apart on the school run this morning so i need a new one, im a medium and i cant go over 120 => size = medium; price: at most 120
    anything but black, i own five black ones already => colour: not black
    vegan so no leather pls => fabric: not leather
    xl w hood => size = extra large; hood = yes
    I am search a jacket for my husband, he is large size and like the green of army => size = large; colour = olive
    red. no wait, camel => colour = camel
    hoods annoy me, one without => hood = no
    need a coat => find
    got any with really deep pockets => wish really deep pockets
    was going to spend 200 but the car needs fixing so call it 90 max => price: at most 90
    [offer] is that real wool => ask fabric
    [offer] can i just chuck it in the machine => ask washing
    [offer] ouch. im not made of money => lower price
    [offer] love it, does it have a hood and how much => ask hood; ask price
    [offer] same thing in red? => colour = red
    [offer] does the zip go both ways => about zip
    [offer] not my style => another
    whats the wren made of => called wren; ask fabric
    [list] ooh the third => pick 3
    [list] which of these hurts my wallet least => which lowest price
    what colours do u do => values colour
    how many down ones have you got => fabric = down; count
    [ask size] m => size = medium
    [ask colour] honestly as long as it's warm i don't mind => any colour; wish warm
    [proposal] go on then => yes
    can i send it back if it doesnt fit => faq
    how many coats of paint does a fence need => off topic
    i stand on a touchline for 2 hours every sunday watching my 9 year old and im frozen, so feather filled, with a hood, large => fabric = down; hood = yes; size = large
    i wouldnt say no to red => colour = red
    saw a woman on the bus in a black one and thought no, too gloomy, tan is more me => colour = camel
    it doesnt HAVE to be wool => any fabric
    [offer] not bad at all. whats it come in size wise => ask size
    [offer] i dont suppose theres a hood on it => ask hood
    [offer] i dont suppose you've one with a hood => hood = yes
    [list] none of them grab me => no
    [offer] u said that already => none
    nvm the fabric, nvm the colour, just whats under 60 => drop fabric; drop colour; price: under 60

- noun: shoe / pair / trainers
  names: Stridewell 4 / Cobble Loafer / Marlow Brogue / Tarn GTX / Pace Feather / Juno Court
  slots:
    style:
      type: category
      also: type / kind
      values: running = jogging, marathon / hiking = hill walking, trekking / formal = smart, dressy / sandal / casual = everyday
      say: for {} / in a {} style
      ask: what sort of shoe is it
    uk size:
      type: number
      also: size
      range: 3 13
      low: small / smaller / smallest
      high: big / bigger / biggest
      say: in size {} / in a {}
      ask: what size are they
    wide fit:
      type: yesno
      also: wide
      yes: for wide feet / in a wide fitting
      ask: are they roomy across the toes
    heel:
      type: number
      also: heel height
      range: 0.5 9.0
      unit: cm
      low: flat / flatter / flattest
      high: high / higher / highest
      say: with a heel of {}
      ask: how high is the heel
    upper:
      type: category
      also: material
      values: leather / suede / mesh = breathable knit / canvas
      say: in {}
      ask: what are they made of
    price:
      type: price
      range: 20 190
  said: |
    size 9 running => uk size = 9; style = running
    ive got feet like a duck, everything pinches at the sides. 7s => wide fit = yes; uk size = 7
    smart pair for a job interview, heel no higher than 4cm, under £80 => style = formal; heel: at most 4; price: under 80
    doing my first 10k in may => style = running
    suede or leather, either's fine => upper: either suede | leather
    im between a 10 and 11 => uk size: between 10 | 11
    u got any wellies => style = wellies
    cheapest sandals => lowest price; style = sandal
    not canvas they get soaked => upper: not canvas
    something with decent arch support => wish decent arch support
    [offer] id break my ankle in those, way too high => lower heel
    [offer] do they come up wide => ask wide fit
    [offer] how much for them => ask price
    [offer] will they slip on ice => about slip on ice
    [offer] yeah 2 pairs => yes; take 2
    [offer] those would be too tight, next size up => higher uk size
    [offer] what else => another
    tarn gtx vs pace feather => called tarn gtx; called pace feather; compare
    [list] the flattest of those => which lowest heel
    [list] any more => list
    [list] are the first ones leather => pick 1; ask upper
    [ask uk size] six => uk size = 6
    [ask wide fit] nah doesnt matter, either fits me => any wide fit
    scrap the heel thing => drop heel
    what sizes do you go up to => values uk size
    [proposal] no i really do need a 12 => no; uk size = 12
    you sent me two left feet!! i want to speak to someone => person
    cheers => thanks
    on my feet 12 hours a shift, size 5, cant be doing with more than 2cm of heel => uk size = 5; heel: at most 2
    last pair were 140 and lasted 3 months so this time im not going above 70 => price: at most 70
    snowdon in a fortnight and i only own flip flops => style = hiking
    ths in a 8 plz => uk size = 8
    [offer] they look like suede, are they => ask upper
    [offer] no wait go back to the ones before => undo
    [list] forget the first two, whats the last one cost => pick last; ask price
    [ask style] well not for sport. everyday => style = casual
    no problem, leather then => upper = leather
    i'll have a think and come back => wait

- noun: suit / outfit
  names: The Belgrave / Highland Set / Midnight Tux / Ascot Grey / Riviera Linen / Page Boy Classic
  book: hire
  slots:
    occasion:
      type: list
      also: for / events
      values: wedding = getting married, best man / black tie = gala, formal dinner / funeral / prom = school leavers ball / races
      say: for a {} / suitable for {}
      ask: what could i wear it to
    chest:
      type: number
      also: chest size
      range: 30 54
      unit: inches / in
      low: small / smaller / smallest
      high: big / bigger / biggest
      say: with a {} chest
      ask: what chest is it
    cut:
      type: category
      also: fit
      values: slim = skinny, fitted / regular = classic / relaxed = loose, roomy
      say: in a {} cut
      ask: how does it fit
    waistcoat:
      type: yesno
      also: 3 piece
      yes: with a waistcoat / in three pieces
      ask: is it a three piece
      no: without a waistcoat
    hire charge:
      type: price
      also: price
      range: 25 110
      per: day
  said: |
    im best man in june, 42 chest => occasion = wedding; chest = 42
    lad's got his school leavers do and wants it skinny fit, fifty a day at the very most => occasion = prom; cut = slim; hire charge: at most 50
    my nan passed away and ive nothing to wear to the service => occasion = funeral
    needs to do for both a wedding and the races => occasion: all wedding | races
    two piece only => waistcoat = no
    not fussed about the waistcoat => any waistcoat
    [offer] does that include the waistcoat => ask waistcoat
    [offer] is it quite fitted => ask cut
    [offer] do shoes come with it => about shoes
    [offer] we need four of those for the ushers, 14 june for 2 days => take 4; date = 14 june; length = 2 days
    [offer] is it in on the 21st => date = the 21st; free
    [offer] that'll do, put it aside for me => yes; book
    reserve the midnight tux friday to sunday under okafor => book; called midnight tux; date = friday to sunday; customer = okafor
    [list] bottom one => pick last
    [list] whats different about them => compare
    [ask length] just the weekend => length = the weekend
    [ask customer] its for my son, Callum Reidy => customer = callum reidy
    [ask phone] 07700 900412 => phone = 07700 900412
    [open] what does that all add up to => total
    [confirm] spot on => yes
    [confirm] hold on i need to ask the groom => wait
    [confirm] no its Reidy with a y, Callum Reidy => no; amend; customer = callum reidy
    [made] wedding's been put back two weeks, can you shift it => later by two weeks
    [made] its all off. dont need it => cancel
    [cancel] yes im afraid so => yes
    what happens if i spill wine on a hired suit => faq
    suit yourself => none
    invite says dress code gala, whatever that is. im a 38 and built like a pencil so skinny fit => occasion = black tie; chest = 38; cut = slim
    [offer] ive put on a bit since i was measured, thatll never button => higher chest
    [offer] what days is it not already out => free
    [open] the wedding's on the 20th but id want it from the 19th => date = the 19th
    [open] remind me is that the slim one => ask cut
    [confirm] yes, no, hang on, is it the 14th or 15th? let me find the invite => wait
    [confirm] cant see anything wrong with that => yes
    [confirm] i never said 3 days => amend length
    [made] can i bring it back a day sooner than planned => shorter by a day
    [ask phone] id rather not give that out => no

- noun: ring / piece / band
  names: Solstice / Old Mine Halo / Twist No. 5 / Evelyn / Ember Trilogy / Plain Court
  slots:
    metal:
      type: category
      values: yellow gold / white gold / rose gold = pink gold / platinum / silver = sterling
      say: in {}
      ask: what metal is it
    stone:
      type: category
      also: gem / gemstone
      values: diamond / sapphire = blue stone / emerald = green stone / ruby = red stone / opal
      say: with a {} / set with {}
      ask: what's the stone
    ct:
      type: number
      also: carat / carat weight
      range: 0.2 3.0
      unit: carats / ct
      low: small / smaller / smallest
      high: big / bigger / biggest
      say: of {}
      ask: how big is the stone / how many carats
    engravable:
      type: yesno
      also: engraving
      yes: that can be engraved / i can put a message on
      ask: can you put our names inside
    price:
      type: price
      range: 90 8500
    provenance:
      type: text
      also: origin
      ask: where was the stone mined / is it ethically sourced
  said: |
    ok so im proposing (!!) and she's always said she hates diamonds. ive saved about 2k, thats the ceiling => stone: not diamond; price: at most 2000
    platinum, 1 carat plus => metal = platinum; ct: at least 1
    pinkish gold with a green stone => metal = rose gold; stone = emerald
    want our wedding date written inside it => engravable = yes
    half a carat minimum and between 800 and 1500 => ct: at least 0.5; price: between 800 | 1500
    any amethyst => stone = amethyst
    money is no object => any price
    show me your most expensive => highest price
    looking for an art deco feel => wish art deco feel
    neither silver nor yellow gold => metal: not silver | yellow gold
    [offer] stone's a bit titchy => higher ct
    [offer] is it conflict free => ask provenance
    [offer] sapphire is it? => ask stone
    [offer] could it be resized later => about resized
    [offer] tell me more => describe
    [offer] what metal + could i get initials on it => ask metal; ask engravable
    how many carats is evelyn => called evelyn; ask ct
    [list] which has the biggest rock => which highest ct
    [list] 2nd pls => pick 2
    [offer] and the other one you mentioned => pick other
    what do your rings go for roughly => values price
    list the ruby ones with prices => stone = ruby; list; ask price
    [ask metal] white => metal = white gold
    [proposal] hmm let me sleep on it => wait
    do you offer finance => faq
    can someone ring me, id rather talk to a human => person
    why that one => why
    we've been together 11 years, she's 34, loves blue, and ive got 3000 put by and not a penny more => stone = sapphire; price: at most 3000
    dont want to look cheap so at least a grand => price: at least 1000
    no smaller than .75 => ct: at least 0.75
    i cant decide between platinum and white gold, show both => metal: either platinum | white gold; list
    [offer] its not silver is it => ask metal
    [offer] hmm she'd find that too flashy, smaller stone => lower ct
    [list] is there much in it between solstice and evelyn => called solstice; called evelyn; compare
    [offer] what makes you think she'd like that => why
    ignore what i said about engraving => drop engravable
    wish me luck! => bye

- noun: watch / timepiece
  names: Meridian 38 / Deepline Pro / Cadet / Lune Petite / Aviator Mk II / Fieldmaster
  slots:
    movement:
      type: category
      also: mechanism
      values: automatic = self winding / quartz = battery / solar = light powered / manual = hand wound
      say: with a {} movement
      ask: does it need a battery / what makes it tick
    case mm:
      type: number
      also: case size / diameter
      range: 28 46
      unit: mm
      low: small / smaller / smallest
      high: large / larger / largest
      say: with a {} case / measuring {}
      ask: how wide is the face
    water resistance:
      type: number
      also: wr / depth
      range: 30 300
      unit: m / metres
      say: water resistant to {}
      ask: can i swim in it / how deep can it go
    strap:
      type: category
      also: band
      values: steel = metal bracelet / leather / rubber = silicone / nato = fabric
      say: on a {} strap
      ask: what's the strap
    features:
      type: list
      also: complications
      values: chronograph = stopwatch / date window / alarm / lume = glows in the dark
      say: with {}
      ask: what functions has it got
    price:
      type: price
      range: 60 2400
  said: |
    auto, 40mm or less, 200m wr => movement = automatic; case mm: at most 40; water resistance = 200
    dad retires next month. he'd want one you wind yourself, on leather => movement = manual; strap = leather
    must have stopwatch and alarm => features: all chronograph | alarm
    i work nights and need to read it in the dark => features = lume
    nothing north of 500 => price: at most 500
    good for 100 metres or better and sub 300 quid => water resistance: at least 100; price: under 300
    i dont want a date window, ruins the dial => features: not date window
    tiny wrists, smallest you do => lowest case mm
    actually make that rubber not steel => strap = rubber
    just browsing watches => find
    [offer] that would look like a dinner plate on me => lower case mm
    [offer] ok in the pool? => ask water resistance
    [offer] does it take batteries => ask movement
    [offer] is the glass scratch proof => about glass scratch proof
    [offer] nice. anything similar for less => lower price
    cadet price? => called cadet; ask price
    which goes deeper, deepline or the fieldmaster => called deepline; called fieldmaster; which highest water resistance
    [list] number 4 => pick 4
    [list] how big is each of them => list; ask case mm
    how many solar ones under 200 => movement = solar; price: under 200; count
    what straps can i choose from => values strap
    [ask movement] no idea what that means, whatever => any movement
    [ask price] 250ish tops => price: at most 250
    no no i never said steel => undo
    what should i watch tonight => off topic
    do you do repairs in store => faq
    i dive to about 40m so id want a rating of 200 at the very least => water resistance: at least 200
    never want to change a battery again, so light powered or self winding => movement: either solar | automatic
    36 to 39, not on rubber, with lume => case mm: between 36 | 39; strap: not rubber; features = lume
    [offer] remind me what that one was called => repeat
    [offer] thats the one with the stopwatch right => ask features
    [offer] you cant tell me thats the cheapest you have => lower price
    which of your watches is the biggest => highest case mm
    [list] which of these is the biggest => which highest case mm
    what time is it => off topic
    ...... => none

- noun: costume / fancy dress
  names: Captain Blackgull / Disco Queen / Count Morbid / Woodland Fox / Flapper Rose / Space Cadet
  book: hire
  slots:
    theme:
      type: category
      also: category
      values: pirate / halloween = spooky, scary / seventies = 70s, disco / animal / twenties = 1920s, gatsby
      say: with a {} theme
      ask: what theme is it
    wearer:
      type: category
      also: who for / age group
      values: adult = grown up / child = kid / toddler = two year old
      say: for a {}
      ask: who does it fit
    includes:
      type: list
      also: accessories
      values: wig / hat / mask / boots / cape
      say: with a {}
      ask: what do you get with it
    deposit:
      type: number
      also: bond
      range: 10 80
      unit: pounds
      low: low / lower / lowest
      high: high / higher / highest
      say: with a deposit of {}
      ask: how much do i leave with you
    rate:
      type: price
      also: price
      range: 6 45
      per: day
  said: |
    gatsby party!! help => theme = twenties
    smth scary for my 8 yr old => theme = halloween; wearer = child
    grown up pirate w hat and boots => wearer = adult; theme = pirate; includes: all hat | boots
    no masks, i wear glasses => includes: not mask
    under 20 a day and deposit no more than 30 => rate: under 20; deposit: at most 30
    do you have superhero => theme = superhero
    she's only just turned two and is obsessed with animals => wearer = toddler; theme = animal
    [offer] wig included? => ask includes
    [offer] what do i have to put down up front => ask deposit
    [offer] is it itchy => about itchy
    [offer] seen it, everyone goes as that. next => another
    [offer] yes!! 31 oct, one day, Priya Nandakumar => yes; date = 31 oct; length = one day; customer = priya nandakumar
    [offer] when's it back in => next free
    what would disco queen be for 3 days altogether => called disco queen; length = 3 days; total
    whats left for this saturday => date = this saturday; free
    [list] top one, book it => pick 1; book
    what themes r there => values theme
    [ask date] new years eve => date = new years eve
    [ask email] pn88@example.com => email = pn88@example.com
    [open] oops i meant the 30th => date = the 30th
    [open] forget it, party's cancelled => cancel
    [confirm] yep yep => yes
    [confirm] only if the wig's been washed => wait
    [made] could i collect a day sooner => earlier by a day
    [made] whats my ref again => recall
    [cancel] no keep it => no
    hiya => hello
    work do on the 12th, theme's the 70s, i need it just the one day and ideally with a wig cos im bald => date = the 12th; theme = seventies; length = one day; includes = wig
    dont mind what theme as long as theres a cape => any theme; includes = cape
    [offer] is that for grownups or => ask wearer
    [offer] and you get the deposit back yeah? => about deposit back
    [list] never mind those, whats cheapest overall => lowest rate
    [ask length] til monday so 3 days => length = 3 days
    [confirm] yeah no thats fine => yes
    [confirm] no yeah wait => wait
    [made] i dont want to cancel, just change the day => amend date
    HG7K2P => none

- noun: frame / glasses / specs
  names: Orla / Beckett Round / Finch 52 / Studio Bold / Wisp / Calloway
  slots:
    shape:
      type: category
      values: round = circular / square = boxy / cat eye / aviator = pilot style / oval
      say: in a {} shape
      ask: what shape are they
    material:
      type: category
      values: acetate = plastic / titanium / steel / wood = bamboo
      say: made of {}
      ask: what are they made of
    grams:
      type: number
      also: weight
      range: 8 40
      unit: g / grams
      low: light / lighter / lightest
      high: heavy / heavier / heaviest
      say: weighing {}
      ask: how heavy are they
    varifocal ok:
      type: yesno
      also: varifocals
      yes: that take varifocals / for progressive lenses
      ask: can i have varifocals in them
    price:
      type: price
      range: 29 260
  said: |
    round titanium => shape = round; material = titanium
    I am 67 and my optician says I now need progressive lenses. What would you suggest? => varifocal ok = yes
    mine leave dents in my nose so as light as poss => lowest grams
    not plastic, not over 150 => material: not acetate; price: at most 150
    cateye or oval below 20g => shape: either cat eye | oval; grams: under 20
    hexagon ones? => shape = hexagon
    want them to survive a rugby-mad teenager => wish survive a rugby-mad teenager
    shape isnt important but they must be wood => any shape; material = wood
    [offer] would they take varis => ask varifocal ok
    [offer] too heavy n too dear => lower grams; lower price
    [offer] are the hinges sprung => about hinges
    [offer] weight? => ask grams
    [offer] no, something squarer, square i mean => no; shape = square
    tell me about the wisp => called wisp; describe
    are the calloway ones metal and what do they cost => called calloway; ask material; ask price
    [list] put the first and second side by side => pick 1; pick 2; compare
    [list] lightest? => which lowest grams
    [list] keep going => list
    how many frames do you stock => count
    [ask varifocal ok] yes i need that => varifocal ok = yes
    [ask shape] anything except round => shape: not round
    [proposal] ok show me those => yes
    lets wipe all that and begin again => restart
    do you do eye tests on sundays => faq
    sorry can you say that again, i havent got my glasses on => repeat
    how many glasses of water should i drink a day => off topic
    thats all ta ra => bye
    ive had round for 20 years and my kids say i look like an owl so not those => shape: not round
    allergic to nickel, optician said go titanium, my voucher covers up to 95 => material = titanium; price: at most 95
    nothing that weighs more than 15 grams or costs more than 200 => grams: at most 15; price: at most 200
    [offer] theyre not heavy are they => ask grams
    [offer] ok but what ARE they, metal? => ask material
    [offer] thanks but no => no
    [offer] thanks, and do they take progressives => ask varifocal ok
    [list] i meant the other pair => pick other
    what do the cheapest wooden ones weigh => lowest price; material = wood; ask grams
    how do you decide what to show me => why
