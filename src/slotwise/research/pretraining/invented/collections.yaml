# Invented tables and messages, model-written.
- noun: recipe / dish / idea
  names: Ten Minute Noodles / Gran's Hotpot / Lemon Traybake / Green Shakshuka / Midweek Dal / Campfire Chilli
  slots:
    meal:
      type: category
      also: course
      values: breakfast = brunch / lunch / dinner = tea, supper / dessert = pudding
      say: for {}
      ask: when would you eat it
    uses:
      type: list
      also: ingredients
      values: chicken / eggs / lentils / pasta / spinach / potatoes = spuds
      say: using {}
      ask: what goes in it
    total time:
      type: number
      also: cooking time
      range: 10 240
      unit: minutes / mins
      low: quick / quicker / quickest
      high: slow / slower / slowest
      say: ready in {}
      ask: how long does it take to make
    feeds:
      type: number
      also: servings
      range: 1 10
      unit: people
      low: small / smaller / smallest
      high: big / bigger / biggest
      say: that feeds {}
      ask: how many portions does it make
      capacity: yes
    protein g:
      type: number
      also: protein
      range: 3 55
      unit: g / grams
      low: low protein / lower protein / lowest protein
      high: high protein / higher protein / highest protein
      say: with {} of protein
      ask: how much protein is in it
    freezes:
      type: yesno
      also: freezable
      yes: that freezes well
      ask: can i freeze leftovers
    method:
      type: text
      also: steps
      ask: how do i make it
  said: |
    all ive got in the fridge is eggs and half a bag of spinach => uses: all eggs | spinach
    kids are screaming, tea on the table in 20 mins or less => meal = dinner; total time: at most 20
    batch cooking before the baby comes, so it has to keep in the freezer => freezes = yes
    bulking. 40g protein minimum, with chicken, under half an hour => protein g: at least 40; uses = chicken; total time: under 30
    I'm having seven friends round for brunch, so eight with me. => meal = breakfast; party of 8
    sick of pasta => uses: not pasta
    what can i do with aubergine => uses = aubergine
    one pan, minimal washing up => wish one pan
    what shall i cook => find
    [offer] talk me through making it => ask method
    [offer] what do i need to buy => ask uses
    [offer] can i do it in an air fryer => about air fryer
    [offer] who has three hours on a tuesday => lower total time
    [offer] will it stretch to five and can i freeze the rest => ask feeds; ask freezes
    [offer] made that last night => another
    [offer] not enough protein in that for me => higher protein g
    how long for gran's hotpot => called gran's hotpot; ask total time
    [list] fastest of the bunch => which lowest total time
    [list] the dal, how's it done => called dal; ask method
    [list] got any more ideas => list
    how many puddings do you know => meal = dessert; count
    [ask meal] its for my lunchbox => meal = lunch
    [ask total time] ive got all day => any total time
    oh we've no potatoes after all, forget the ingredients => drop uses
    [proposal] sure => yes
    who writes the recipes on this site => faq
    can you order me a takeaway => off topic
    had chicken 3 nights running so not that, got a sack of spuds to use up, 4 of us, 45 mins => uses: not chicken; uses = potatoes; party of 4; total time: at most 45
    we'll eat it all so freezing's irrelevant => any freezes
    [offer] is there egg in that => ask uses
    [offer] id be eating it all week, fewer portions => lower feeds
    [offer] could i swap the butter for oil => about swap the butter for oil
    [list] most protein? => which highest protein g
    quickest breakfast you know and how to do it => lowest total time; meal = breakfast; ask method
    hang on pan's boiling over => wait
    that was delicious thanks => thanks

