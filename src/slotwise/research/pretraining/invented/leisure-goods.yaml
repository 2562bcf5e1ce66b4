# Invented tables and messages, model-written.
- noun: book / title / novel
  names: The Quiet Tide / Murder at Maple End / Stars Like Salt / A Short History of Rope / Pip and the Moon / Iron Crown III
  slots:
    genre:
      type: category
      also: section / shelf
      values: crime = whodunnit, detective / romance = love story / fantasy = dragons, magic / history / picture book = for toddlers / sci fi = space
      say: in {}
      ask: what sort of book is it
    author:
      type: category
      also: writer / by
      values: nell farrow / k. j. amadi / tomas ruhl / iris penn
      say: by {}
      ask: who wrote it
    format:
      type: category
      also: binding
      values: paperback = softcover / hardback = hardcover / audiobook = audio / large print
      say: in {}
      ask: is it a hardback
    pages:
      type: number
      also: page count
      range: 24 1100
      unit: pages
      low: short / shorter / shortest
      high: long / longer / longest
      say: of {}
      ask: how long is it
    published:
      type: number
      also: year
      range: 1950 2025
      low: old / older / oldest
      high: recent / more recent / most recent
      say: published in {}
      ask: when did it come out
    signed:
      type: yesno
      also: autographed
      yes: signed by the author
      ask: is it autographed
    price:
      type: price
      range: 4 35
  said: |
    a good whodunnit => genre = crime
    anything by amadi => author = k. j. amadi
    Mum's eyesight is going and she can't manage normal type any more. She loves a love story. => format = large print; genre = romance
    book club is in 4 days so 200 pages max lol => pages: at most 200
    dragons, hardcover, signed, 2020 or later => genre = fantasy; format = hardback; signed = yes; published: at least 2020
    something to listen to on my commute => format = audiobook
    ive read all of nell farrow so someone else => author: not nell farrow
    set in japan => wish set in japan
    poetry => genre = poetry
    from the nineties, 1990 to 1999 => published: between 1990 | 1999
    i need a book => find
    [offer] whos it by => ask author
    [offer] is it a doorstop => ask pages
    [offer] does the dog die => about dog die
    [offer] read it => another
    [offer] life's too short for 900 pages => lower pages
    [offer] whats it about => describe
    [offer] year and format pls => ask published; ask format
    [offer] 30 copies for my class => take 30
    have you got stars like salt => called stars like salt
    who wrote the quiet tide => called the quiet tide; ask author
    [list] newest of those => which highest published
    [list] the murder one => called murder
    which authors do you have in fantasy => genre = fantasy; values author
    how many by iris penn => author = iris penn; count
    [ask format] paperback, its for the beach => format = paperback
    [ask genre] ill read anything => any genre
    [proposal] yes, unsigned is fine => yes; any signed
    do you gift wrap => faq
    book me a dentist => off topic
    just finished an 800 page history and my brain is fried, want a detective story, 300 pages at most, paperback => genre = crime; pages: at most 300; format = paperback
    bedtime story for my 2 year old => genre = picture book
    [offer] is it one of tomas ruhl's => ask author
    [offer] has she scribbled in it, is it signed => ask signed
    [offer] i'd finish that before the plane took off => higher pages
    [list] the shortest, who wrote it => which lowest pages; ask author
    whats penn's latest => author = iris penn; highest published
    im after a book called the iron crown or something => called iron crown
    no not that author, undo that => undo

