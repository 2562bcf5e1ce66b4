# Invented tables and messages, model-written.
- noun: treatment / massage / session
  names: Deep Release / Hot Stone Hour / Glow Facial / Bump Bliss / Sole Revival / Express Back
  book: appointment
  slots:
    area:
      type: category
      also: body area / focus
      values: back = shoulders, spine / face = skin, complexion / feet / full body = head to toe
      say: for the {}
      ask: what part of the body is it for
    mins:
      type: number
      also: duration
      range: 20 120
      unit: minutes / mins
      low: short / shorter / shortest
      high: long / longer / longest
      say: lasting {}
      ask: how long does it take
    pressure:
      type: category
      also: intensity
      values: gentle = light, soft / medium / firm = deep, hard
      say: with {} pressure
      ask: is it rough
    pregnancy safe:
      type: yesno
      also: prenatal
      yes: that is safe when expecting
      ask: can i have it while pregnant
    price:
      type: price
      range: 25 150
    aftercare:
      type: text
      also: after
      ask: what should i do afterwards
  said: |
    shoulders are in knots from sitting at a desk all week, want someone to really dig in => area = back; pressure = firm
    im 28 weeks gone => pregnancy safe = yes
    only have my lunch break so half an hour max => mins: at most 30
    head to toe, an hour or longer, up to ninety pounds => area = full body; mins: at least 60; price: at most 90
    nothing hard, i bruise like a peach => pressure: not firm
    something for my skin thurs 5pm => area = face; date = thurs; time = 5pm
    my friend had one with lavender oil and raved about it => wish lavender oil
    voucher is worth 60 and i dont want to top it up => price: at most 60
    i would like to treat myself to a massage => find
    [offer] does it hurt => ask pressure
    [offer] how long am i on the table => ask mins
    [offer] do i have to undress => about undress
    [offer] over before it starts! got longer? => higher mins
    [offer] anything i should avoid after? and can i have it at 6 months pregnant => ask aftercare; ask pregnancy safe
    [offer] what slots on wednesday => date = wednesday; free
    [offer] mmm yes book me in => yes; book
    [offer] I didn't ask for a facial => undo
    hot stone hour tomorrow 11am for Leonie Faber => called hot stone hour; date = tomorrow; time = 11am; customer = leonie faber
    [list] quickest of those => which lowest mins
    [list] whats the second involve => pick 2; describe
    how long do they run, shortest to longest => values mins
    [ask time] after work, say ten past six => time = ten past six
    [ask date] whats your earliest => next free
    [ask pressure] somewhere in the middle => pressure = medium
    [open] sorry how much was it again => ask price
    [confirm] great thanks => yes
    [confirm] um => wait
    [confirm] could we do 3 instead of 2 => amend; time = 3
    [made] stuck in traffic, 20 mins later ok? => later by 20 mins
    [made] come down with a cold so best not come in => cancel
    do you sell gift cards => faq
    ran a marathon on sunday and my feet are destroyed, 45 mins or so, gently please => area = feet; mins = 45; pressure = gentle
    im not pregnant any more so that doesnt apply => any pregnancy safe
    [offer] is that the one for your face => ask area
    [offer] i cant lie still for two hours => lower mins
    [offer] nothing on the 3rd? what about the 4th => date = the 4th; free
    [open] my sister wants one too so make it 2 => take 2
    [ask time] not before 11, so 11.30? => time = 11.30
    [confirm] sounds heavenly => yes
    [confirm] only if its a female therapist => wait
    [made] i need to move it but dont know when to yet => amend