- noun: item / title / copy
  names: Tides of Empire / Learn Welsh Fast / The Bee Book / Night Train Blues / Coding for Kids / Atlas of Rivers
  book: hire
  slots:
    media:
      type: category
      also: format
      values: book / dvd = film / audiobook = talking book / magazine = periodical / map
      say: as a {}
      ask: what format is it in
    branch:
      type: category
      also: library
      values: central / eastfield / mobile library = library van
      say: at {}
      ask: which branch has it
    audience:
      type: category
      also: readership
      values: adult / teen = young adult, ya / children = kids, junior
      say: for {} readers
      ask: who is it aimed at
    topic:
      type: category
      also: subject
      values: history / nature = wildlife, animals / languages / music / computing
      say: about {}
      ask: what's the subject
    loan days:
      type: number
      also: loan period
      range: 3 28
      unit: days
      low: short / shorter / shortest
      high: long / longer / longest
      say: on loan for {}
      ask: how long can i keep it
    shelfmark:
      type: text
      also: class number
      ask: where is it on the shelves
  said: |
    My grandson has a school project on wildlife. => audience = children; topic = nature
    talking books at eastfield => media = audiobook; branch = eastfield
    I can only get to the van that comes round on Thursdays => branch = mobile library
    history dvd that i can keep at least two weeks, 14 days => topic = history; media = dvd; loan days: at least 14
    nothing from the kids section => audience: not children
    anything on knitting => topic = knitting
    with lots of pictures => wish lots of pictures
    [offer] where do i find it on the shelf => ask shelfmark
    [offer] Which library is it in, and when would it be due back? => ask branch; ask loan days
    [offer] is it the latest edition => about latest edition
    [offer] is it on loan at the moment => free
    [offer] when's it due back in => next free
    [offer] Please put it by for me, I'll come on Saturday. => book; date = saturday
    [offer] im a slow reader, one i can have for longer => higher loan days
    Do you hold a copy of The Bee Book? => called the bee book
    is atlas of rivers suitable for teenagers => called atlas of rivers; ask audience
    [list] The fifth title, please. => pick 5
    [list] Would you read out some more? => list
    which subjects are there at central => branch = central; values topic
    how many magazines do you take => media = magazine; count
    [ask branch] Any of them, I have a bus pass. => any branch
    [ask customer] Edith Marlowe (Mrs) => customer = edith marlowe
    [ask email] I'm afraid I haven't got one. => no
    [confirm] Quite right. => yes
    [made] id like to renew for another week => longer by another week
    [made] what have i got on hold => recall
    [made] found my own copy so release it => cancel
    how much are overdue fines => faq
    Good evening. => hello
    my 15 year old wants to learn programming, we're nearest central => audience = teen; topic = computing; branch = central
    a book or a dvd, not fussy which => media: either book | dvd
    [offer] is that a film or a book => ask media
    [offer] three days is no time at all => higher loan days
    [list] which can i keep longer => which highest loan days
    [ask length] a fortnight should suffice => length = a fortnight
    [confirm] Yes, do put it by. => yes
    [made] I can't get in until a week later, is that all right? => later by a week
    May I speak to the librarian? => person

- noun: record / lp / album
  names: Blue Hour Sessions / Concrete Garden / Live at the Palais / Sweet Marie / Dub Transmission / Northern Lights Vol 2
  slots:
    genre:
      type: category
      values: soul = motown, r&b / punk / jazz = bebop / reggae = dub, ska / hip hop = rap
      say: that is {}
      ask: what kind of music is it
    pressed:
      type: number
      also: year
      range: 1955 2024
      low: early / earlier / earliest
      high: late / later / latest
      say: pressed in {}
      ask: what year's the pressing
    grade:
      type: category
      also: condition
      values: mint = unplayed / very good = vg / fair = worn, scratched
      say: in {} condition
      ask: what nick is it in
    orig:
      type: yesno
      also: first pressing
      yes: that is an original
      ask: is it a reissue
      no: that is a reissue
    speed:
      type: number
      also: rpm
      range: 33 78
      unit: rpm
      say: playing at {}
      ask: what speed does it play at
    price:
      type: price
      range: 3 400
  said: |
    og punk pressings 77 to 79, i mean 1977-1979 => orig = yes; genre = punk; pressed: between 1977 | 1979
    ska 45s under a tenner => genre = reggae; speed = 45; price: under 10
    i just want to play it, a reissue please, im no collector => orig = no
    nothing scratched => grade: not fair
    for my dads 60th, something pressed in 1966, he's a motown man => pressed = 1966; genre = soul
    coloured vinyl => wish coloured vinyl
    krautrock? => genre = krautrock
    mint or vg => grade: either mint | very good
    [offer] any crackle, what state's it in => ask grade
    [offer] first press? => ask orig
    [offer] has it got the inner sleeve => about inner sleeve
    [offer] got an earlier pressing of anything => lower pressed
    [offer] too rich for my blood => lower price
    [offer] year, condition, price, go => ask pressed; ask grade; ask price
    [offer] already in my collection => another
    been hunting for sweet marie for years, you got it? => called sweet marie
    concrete garden or dub transmission, which came out first => called concrete garden; called dub transmission; which lowest pressed
    [list] whats the priciest one there => which highest price
    [list] the live one => called live
    flip through the jazz for me => genre = jazz; list
    whats the oldest thing in the shop => lowest pressed
    how much rap u got => genre = hip hop; count
    [ask genre] bit of everything => any genre
    [ask orig] dont care as long as its mint => any orig; grade = mint
    [proposal] nah originals or nothing => no; orig = yes
    do you buy collections => faq
    whats the world record for the long jump => off topic
    sold all mine in 1992 like an idiot, rebuilding. bebop, before 1965, unplayed if such a thing exists, 150 a pop max => genre = jazz; pressed: under 1965; grade = mint; price: at most 150
    shellac for a gramophone, 78s => speed = 78
    [offer] its not a repress is it => ask orig
    [offer] 33 or 45 => ask speed
    [offer] sleeve any good => about sleeve
    [list] side by side pls => compare
    anything BUT hip hop => genre: not hip hop
    lose the year range => drop pressed
    wicked cheers => thanks