- noun: toy / present / gift
  names: Stackaroo / Rocket Lab / Cuddle Otter / Mega Track 80 / Little Chef Set / Puzzle Planet
  slots:
    kind:
      type: category
      also: category
      values: building = blocks, construction / soft toy = cuddly, teddy / science = experiments / vehicles = cars, trains / pretend play = role play
      say: that is {}
      ask: what kind of toy is it
    from age:
      type: number
      also: minimum age
      range: 0 12
      unit: years
      low: young / younger / youngest
      high: old / older / oldest
      say: for ages {}
      ask: what age is it for
    batteries:
      type: yesno
      also: needs batteries
      yes: that is battery powered
      ask: does it take batteries
      no: that needs no batteries
    made of:
      type: category
      also: material
      values: wood = wooden / plastic / fabric = plush / card = cardboard
      say: made of {}
      ask: what's it made from
    pieces:
      type: number
      also: parts
      range: 1 900
      unit: pieces
      low: few / fewer / fewest
      high: many / more / most
      say: with {}
      ask: how many bits are there
    price:
      type: price
      range: 4 130
  said: |
    nephew is mad about trains => kind = vehicles
    wooden, no batteries, my sister's quite strict about that stuff => made of = wood; batteries = no
    has to be suitable for a 3 year old => from age: at most 3
    party present, tenner tops => price: at most 10
    construction set with over 500 pieces but under 60 quid => kind = building; pieces: over 500; price: under 60
    no more plastic tat in this house => made of: not plastic
    something that doesnt make a noise => wish doesnt make a noise
    got any dolls => kind = dolls
    [offer] would a five year old be ok with it => ask from age
    [offer] do i need to buy AAs => ask batteries
    [offer] id be treading on bits for years => lower pieces
    [offer] bit babyish for her => higher from age
    [offer] can it go in the bath => about bath
    [offer] whats it made of n how many parts => ask made of; ask pieces
    [offer] aww yes. one each for the triplets => yes; take 3
    rocket lab age? => called rocket lab; ask from age
    is stackaroo or puzzle planet less money => called stackaroo; called puzzle planet; which lowest price
    [list] one with most pieces => which highest pieces
    [list] third 1 => pick 3
    what kinda toys u got => values kind
    let me see the teddies => kind = soft toy; list
    [ask kind] she likes doing experiments => kind = science
    [ask price] 20 to 25 => price: between 20 | 25
    [proposal] no it really cant be plastic => no; made of: not plastic
    last order date for christmas? => faq
    how do i get my toddler to sleep => off topic
    she's 7, wants to be a scientist, and ive been told 25 is the limit => from age: at most 7; kind = science; price: at most 25
    something to cuddle at night => kind = soft toy
    batteries or not i dont mind => any batteries
    [offer] its not plastic is it => ask made of
    [offer] he'd build that in ten minutes => higher pieces
    [offer] she's too little for that => lower from age
    [list] which is for older kids => which highest from age
    what's the cheapest wooden thing => lowest price; made of = wood
    brill thank u => thanks

- noun: guitar / instrument / axe
  names: Redwing Tele / Parlour 12 / Thunderbass IV / Alma Concert / Junior Three Quarter / Nightjar SG
  slots:
    type:
      type: category
      also: kind
      values: electric / acoustic = steel string / classical = nylon, spanish / bass
      say: that is {}
      ask: what type is it
    strings:
      type: number
      also: string count
      range: 4 12
      unit: strings
      say: with {}
      ask: how many strings
    lefty:
      type: yesno
      also: left handed
      yes: for a left hander
      ask: is it left handed
      no: for a right hander
    wood:
      type: category
      also: tonewood / top
      values: spruce / mahogany / maple / cedar
      say: in {}
      ask: what wood is it
    incl:
      type: list
      also: comes with
      values: case = gig bag / strap / amp = amplifier / tuner
      say: with a {}
      ask: what's thrown in
    made:
      type: number
      also: year
      range: 1962 2025
      low: vintage / older / oldest
      high: new / newer / newest
      say: made in {}
      ask: how old is it
    price:
      type: price
      range: 70 5200
  said: |
    southpaw electric => lefty = yes; type = electric
    my daughter starts lessons monday, teacher said nylon strings. needs a bag with it. 150 is what we've got => type = classical; incl = case; price: at most 150
    5 string bass => strings = 5; type = bass
    pre 1980, mahogany => made: under 1980; wood = mahogany
    starter pack with amp and strap and tuner => incl: all amp | strap | tuner
    im right handed => lefty = no
    warm bluesy tone => wish warm bluesy tone
    ukulele? => type = ukulele
    cedar or spruce, north of 1000 => wood: either cedar | spruce; price: over 1000
    [offer] case with it? => ask incl
    [offer] hows the action => about action
    [offer] what year is that => ask made
    [offer] could a left hander play it => ask lefty
    [offer] my wife would kill me. less => lower price
    [offer] got anything older => lower made
    [offer] sweet. whats the top made of and how many strings => ask wood; ask strings
    tell me bout the nightjar => called nightjar; describe
    [list] which of em is the oldest => which lowest made
    [list] 1 vs 3 => pick 1; pick 3; compare
    what woods have you got => values wood
    how many lefties in the shop => lefty = yes; count
    [ask type] unplugged, steel string => type = acoustic
    [ask wood] couldnt tell the difference => any wood
    [proposal] i could stretch to 600 => price: at most 600
    can i come in and try them => faq
    chords for happy birthday => off topic
    played for 40 years, own 6 electrics, now i want a 12 string acoustic, 900 or thereabouts => strings = 12; type = acoustic; price = 900
    made in the sixties, 1960 to 69 => made: between 1960 | 1969
    [offer] do i need to buy an amp separately => ask incl
    [offer] does it plug in or is it acoustic => ask type
    [offer] beautiful but i need it lefty => lefty = yes
    [list] whats the year on the second => pick 2; ask made
    not maple too bright => wood: not maple
    hold on let me watch a demo => wait
    rock on, cya => bye