- noun: stylist / hairdresser / barber
  names: Renata Voss / Kofi Mensah-Bell / Jules Tran / Shona McArdle / Dimitri Palk / Mei Okabe
  book: appointment
  slots:
    does:
      type: list
      also: specialities / services
      values: colour = dye, highlights / cuts = trim, haircut / braids = plaits, cornrows / beards = shave / bridal = wedding hair / curly hair = curls
      say: who does {}
      ask: what are they good at
    level:
      type: category
      also: grade
      values: junior = trainee, apprentice / senior / director = top stylist
      say: at {} level
      ask: how senior are they
    yrs:
      type: number
      also: experience
      range: 1 30
      unit: years
      low: new / newer / newest
      high: experienced / more experienced / most experienced
      say: with {} behind them
      ask: how long have they been cutting hair
    branch:
      type: category
      also: salon
      values: high street / marina / westgate
      say: at {}
      ask: which salon are they in
    from:
      type: price
      also: price
      range: 15 120
  said: |
    need a trim => does = cuts
    roots are showing badly and ive got a do on saturday => does = colour; date = saturday
    who can do both cornrows and a shave => does: all braids | beards
    not a trainee, last one butchered me => level: not junior
    marina branch, 10+ yrs, curls => branch = marina; yrs: at least 10; does = curly hair
    getting married in april!! => does = bridal
    someone who doesnt chat => wish doesnt chat
    does anybody do perms => does = perms
    westgate or high st, forty quid limit => branch: either westgate | high street; from: at most 40
    [offer] has she been doing it long => ask yrs
    [offer] does he do highlights => ask does
    [offer] does she speak polish => about speak polish
    [offer] id prefer someone whos been at it longer => higher yrs
    [offer] someone else please => another
    [offer] where do i find them and what do they charge => ask branch; ask from
    [offer] is she in on the 14th at ten => date = the 14th; time = ten; free
    i usually see Kofi => called kofi
    when can shona next fit me in => called shona; next free
    [list] whoever's cheapest => which lowest from
    [list] the last lady => pick last
    who works at westgate => branch = westgate; list
    [ask level] dont mind who => any level
    [ask time] 9.45 => time = 9.45
    [ask customer] bex => customer = bex
    [proposal] marina's too far, no => no
    [confirm] thats it yep => yes
    [confirm] yes but wait is that the marina one => wait; ask branch
    [made] can i come the week after instead, same time => amend; date = the week after
    [made] i forgot when my appt is => recall
    [cancel] go ahead and cancel => yes
    do you take walk ins => faq
    having a bad hair day lol => none
    ive got 3b curls and the last 4 people didnt have a clue, want someone senior, up to 70 => does = curly hair; level = senior; from: at most 70
    student budget so a trainee's fine, at high street => level = junior; branch = high street
    [offer] is she one of the top ones => ask level
    [offer] when's he next got a gap => next free
    [list] who's been there longest of those => which highest yrs
    [open] 10 not 10.30 => time = 10
    [confirm] wait which day did you say => repeat
    [made] school rang, have to be there at 3, can i come 45 mins earlier => earlier by 45 mins
    who are you => help

- noun: vet / surgeon
  names: Dr Imogen Hale / Dr Tunde Arowolo / Dr Pia Lindqvist / Dr Sam Okoro / Dr Wen Jiayi / Dr Colm Feeney
  book: appointment
  slots:
    sees:
      type: list
      also: species / animals
      values: dogs = puppy / cats = kitten / rabbits = bunny / reptiles = lizard, snake, tortoise / birds = parrot, budgie / horses = pony
      say: who sees {}
      ask: which animals do they treat
    interest:
      type: category
      also: speciality
      values: dental = teeth / skin = itching, rashes / bones = orthopaedics, limping / eyes / general = check up, jabs
      say: for {} problems
      ask: what do they specialise in
    home visits:
      type: yesno
      also: call outs
      yes: who comes to the house
      ask: will they come out to me
    consult fee:
      type: price
      also: fee / price
      range: 30 110
    quals:
      type: text
      also: qualifications
      ask: where did they train
  said: |
    my bearded dragon has stopped eating => sees = reptiles
    puppy needs his jabs => sees = dogs; interest = general
    Our cat gets so distressed in the carrier that we wondered if somebody could come to us. It is her teeth. => sees = cats; home visits = yes; interest = dental
    pony is limping => sees = horses; interest = bones
    one who can see the budgie and the rabbit in one go => sees: all birds | rabbits
    on a pension, less than 45 if at all possible => consult fee: under 45
    good with nervous animals => wish good with nervous animals
    anyone do goldfish => sees = goldfish
    i can bring him in after all so no need for a visit => any home visits
    [offer] would she look at a tortoise => ask sees
    [offer] whats it going to set me back => ask consult fee
    [offer] is he properly qualified => ask quals
    [offer] does she do keyhole surgery => about keyhole surgery
    [offer] anything today?? => date = today; free
    [offer] ok first thing monday, 8:30 => date = monday; time = 8:30
    [offer] we didnt get on with him last time => another
    does dr hale do house calls => called dr hale; ask home visits
    [list] who charges less => which lowest consult fee
    [list] the first is fine, when is she available => pick 1; next free
    how many of your vets see birds => sees = birds; count
    [ask sees] hes a cockapoo => sees = dogs
    [ask date] day after tomorrow => date = day after tomorrow
    [ask phone] 0113 496 0771 thats the landline => phone = 0113 496 0771
    [open] oh he's just been sick again, give me a minute => wait
    [confirm] yes please and thank you => yes
    [confirm] not tuesday, thursday => amend; date = thursday
    [made] shes perked up so we wont need it => cancel
    [made] any chance of an hour sooner => earlier by an hour
    do you have an out of hours number => faq
    how do i vet a new tenant => off topic
    put me through to reception => person
    He's been scratching himself raw for 3 weeks, he's a 6 year old westie, can someone see him Thursday => interest = skin; sees = dogs; date = thursday; free
    tortoise, weepy eye => sees = reptiles; interest = eyes
    [offer] is skin her thing => ask interest
    [offer] does she come out or do we go to her => ask home visits
    [offer] 95 just to walk in the door? => lower consult fee
    [list] I don't mind which, whoever is first on the list => pick 1
    [ask time] the earliest youve got => next free
    [confirm] Yes. Should I starve her beforehand? => yes; about starve her beforehand
    [made] he died last night. please take us off => cancel
    [made] when are we due in => recall