- noun: artwork / picture / piece
  names: Estuary at Dusk / Red Study IV / Woman with Pears / Salt Lines / City Rain / Small Heron
  slots:
    medium:
      type: category
      values: oil / watercolour / print = etching, linocut / photograph = photo / sculpture = bronze
      say: in {}
      ask: what's the medium
    subject:
      type: category
      also: theme
      values: landscape = scenery, countryside / portrait = people / abstract / still life = fruit, flowers
      say: that is a {}
      ask: what's it of
    width:
      type: number
      also: w
      range: 15 220
      unit: cm
      low: narrow / narrower / narrowest
      high: wide / wider / widest
      say: "{} wide"
      ask: how wide is it
    height:
      type: number
      also: h
      range: 15 180
      unit: cm
      low: short / shorter / shortest
      high: tall / taller / tallest
      say: "{} high"
      ask: how tall is it
    framed:
      type: yesno
      also: frame
      yes: in a frame
      ask: is it ready to hang
      no: without a frame
    price:
      type: price
      range: 60 9500
    artist bio:
      type: text
      also: about the artist
      ask: who made it
  said: |
    The space above our fireplace allows 120 across and 80 high, no more. => width: at most 120; height: at most 80
    big abstract oil, 150 wide or more => subject = abstract; medium = oil; width: at least 150
    I don't like being stared at, so no portraits. => subject: not portrait
    wedding gift, ready to hang, two to three hundred => framed = yes; price: between 200 | 300
    lots of blue to match the curtains => wish lots of blue
    textiles or tapestry => medium: either textiles | tapestry
    I'd rather have it unframed and choose my own => framed = no
    [offer] What are its dimensions? => ask width; ask height
    [offer] who's the painter => ask artist bio
    [offer] is it signed => about signed
    [offer] It would be lost on that wall. Something wider. => higher width
    [offer] is that a photo or a painting => ask medium
    [offer] It doesn't speak to me. => another
    [offer] Exquisite. And what are you asking? => ask price
    I saw Small Heron in your window. Is it framed? => called small heron; ask framed
    Which is the taller, City Rain or Salt Lines? => called city rain; called salt lines; which highest height
    [list] The more affordable of the pair. => which lowest price
    [list] Tell me about the one with the pears => called pears; describe
    [offer] And its companion, the other one? => pick other
    In what media do your artists work? => values medium
    May I see all the watercolours, with their prices? => medium = watercolour; list; ask price
    [ask subject] countryside, hills, that sort of thing => subject = landscape
    [ask price] Let's not worry about that. => any price
    [proposal] Perhaps. I should have to see it. => wait
    Does the gallery ship overseas? => faq
    On what basis did you choose that? => why
    how do i draw hands => off topic
    We bought a small oil from you in 2018 for 400 and would now like a landscape to go with it, up to 900. => subject = landscape; price: at most 900
    at least a metre tall, 100, but no wider than 60 => height: at least 100; width: at most 60
    [offer] What am I looking at, exactly? => ask subject
    [offer] Our ceilings are far too low for that. => lower height
    [offer] I'd have to get it framed myself, would I? => ask framed
    [list] The second, if you would, and a word about the artist. => pick 2; ask artist bio
    How many bronzes have you? => medium = sculpture; count
    I shall go away and think about it. => wait
    Good day to you. => bye

