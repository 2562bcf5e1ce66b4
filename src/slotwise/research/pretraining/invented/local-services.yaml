# Invented tables and messages, model-written.
- noun: cleaner / clean / cleaning package
  names: Quick Spruce / Top to Toe / Moving Out / Oven Blitz / After the Builders / Carpet Revive
  book: appointment
  slots:
    job type:
      type: category
      also: service
      values: regular = weekly tidy / deep = spring clean, thorough / end of tenancy = moving out / oven / carpet = rugs
      say: for a {} clean
      ask: what kind of clean is it
    crew:
      type: number
      also: cleaners
      range: 1 4
      unit: cleaners
      low: small / smaller / smallest
      high: big / bigger / biggest
      say: with {}
      ask: how many people come
    hrs:
      type: number
      also: time on site
      range: 1 8
      unit: hours
      low: quick / quicker / quickest
      high: long / longer / longest
      say: taking {}
      ask: how long will they be here
    products incl:
      type: yesno
      also: supplies
      yes: with products supplied
      ask: do they bring their own stuff
      no: using my own products
    eco:
      type: yesno
      also: green products
      yes: with no harsh chemicals
      ask: are the products natural
    charge:
      type: price
      also: price
      range: 30 320
  said: |
    I hand the keys back on Friday and the landlord is a stickler, so I need whatever gets my deposit back. => job type = end of tenancy
    bleach sets off my asthma so gentle natural stuff only and they need to bring it => eco = yes; products incl = yes
    in and out within two hours, eighty pounds or less => hrs: at most 2; charge: at most 80
    somebody spilt curry on the rug => job type = carpet
    Could you find me a really thorough one with at least two cleaners? => job type = deep; crew: at least 2
    do u do gutters => job type = gutters
    id like the ironing done as well => wish ironing
    [offer] Will I need to provide anything, like sprays or cloths? => ask products incl
    [offer] how many strangers will be in my house and for how long => ask crew; ask hrs
    [offer] do i need to be home => about need to be home
    [offer] i cant sit about for six hours => lower hrs
    [offer] That sounds ideal. Can they come on the 27th at 9am? => yes; date = the 27th; time = 9am; free
    [offer] its only a tiny place, surely theres a less expensive option => lower charge
    Please book Oven Blitz for next Monday at 1. The name is Gwen Talbot and my number is 07700 900236. => book; called oven blitz; date = next monday; time = 1; customer = gwen talbot; phone = 07700 900236
    [list] which of them would be over soonest => which lowest hrs
    [list] I think the first sounds best. => pick 1
    What different sorts of cleaning do you offer? => values job type
    [ask date] hmm what about the friday before easter => date = the friday before easter
    [ask time] once the kids have gone, 9.15 => time = 9.15
    [ask eco] I have no preference there. => any eco
    [open] sorry, ignore that number, use 07700 900237 => phone = 07700 900237
    [confirm] Yes, that all looks right to me. => yes
    [confirm] i guess so, although i might be away => wait
    [confirm] You have my surname down wrong. => amend customer
    [made] Something has come up. Could it be two days later? => later by two days
    [made] I won't be needing the clean after all. => cancel
    [made] No, that's everything, thanks for your help. Goodbye. => no; bye
    are your staff insured => faq
    mother in law lands on the 15th so the 14th please, the works, spring clean, i dont care what it costs => date = the 14th; job type = deep; any charge
    id prefer they use my own things => products incl = no
    [offer] one person would take forever => higher crew
    [offer] nothing toxic? we have a crawling baby => ask eco
    [list] What would set the second apart from the third? => pick 2; pick 3; compare
    [open] Sorry, what was the question? => repeat
    [confirm] I see no reason why not. => yes
    [confirm] I'd rather you didn't. => no
    [cancel] Only if there's no fee. => wait

