# Invented tables and messages, model-written.
- noun: dish / meal / plate
  names: Smoky Bean Stew / Crispy Pork Belly / Green Goddess Bowl / Harissa Chicken / Catch of the Day / Sticky Toffee
  slots:
    course:
      type: category
      also: section
      values: starter = appetiser, small plate / main = entree / dessert = pudding, something sweet / side
      say: as a {}
      ask: is it a starter or a main
    gf:
      type: yesno
      also: gluten free
      yes: without gluten / that a coeliac can eat
      ask: is there wheat in it
    vegan:
      type: yesno
      also: plant based
      yes: with no animal products / that is plant based
      ask: is there any dairy or meat in it
    heat:
      type: number
      also: spice level / chillies
      range: 0 5
      unit: chillies
      low: mild / milder / mildest
      high: spicy / spicier / spiciest
      say: with a heat of {}
      ask: how hot is it
    kcal:
      type: number
      also: calories
      range: 120 1400
      unit: calories / kcal
      low: light / lighter / lightest
      high: rich / richer / richest
      say: with {}
      ask: how fattening is it
    allergens:
      type: list
      also: contains
      values: nuts = peanuts / milk = dairy / egg / shellfish = prawns / sesame
      say: containing {}
      ask: what allergens are in it
    price:
      type: price
      range: 4 28
  said: |
    im coeliac => gf = yes
    vegan main => vegan = yes; course = main
    my son carries an epipen for nuts so absolutely none of those => allergens: not nuts
    on a diet, sigh. 500 cals or fewer and no more than 12 quid => kcal: at most 500; price: at most 12
    got a sweet tooth, whats for afters => course = dessert
    blow my head off => highest heat
    lactose intolerant and cant do egg either => allergens: not milk | egg
    something warm and comforting => wish warm and comforting
    im starving what is there to eat => find
    doesnt have to be vegan after all => any vegan
    [offer] will that burn my mouth => ask heat
    [offer] is it safe with a sesame allergy => ask allergens
    [offer] is the pork free range => about free range
    [offer] too spicy for nan => lower heat
    [offer] cals and price pls => ask kcal; ask price
    [offer] had that last time => another
    [offer] yum 2 of those => take 2
    can a coeliac have the harissa chicken => called harissa chicken; ask gf
    [list] least calories out of them => which lowest kcal
    [list] whats the fourth one like => pick 4; describe
    read me the starters => list; course = starter
    how many gf puddings => gf = yes; course = dessert; count
    [ask course] just a side => course = side
    [proposal] no it has to be gluten free, its medical => no; gf = yes
    when does the kitchen close => faq
    there was a hair in my soup => person
    my satellite dish is broken => off topic
    my friend's the vegan not me, i just want a main thats not too big on calories, 700 or under => course = main; kcal: at most 700
    no nuts no sesame no shellfish, yes im fun at parties => allergens: not nuts | sesame | shellfish
    i like a bit of a kick, 3 chillies or up => heat: at least 3
    is there anything at all a coeliac vegan can eat => gf = yes; vegan = yes
    [offer] theres no milk in that is there => ask allergens
    [offer] and thats definitely vegan => ask vegan
    [offer] bland. => higher heat
    [list] is either of them gluten free => ask gf
    give us a minute we're still deciding => wait
    which puddings have you got and what do they cost => course = dessert; list; ask price