- noun: trail / walk / route
  names: Beacon Loop / Three Tarns / Mill Race Path / Devil's Staircase / Bluebell Way / Coast Stage 4
  slots:
    km:
      type: number
      also: distance
      range: 1.5 32.0
      unit: km / kilometres
      low: short / shorter / shortest
      high: long / longer / longest
      say: of {}
      ask: how far is it
    ascent:
      type: number
      also: climb / elevation gain
      range: 0 1400
      unit: m / metres
      low: flat / flatter / flattest
      high: steep / steeper / steepest
      say: with {} of climbing
      ask: is it hilly
    terrain:
      type: category
      also: landscape
      values: woodland = forest, trees / coast = seaside, cliffs / moor / riverside
      say: through {}
      ask: what's the scenery
    circular:
      type: yesno
      also: loop
      yes: that ends where it starts
      ask: does it come back to the start
      no: that is one way
    buggy ok:
      type: yesno
      also: pushchair friendly
      yes: that suits a pushchair
      ask: can i take a pram
    en route:
      type: list
      also: passes
      values: pub / cafe = tea room / toilets / waterfall
      say: with a {} on the way
      ask: is there anywhere to stop
  said: |
    got the pram with us so needs to be ok for that, 5k max => buggy ok = yes; km: at most 5
    loop with a pint halfway => circular = yes; en route = pub
    training for a mountain trip: 20km+ and over 800m of up => km: at least 20; ascent: over 800
    its boiling, want to be under trees => terrain = woodland
    vertigo so keep me off the cliffs => terrain: not coast
    not muddy => wish not muddy
    as flat as you can find, with a tea room and loos => lowest ascent; en route: all cafe | toilets
    between eight and twelve kilometres => km: between 8 | 12
    [offer] much uphill? => ask ascent
    [offer] will we end up back at the car => ask circular
    [offer] are there cows => about cows
    [offer] little legs wont manage that far => lower km
    [offer] thats barely a stroll => higher km
    [offer] my knees say no to that climb => lower ascent
    [offer] how long is it and can we get lunch anywhere => ask km; ask en route
    is bluebell way pushchair friendly => called bluebell way; ask buggy ok
    three tarns sounds nice whats it like => called three tarns; describe
    [list] least climbing out of these => which lowest ascent
    [list] we did the first one, what about the second => pick 2
    how many go past a waterfall => en route = waterfall; count
    what lengths of walk are there => values km
    [ask circular] we've got two cars so either => any circular
    [ask terrain] along a river would be nice => terrain = riverside
    [proposal] a bit longer is ok => yes
    lose the pub requirement => drop en route
    do you sell paper maps => faq
    will it rain this afternoon => off topic
    did 18k yesterday and legs are jelly so today under 8, max 150 of climb, finishing back at the car => km: under 8; ascent: at most 150; circular = yes
    getting the bus back so a one way route => circular = no
    [offer] could i push a buggy round it => ask buggy ok
    [offer] want more of a leg burner => higher ascent
    [offer] is it mostly forest => ask terrain
    [list] longest of them, any pubs on it => which highest km; ask en route
    whats the biggest climb round here => highest ascent
    lost signal, what was that => repeat
    no idea what to ask => help

