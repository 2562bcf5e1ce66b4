# Invented tables and messages, model-written.
- noun: meeting room / room / space
  names: The Boardroom / Huddle 2 / Skyline / Think Tank / Atrium West / Pod 9
  book: appointment
  slots:
    pax:
      type: number
      also: capacity / seats
      range: 2 60
      unit: people
      low: small / smaller / smallest
      high: big / bigger / biggest
      say: for {}
      ask: how many does it seat
      capacity: yes
    av:
      type: list
      also: equipment
      values: projector = beamer / whiteboard / video conferencing = zoom kit, vc / flipchart / screen = tv
      say: with a {}
      ask: what kit is in there
    building:
      type: category
      also: site
      values: north wing / annexe / tower
      say: in the {}
      ask: which building is it in
    daylight:
      type: yesno
      also: windows
      yes: with windows
      ask: is there natural light
    layout:
      type: category
      also: set up
      values: boardroom = one big table / theatre = rows / u shape = horseshoe
      say: laid out {}
      ask: how are the chairs arranged
    hourly:
      type: price
      also: price / rate
      range: 10 140
      per: hour
  said: |
    room for 12 tmrw 10am => party of 12; date = tmrw; time = 10am
    half the team is dialling in from lisbon => av = video conferencing
    Need projector + whiteboard, 20 pax, Tower, max £60/hr. Thx. => av: all projector | whiteboard; party of 20; building = tower; hourly: at most 60
    not another windowless box please => daylight = yes
    chairs in rows, anywhere but the annexe => layout = theatre; building: not annexe
    its an HR conversation so soundproof => wish soundproof
    what's open at 3 today => time = 3; date = today; free
    headcount's gone up to 16 => party of 16
    [offer] would 10 be a squeeze => ask pax
    [offer] can i put slides up in there => ask av
    [offer] aircon? => about aircon
    [offer] we'd rattle around in that => lower pax
    [offer] where is it & any windows => ask building; ask daylight
    [offer] Works for me. Thurs 14:00, under Patel, r.patel@example.com => yes; date = thurs; time = 14:00; customer = patel; email = r.patel@example.com
    [offer] next available slot? => next free
    is skyline taken on the 5th => called skyline; date = the 5th; free
    [list] smallest of those will do => which lowest pax
    [list] diff between 1 and 2? => pick 1; pick 2; compare
    how many rooms have vc => av = video conferencing; count
    what layouts are possible => values layout
    [ask time] 9 sharp => time = 9
    [ask pax] 1:1 so two => party of 2
    [open] scratch that, friday => date = friday
    [confirm] Confirmed. => yes
    [confirm] pending my manager's sign off => wait
    [confirm] right day wrong time => amend time
    [made] pull it forward 30 mins => earlier by 30 mins
    [made] meeting could've been an email. release the room => cancel
    is there guest wifi in the building => faq
    Board's in on the 14th, 9 attending + 2 remote, so VC essential. 10am start. => date = the 14th; party of 9; av = video conferencing; time = 10am
    horseshoe for a training day => layout = u shape
    [offer] Is it set up as rows or one table? => ask layout
    [offer] Over budget. => lower hourly
    [offer] any gaps this afternoon => date = this afternoon; free
    [list] Capacity of each? => list; ask pax
    [ask email] cc my PA, pa.office@example.com => email = pa.office@example.com
    [confirm] Hold off for now. => wait
    [made] Slipping by an hour, pls update. => later by an hour