- noun: solicitor / lawyer / adviser
  names: Harriet Quill / Anand Desrosiers / Marta Oyelaran / Piers Whitcombe / Noor Haddad / Eli Brandt
  book: appointment
  slots:
    practice:
      type: category
      also: area of law / field
      values: family = divorce, custody / employment = dismissal, work dispute / immigration = visa / wills = probate, inheritance / criminal = arrest
      say: in {} law
      ask: what kind of cases do they take
    languages:
      type: list
      also: speaks
      values: english / arabic / polish / spanish / urdu
      say: who speaks {}
      ask: what languages do they have
    legal aid:
      type: yesno
      also: aid
      yes: who takes legal aid
      ask: do they do legal aid work
    pqe:
      type: number
      also: years qualified
      range: 1 35
      unit: years
      low: junior / more junior / most junior
      high: senior / more senior / most senior
      say: qualified for {}
      ask: how long have they practised
    hourly:
      type: price
      also: rate / fee
      range: 90 480
      per: hour
  said: |
    got sacked yesterday with no warning after 11 years => practice = employment
    my visa is finish soon, i need lawyer who speak arabic => practice = immigration; languages = arabic
    wife's left and wants the kids. i cant pay, would need legal aid => practice = family; legal aid = yes
    mum died without a will => practice = wills
    15 years qualified or more, rate not exceeding 300 => pqe: at least 15; hourly: at most 300
    polish and english both => languages: all polish | english
    do you have anyone for patents => practice = patents
    I want somebody aggressive in court => wish aggressive in court
    I require a solicitor. => find
    [offer] what's her hourly => ask hourly
    [offer] sounds a bit green for a case like mine => higher pqe
    [offer] no win no fee? => about no win no fee
    [offer] could my father talk to him in urdu => ask languages
    [offer] i cant afford that => lower hourly
    [offer] does she do divorces, and on aid? => ask practice; ask legal aid
    [offer] Very well. Please arrange a meeting for 2pm on 9 February. => yes; book; time = 2pm; date = 9 february
    background on piers whitcombe please => called piers whitcombe; describe
    who's been qualified longer, quill or brandt => called quill; called brandt; which highest pqe
    [list] how do they stack up => compare
    [list] the third named => pick 3
    what areas do you cover in law => values practice
    [ask legal aid] I'll be paying privately => any legal aid
    [ask customer] Mr Yusuf Karaca => customer = mr yusuf karaca
    [ask email] y.karaca@example.org, and my mobile is 07700 900654 => email = y.karaca@example.org; phone = 07700 900654
    [proposal] I suppose so => yes
    [confirm] That is correct. => yes
    [confirm] Agreed, on condition that the first half hour is free. => wait
    [made] The hearing has moved and I need to rearrange. => amend
    [cancel] No, leave it as it stands. => no
    is this conversation confidential => faq
    will i win my case => off topic
    My neighbour used you for her divorce but mine is a different matter, my son has been arrested. We speak Spanish at home. => practice = criminal; languages = spanish
    Two hundred an hour is the absolute limit, and not someone with fewer than five years. => hourly: at most 200; pqe: at least 5
    [offer] Is that within her field? => ask practice
    [offer] I had hoped for somebody else. => another
    [offer] What does his diary look like on the 12th? => date = the 12th; free
    [list] Of those, who is the least costly? => which lowest hourly
    [open] I should prefer not to continue with this booking. => cancel
    [confirm] I do not agree to that. => no
    [made] Kindly bring the appointment forward by two days. => earlier by two days
    Please disregard the language requirement. => drop languages