- noun: restaurant / place / eatery
  names: Salt and Ember / Casa Nuria / The Copper Wok / Little Tiflis / Bistro Onze / Mango Yard
  book: table
  slots:
    cuisine:
      type: category
      also: food / kitchen
      values: italian = pasta, pizza / chinese = dim sum / indian = curry / spanish = tapas / japanese = sushi, ramen / french
      say: serving {} food
      ask: what do they cook
    area:
      type: category
      also: part of town
      values: centre = downtown, middle of town / riverside = by the water / old town / north end
      say: in the {}
      ask: whereabouts is it
    price band:
      type: category
      also: budget
      values: cheap = inexpensive, budget / moderate = mid range / expensive = upmarket, fancy
      say: that is {}
      ask: is it pricey
    stars:
      type: number
      also: rating
      range: 2.5 5.0
      unit: stars
      low: poorly rated / worse rated / worst rated
      high: well rated / better rated / best rated
      say: rated {}
      ask: is it any good
    terrace:
      type: yesno
      also: outdoor seating
      yes: with a terrace / where we can sit outside
      ask: can we eat outdoors
    address:
      type: text
      also: street
      ask: where exactly is it / what's the address
  said: |
    fancy a curry => cuisine = indian
    table for 6 sat 8pm somewhere italian => guests = 6; date = sat; time = 8pm; cuisine = italian
    its our tenth anniversary and i want to push the boat out, ideally by the water => price band = expensive; area = riverside
    skint till payday but want sushi => price band = cheap; cuisine = japanese
    4 stars and up, not chinese we had that yesterday => stars: at least 4; cuisine: not chinese
    is lovely weather, we like eat outside, we are 3 persons => terrace = yes; guests = 3
    ethiopian? => cuisine = ethiopian
    somewhere with live music => wish live music
    [offer] any good? => ask stars
    [offer] where is it and what kind of food => ask address; ask cuisine
    [offer] do they have highchairs => about highchairs
    [offer] reviews arent great are they, find me better => higher stars
    [offer] can they squeeze us in at half seven tonight => time = half seven; date = tonight; free
    [offer] sounds good, me and the wife, tomorrow, 7ish => yes; guests = 2; date = tomorrow; time = 7ish
    what times has casa nuria got on friday => called casa nuria; date = friday; free
    [list] the best reviewed of that lot => which highest stars
    what kinds of food are there in the old town => area = old town; values cuisine
    [ask guests] five, no six, dave's coming => guests = 6
    [ask time] quarter to eight => time = quarter to eight
    [ask area] wherever => any area
    [open] put it under Marchetti => customer = marchetti
    [confirm] we're 8 now => amend; guests = 8
    [confirm] lovely => yes
    [confirm] probably, i just need to hear back from the babysitter => wait
    [made] running late, can you push it half an hour => later by half an hour
    [made] what time did i say => recall
    [made] we cant make it sorry => cancel
    can you call me a cab => off topic
    I'm looking for a moderately priced restaurant in the centre of town. => price band = moderate; area = centre
    my boss is visiting from osaka and is sick of japanese, so anything else, upmarket, thursday at 8 for 4 => cuisine: not japanese; price band = expensive; date = thursday; time = 8; guests = 4
    I don't care about the area or the price. I just want tapas. => any area; any price band; cuisine = spanish
    [proposal] Okay, how about French food instead? => cuisine = french
    [proposal] Are you sure? Nothing at all? => none
    [offer] What is the address and price range? => ask address; ask price band
    [offer] Is there anything else? => another
    [offer] No need to book, I'll just walk in. Thanks! => no; thanks
    [open] if 7 is gone try 8 => time = 8
    [confirm] 2 people not 12!! => amend; guests = 2
    [made] Thank you, goodbye. => bye

- noun: pizza / pie
  names: The Nonna / Hot Honey / Four Seasons / Green Machine / Meat Sweats / Bianca 3
  slots:
    toppings:
      type: list
      also: on it
      values: pepperoni / mushroom / olives / ham / pineapple / chilli = jalapenos / anchovy
      say: with {} / topped with {}
      ask: what's on it
    base:
      type: category
      also: crust
      values: thin = crispy / deep pan = thick / stuffed = cheese in the crust / sourdough
      say: on a {} base
      ask: what's the crust like
    inches:
      type: number
      also: size
      range: 7 18
      unit: inch / inches
      low: small / smaller / smallest
      high: large / larger / largest
      say: of {}
      ask: how big is it
    v:
      type: yesno
      also: vegetarian / veggie
      yes: without meat / for a vegetarian
      ask: is there meat on it
      no: with meat
    price:
      type: price
      range: 6 24
  said: |
    ham n pineapple dont judge me => toppings: all ham | pineapple
    NO OLIVES => toppings: not olives
    14 inch thin veggie => inches = 14; base = thin; v = yes
    gf doesnt eat meat, and we've got 15 quid between us => v = yes; price: at most 15
    biggest u do lol => highest inches
    anything with artichokes on => toppings = artichokes
    mushroom yes anchovy no => toppings = mushroom; toppings: not anchovy
    bigger than 12 but less than £20 => inches: over 12; price: under 20
    deep pan or stuffed idc which => base: either deep pan | stuffed
    i want meat on it => v = no
    [offer] wots on that => ask toppings
    [offer] that wont feed us => higher inches
    [offer] is it thick or thin => ask base
    [offer] is the cheese halal => about halal
    [offer] gimme 3 => take 3
    [offer] nah => no
    how much is a hot honey => called hot honey; ask price
    nonna or bianca whats the diff => called nonna; called bianca; compare
    [list] bigger one => which highest inches
    [list] moar => list
    what toppings u got => values toppings
    [ask base] the crispy one => base = thin
    [ask inches] like 10 or 12 => inches: either 10 | 12
    take the mushroom thing off, forget toppings => drop toppings
    do u deliver to eastfield => faq
    been waiting 90 mins wheres my food, get the manager => person
    k thx => thanks
    watching the match n we're starving so 16 inch min, pepperoni, chillis, no shrooms => inches: at least 16; toppings: all pepperoni | chilli; toppings: not mushroom
    pinapple is a crime => toppings: not pineapple
    not bothered bout crust => any base
    2 hot honeys => take 2; called hot honey
    [offer] no meat on it yeah? => ask v
    [offer] thats a frisbee, im only 1 person => lower inches
    [list] hm 1st no 2nd => pick 2
    [offer] y that one => why
    start agen => restart
    asdfgh => none