- noun: groomer / groom / pamper
  names: Bath and Brush / Full Works / Puppy Intro / Hand Strip / Pawdicure / Deshed Deluxe
  book: appointment
  slots:
    dog size:
      type: category
      also: size
      values: small = toy breed, chihuahua / medium = spaniel / large = labrador, german shepherd / giant = great dane
      say: for a {} dog
      ask: what size dog is it for
    incl:
      type: list
      also: includes
      values: wash = bath, shampoo / clip = haircut / nails = claws / ears / teeth
      say: including {}
      ask: what do they get done
    takes:
      type: number
      also: duration
      range: 15 180
      unit: minutes / mins
      low: quick / quicker / quickest
      high: long / longer / longest
      say: taking {}
      ask: when do i come back for him
    mobile:
      type: yesno
      also: at home
      yes: done at my house
      ask: can you come to us
      no: at the salon
    price:
      type: price
      range: 10 110
  said: |
    he's rolled in fox poo. labrador. needs a bath TODAY => dog size = large; incl = wash; date = today
    her claws are clicking on the floor => incl = nails
    haircut teeth and ears for a spaniel, forty five max => incl: all clip | teeth | ears; dog size = medium; price: at most 45
    i dont drive so youd have to come to me => mobile = yes
    whatever you do dont clip him => incl: not clip
    she's scared of the dryer so towel dry only => wish towel dry only
    he wont stand still longer than 40 minutes => takes: at most 40
    [offer] does that cover his nails or is that separate => ask incl
    [offer] what shampoo do you use => about shampoo
    [offer] how long do i leave her with you => ask takes
    [offer] would a great dane count for that one => ask dog size
    [offer] thats more than i spend on my own hair => lower price
    [offer] got two dogs so 2 of those, sat 10am => take 2; date = sat; time = 10am
    [offer] whats the first you could do => next free
    what happens in the puppy intro => called puppy intro; describe
    is full works done at home and whats it cost => called full works; ask mobile; ask price
    [list] of those which is over fastest => which lowest takes
    [list] not the first, the second => pick 2
    how many can be done at the house => mobile = yes; count
    [ask dog size] shes a chihuahua cross => dog size = small
    [ask customer] mine or the dogs? lol. Karen Wicks => customer = karen wicks
    [ask time] what times have you got => free
    [proposal] ok i can get a lift to the salon => yes; mobile = no
    [confirm] thats purrfect => yes
    [confirm] noo i said sunday => no; amend; date = sunday
    [made] she's come into season so we'll have to rebook => amend
    [made] is it this week or next that im booked => recall
    [cancel] on second thoughts leave it booked => no
    can i stay and watch at your place => faq
    newfoundland, 60 kilos, matted to the skin, needs a wash and a full haircut, he's giant => incl: all wash | clip; dog size = giant
    home or salon either's ok => any mobile
    [offer] do you come in a van for that one => ask mobile
    [offer] 3 hours is too stressful for her => lower takes
    [list] bottom one, any slots fri => pick last; date = fri; free
    [ask phone] same as last time => none
    [confirm] yes! see you then => yes
    [made] vet appt clashes, 2 hours later? => later by 2 hours
    woof => none