- noun: game / board game
  names: Harbour Barons / Quick Quack / Dungeon Post / Whisper Club / Tile Garden / Empire of Ash
  slots:
    style:
      type: category
      also: type
      values: strategy = thinky / party = silly / co op = cooperative, play together / trivia = quiz / word game
      say: that is {}
      ask: what kind of game is it
    max players:
      type: number
      also: players
      range: 1 12
      unit: players
      low: small / smaller / smallest
      high: big / bigger / biggest
      say: for {}
      ask: how many can play
      capacity: yes
    playtime:
      type: number
      also: duration
      range: 10 240
      unit: minutes / mins
      low: quick / quicker / quickest
      high: long / longer / longest
      say: taking {}
      ask: how long does a game take
    weight:
      type: number
      also: complexity
      range: 1.0 5.0
      low: simple / simpler / simplest
      high: complex / more complex / most complex
      say: with a complexity of {}
      ask: is it hard to learn
    solo:
      type: yesno
      also: solo mode
      yes: i can play alone
      ask: can you play it by yourself
    price:
      type: price
      range: 8 110
  said: |
    something silly for 8 of us at new year => style = party; party of 8
    my family falls out over competitive games so one where we're all on the same side => style = co op
    i have no friends lol => solo = yes
    thinky but done in under 90 mins, 40 quid or less => style = strategy; playtime: under 90; price: at most 40
    complexity 3 and up => weight: at least 3
    no quizzes => style: not trivia
    with zombies => wish zombies
    half hour max => playtime: at most 30
    [offer] would grandad pick up the rules => ask weight
    [offer] we'd be up till 3am => lower playtime
    [offer] sounds like homework. simpler? => lower weight
    [offer] does it work with 6 => ask max players
    [offer] are there expansions => about expansions
    [offer] own it already => another
    [offer] how long n can i solo it => ask playtime; ask solo
    empire of ash - how long does it go on => called empire of ash; ask playtime
    [list] easiest to learn of these => which lowest weight
    [list] which takes more players => which highest max players
    [list] ooh whisper club => called whisper club
    number of coop games => style = co op; count
    gimme a list with play times => list; ask playtime
    [ask max players] usually just me and my boyfriend => party of 2
    [ask solo] no we'll always be a group => any solo
    ditch the time limit => drop playtime
    do you run game nights => faq
    lets play i spy => off topic
    we're 5 adults who've played everything, want something meaty, 4 or above on complexity, length no issue => party of 5; weight: at least 4; any playtime
    i love crosswords and anagrams => style = word game
    [offer] is it everyone against each other => ask style
    [offer] over too quick for an evening => higher playtime
    [offer] there's more of us than that => higher max players
    [list] top two, compare pls => pick 1; pick 2; compare
    shortest game you sell? => lowest playtime
    what kinds are there and how much do they run to => values style; values price
    huh why => why