- noun: wine / bottle
  names: Clos des Merles / Red Kite Reserve / Tre Sorelle / Stony Ford 2019 / Vinha Velha / Petit Matin
  slots:
    colour:
      type: category
      also: style
      values: red / white / rose = pink, blush / sparkling = fizz, bubbles
      say: that is {}
      ask: is it red or white
    country:
      type: category
      also: origin
      values: france = french / italy = italian / spain = spanish / chile = chilean / new zealand = kiwi
      say: from {}
      ask: where's it from
    vintage:
      type: number
      also: year
      range: 1998 2024
      low: old / older / oldest
      high: young / younger / youngest
      say: from {}
      ask: what year is it
    abv:
      type: number
      also: alcohol / strength
      range: 8.0 15.5
      unit: percent / %
      low: weak / weaker / weakest
      high: strong / stronger / strongest
      say: at {}
      ask: how strong is it
    goes with:
      type: list
      also: pairing
      values: fish = seafood, salmon / beef = steak / cheese / poultry = chicken, turkey
      say: to go with {}
      ask: what would you eat with it
    organic:
      type: yesno
      also: bio
      yes: grown organically
      ask: is it organic
    price:
      type: price
      range: 7 140
    tasting notes:
      type: text
      also: notes
      ask: what does it taste like
  said: |
    bubbles! => colour = sparkling
    doing steak for the in laws, want to look like i tried. 20-30 quid => goes with = beef; price: between 20 | 30
    italian red, 2016 or earlier => country = italy; colour = red; vintage: at most 2016
    below 12% as i have work in the morning => abv: under 12
    kiwi white organic not over fifteen => country = new zealand; colour = white; organic = yes; price: at most 15
    anything from georgia => country = georgia
    not french for once => country: not france
    daughter was born in 2004, id like a bottle of her year => vintage = 2004
    really oaky and buttery => wish oaky and buttery
    [offer] what am i going to taste => ask tasting notes
    [offer] would it work with salmon => ask goes with
    [offer] screw cap or cork => about screw cap or cork
    [offer] something with a bit more age => lower vintage
    [offer] its a gift, can go a bit dearer => higher price
    [offer] half a dozen please => take 6
    [offer] how boozy, and what year => ask abv; ask vintage
    where is tre sorelle made => called tre sorelle; ask country
    [list] oldest of the three => which lowest vintage
    [list] i'll go with the middle one, number two => pick 2
    which countries do you carry => values country
    number of roses in stock? => colour = rose; count
    [ask colour] surprise me => any colour
    [ask price] a tenner or thereabouts, no higher => price: at most 10
    [proposal] spanish would do => yes; country = spain
    do i need id on delivery => faq
    how do i get red wine out of carpet => off topic
    had a gorgeous chilean red on holiday in 2019, would love something like it for under 18 => country = chile; colour = red; price: under 18
    nothing younger than 2015 => vintage: at most 2015
    not the cheapest thing on the shelf but not silly either, say 12 to 25 => price: between 12 | 25
    doing a turkey for 10 => goes with = poultry
    [offer] its not sweet is it => ask tasting notes
    [offer] no pesticides in that one? => ask organic
    [offer] 15 percent would knock me out => lower abv
    [list] which is less alcoholic and where's it from => which lowest abv; ask country
    what's the oldest spanish you have and how much is it => lowest vintage; country = spain; ask price
    leave the year out of it => drop vintage