- noun: photographer / snapper
  names: Ivy Marsh / Kenji Rowe / Studio Abena / Luca Ferri / Nadia Kroll / Hal Winters
  book: hire
  slots:
    shoots:
      type: list
      also: specialises in
      values: weddings / portraits = headshots / newborn = baby photos / product = catalogue, ecommerce / events = parties, conferences
      say: who shoots {}
      ask: what do they photograph
    look:
      type: category
      also: style
      values: documentary = candid, natural / posed = traditional, formal / editorial = magazine
      say: with a {} style
      ask: what's their style
    turnaround:
      type: number
      also: delivery
      range: 2 60
      unit: days
      low: fast / faster / fastest
      high: slow / slower / slowest
      say: delivering in {}
      ask: when do we get the pictures
    images:
      type: number
      also: photos included
      range: 20 800
      unit: photos / pictures
      low: few / fewer / fewest
      high: many / more / most
      say: giving {}
      ask: how many shots do we get
    video:
      type: yesno
      also: films too
      yes: who also films
      ask: do they do video
    fee:
      type: price
      also: price
      range: 150 2400
      per: day
  said: |
    we both hate posing so someone who just captures the wedding as it happens => look = documentary; shoots = weddings
    Need shots of 40 candles for my web shop, back within a week (7 days), budget 400. => shoots = product; turnaround: at most 7; fee: at most 400
    baby's due in three weeks and id love some pics => shoots = newborn
    minimum 300 pictures plus filming => images: at least 300; video = yes
    need a new headshot for work => shoots = portraits
    has a drone => wish drone
    we've got a videographer already so thats not needed => any video
    [offer] how long till we see them => ask turnaround
    [offer] only 50?? => ask images
    [offer] would he travel to italy => about travel to italy
    [offer] two months is an eternity => lower turnaround
    [offer] is her stuff more natural or staged, and does she film => ask look; ask video
    [offer] Has she still got the 6th of June open? => date = the 6th of june; free
    [offer] I like him but let me see who else there is => another
    we've decided on Ivy Marsh for 12 sept => called ivy marsh; book; date = 12 sept
    out of kenji and luca who gives more photos => called kenji; called luca; which highest images
    [list] could you give me the fee for each => list; ask fee
    [list] the one you said last => pick last
    whats the least and most i could pay => values fee
    [ask length] just for the day => length = the day
    [ask email] tom.and.raj@example.com thanks => email = tom.and.raj@example.com
    [ask look] no clue, you choose => any look
    [open] whats the full amount going to be => total
    [confirm] absolutely => yes
    [confirm] yes as long as we own the copyright => wait
    [made] can we tack on another day => longer by another day
    [made] the event has been called off so we no longer need her => cancel
    how do payments work on this site => faq
    how do i take better selfies => off topic
    company conference, 300 delegates, 2 days from 9 oct, need pics within 3 days and video => shoots = events; length = 2 days; date = 9 oct; turnaround: at most 3; video = yes
    nothing stiff or posed => look: not posed
    [offer] has he done babies before => ask shoots
    [offer] we'd want way more photos than that => higher images
    [offer] whats her earliest opening => next free
    [list] who turns it round faster => which lowest turnaround
    [confirm] we're not ready to commit => wait
    [confirm] thats us, yes => yes
    [made] postponed by 6 months => later by 6 months

- noun: nursery / childminder / setting
  names: Little Acorns / Busy Bees Corner / Jo's House / Treetops / Rainbow Room / The Nest
  slots:
    kind:
      type: category
      also: type
      values: nursery = daycare / childminder / preschool = playgroup / forest school = outdoors
      say: that is a {}
      ask: what type of setting is it
    from months:
      type: number
      also: youngest age
      range: 3 36
      unit: months
      low: young / younger / youngest
      high: old / older / oldest
      say: taking children from {}
      ask: how young do they take them
    opens:
      type: time
      also: opening time
      range: 06:30 09:00
      say: opening {}
      ask: how early can i drop off
    shuts:
      type: time
      also: closing time
      range: 15:00 19:00
      say: closing {}
      ask: when's the latest pick up
    miles:
      type: number
      also: distance
      range: 0.2 9.0
      unit: miles
      low: near / nearer / nearest
      high: far / further / furthest
      say: "{} away"
      ask: how far is it
    meals:
      type: yesno
      also: food provided
      yes: with meals
      ask: do i need to pack a lunch
    inspection:
      type: category
      also: rating
      values: outstanding = top rated / good / needs improvement
      say: rated {}
      ask: how did it do in its inspection
    daily:
      type: price
      also: fees / price
      range: 35 95
      per: day
  said: |
    going back to work when she's 9 months => from months: at most 9
    my shift starts at 8 so they must be open by 7am, and stay open till 6pm at least => opens: at most 7am; shuts: at least 6pm
    childminder within 2 miles under 60 => kind = childminder; miles: at most 2; daily: under 60
    only good or outstanding => inspection: either good | outstanding
    he's happiest outdoors covered in mud => kind = forest school
    i havent time to make packed lunches => meals = yes
    bilingual would be amazing => wish bilingual
    closest to me => lowest miles
    [offer] what if im late, when do they close => ask shuts
    [offer] would they have a 6 month old => ask from months
    [offer] do they provide nappies => about nappies
    [offer] id never get there by half three => higher shuts
    [offer] i need to drop off earlier than that => lower opens
    [offer] What was their last report like, and are meals provided? => ask inspection; ask meals
    [offer] thats the other side of town => lower miles
    [offer] my friend had a bad time there => no
    what are the fees at treetops => called treetops; ask daily
    [list] which opens first => which lowest opens
    [list] How does the second differ from the fourth? => pick 2; pick 4; compare
    [list] and after those? => list
    how many outstanding ones are there within 3 miles => inspection = outstanding; miles: at most 3; count
    [ask kind] open to any of them really => any kind
    [ask miles] no further than five => miles: at most 5
    [proposal] I could go a little further, yes => yes
    forget about distance for now => drop miles
    is your directory kept up to date => faq
    sorry baby was crying, what did you say => repeat
    twins are 14 months, i finish at 5.30 and its a half hour drive so open until 6.15pm at the earliest => from months: at most 14; shuts: at least 6.15pm
    not a childminder, want somewhere bigger => kind: not childminder
    [offer] whats the earliest i can drop him => ask opens
    [offer] he's too young for that one => lower from months
    [offer] thats my whole wage => lower daily
    [list] nearest of those and its rating => which lowest miles; ask inspection
    which place stays open latest => highest shuts
    ill send food in so meals dont matter => any meals
    thank you, thats a weight off => thanks