- noun: pet food / food / bag
  names: Hearty Hound / Purrfect Pate / Senior Gold / Tiny Bites / Meadow Nibbles / Ocean Feast
  slots:
    pet:
      type: category
      also: animal
      values: dog / cat / rabbit = bunny / hamster
      say: for a {}
      ask: what animal is it for
    life stage:
      type: category
      also: age
      values: young = puppy, kitten / adult / senior = old, elderly
      say: for {} animals
      ask: what age is it meant for
    protein:
      type: category
      also: flavour
      values: chicken / lamb / fish = salmon, tuna / beef / veg
      say: with {}
      ask: what's the meat in it
    form:
      type: category
      also: wet or dry
      values: dry = kibble, biscuits / wet = tins, pouches / raw
      say: that is {}
      ask: is it wet or dry
    grain free:
      type: yesno
      also: no grain
      yes: without grain
      ask: is there wheat in it
    pack:
      type: number
      also: bag size
      range: 0.4 15.0
      unit: kg / kilos
      low: small / smaller / smallest
      high: big / bigger / biggest
      say: in a pack of {}
      ask: how big is the bag
    price:
      type: price
      range: 2 78
  said: |
    kitten pouches => pet = cat; life stage = young; form = wet
    Our retriever is getting on a bit, he's 13, and chicken upsets his tummy => pet = dog; life stage = senior; protein: not chicken
    vet says no wheat or cereals of any kind => grain free = yes
    12kg kibble lamb under 50 => pack = 12; form = dry; protein = lamb; price: under 50
    she'll only touch tuna, little madam => protein = fish
    parrot food => pet = parrot
    for weight loss => wish weight loss
    neither beef nor lamb => protein: not beef | lamb
    [offer] ok for a pup? => ask life stage
    [offer] how much do i feed per day => about feed per day
    [offer] he'd finish that in two days => higher pack
    [offer] cant carry that on the bus => lower pack
    [offer] any cereal in there and what meat is it => ask grain free; ask protein
    [offer] the usual 6 please => take 6
    [offer] he turned his nose up at that one => another
    is ocean feast biscuits or tins => called ocean feast; ask form
    [list] biggest bag of those => which highest pack
    [list] 2 => pick 2
    what flavours for cats => pet = cat; values protein
    how many raw options => form = raw; count
    [ask pet] a bunny called Gerald => pet = rabbit
    [ask grain free] he eats anything => any grain free
    [proposal] go ahead => yes
    free delivery over how much => faq
    why does my cat stare at the wall => off topic
    we have a dog too but this is for the cat, she's 16, wet food only as she has 3 teeth => pet = cat; life stage = senior; form = wet
    at least 10 kilos, no more than 45 pounds => pack: at least 10; price: at most 45
    [offer] thats for dogs right => ask pet
    [offer] no chicken hiding in it? => ask protein
    [offer] he's not worth that much, dont tell him => lower price
    [list] give me two of the last => take 2; pick last
    was dry, changed my mind, raw => form = raw
    take off the flavour => drop protein
    can you repeat the last bit => repeat