- noun: venue / hall / place
  names: Tithe Barn / The Old Foundry / Lakeside Pavilion / St Anne's Hall / Orangery / Loft 44
  book: hire
  slots:
    holds:
      type: number
      also: capacity
      range: 20 400
      unit: guests / people
      low: intimate / smaller / smallest
      high: large / larger / largest
      say: for {}
      ask: how many does it hold
      capacity: yes
    setting:
      type: category
      also: style
      values: rustic = barn, farm / industrial = warehouse / waterside = by the lake / historic = old, period
      say: that is {}
      ask: what's the feel of it
    licensed for:
      type: list
      also: licences
      values: ceremonies = weddings, vows / alcohol = bar, drinks / live music = band
      say: licensed for {}
      ask: what is it licensed for
    own caterer:
      type: yesno
      also: outside catering
      yes: where we can bring our own food
      ask: can we use our own caterer
    parking:
      type: number
      also: parking spaces
      range: 0 150
      unit: spaces
      low: little / less / least
      high: plenty / more / most
      say: with {}
      ask: how many cars can park
    curfew:
      type: time
      also: finish time
      range: 21:00 23:59
      say: finishing {}
      ask: when do we have to be out
    hire fee:
      type: price
      also: price
      range: 150 6500
      per: day
  said: |
    barn for 120 => setting = rustic; party of 120
    We're getting married next September and would love to say our vows there and have a band after. About 90 guests. => date = next september; licensed for: all ceremonies | live music; party of 90
    my aunties insist on doing the cooking => own caterer = yes
    50+ parking spaces, 3 grand ceiling => parking: at least 50; hire fee: at most 3000
    dont want to be kicked out before 11pm => curfew: at least 11pm
    nothing warehousey => setting: not industrial
    where we can set off fireworks => wish fireworks
    looking for a venue for dad's 70th => find
    [offer] can we serve booze => ask licensed for
    [offer] what time does the party have to stop => ask curfew
    [offer] is confetti allowed => about confetti
    [offer] his family alone would fill that => higher holds
    [offer] where's everyone going to park => ask parking
    [offer] way out of our league => lower hire fee
    [offer] do you have 18 july => date = 18 july; free
    [offer] we love it!! hold it for us => yes; book
    can the orangery take outside caterers and whats the capacity => called orangery; ask own caterer; ask holds
    [list] which goes on latest => which highest curfew
    [list] the foundry, tell me more => called foundry; describe
    what sort of prices are we talking => values hire fee
    [ask holds] 60 day and 80 evening so 80 => party of 80
    [ask customer] Sophie Adeyemi-Clarke => customer = sophie adeyemi-clarke
    [ask length] two days so we can decorate => length = two days
    [confirm] i need to show my fiance first => wait
    [confirm] yes!!!! => yes
    [made] we need to move it to 25 july => amend; date = 25 july
    [made] what do we owe in total => total
    [cancel] god no => no
    how much deposit do you normally take => faq
    write my wedding speech => off topic
    we invited 200 but only 140 said yes, so 140. by a lake if possible. 4k tops => party of 140; setting = waterside; hire fee: at most 4000
    everyone's coming by coach so parking is a non issue => any parking
    [offer] could we actually get legally married there => ask licensed for
    [offer] 9pm finish is a kids party => higher curfew
    [offer] we'd look lost in there => lower holds
    [list] which has more parking => which highest parking
    when is tithe barn next available => called tithe barn; next free
    [confirm] this is so much money. ok. yes => yes
    [made] what did we book again, my mum's asking => recall

- noun: court / pitch
  names: Court 1 / Show Court / The Cage / Dome B / Glassback 3 / Astro East
  book: appointment
  slots:
    sport:
      type: category
      also: game
      values: tennis / squash / badminton / padel / five a side = football, footy
      say: for {}
      ask: what's played on it
    indoor:
      type: yesno
      also: inside
      yes: that is indoors
      ask: is it under a roof
      no: that is outdoors
    surface:
      type: category
      also: floor
      values: clay / hard / astroturf = 3g, artificial grass / wood = sprung floor
      say: on {}
      ask: what's the surface
    lights:
      type: yesno
      also: floodlit
      yes: with floodlights
      ask: can we play after dark
    cost:
      type: price
      also: price
      range: 6 70
      per: hour
  said: |
    squash 7pm => sport = squash; time = 7pm
    footy for the lads weds night at 8, 3g => sport = five a side; date = weds; time = 8; surface = astroturf
    its going to pour tomorrow so inside, tennis => date = tomorrow; indoor = yes; sport = tennis
    outside but it'll be dark by then => indoor = no; lights = yes
    hard courts wreck my knees => surface: not hard
    pickleball? => sport = pickleball
    badminton or padel whichever, max 15 => sport: either badminton | padel; cost: at most 15
    with seating for spectators => wish seating for spectators
    [offer] lit? => ask lights
    [offer] clay is it => ask surface
    [offer] nets already up? => about nets
    [offer] what've you got sunday => date = sunday; free
    [offer] anyone got it at 6 => time = 6; free
    [offer] the net's broken on that one, different court => another
    [offer] grab it => book
    court 1 saturday half nine, Osei => called court 1; date = saturday; time = half nine; customer = osei
    is dome b indoors and how much an hour => called dome b; ask indoor; ask cost
    [list] cheapest outta those => which lowest cost
    how many tennis courts have you => sport = tennis; count
    which sports can i play => values sport
    [ask time] 6 or as close as => time = 6
    [ask date] nxt tues => date = nxt tues
    [ask indoor] in or out, not fussed => any indoor
    [confirm] 👍 => yes
    [confirm] am not pm => amend time
    [made] opponent's bailed => cancel
    [made] shove it back an hour mate => later by an hour
    [made] which court are we on => recall
    do i have to be a member => faq
    ive got a court date next week need a lawyer => off topic
    usual 4 of us for padel, usually do tues but this week thurs, 6.30 => party of 4; sport = padel; date = thurs; time = 6.30
    playing at noon so lights dont matter => time = noon; any lights
    [offer] will we get rained on => ask indoor
    [offer] need 2 courts actually => take 2
    [offer] when's it next going spare => next free
    [list] other one mate => pick other
    [open] 8 sorry not 7 => time = 8
    [confirm] all good pal => yes
    [cancel] nah he's back in, leave it => no