- noun: garage service / service / job
  names: Interim Check / Full Service / MOT Only / Aircon Regas / Brake Refresh / Diagnostic Scan
  book: appointment
  slots:
    work:
      type: list
      also: covers
      values: oil change = oil / brakes / mot = annual test / air con = ac / diagnostics = warning light
      say: including {}
      ask: what gets done
    vehicle:
      type: category
      also: for
      values: car / van / motorcycle = motorbike
      say: for a {}
      ask: what vehicles is it for
    labour:
      type: number
      also: time needed
      range: 0.5 6.0
      unit: hours
      low: quick / quicker / quickest
      high: long / longer / longest
      say: taking {}
      ask: how long will you have it
    courtesy car:
      type: yesno
      also: loan car
      yes: with a courtesy car
      ask: do i get something to drive meanwhile
    cost:
      type: price
      also: price
      range: 35 420
  said: |
    engine light's come on => work = diagnostics
    van needs its mot and an oil change and i cant be without wheels => vehicle = van; work: all mot | oil change; courtesy car = yes
    horrible squealing when i slow down => work = brakes
    blows warm air even on cold. dont want to spend over 70 => work = air con; cost: at most 70
    an hour and a half max, ill wait there => labour: at most 1.5
    clutch replacement => work = clutch replacement
    pick up from my work => wish pick up from my work
    [offer] is oil in that => ask work
    [offer] will it be all day => ask labour
    [offer] do you stamp the book => about stamp the book
    [offer] how do i get to work, is there a loaner => ask courtesy car
    [offer] bloke down the road does it cheaper => lower cost
    [offer] fit me in thursday? => date = thursday; free
    [offer] go on then 8am on the 4th => yes; time = 8am; date = the 4th
    mot only, how much and how long => called mot only; ask cost; ask labour
    interim v full whats the actual difference => called interim; called full; compare
    [list] whichever's least => which lowest cost
    [list] number three mate => pick 3
    what do you do for motorbikes, give us the list => vehicle = motorcycle; list
    [ask courtesy car] nah ill walk => any courtesy car
    [ask date] its due on the 30th so the 28th => date = the 28th
    [ask customer] Singh. Harpreet Singh => customer = harpreet singh
    [open] you know what, leave it, im selling the thing => cancel
    [confirm] yep thats grand => yes
    [confirm] 8 in the morning yeah not evening => amend; time = 8 in the morning
    [made] can i bring it a day earlier => earlier by a day
    [made] got a reference for me => recall
    you scratched my door last time, who do i speak to => person
    how do i find your garage => faq
    its a 2016 with 80k on it, due its annual test on the 21st so book it in the 19th => work = mot; book; date = the 19th
    for a motorbike not a car => vehicle = motorcycle
    [offer] how long's it off the road => ask labour
    [offer] cant leave it 5 hours => lower labour
    [offer] whens ur first slot => next free
    [ask time] when you open, 8 => time = 8
    [confirm] yep and dont do anything extra without ringing me => yes
    [confirm] whoa thats not the price you said => wait
    [made] need to swap the time => amend time