- noun: grant / fund / scheme
  names: Spark Fund / Green Roots / Youth Voice / Heritage Small Pots / Digital Leap / Village Halls Scheme
  slots:
    cause:
      type: category
      also: theme
      values: arts = theatre, music / environment = climate, trees / youth = young people / heritage = old buildings / sport
      say: for {}
      ask: what does it fund
    open to:
      type: list
      also: eligibility
      values: charities / individuals = sole applicants / schools / businesses = companies
      say: open to {}
      ask: who can apply
    award:
      type: number
      also: max award / amount
      range: 500 100000
      unit: pounds
      low: small / smaller / smallest
      high: large / larger / largest
      say: worth {}
      ask: how much can we get
    deadline:
      type: date
      also: closing date
      say: closing {}
      ask: when does it close
    match needed:
      type: yesno
      also: match funding
      yes: that needs match funding
      ask: do we have to put money in ourselves
      no: with no match funding
    decision:
      type: number
      also: decision time
      range: 2 26
      unit: weeks
      low: quick / quicker / quickest
      high: slow / slower / slowest
      say: decided within {}
      ask: when would we hear
  said: |
    We're a primary school wanting to plant trees and we need at least £3,000. => open to = schools; cause = environment; award: at least 3000
    we have no money of our own to put in => match needed = no
    im a musician applying on my own => cause = arts; open to = individuals
    closing after 1 april so we have time, answer within 8 weeks => deadline: at least 1 april; decision: at most 8
    10k to 25k => award: between 10000 | 25000
    will pay for salaries => wish salaries
    food banks => cause = food banks
    [offer] can a limited company go for it => ask open to
    [offer] how long have we got => ask deadline
    [offer] how long is the form => about how long is the form
    [offer] that wouldn't even cover the scaffolding => higher award
    [offer] we cant wait six months to hear => lower decision
    [offer] What's the ceiling, and must we match it? => ask award; ask match needed
    [offer] We were turned down for that one. => another
    when does spark fund shut => called spark fund; ask deadline
    [list] which closes soonest => which lowest deadline
    [list] summarise the third => pick 3; describe
    [list] Please set out how they differ. => compare
    largest pot open to charities => highest award; open to = charities
    how many are for sport => cause = sport; count
    what themes get funded => values cause
    [ask open to] we're a registered charity => open to = charities
    [ask match needed] we could manage either way => any match needed
    [proposal] I'll need to take that to the trustees => wait
    does your team help with applications => faq
    new search please, different project => restart
    We're a charity of 6 volunteers, the chapel is from 1840 and the roof quote is 32,000 so we need that much at least. => open to = charities; cause = heritage; award: at least 32000
    open to both schools and charities as its a joint bid => open to: all schools | charities
    [offer] would we have to chip in => ask match needed
    [offer] we'd never get a bid written by then => higher deadline
    [offer] and when do they let you know => ask decision
    [list] biggest award of the three => which highest award
    disregard the deadline => drop deadline
    Could someone from your team phone me? => person
    That's been most useful. => thanks

- noun: fabric / cloth / material
  names: Meadow Lawn / Harris Check / Duchess Ivory / Scuba Plain / Sailor Stripe / Cord 8 Wale
  slots:
    fibre:
      type: category
      also: composition
      values: cotton / wool / silk / linen / polyester = synthetic
      say: in {}
      ask: what's it made of
    pattern:
      type: category
      also: print
      values: plain = solid / floral = flowery / striped = stripy / check = tartan, plaid
      say: that is {}
      ask: is it patterned
    gsm:
      type: number
      also: weight
      range: 60 520
      unit: gsm
      low: light / lighter / lightest
      high: heavy / heavier / heaviest
      say: weighing {}
      ask: how thick is it
    bolt width:
      type: number
      also: width
      range: 90 280
      unit: cm
      low: narrow / narrower / narrowest
      high: wide / wider / widest
      say: "{} wide"
      ask: how wide is it
    stretch:
      type: yesno
      also: stretchy
      yes: with stretch
      ask: has it any give
      no: with no stretch
    per m:
      type: price
      also: price
      range: 4 75
  said: |
    flowery cotton for a summer dress, under 120gsm => pattern = floral; fibre = cotton; gsm: under 120
    making leggings => stretch = yes
    wool makes me itch => fibre: not wool
    tartan, 140 wide minimum, no more than 30 a metre => pattern = check; bolt width: at least 140; per m: at most 30
    its for bags so i dont want any give in it => stretch = no
    something that drapes well => wish drapes well
    polka dots => pattern = polka dots
    linen or silk, solid colour => fibre: either linen | silk; pattern = plain
    [offer] is it see through, whats the weight => ask gsm
    [offer] will it shrink => about shrink
    [offer] too flimsy for upholstery => higher gsm
    [offer] is that pure cotton => ask fibre
    [offer] any give? how wide? => ask stretch; ask bolt width
    [offer] need wider for curtains => higher bolt width
    [offer] lovely ill have 4 => yes; take 4
    how much a metre is duchess ivory => called duchess ivory; ask per m
    [list] the heavier => which highest gsm
    [list] stripe one => called stripe
    [list] more pls => list
    which patterns do you have in linen => fibre = linen; values pattern
    how many silks => fibre = silk; count
    [ask fibre] anything natural, just not synthetic => fibre: not polyester
    [ask stretch] makes no difference for this => any stretch
    [proposal] no => no
    do you send swatches => faq
    oops wrong button, take that back => undo
    ta x => thanks
    winter coat, pattern calls for 3 metres, want wool of 400gsm or heavier, not tartan => fibre = wool; gsm: at least 400; pattern: not check
    between 10 and 18 a metre => per m: between 10 | 18
    [offer] its not polyester is it => ask fibre
    [offer] id boil in that => lower gsm
    [offer] whats the print on it => ask pattern
    [list] which is wider => which highest bolt width
    meadow lawn and sailor stripe, how do they differ => called meadow lawn; called sailor stripe; compare
    stripes. no flowers. no, stripes => pattern = striped
    start over im confused => restart