- noun: class / session / workout
  names: Sunrise Flow / Spin 45 / Box Fit / Aqua Gold / Core Reform / Salsa Sweat
  book: ticket
  slots:
    activity:
      type: category
      also: type
      values: yoga = stretching / spin = indoor cycling / boxing / aqua = pool, water aerobics / pilates / dance = zumba
      say: doing {}
      ask: what kind of class is it
    weekday:
      type: category
      also: day
      values: monday / tuesday / wednesday / thursday / friday / saturday
      say: on {}
      ask: what day is it
    start:
      type: time
      also: time
      range: 06:00 21:00
      say: starting {}
      ask: what time is it
    intensity:
      type: number
      also: difficulty
      range: 1 5
      low: gentle / gentler / gentlest
      high: tough / tougher / toughest
      say: at level {}
      ask: how hard is it
    coach:
      type: category
      also: instructor
      values: marcy / dean / oksana / raj
      say: with {}
      ask: who takes it
    creche:
      type: yesno
      also: childcare
      yes: with childcare
      ask: can i leave my baby somewhere
    drop in:
      type: price
      also: price
      range: 4 22
      per: person
  said: |
    yoga mon => activity = yoga; weekday = monday
    has to be before work, so starting by 7.30am => start: at most 7.30am
    ive got a 6 month old and nobody to leave her with => creche = yes
    want to punch something => activity = boxing
    anything of oksana's tues or thurs after 6pm => coach = oksana; weekday: either tuesday | thursday; start: at least 6pm
    level 2 at most, havent exercised since 2015 => intensity: at most 2
    not dean he shouts => coach: not dean
    good for a bad back => wish bad back
    [offer] will it kill me => ask intensity
    [offer] who's teaching and when does it start => ask coach; ask start
    [offer] do i bring a mat => about mat
    [offer] i wont even break a sweat in that => higher intensity
    [offer] im still at my desk then => higher start
    [offer] is it full => free
    [offer] count me in, plus my flatmate => book; guests = 2
    what day's box fit => called box fit; ask weekday
    [list] the gentler one => which lowest intensity
    [list] earliest of them => which lowest start
    saturday timetable with times => weekday = saturday; list; ask start
    who are the instructors => values coach
    [ask weekday] any day but friday => weekday: not friday
    [ask guests] only myself => guests = 1
    [ask email] its fitfran@example.org => email = fitfran@example.org
    [proposal] wednesday could work yeah => yes; weekday = wednesday
    [confirm] yup => yes
    [confirm] take my friend off, just 1 => amend; guests = 1
    [made] too hungover, take me off => cancel
    are there showers at the gym => faq
    how many calories in a banana => off topic
    62, dodgy hip, doc said try exercising in water. mornings, before 11am => activity = aqua; start: at most 11am
    the hardest thing you've got on a monday => highest intensity; weekday = monday
    [offer] is that marcy's one => ask coach
    [offer] can i bring the baby => ask creche
    [offer] thats past my bedtime => lower start
    [list] which is tougher => which highest intensity
    what days do you do pilates => activity = pilates; values weekday
    [confirm] wait what time did you say => repeat
    [made] am i down for anything this week => recall