- noun: tutor / teacher
  names: Ms Adaeze Nwosu / Tom Birtle / Clara Jansen / Mr Idris Vale / Yuki Harada / Ben Solano
  book: appointment
  slots:
    subjects:
      type: list
      also: teaches
      values: maths = algebra, sums / english = essays, reading / physics / chemistry / french / piano
      say: who teaches {}
      ask: what do they teach
    stage:
      type: category
      also: level
      values: primary = junior school / gcse = year 11 / a level = sixth form / university = degree
      say: at {} level
      ask: what age do they teach
    mode:
      type: category
      also: format
      values: online = zoom, remote / in person = face to face
      say: who works {}
      ask: is it over video
    dbs:
      type: yesno
      also: background checked
      yes: who is police checked
      ask: have they been vetted
    rating:
      type: number
      also: score
      range: 3.0 5.0
      unit: stars
      low: low rated / lower rated / lowest rated
      high: well rated / better rated / best rated
      say: rated {}
      ask: what do other parents think
    per hr:
      type: price
      also: price / rate
      range: 15 75
      per: hour
  said: |
    gcse maths => stage = gcse; subjects = maths
    my 7 year old is falling behind with reading and i want someone face to face whos police checked => stage = primary; subjects = english; mode = in person; dbs = yes
    physics AND chem, sixth form => subjects: all physics | chemistry; stage = a level
    we live in the middle of nowhere so zoom => mode = online
    4.5 stars minimum, 30 an hour maximum => rating: at least 4.5; per hr: at most 30
    latin? => subjects = latin
    experience with dyslexia would be a huge plus => wish experience with dyslexia
    online, in person, either works => any mode
    not french sorry i meant piano => subjects = piano
    [offer] been vetted? => ask dbs
    [offer] could he help with french too => ask subjects
    [offer] 3.4 isnt very reassuring => higher rating
    [offer] does she set homework => about homework
    [offer] how r her reviews n how much => ask rating; ask per hr
    [offer] what has he got on sunday => date = sunday; free
    [offer] lets try her. tues at 4 => book; date = tues; time = 4
    is tom birtle online => called tom birtle; ask mode
    [list] top rated of them => which highest rating
    [list] are there any others => list
    [list] yuki => called yuki
    whats the going rate for a level => stage = a level; values per hr
    number of piano teachers => subjects = piano; count
    [ask stage] shes in year 11 => stage = gcse
    [ask time] 4:15 straight after school => time = 4:15
    [open] dont book yet i want to ask him first => wait
    [confirm] ok => yes
    [confirm] email has a typo => amend email
    [made] he's got football, move to weds 5pm => amend; date = weds; time = 5pm
    do tutors get paid through you or directly => faq
    whats the square root of 144 => off topic
    thanks you've been a big help => thanks
    she got a 4 in her mocks and needs a 6, its algebra mainly, year 11, we could do 35 an hour at a push => subjects = maths; stage = gcse; per hr: at most 35
    he just messes about on a screen so not online => mode: not online
    [offer] does she go up to degree level => ask stage
    [offer] and he's had the police check and everything => ask dbs
    [offer] we've tried her, didnt click => another
    [list] whats the difference between the first and the last => pick 1; pick last; compare
    [ask date] mondays are no good, wednesday => date = wednesday
    [confirm] fine by me => yes
    [confirm] my husband handles the money so ill get back to you => wait
    [made] half an hour later would help => later by half an hour