- noun: beer / pint / can
  names: Foghorn / Hazy Daze / Old Peculiar Tom / Pils 1 / Sour Puss / Driver's Choice
  slots:
    style:
      type: category
      also: type
      values: lager = pilsner / ipa = hoppy, pale ale / stout = dark, porter / sour / bitter = real ale
      say: that is a {}
      ask: what kind of beer is it
    abv:
      type: number
      also: strength
      range: 0.0 11.0
      unit: percent / %
      low: weak / weaker / weakest
      high: strong / stronger / strongest
      say: at {}
      ask: how strong is it
    ibu:
      type: number
      also: bitterness
      range: 5 90
      unit: ibu
      low: smooth / smoother / smoothest
      high: bitter / more bitter / most bitter
      say: with {}
      ask: is it very bitter
    serve:
      type: category
      also: format
      values: draught = on tap / can = tin / bottle
      say: by the {}
      ask: is it on tap
    gluten free:
      type: yesno
      also: gf
      yes: with no gluten
      ask: is it ok for coeliacs
    price:
      type: price
      range: 2 9
  said: |
    im driving so half a percent tops => abv: at most 0.5
    summat dark on tap => style = stout; serve = draught
    hoppy, 5 to 7 percent, less than six quid => style = ipa; abv: between 5 | 7; price: under 6
    wheat doesnt agree with me => gluten free = yes
    none of that sour nonsense => style: not sour
    whats gonna get me drunk fastest => highest abv
    tastes of mango => wish mango
    cider => style = cider
    [offer] whats the percentage on that => ask abv
    [offer] is it local => about local
    [offer] christ id be on the floor => lower abv
    [offer] too bitter for me => lower ibu
    [offer] tin or tap => ask serve
    [offer] four of them and have one yourself => take 4
    [offer] is it gf n how much => ask gluten free; ask price
    whats foghorn when its at home => called foghorn; describe
    which is stronger hazy daze or sour puss => called hazy daze; called sour puss; which highest abv
    [list] weakest one there => which lowest abv
    [list] go on the last un => pick last
    whats on draught => serve = draught; list
    how many lagers => style = lager; count
    [ask style] wet and cold, dont care => any style
    [ask serve] bottle => serve = bottle
    [proposal] aye that'll do => yes
    when's last orders => faq
    tell us a joke => off topic
    night all => bye
    had 3 of them 8 percenters last week and lost a day, keep me under 4.5 => abv: under 4.5
    ibu 60 plus, melt my tongue => ibu: at least 60
    [offer] is that a lager or what => ask style
    [offer] thats basically water => higher abv
    [offer] eight quid a pint!! => lower price
    [list] same as the first but two of em => pick 1; take 2
    whats the weakest stout => lowest abv; style = stout
    cant hear you mate what => repeat
    where's the gents => faq