- noun: course / evening class / workshop
  names: Pots for Beginners / Spanish Step 2 / Code Camp / Bread Weekend / Life Drawing / First Aid Basics
  book: ticket
  slots:
    subject:
      type: category
      also: field
      values: languages = spanish, french / crafts = pottery, making things / computing = coding, it / cookery = baking / art = drawing, painting
      say: in {}
      ask: what subject is it
    level:
      type: category
      values: beginner = from scratch, novice / improver = intermediate / advanced
      say: at {} level
      ask: do i need experience
    begins:
      type: date
      also: start date
      say: starting {}
      ask: when does it begin
    wks:
      type: number
      also: weeks / duration
      range: 1 30
      unit: weeks
      low: short / shorter / shortest
      high: long / longer / longest
      say: running for {}
      ask: how many weeks is it
    delivery:
      type: category
      also: mode
      values: classroom = in person / online = from home, remote
      say: taught {}
      ask: do i have to come in
    cert:
      type: yesno
      also: certificate
      yes: with a certificate
      ask: do i get a qualification
    fee:
      type: price
      also: price
      range: 25 900
      per: person
  said: |
    just retired and always fancied pottery, never touched clay in my life => subject = crafts; level = beginner
    coding online w certificate => subject = computing; delivery = online; cert = yes
    my employer wants proof i did it => cert = yes
    starting after 6 january, no longer than 10 weeks, below 200 => begins: at least 6 january; wks: at most 10; fee: under 200
    i am not beginner, i study already two years => level: not beginner
    beekeeping => subject = beekeeping
    good way to meet people => wish meet people
    im housebound => delivery = online
    [offer] would i be out of my depth => ask level
    [offer] are materials included => about materials
    [offer] when's the first session and how many weeks => ask begins; ask wks
    [offer] i cant commit to six months => lower wks
    [offer] is there one that starts sooner => lower begins
    [offer] bit of paper at the end? => ask cert
    [offer] enrol me => book
    [offer] are there still 2 places => guests = 2; free
    how much is bread weekend for two people all together => called bread weekend; guests = 2; total
    [list] which begins first => which lowest begins
    [list] life drawing sounds fun, whats involved => called life drawing; describe
    what subjects do you teach => values subject
    how many advanced courses => level = advanced; count
    [ask level] total novice => level = beginner
    [ask customer] My name is Halima Begum => customer = halima begum
    [open] can i come back to this in a sec => wait
    [confirm] all good => yes
    [confirm] of course => yes
    [made] i want withdraw from course => cancel
    [cancel] yes i am sure => yes
    are there concessions for over 60s => faq
    did 2 years of french at school 30 years ago so not quite a beginner, improver i suppose. in a real classroom please => subject = languages; level = improver; delivery = classroom
    its just for fun i dont need a certificate => any cert
    [offer] can i do it from my sofa => ask delivery
    [offer] im on holiday then, is there a later start => higher begins
    [offer] a single week wont teach me much => higher wks
    [list] what do they cost, each of them => list; ask fee
    [ask guests] me and my neighbour => guests = 2
    [confirm] yes if i can pay monthly => wait
    [made] please correct my name to Haleema => amend; customer = haleema