- noun: tradesperson / tradesman / contractor
  names: Mick Dolan / Sparks by Asha / J. Petrov and Son / Rowan Teague / FixRight Lena / Obi Carpentry
  book: appointment
  slots:
    trade:
      type: category
      also: job
      values: plumber = leak, blocked drain / electrician = sparky, wiring / roofer = tiles, gutters / carpenter = joiner, chippy / locksmith = locked out
      say: who is a {}
      ask: what's their trade
    covers:
      type: list
      also: areas
      values: northside / southside / the villages / docklands
      say: covering {}
      ask: where do they work
    24h:
      type: yesno
      also: emergency
      yes: who does emergencies
      ask: will they come out at night
    response:
      type: number
      also: response time
      range: 1 72
      unit: hours / hrs
      low: fast / faster / fastest
      high: slow / slower / slowest
      say: who comes within {}
      ask: how quickly can they get here
    call out:
      type: price
      also: call out fee / price
      range: 0 140
    insurance:
      type: text
      also: cover
      ask: are they insured
  said: |
    water coming thru the ceiling HELP its an emergency => trade = plumber; 24h = yes
    locked myself out, docklands => trade = locksmith; covers = docklands
    need a sparky => trade = electrician
    storm took some slates off. no rush but i dont want to pay over 60 just for them to turn up => trade = roofer; call out: at most 60
    someone who can be here within 4 hrs => response: at most 4
    plasterer southside => trade = plasterer; covers = southside
    no call out charge => call out = 0
    one who tidies up after himself => wish tidies up
    whoever's quickest => lowest response
    [offer] two days?! i need someone faster => lower response
    [offer] does he come out as far as the villages => ask covers
    [offer] what if he breaks something, is he insured => ask insurance
    [offer] does he take card => about take card
    [offer] would she come at 2am => ask 24h
    [offer] send him. tomorrow 8am. Farrell. 07700 900871 => book; date = tomorrow; time = 8am; customer = farrell; phone = 07700 900871
    [offer] not him => no
    whats mick dolan charge to come out => called mick dolan; ask call out
    [list] which can get here first => which lowest response
    [list] second fella => pick 2
    what trades have you got => values trade
    give me all the joiners and their fees => list; trade = carpenter; ask call out
    [ask covers] im up northside => covers = northside
    [ask 24h] it can wait => any 24h
    [ask date] whens he got a gap => next free
    [confirm] yes yes hurry => yes
    [confirm] hang about, ill be at work then => wait
    [made] fixed it myself ta => cancel
    [made] knock it back a couple of hours => later by a couple of hours
    nobody turned up. absolute shambles => person
    do you guarantee the work of people on your list => faq
    half the sockets went off at 6 this morning, 3 kids in the house, southside, need someone inside 2 hours => trade = electrician; covers = southside; response: at most 2
    kitchen door's hanging off => trade = carpenter
    i dont need a plumber i need a roofer => trade = roofer
    [offer] is he actually a plumber or just a handyman => ask trade
    [offer] how long before he turns up => ask response
    [offer] 120 before hes even picked up a spanner => lower call out
    [open] 07700 900 19 sorry 07700 900190 => phone = 07700 900190
    [confirm] just get him here => yes
    [made] is he still coming, what time was it => recall
    [cancel] no! i still need him => no

- noun: instructor / driving instructor
  names: Dev Malhotra / Carol Ince / Big Steve / Amira Soltani / Pat Lenehan / Greg Ozols
  book: appointment
  slots:
    car:
      type: category
      also: gearbox
      values: manual = gears, stick / automatic = auto
      say: teaching in a {}
      ask: what do they teach in
    gender:
      type: category
      also: m or f
      values: female = woman, lady / male = man
      say: who is {}
      ask: is it a man or a woman
    pass rate:
      type: number
      also: passes
      range: 45 95
      unit: percent / %
      low: low / lower / lowest
      high: high / higher / highest
      say: with a pass rate of {}
      ask: how many of their pupils pass
    weekends:
      type: yesno
      also: sat and sun
      yes: who works weekends
      ask: do they do saturdays
    lesson:
      type: price
      also: price
      range: 26 52
      per: hour
  said: |
    lady instructor automatic => gender = female; car = automatic
    failed 3 times, give me whoever has the best pass rate => highest pass rate
    i work mon-fri 9 to 6 so itd have to be sat or sun => weekends = yes
    cant get the hang of a clutch, done with it => car = automatic
    over 70% and under £35 => pass rate: over 70; lesson: under 35
    someone patient who wont shout => wish patient who wont shout
    man or woman makes no difference to me => any gender
    want to learn to drive => find
    [offer] do many pass with him => ask pass rate
    [offer] manual or auto? sundays? => ask car; ask weekends
    [offer] will she pick me up from college => about pick me up from college
    [offer] 52 percent is basically a coin toss => higher pass rate
    [offer] my mum's paying and she says thats too much => lower lesson
    [offer] is he about on the 2nd at 3 => date = the 2nd; time = 3; free
    [offer] ye sign me up => yes; book
    carol v amira => called carol; called amira; compare
    how much does big steve charge => called big steve; ask lesson
    [list] best results? => which highest pass rate
    [list] 4th one => pick 4
    how many women do manual => gender = female; car = manual; count
    [ask car] gears => car = manual
    [ask weekends] ideally yes => weekends = yes
    [ask customer] tyler j. moss => customer = tyler j. moss
    [open] wait no 4pm => time = 4pm
    [open] actually nvm dont book it => cancel
    [confirm] yh => yes
    [confirm] its moss not ross => amend; customer = moss
    [made] got an exam, diff day? => amend date
    [cancel] ye => yes
    do u do block discounts => faq
    whats the speed limit on a motorway => off topic
    test's on 3 march, my old instructor quit, need a manual one with 65%+ passes => car = manual; pass rate: at least 65
    for religious reasons my daughter can only be taught by a woman => gender = female
    [offer] is Pat a he or a she => called pat; ask gender
    [offer] wat days is he free => free
    [offer] how much wud 1 lesson b => ask lesson
    [list] ermmm the other 1 => pick other
    [ask date] 2moro => date = 2moro
    [confirm] ye go on => yes
    [confirm] lemme ask my mum => wait
    [made] can we do it earlyer => earlier