- noun: animal / rescue / pet
  names: Biscuit / Luna / Mr Pickles / Tank / Willow / Ziggy
  slots:
    species:
      type: category
      also: type
      values: dog = pup / cat = moggy / rabbit / guinea pig
      say: that is a {}
      ask: what kind of animal is it
    sex:
      type: category
      also: gender
      values: male = boy / female = girl
      say: that is {}
      ask: boy or girl
    age:
      type: number
      also: years old
      range: 0 16
      unit: years
      low: young / younger / youngest
      high: old / older / oldest
      say: aged {}
      ask: how old are they
    good with:
      type: list
      also: can live with
      values: children = kids, toddlers / cats / dogs
      say: that is good with {}
      ask: who can they live with
    energy:
      type: category
      also: activity
      values: low = couch potato, calm / medium / high = bouncy, active
      say: with {} energy
      ask: do they need much exercise
    neutered:
      type: yesno
      also: spayed
      yes: that has been neutered
      ask: have they been done
    fee:
      type: price
      also: adoption fee
      range: 20 350
    story:
      type: text
      also: background
      ask: how did they end up with you
  said: |
    We lost our old boy in March and the house is too quiet. We'd like another dog, a calm one, 7 or older as they get overlooked. => species = dog; energy = low; age: at least 7
    girl cat => sex = female; species = cat
    i have a toddler and two cats already => good with: all children | cats
    want a running buddy, dog under 4 => energy = high; species = dog; age: under 4
    must already be spayed and fee no more than 100 => neutered = yes; fee: at most 100
    any tortoises => species = tortoise
    one that can be left alone while im at work => wish left alone
    boy or girl we dont mind => any sex
    id like to adopt => find
    [offer] aww how old is he => ask age
    [offer] why was she given up => ask story
    [offer] is he house trained => about house trained
    [offer] would she be alright with my grandchildren => ask good with
    [offer] has he had the snip => ask neutered
    [offer] we were hoping for younger => lower age
    [offer] is she a handful, and whats the fee => ask energy; ask fee
    [offer] not the one for us sadly => no
    is mr pickles still there => called mr pickles
    who's older, tank or ziggy => called tank; called ziggy; which highest age
    [list] tell me all about the first => pick 1; describe
    [list] the baby of the bunch => which lowest age
    who's been waiting, show me everyone => list
    how many bunnies => species = rabbit; count
    oldest cat you have => highest age; species = cat
    [ask energy] we're couch potatoes => energy = low
    [proposal] id need to talk to my husband => wait
    do you do a home check => faq
    Our kids are 4 and 9 and have been begging for a year. Nothing that needs walking, so a rabbit or guinea pig. => good with = children; species: either rabbit | guinea pig
    not a puppy, been there. between 2 and 6 => age: between 2 | 6
    [offer] is that a he or a she => ask sex
    [offer] would he chase our cat => ask good with
    [offer] poor thing what happened to her => ask story
    [offer] id rather give an older one a chance => higher age
    [offer] and her brother, the other one? => pick other
    [list] how old are they all => list; ask age
    im crying at these. give me a moment => wait

- noun: bouquet / flowers / bunch
  names: Sunday Best / Blush Dozen / Wild Meadow / White Peace / Sunny Side / Tulip Mania
  slots:
    blooms:
      type: list
      also: flowers / contains
      values: roses / lilies / tulips / sunflowers / peonies
      say: with {}
      ask: what flowers are in it
    palette:
      type: category
      also: colour
      values: red / pink = blush / white / yellow / mixed = colourful
      say: in {}
      ask: what colour is it
    occasion:
      type: category
      also: for
      values: birthday / sympathy = funeral, condolence / romance = anniversary, valentines / new baby / thank you
      say: for {}
      ask: what occasion is it meant for
    stems:
      type: number
      also: stem count
      range: 6 50
      unit: stems
      low: small / smaller / smallest
      high: full / fuller / fullest
      say: with {}
      ask: how many stems
    vase:
      type: yesno
      also: with vase
      yes: in a vase
      ask: does it come in a vase
    price:
      type: price
      range: 15 120
  said: |
    forgot our anniversary. red roses, loads, 24 stems at least => occasion = romance; palette = red; blooms = roses; stems: at least 24
    my colleague's father has just died => occasion = sympathy
    she has cats so no lilies whatsoever => blooms: not lilies
    going to a hospital ward so it needs its own vase => vase = yes
    sister just gave birth!! pink, about 35 => occasion = new baby; palette = pink; price = 35
    tulips or peonies => blooms: either tulips | peonies
    orchids => blooms = orchids
    strongly scented => wish strongly scented
    [offer] whats in that one => ask blooms
    [offer] how long will they last => about how long will they last
    [offer] looks a bit mean => higher stems
    [offer] will she need to find a vase => ask vase
    [offer] dont want to look stingy, something pricier => higher price
    [offer] is that appropriate for a funeral => ask occasion
    [offer] 8 of those for the tables => take 8
    price of wild meadow and its colours => called wild meadow; ask price; ask palette
    [list] the fuller one => which highest stems
    [list] last please => pick last
    what colour schemes do you do => values palette
    birthday ones under 30, show me => occasion = birthday; price: under 30; list
    [ask palette] nice and colourful => palette = mixed
    [ask occasion] no reason, just because => any occasion
    [proposal] yellow then => palette = yellow
    same day delivery? => faq
    they arrived dead. i want a refund and an apology => person
    youre a star thank you => thanks
    my neighbour fed the cat for 2 weeks, just a little something to say ta, 20 max => occasion = thank you; price: at most 20
    roses and peonies together, blush => blooms: all roses | peonies; palette = pink
    [offer] no lilies in there i hope => ask blooms
    [offer] how many flowers do you actually get => ask stems
    [offer] bit much for a colleague, smaller => lower stems
    [list] is the first in a vase => pick 1; ask vase
    not red, dont want her getting the wrong idea => palette: not red
    she has loads of vases so no matter => any vase
    oh no ive done it all wrong can we start over => restart