- noun: escape room / game / room
  names: The Vault / Pharaoh's Curse / Asylum 13 / Wizard School / Sub Zero / Heist at Noon
  book: table
  slots:
    theme:
      type: category
      also: genre
      values: horror = scary / heist = robbery / fantasy = magic / history = ancient
      say: with a {} theme
      ask: what's the theme
    difficulty:
      type: number
      also: padlocks
      range: 1 5
      unit: padlocks
      low: easy / easier / easiest
      high: hard / harder / hardest
      say: rated {}
      ask: how tricky is it
    clock:
      type: number
      also: time limit
      range: 30 90
      unit: minutes
      low: short / shorter / shortest
      high: long / longer / longest
      say: lasting {}
      ask: how long do we get
    actor:
      type: yesno
      also: live actor
      yes: with a live actor
      ask: does anyone jump out
      no: with no actors
    per head:
      type: price
      also: price
      range: 14 38
      per: person
  said: |
    6 of us friday 7pm scary as possible => guests = 6; date = friday; time = 7pm; theme = horror
    we've done about fifty of these, give us your hardest => highest difficulty
    kids party, magic theme, nobody jumping out at them => theme = fantasy; actor = no
    3 padlocks or below, 20 each tops => difficulty: at most 3; per head: at most 20
    no horror, my mate's a wimp => theme: not horror
    no crawling or tight spaces => wish no crawling or tight spaces
    longer than an hour => clock: over 60
    [offer] is there someone in there with us => ask actor
    [offer] do first timers get out of it => ask difficulty
    [offer] are we actually locked in => about locked in
    [offer] we'd walk that => higher difficulty
    [offer] done that one => another
    [offer] slots on the 20th? => date = the 20th; free
    [offer] whats it for 5 all in => guests = 5; total
    [offer] lets gooo. tomoz at 4, three players => book; date = tomoz; time = 4; guests = 3
    how long's sub zero => called sub zero; ask clock
    vault or heist at noon, which is easier => called vault; called heist at noon; which lowest difficulty
    [list] pick the 2nd => pick 2
    themes? => values theme
    [ask guests] 4, might be 5 but say 4 => guests = 4
    [ask time] twenty past two => time = twenty past two
    [ask customer] team name or mine? mine is Ollie Strand => customer = ollie strand
    [confirm] yes, but change it to 5pm => amend; time = 5pm
    [confirm] lock it in => yes
    [made] one more's joining so 7 => amend; guests = 7
    [made] can we start later => later
    how early should we arrive => faq
    give me a riddle => off topic
    team outing, 7 of us, the 16th at half 5, we're all first timers so the easiest => guests = 7; date = the 16th; time = half 5; lowest difficulty
    want someone in costume chasing us => actor = yes
    [offer] hows long we got => ask clock
    [offer] is it a scary one => ask theme
    [offer] 35 each lmao no => no; lower per head
    [list] the egyptian one, pharaoh => called pharaoh
    [open] how much is that between us in total => total
    [confirm] 100% => yes
    [made] half the team's off sick, bin it => cancel

- noun: desk / workspace / office
  names: Hot Desk A / Window Bench / Studio 4 / Quiet Nook / Corner Office / Maker Table
  book: hire
  slots:
    kind:
      type: category
      also: type
      values: hot desk = shared, flexible / fixed desk = dedicated / private office = own room
      say: that is a {}
      ask: is it shared
    hub:
      type: category
      also: location
      values: old street / the docks / university quarter
      say: at {}
      ask: which hub is it in
    monitors:
      type: number
      also: screens
      range: 0 3
      unit: monitors
      low: few / fewer / fewest
      high: many / more / most
      say: with {}
      ask: are there screens
    standing:
      type: yesno
      also: sit stand
      yes: that i can stand at
      ask: does it go up and down
    perks:
      type: list
      also: included
      values: coffee / locker / printing / phone booth = call booth
      say: with {}
      ask: what's included
    day pass:
      type: price
      also: price
      range: 12 160
      per: day
  said: |
    desk for today => date = today
    builders are in at home, im on confidential calls all week so need my own room. mon to fri => kind = private office; date = mon to fri
    dual monitors, sit stand, docks => monitors = 2; standing = yes; hub = the docks
    coffee and printing included for less than 30 => perks: all coffee | printing; day pass: under 30
    no hot desking => kind: not hot desk
    near a window with plants => wish near a window with plants
    whichever hub, doesnt matter => any hub
    [offer] is there somewhere to lock my stuff => ask perks
    [offer] can i raise it => ask standing
    [offer] one screen isnt enough => higher monitors
    [offer] is it noisy there => about noisy
    [offer] where's that and is it shared => ask hub; ask kind
    [offer] 3 desks, 2 days, starting the 11th => take 3; length = 2 days; date = the 11th
    [offer] when can i get it => next free
    is quiet nook available thurs => called quiet nook; date = thurs; free
    [list] most screens => which highest monitors
    [list] 1st, book => pick 1; book
    where are your hubs => values hub
    count of private offices at old street => kind = private office; hub = old street; count
    [ask length] 1 day => length = 1 day
    [ask email] accounts@example.co.uk => email = accounts@example.co.uk
    [ask standing] god no i like sitting, makes no difference => any standing
    [open] whats the running total => total
    [confirm] lgtm => yes
    [confirm] brb => wait
    [made] extend by a week pls => longer by a week
    [made] update my number to 07700 900981 => amend; phone = 07700 900981
    can i register my company at your address => faq
    in town for 3 days from the 21st, sciatica so i need to be able to stand, 25 a day max => length = 3 days; date = the 21st; standing = yes; day pass: at most 25
    bringing my own screen so monitors dont matter => any monitors
    [offer] would i have it to myself => ask kind
    [offer] free coffee? => ask perks
    [list] anything beyond these three => list
    [ask customer] Dr. Wen Li-Baptiste => customer = dr. wen li-baptiste
    [confirm] looks good, ship it => yes
    [made] only need 1 of the 3 days now so two days shorter => shorter by two days
    undo => undo