- noun: cake / bake
  names: Lemon Cloud / Midnight Fudge / Victoria / Carrot Top / Berry Tower / Dino Dig
  slots:
    flavour:
      type: category
      also: sponge
      values: chocolate = choc, cocoa / lemon = citrus / vanilla = plain / carrot / coffee = mocha
      say: in {}
      ask: what flavour is it
    serves:
      type: number
      also: portions / slices
      range: 6 80
      unit: people
      low: small / smaller / smallest
      high: big / bigger / biggest
      say: that serves {}
      ask: how many will it feed
      capacity: yes
    tiers:
      type: number
      also: layers
      range: 1 4
      unit: tiers
      low: low / lower / lowest
      high: tall / taller / tallest
      say: with {}
      ask: how many tiers has it
    egg free:
      type: yesno
      also: eggless
      yes: made without eggs
      ask: are there eggs in it
    notice:
      type: number
      also: lead time
      range: 1 21
      unit: days
      low: quick / quicker / quickest
      high: slow / slower / slowest
      say: ready in {}
      ask: how far ahead must i order
    price:
      type: price
      range: 18 380
  said: |
    choc cake for 20 people => flavour = chocolate; party of 20
    totally forgot my wifes birthday, need it inside 2 days!!! => notice: at most 2
    eggless please, my in-laws dont take egg => egg free = yes
    3 tier, lemon or vanilla, budget is 250 => tiers = 3; flavour: either lemon | vanilla; price: at most 250
    he cant stand coffee => flavour: not coffee
    shaped like a tractor => wish shaped like a tractor
    red velvet => flavour = red velvet
    with at least 30 slices => serves: at least 30
    [offer] how many mouths does that feed => ask serves
    [offer] cant wait that long => lower notice
    [offer] any egg in it? how soon can i have it => ask egg free; ask notice
    [offer] can you pipe a name on top => about pipe a name
    [offer] thats far more cake than we need => lower serves
    [offer] gorgeous, but in lemon => flavour = lemon
    [offer] yes please => yes
    whats dino dig => called dino dig; describe
    [list] which is ready soonest => which lowest notice
    [list] the berry one => called berry
    [list] price for each? => list; ask price
    flavours? => values flavour
    [ask serves] there'll be twelve of us => party of 12
    [ask egg free] no need => any egg free
    why are you showing me carrot => why
    where's the shop => faq
    that exam was a piece of cake => off topic
    morning! => hello
    its for my mum's 60th, there will be 35 of us, she loves coffee, and i need it within 5 days => party of 35; flavour = coffee; notice: at most 5
    one little guest is allergic to eggs => egg free = yes
    just a single layer nothing grand, 40 quid ish => tiers = 1; price = 40
    [offer] if i ordered today when would it be ready => ask notice
    [offer] she wants it to tower over everyone => higher tiers
    [offer] what flavour is the sponge under all that => ask flavour
    [list] victoria, no, the fudge one => called fudge
    wait ill ask her what she wants => wait
    you keep ignoring what i say => undo
    that's everything, lovely, bye now => bye