- noun: skip / bin / container
  names: Mini 2 / Midi 4 / Builders 8 / Maxi 12 / Lockable 10 / Roll On 20
  book: hire
  slots:
    yds:
      type: number
      also: size / yards
      range: 2 40
      unit: yards / yd
      low: small / smaller / smallest
      high: big / bigger / biggest
      say: of {}
      ask: how big is it
    accepts:
      type: list
      also: waste types
      values: rubble = bricks, hardcore / soil = earth / garden waste = branches, clippings / furniture / plasterboard
      say: that takes {}
      ask: what can i throw in it
    lid:
      type: yesno
      also: lockable
      yes: with a lockable lid
      ask: can it be locked
      no: that is open
    drop door:
      type: yesno
      also: ramp
      yes: with a door for a wheelbarrow
      ask: can i wheel a barrow in
    price:
      type: price
      range: 90 620
  said: |
    8 yarder => yds = 8
    knocking a wall down so bricks and plasterboard => accepts: all rubble | plasterboard
    last time the whole street dumped their junk in it overnight => lid = yes
    6yd or bigger i can barrow into, 250 tops, from friday => yds: at least 6; drop door = yes; price: at most 250; date = friday
    clearing out grandads old wardrobes and sofas => accepts = furniture
    asbestos => accepts = asbestos
    has to fit on a narrow driveway => wish narrow driveway
    [offer] can earth go in => ask accepts
    [offer] do i need a permit => about permit
    [offer] we'd fill that by lunchtime => higher yds
    [offer] open top is it? => ask lid
    [offer] size and price => ask yds; ask price
    [offer] drop it tues for a week => book; date = tues; length = a week
    [offer] what would two of them come to => take 2; total
    any midi 4s about on the 10th => called midi 4; date = the 10th; free
    [list] smaller one'll do => which lowest yds
    [list] big one at the end => pick last
    what sizes they come in => values yds
    [ask length] 14 days => length = 14 days
    [ask phone] 07700-900-108 ring when ur close => phone = 07700-900-108
    [ask yds] no idea mate => any yds
    [proposal] 10 then => yds = 10
    [confirm] yep crack on => yes
    [confirm] is that with vat => about vat
    [made] not full yet, leave it another 4 days => longer by another 4 days
    [made] builder's let me down, put it back till the 20th => amend; date = the 20th
    [cancel] yeah bin it => yes
    do you cover the villages => faq
    skip the small talk, i need a skip => find
    digging out a pond, about 3 tonne of earth, 4 or 6 yard, monday for 5 days => accepts = soil; yds: either 4 | 6; date = monday; length = 5 days
    open one, no lid => lid = no
    [offer] does the end come down => ask drop door
    [offer] thatd block the whole road => lower yds
    [list] whats the bigger one cost => which highest yds; ask price
    [open] no forget it ill go to the tip => cancel
    [confirm] sorted => yes
    [made] filled it already, collect 3 days early => shorter by 3 days
    eh => repeat

- noun: interpreter / translator
  names: Samira Qadir / Wojtek Lis / Chen Yu / Beatriz Amaral / Olena Hrytsenko / Abdi Warsame
  book: appointment
  slots:
    language:
      type: list
      also: languages
      values: arabic / polish / mandarin = chinese / portuguese = brazilian / ukrainian / somali
      say: who speaks {}
      ask: which languages do they work in
    setting:
      type: category
      also: specialism
      values: legal = court, police / medical = hospital / business = meetings / school = parents evening
      say: for {} work
      ask: what settings do they work in
    via:
      type: category
      also: mode
      values: in person = on site / phone = telephone / video
      say: by {}
      ask: will they be there in person
    sworn:
      type: yesno
      also: certified
      yes: who is certified
      ask: are they officially accredited
    per hour:
      type: price
      also: rate / price
      range: 25 110
      per: hour
  said: |
    I need somali for hospital, my mother not speak english => language = somali; setting = medical
    Court hearing on 4 March at 10:00. Polish. Must be certified. => setting = legal; date = 4 march; time = 10:00; language = polish; sworn = yes
    supplier call with shenzhen, chinese, over video => setting = business; language = mandarin; via = video
    not by telephone please, is difficult to hear => via: not phone
    you have tigrinya? => language = tigrinya
    prefer woman for this => wish woman
    no more expensive as 50 for hour => per hour: at most 50
    [offer] she is official? => ask sworn
    [offer] he come to the place or only telephone => ask via
    [offer] which dialect => about dialect
    [offer] is too much money for me => lower per hour
    [offer] What other languages does he have, and what is his rate? => ask language; ask per hour
    [offer] she can tomorrow 14.30? => date = tomorrow; time = 14.30; free
    [offer] yes i want this one => yes
    last time was Olena, very good. again her please => called olena; book
    [list] who is more cheap => which lowest per hour
    [list] number 1 please => pick 1
    what language you have => values language
    how many person speak arabic => language = arabic; count
    [ask customer] my name Nguyen Thi Lan => customer = nguyen thi lan
    [ask date] 17 of this month => date = 17 of this month
    [ask via] all is ok for me => any via
    [confirm] yes is correct => yes
    [confirm] no, hour is mistake => no; amend time
    [confirm] wait i ask my son => wait
    [made] hospital change the day, now is 19 may => amend; date = 19 may
    [made] i no need more, delete please => cancel
    sorry i not understand, again please => repeat
    i want speak with real person => person
    thank you very much for helping => thanks
    my son teacher want talk with me thursday 4 o'clock, i am from brazil => setting = school; date = thursday; time = 4 o'clock; language = portuguese
    certificate is not necessary => any sworn
    [offer] he know words of hospital? => ask setting
    [offer] no this man, other person please => no; another
    [offer] when she is free first => next free
    [list] what is different of them => compare
    [confirm] ok ok good => yes
    [made] can be one hour more late? => later by one hour
    how i use this? => help