- noun: studio / rehearsal room
  names: Room Red / The Bunker / Live Room A / Vocal Booth / Mirror Hall / Pod Cast
  book: appointment
  slots:
    use:
      type: category
      also: for
      values: band practice = rehearsing, jamming / recording = tracking / dance / podcast = interviews
      say: for {}
      ask: what's it set up for
    backline:
      type: list
      also: gear
      values: drum kit = drums / bass amp / piano = keys / pa = speakers / mics = microphones
      say: with a {}
      ask: what gear's in there
    m2:
      type: number
      also: floor area
      range: 4 90
      unit: square metres / sqm
      low: small / smaller / smallest
      high: big / bigger / biggest
      say: of {}
      ask: how much room is there
    engineer:
      type: yesno
      also: tech included
      yes: with an engineer
      ask: is there someone to run the desk
      no: with no engineer
    rate:
      type: price
      also: price
      range: 8 85
      per: hour
  said: |
    jam room w drums n pa => use = band practice; backline: all drum kit | pa
    want to lay down a demo but none of us know how to work a desk => use = recording; engineer = yes
    30 sqm plus for dance, no more than 25 an hr => m2: at least 30; use = dance; rate: at most 25
    dry hire, we bring our own tech so no engineer => engineer = no
    need keys => backline = piano
    ground floor load in => wish ground floor load in
    tonight 9pm anything going => date = tonight; time = 9pm; free
    [offer] is there a kit in it => ask backline
    [offer] cymbals provided? => about cymbals
    [offer] we're a 9 piece with horns, thats a cupboard => higher m2
    [offer] does that price come with an engineer => ask engineer
    [offer] we're broke musicians man => lower rate
    [offer] cool sunday 2pm under The Wet Socks => date = sunday; time = 2pm; customer = the wet socks
    how big's the bunker => called bunker; ask m2
    [list] whichevers biggest => which highest m2
    [list] run those by me again => repeat
    [list] how do they compare => compare
    all podcast rooms and rates => use = podcast; list; ask rate
    [ask date] 3rd of april => date = 3rd of april
    [ask phone] use the drummers 07700900777 => phone = 07700900777
    [ask engineer] yeah we'll need one => engineer = yes
    [proposal] nah we need the drums => no; backline = drum kit
    [confirm] sweet yeah => yes
    [confirm] lemme check with the band => wait
    [made] band split up lol. cancel => cancel
    [made] can we come in two hours earlier => earlier by two hours
    [cancel] yep => yes
    can we store gear with you => faq
    2 hosts 1 guest, recording a podcast, need mics, weds at 11 => party of 3; use = podcast; backline = mics; date = weds; time = 11
    can take or leave an engineer => any engineer
    [offer] could we record in there or is it just for practice => ask use
    [offer] its just me and a guitar, dont need all that space => lower m2
    [offer] anything sat? => date = sat; free
    [list] 2nd one whats in it => pick 2; ask backline
    [confirm] nah thats the wrong time man => no; amend time
    [made] when r we in again => recall
    safe, laters => bye