- noun: artist / tattooist
  names: Inky Mo / Sasha Vey / Ren Kuroda / Old Tom / Lupe Arriaga / Nix
  book: appointment
  slots:
    styles:
      type: list
      also: style
      values: fine line = delicate, thin lines / traditional = old school / realism = portraits / japanese = irezumi / lettering = script, words
      say: who does {}
      ask: what sort of work do they do
    cover ups:
      type: yesno
      also: covers
      yes: who does cover ups
      ask: can they hide an old tattoo
    wait:
      type: number
      also: waiting list
      range: 0 26
      unit: weeks
      low: short / shorter / shortest
      high: long / longer / longest
      say: with a wait of {}
      ask: how booked up are they
    rate:
      type: price
      also: price
      range: 60 180
      per: hour
    insta:
      type: text
      also: instagram / portfolio
      ask: where can i see their work
  said: |
    got my exs name on my arm and it needs to disappear => cover ups = yes
    tiny delicate flower on the wrist => styles = fine line
    portrait of my grandad with some script under it => styles: all realism | lettering
    not waiting more than 3 weeks or paying more than 100 an hour => wait: at most 3; rate: at most 100
    old school or irezumi => styles: either traditional | japanese
    watercolour style => styles = watercolour
    must use vegan ink => wish vegan ink
    [offer] whats their handle => ask insta
    [offer] hows the waiting list looking => ask wait
    [offer] 5 months, ill have changed my mind by then => lower wait
    [offer] could they go over an old tribal => ask cover ups
    [offer] do they do hands and necks => about hands and necks
    [offer] not feeling it => another
    [offer] sick, lock in march 3rd at 12 => book; date = march 3rd; time = 12
    first opening with ren? => called ren; next free
    does nix do lettering + whats the hourly => called nix; ask styles; ask rate
    [list] least wait => which lowest wait
    [list] and that other guy => pick other
    who've you got => list
    what styles does the studio cover => values styles
    [ask cover ups] nope fresh skin => any cover ups
    [ask email] kaz.ink@example.com => email = kaz.ink@example.com
    [ask time] midday => time = midday
    [confirm] do it => yes
    [confirm] maybe. kinda scared => wait
    [made] chickened out => cancel
    [made] put it off a month => later by a month
    [cancel] no no i still want it => no
    can i get one at 17 with a parent => faq
    yo => hello
    first tattoo, turning 30, just want 3 words on my ribs, under 90 an hr and i can wait forever => styles = lettering; rate: under 90; any wait
    full koi sleeve => styles = japanese
    [offer] got pics of their stuff anywhere => ask insta
    [offer] do they only do old school => ask styles
    [list] how long's the queue for each => list; ask wait
    who can do it soonest => lowest wait
    [open] actually can i see someone else first => another
    [confirm] hell yes => yes
    [confirm] nope nope nope => no
    [made] sunburnt, need to push back 2 weeks => later by 2 weeks