- noun: nail treatment / manicure / set
  names: Gel Classic / Acrylic Full Set / File and Polish / Luxury Pedi / Builder Overlay / Chrome Art
  book: appointment
  slots:
    on:
      type: category
      also: hands or feet
      values: hands = fingers, mani / feet = toes, pedi
      say: for {}
      ask: is it hands or feet
    product:
      type: category
      also: system
      values: gel / acrylic = extensions / polish = normal varnish / dip = powder
      say: in {}
      ask: what do you use for it
    lasts:
      type: number
      also: wear
      range: 1 6
      unit: weeks
      low: short lived / shorter lived / shortest lived
      high: long lasting / longer lasting / longest lasting
      say: lasting {}
      ask: how long before they chip
    art:
      type: yesno
      also: nail art
      yes: with designs
      ask: can i get a pattern
      no: that is plain
    chair time:
      type: number
      also: duration
      range: 15 120
      unit: minutes / mins
      low: quick / quicker / quickest
      high: long / longer / longest
      say: taking {}
      ask: how long is the appointment
    price:
      type: price
      range: 12 70
  said: |
    [offer] how long til they need redoing => ask lasts
    toes done b4 my hol, gel => on = feet; product = gel
    need them to survive 3 wks minimum n i want lil flowers on => lasts: at least 3; art = yes
    acrylics ruined my nails never again => product: not acrylic
    work only allows plain, normal varnish => art = no; product = polish
    got 45 mins between meetings => chair time: at most 45
    almond shape => wish almond shape
    [offer] is removal included => about removal
    [offer] omg how long does that take => ask chair time
    [offer] can she do designs w that => ask art
    [offer] a week?? need longer than that => higher lasts
    [offer] anythin sat babe => date = sat; free
    [offer] yesss fri 5.30 xx => yes; date = fri; time = 5.30
    [offer] me n my sis both want that so 2 => take 2
    wats builder overlay => called builder overlay; describe
    is chrome art gel or => called chrome art; ask product
    [list] which stays on longest => which highest lasts
    [list] 3rd 1 => pick 3
    what can u do on feet, show me => on = feet; list
    [ask on] fingers => on = hands
    [ask customer] chloe b x => customer = chloe b
    [ask time] half 11 => time = half 11
    [confirm] yesss tysm => yes
    [confirm] hmm actually idk => wait
    [made] sooo sorry can i do 15 mins later => later by 15 mins
    [made] cant come hun => cancel
    [cancel] nooo => no
    do u take cash => faq
    hiii => hello
    bridesmaid on the 20th so need em done the 19th, extensions, w designs => date = the 19th; product = acrylic; art = yes
    under 30 quid n under an hour pls => price: under 30; chair time: under 60
    [offer] is that toes or => ask on
    [offer] howmuch => ask price
    [offer] im skint hun cheaper? => lower price
    [list] quickest 1 => which lowest chair time
    [confirm] ye perf => yes
    [made] wen am i booked in again lol => recall
    ty bye xx => bye