- noun: ski set / skis / board
  names: Piste Cruiser / Powder Hound / Park Rat / Mini Racer / Tour Lite / Allmountain 88
  book: hire
  slots:
    gear:
      type: category
      also: type
      values: skis / snowboard = board / touring skis = skinning
      say: that is {}
      ask: is it skis or a board
    ability:
      type: category
      also: level
      values: beginner = first timer, novice / intermediate / expert = advanced
      say: for {} level
      ask: who is it suited to
    cm:
      type: number
      also: ski length
      range: 90 190
      unit: cm
      low: short / shorter / shortest
      high: long / longer / longest
      say: measuring {}
      ask: how long are they
    boots incl:
      type: yesno
      also: boots
      yes: with boots
      ask: do boots come with it
      no: without boots
    daily:
      type: price
      also: price
      range: 12 65
      per: day
  said: |
    never skied in my life => gear = skis; ability = beginner
    board 155 to 160, got my own boots so without => gear = snowboard; cm: between 155 | 160; boots incl = no
    advanced skis 6 days from 14 feb => ability = expert; gear = skis; length = 6 days; date = 14 feb
    boots included and 30 a day or under => boots incl = yes; daily: at most 30
    good in deep powder => wish deep powder
    not beginner stuff => ability: not beginner
    [offer] ok for someone on their second week? => ask ability
    [offer] taller than me those => lower cm
    [offer] helmet too? => about helmet
    [offer] length? boots? => ask cm; ask boots incl
    [offer] three sets sat to sat => take 3; date = sat to sat
    [offer] whats five days come to => length = five days; total
    [offer] are they all out at half term => date = half term; free
    put me down for the park rat => book; called park rat
    [list] longest ones => which highest cm
    [list] nr 2 bitte => pick 2
    what levels do you cater for => values ability
    [ask customer] Jonas Weidner, +49 30 5550 1234 => customer = jonas weidner; phone = +49 30 5550 1234
    [ask ability] red runs, so intermediate => ability = intermediate
    [open] only 2 sets actually => take 2
    [confirm] sehr gut, yes => yes
    [confirm] yes unless theres no snow => wait
    [made] did my knee in, returning them 2 days early => shorter by 2 days
    [made] snow's amazing can i keep em one more day => longer by one more day
    [cancel] no sorry misclick => no
    can we leave them at the shop overnight => faq
    3 of us, 2 weeks experience each so intermediate, 20 to 26 jan, 3 sets with boots => party of 3; ability = intermediate; date = 20 to 26 jan; take 3; boots incl = yes
    no longer than 165 => cm: at most 165
    [offer] is that a board => ask gear
    [offer] id want more length for speed => higher cm
    [list] cheaper one, book it => which lowest daily; book
    [open] whats the soonest i could have them => next free
    [confirm] ja ja alles gut => yes
    [confirm] boots arent mentioned, are they included => ask boots incl
    [made] flight cancelled, everything one day later => later by one day