- noun: coffee / beans / bag
  names: Morning Bell / Huila Lot 7 / Night Shift / Sidama Bloom / House No. 1 / Sleepwell
  slots:
    roast:
      type: category
      values: light = blonde / medium / dark = strong, bold
      say: with a {} roast
      ask: how dark is it
    origin:
      type: category
      also: grown in
      values: ethiopia = ethiopian / colombia = colombian / brazil = brazilian / kenya = kenyan
      say: from {}
      ask: where's it grown
    brew:
      type: list
      also: best for / method
      values: espresso / filter = pour over, drip / cafetiere = french press / moka = stovetop
      say: for {}
      ask: how should i brew it
    decaf:
      type: yesno
      also: caffeine free
      yes: without caffeine
      ask: will it keep me awake
      no: with caffeine
    bag:
      type: number
      also: bag size / net weight
      range: 200 1000
      unit: g / grams
      low: small / smaller / smallest
      high: big / bigger / biggest
      say: in a bag of {}
      ask: how much is in a bag
    price:
      type: price
      range: 7 42
  said: |
    dark for stovetop => roast = dark; brew = moka
    pregnant so off the caffeine but i miss the taste => decaf = yes
    light ethiopian or kenyan for pour over, 250g => roast = light; origin: either ethiopia | kenya; brew = filter; bag = 250
    god no not decaf => decaf = no
    500g+ for under 20 => bag: at least 500; price: under 20
    i like it fruity, sort of blueberry => wish fruity
    got a french press for xmas what do i put in it => brew = cafetiere
    anything sumatran => origin = sumatran
    [offer] will it pull a decent espresso => ask brew
    [offer] when was it roasted => about when was it roasted
    [offer] id get through that in a week, larger bag? => higher bag
    [offer] wheres it from and how much => ask origin; ask price
    [offer] four bags => take 4
    [offer] eh. try again => another
    is sleepwell decaf => called sleepwell; ask decaf
    [list] first and last, compare => pick 1; pick last; compare
    [list] dearest of these? => which highest price
    what size bags do you sell => values bag
    everything colombian, list it => origin = colombia; list
    [ask roast] middle of the road => roast = medium
    [ask decaf] yes => yes
    origin doesnt matter anymore => any origin
    thats not what i meant, go back => undo
    can i pause a subscription => faq
    what can you actually do => help
    i drink about 6 cups a day so the kilo bag, 1000g, medium, and not brazilian => bag = 1000; roast = medium; origin: not brazil
    need something i can drink at 10pm and still sleep => decaf = yes
    works for both espresso and filter => brew: all espresso | filter
    i used to like dark but ive gone off it, light now => roast = light
    [offer] that's not the decaf is it => ask decaf
    [offer] ill never finish that before it goes stale => lower bag
    [offer] yes. and whats the roast on it => yes; ask roast
    [list] number one and number four, whats between them => pick 1; pick 4; compare
    are any of them kenyan => origin = kenya
    hey there good morning how are you => hello

- noun: table / seat / booth
  names: Window 2 / The Snug / Chef's Counter / Garden Long / Booth Five / Fireside
  book: table
  slots:
    zone:
      type: category
      also: where / section
      values: main room = dining room / garden = outside, patio / bar / mezzanine = upstairs
      say: in the {}
      ask: where in the pub is it
    step free:
      type: yesno
      also: accessible
      yes: with no steps / for a wheelchair
      ask: can a wheelchair get to it
    dog ok:
      type: yesno
      also: dogs
      yes: where dogs are welcome
      ask: can the dog sit with us
    min spend:
      type: price
      also: minimum spend
      range: 0 300
  said: |
    sunday lunch 4 of us 1pm => date = sunday; guests = 4; time = 1pm
    dad's in a wheelchair => step free = yes
    outside w the pooch => zone = garden; dog ok = yes
    Hello, I should like to reserve for myself and two colleagues on the 3rd at noon. => book; guests = 3; date = the 3rd; time = noon
    anywhere except the bar, its too loud => zone: not bar
    somewhere we can see the football => wish see the football
    min spend no higher than 50 => min spend: at most 50
    any space tonite => date = tonite; free
    [offer] are there stairs to it => ask step free
    [offer] do we have to spend a certain amount => ask min spend
    [offer] is it draughty => about draughty
    [offer] inside or out? => ask zone
    [offer] whens the soonest i can get that => next free
    [offer] grand, 6.30 fri, party of five, Kowalczyk => time = 6.30; date = fri; guests = 5; customer = kowalczyk
    can we have fireside again like last time => called fireside; book
    [list] the other one => pick other
    which bits of the pub can i sit in => values zone
    [ask guests] just me => guests = 1
    [ask guests] two couples => guests = 4
    [ask time] 7 => time = 7
    [ask phone] why do you need my number => why
    [open] make it saturday rather => date = saturday
    [confirm] no, 8 not 7 => no; amend; time = 8
    [confirm] yes and is there parking => yes; faq
    [confirm] the name's wrong => amend customer
    [made] two have dropped out so we're down to 3 => amend; guests = 3
    [made] bit earlier if poss => earlier
    [cancel] please do => yes
    whats the 7 times table => off topic
    Hi we came last month and sat outside and froze so upstairs this time please, 6 adults 2 kids, the 19th at 12.30 => zone = mezzanine; guests = 8; date = the 19th; time = 12.30
    got a double buggy so no steps => step free = yes
    [offer] and Bruno can come? he's a labrador => ask dog ok
    [ask guests] ten-ish. 10 => guests = 10
    [ask date] tonight if you can => date = tonight
    [ask customer] just put Mo => customer = mo
    [open] do you do a kids menu => faq
    [confirm] why not! => yes
    [confirm] not quite => no
    [confirm] 7.30 would be better actually => amend; time = 7.30
    [made] whats the latest you could move it to => free
