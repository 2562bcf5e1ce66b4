# Invented tables and messages, model-written.
- noun: job / vacancy / role
  names: Night Porter / Junior Analyst / Sous Chef / Warehouse Op 2 / Care Assistant / Site Manager
  slots:
    sector:
      type: category
      also: field / industry
      values: hospitality = kitchens, hotels / office = admin, desk job / logistics = warehouse, driving / care = looking after people / construction = building
      say: in {}
      ask: what line of work is it
    hours:
      type: number
      also: hours per week
      range: 8 48
      unit: hours / hrs
      low: few / fewer / fewest
      high: many / more / most
      say: of {} a week
      ask: how many hours is it
    contract:
      type: category
      also: type
      values: permanent = perm / temporary = temp, seasonal / apprenticeship
      say: that is {}
      ask: is it permanent
    remote:
      type: yesno
      also: wfh
      yes: that i can do from home
      ask: can i work from home
      no: that is on site
    town:
      type: category
      also: location
      values: ashby / dunwick / kingsmoor
      say: in {}
      ask: where is it based
    closes:
      type: date
      also: closing date
      say: closing {}
      ask: when do applications close
    salary:
      type: price
      also: pay
      range: 12000 68000
      per: year
  said: |
    need a job => find
    perm, 30k+, wfh => contract = permanent; salary: at least 30000; remote = yes
    I can only do school hours so 25 a week at the most, and I don't drive so it has to be Ashby. => hours: at most 25; town = ashby
    10 years in kitchens and im never going back => sector: not hospitality
    i am look for work in warehouse, temporary is ok => sector = logistics; contract = temporary
    wouldnt get out of bed for less than 45 grand => salary: at least 45000
    no experience needed => wish no experience needed
    teaching jobs => sector = teaching
    best paid thing in dunwick => highest salary; town = dunwick
    [offer] whats it pay => ask salary
    [offer] cant live on that => higher salary
    [offer] when do i have to apply by => ask closes
    [offer] do they sponsor visas => about sponsor visas
    [offer] would i have to go in => ask remote
    [offer] full time? and is it temp => ask hours; ask contract
    [offer] too many hours with my studies => lower hours
    [offer] applied already, next => another
    where's the sous chef job => called sous chef; ask town
    [list] which pays best => which highest salary
    [list] which deadline is nearest => which lowest closes
    [list] more about the 2nd plz => pick 2; describe
    how many care jobs in kingsmoor => sector = care; town = kingsmoor; count
    what do office jobs pay => sector = office; values salary
    [ask town] ill go anywhere => any town
    [ask hours] 16 to 24 => hours: between 16 | 24
    [proposal] temp's better than nothing, yes => yes; contract = temporary
    do you charge candidates a fee => faq
    good job => thanks
    made redundant after 22 years on 41k. would take 35 or over, permanent, desk job, dunwick or kingsmoor => salary: at least 35000; contract = permanent; sector = office; town: either dunwick | kingsmoor
    i go stir crazy at home, want to be on site => remote = no
    16, just left school, want to learn a trade in building => contract = apprenticeship; sector = construction
    [offer] is it just for the summer => ask contract
    [offer] i need more hours than that to get by => higher hours
    [offer] have i missed the deadline => ask closes
    [list] where's each one based => list; ask town
    whichever closes first out of all your jobs => lowest closes
    remove salary => drop salary

- noun: policy / cover / insurance
  names: Backpacker Basic / Gold Annual / Snow Shield / Silver Single / Cruise Care / Senior Explorer
  slots:
    trip type:
      type: category
      also: policy type
      values: single trip = one off / annual = multi trip, yearly
      say: for {}
      ask: is it for one trip or the year
    region:
      type: category
      also: area
      values: europe = spain, france / worldwide = usa, asia / uk only = staycation
      say: covering {}
      ask: where am i covered
    covers:
      type: list
      also: includes
      values: winter sports = skiing / cruise / gadgets = phone, camera / cancellation / pre existing conditions = medical history
      say: that covers {}
      ask: what does it cover
    excess:
      type: number
      also: deductible
      range: 0 300
      unit: pounds
      low: low / lower / lowest
      high: high / higher / highest
      say: with an excess of {}
      ask: what do i pay if i claim
    age limit:
      type: number
      also: max age
      range: 45 99
      unit: years
      say: accepting ages to {}
      ask: is there an age cut off
    premium:
      type: price
      also: price
      range: 9 340
  said: |
    going skiing in france, one off => covers = winter sports; region = europe; trip type = single trip
    I am 78 and have a heart condition. => age limit: at least 78; covers = pre existing conditions
    we go away five or six times a year => trip type = annual
    zero excess worldwide under 120 => excess = 0; region = worldwide; premium: under 120
    want my phone covered and cancellation too => covers: all gadgets | cancellation
    excess 100 tops premium 50 tops => excess: at most 100; premium: at most 50
    does any cover scuba => covers = scuba
    24 hour helpline => wish 24 hour helpline
    [offer] if i claim how much comes out of my pocket => ask excess
    [offer] am i ok in thailand on that => ask region
    [offer] would they take my 85 year old father => ask age limit
    [offer] how do claims get paid => about claims
    [offer] 250 excess makes it pointless => lower excess
    [offer] is skiing in there? and the cost? => ask covers; ask premium
    [offer] spell it out for me => describe
    gold annual against silver single => called gold annual; called silver single; compare
    whats the excess on cruise care => called cruise care; ask excess
    [list] smaller excess of the two => which lowest excess
    [list] the other policy => pick other
    which regions are there => values region
    how many cover cruises => covers = cruise; count
    [ask region] japan so asia => region = worldwide
    [ask trip type] not sure which is better, either => any trip type
    trips off, forget the cover for skiing => drop covers
    [proposal] let me read the small print first => wait
    are you regulated => faq
    my claim's been ignored for six weeks => person
    3 weeks in the usa in may, im 52, diabetic, and taking an expensive camera => region = worldwide; age limit: at least 52; covers: all pre existing conditions | gadgets
    ill pay more upfront if it means the excess is below 50 => excess: under 50
    [offer] does that do me for the whole year => ask trip type
    [offer] they wont take me at my age, need a higher limit => higher age limit
    [offer] if my phone's nicked am i covered => ask covers
    [list] cheapest of those, and its excess => which lowest premium; ask excess
    not annual => trip type: not annual
    why is that the one you recommend => why
    ok thanks ill leave it there => bye

- noun: account / savings account / saver
  names: Easy Saver / Fixed 2 Year / Nest Egg ISA / Notice 90 / Junior Pot / Bonus Builder
  slots:
    aer:
      type: number
      also: interest / rate
      range: 0.5 5.8
      unit: percent / %
      low: low / lower / lowest
      high: high / higher / highest
      say: paying {}
      ask: what interest does it pay
    access:
      type: category
      also: withdrawals
      values: instant = easy access, any time / notice / fixed = locked away
      say: with {} access
      ask: can i get my money out
    min deposit:
      type: number
      also: opening deposit
      range: 1 10000
      unit: pounds
      low: low / lower / lowest
      high: high / higher / highest
      say: opening with {}
      ask: how much do i need to open it
    tax free:
      type: yesno
      also: isa
      yes: that is tax free
      ask: will i be taxed on it
    manage by:
      type: list
      also: channels
      values: app = phone / branch = in person / online = website / post
      say: that i can run by {}
      ask: how do i manage it
  said: |
    best rate => highest aer
    its my emergency fund so i need to get at it any time => access = instant
    4.5% or better, and i only have 500 to start with => aer: at least 4.5; min deposit: at most 500
    I don't do computers. I want to go in and talk to someone at a counter to pay in. => manage by = branch
    isa, not locked away, app => tax free = yes; access: not fixed; manage by = app
    sharia compliant => wish sharia compliant
    used my isa allowance already so that bit doesnt matter => any tax free
    interest above 3 => aer: over 3
    [offer] whats the return => ask aer
    [offer] thats below inflation => higher aer
    [offer] could i dip into it => ask access
    [offer] is interest paid monthly => about interest paid monthly
    [offer] i havent got ten grand lying around => lower min deposit
    [offer] does the taxman get any, and is there an app => ask tax free; ask manage by
    [offer] what else is there => another
    rate on notice 90? => called notice 90; ask aer
    which pays more, easy saver or bonus builder => called easy saver; called bonus builder; which highest aer
    [list] what distinguishes them => compare
    [list] the third account => pick 3
    list every account with its rate => list; ask aer
    what sort of rates are going => values aer
    [ask access] happy to lock it away => access = fixed
    [ask tax free] yes please => tax free = yes
    [proposal] no thank you => no
    is my money protected with your bank => faq
    should i buy bitcoin => off topic
    i dont understand how to use this => help
    inherited 20k, wont touch it for years, want it locked away at over 5 percent => access = fixed; aer: over 5
    can start with a pound? thats all ive got => min deposit: at most 1
    [offer] is my money stuck in there => ask access
    [offer] can i do it all by post => ask manage by
    [offer] whats the least i can put in => ask min deposit
    [list] which needs less to open => which lowest min deposit
    what's your top paying isa => highest aer; tax free = yes
    Would you say that more slowly? => repeat
    whats my balance => off topic

- noun: loan / finance / product
  names: Flexi 5 / Home Improver / Starter Credit / Auto Drive / Consolidate Plus / Bridge 12
  slots:
    purpose:
      type: category
      also: for
      values: car / home improvement = kitchen, extension / debt consolidation = paying off cards / business
      say: for {}
      ask: what can it be used for
    apr:
      type: number
      also: interest rate
      range: 3.9 39.9
      unit: percent / %
      low: low / lower / lowest
      high: high / higher / highest
      say: at {}
      ask: what's the interest
    max amount:
      type: number
      also: borrow up to / limit
      range: 500 50000
      unit: pounds
      low: small / smaller / smallest
      high: large / larger / largest
      say: lending {}
      ask: how much can i borrow
    years:
      type: number
      also: term
      range: 1 10
      unit: years
      low: short / shorter / shortest
      high: long / longer / longest
      say: over {}
      ask: how long do i get to repay
    secured:
      type: yesno
      also: needs collateral
      yes: secured on my house
      ask: is my house at risk
      no: that is unsecured
    overpay:
      type: yesno
      also: early repayment
      yes: that i can pay off early
      ask: can i clear it sooner
  said: |
    need to borrow 15k for a new kitchen => max amount: at least 15000; purpose = home improvement
    three credit cards and i want them all in one payment => purpose = debt consolidation
    im not putting my house on the line => secured = no
    under 8% over 5 years => apr: under 8; years = 5
    car, single digit apr so below 10, and i want to be able to clear it early => purpose = car; apr: under 10; overpay = yes
    for a wedding => purpose = wedding
    ok with bad credit => wish bad credit
    3 years not 5 => years = 3
    [offer] whats the apr => ask apr
    [offer] thats daylight robbery => lower apr
    [offer] wouldnt cover half of it => higher max amount
    [offer] do i need a guarantor => about guarantor
    [offer] can i spread it over longer => higher years
    [offer] penalty for paying early? secured? => ask overpay; ask secured
    [offer] how much would they lend me => ask max amount
    flexi 5 details => called flexi 5; describe
    [list] lowest interest among these => which lowest apr
    [list] 2 and 3 compared => pick 2; pick 3; compare
    what terms can i choose => values years
    how many are unsecured => secured = no; count
    [ask purpose] starting a food truck business => purpose = business
    [ask overpay] unlikely to, dont mind => any overpay
    [proposal] if it doesnt hurt my credit score then maybe => wait
    does applying with you leave a mark => faq
    lend us a fiver => off topic
    id sooner discuss this with an adviser => person
    my current one is at 19.9 and i want to get below 12, need 8000, 4 years or less => apr: under 12; max amount: at least 8000; years: at most 4
    secured or unsecured, whichever => any secured
    [offer] could i lose my home => ask secured
    [offer] i dont want it hanging over me for a decade => lower years
    [offer] can i use it for a van => ask purpose
    [list] which lends more => which highest max amount
    whats the most anyone will lend => highest max amount
    im not applying for anything today just looking => none
    wipe that and start fresh => restart

- noun: candidate / temp / worker
  names: Alina Popescu / Marcus Dube / Tess Harlan / Joao Reis / Fatima Sy / Owen Pryce
  book: hire
  slots:
    role:
      type: category
      also: job
      values: chef = cook / waiter = front of house, server / driver / receptionist = front desk / labourer
      say: who is a {}
      ask: what do they do
    tickets:
      type: list
      also: certificates
      values: food hygiene / forklift = flt / first aid / hgv = lorry licence
      say: with {}
      ask: what certificates do they hold
    exp:
      type: number
      also: experience
      range: 0 25
      unit: years / yrs
      low: junior / more junior / most junior
      high: experienced / more experienced / most experienced
      say: with {}
      ask: how long have they done it
    nights:
      type: yesno
      also: night shifts
      yes: who will work nights
      ask: will they do a night shift
    own car:
      type: yesno
      also: transport
      yes: with their own car
      ask: can they get here by themselves
    day rate:
      type: price
      also: price / rate
      range: 90 260
      per: day
  said: |
    our cook's walked out, need cover tomorrow for 3 days => role = chef; date = tomorrow; length = 3 days
    flt + first aid, nights => tickets: all forklift | first aid; nights = yes
    no buses out here so they'll need wheels => own car = yes
    front desk, two yrs experience min, 130 a day max => role = receptionist; exp: at least 2; day rate: at most 130
    any welders => role = welder
    someone presentable and chatty => wish presentable and chatty
    days only so nights is irrelevant => any nights
    [offer] has he got his lorry licence => ask tickets
    [offer] how long has she been at it => ask exp
    [offer] references? => about references
    [offer] too green => higher exp
    [offer] will he do overnight and does he drive himself => ask nights; ask own car
    [offer] is she working on the 16th or can we have her => date = the 16th; free
    [offer] he'll do. monday, a fortnight => yes; date = monday; length = a fortnight
    can we get marcus back => called marcus; book
    when is fatima sy next available => called fatima sy; next free
    [list] most seasoned of them => which highest exp
    [list] the fourth cv => pick 4
    how many drivers on your books => role = driver; count
    [ask customer] Harbourside Catering Ltd => customer = harbourside catering ltd
    [ask length] five days => length = five days
    [open] what's that going to cost us overall => total
    [confirm] approved => yes
    [confirm] start date should be the 9th => amend; date = the 9th
    [made] she's great, keep her on two more weeks => longer by two more weeks
    [made] our chef came back so stand him down => cancel
    what are your payment terms => faq
    wedding for 150 on the 8th and im 4 waiters short, one day => date = the 8th; take 4; role = waiter; length = one day
    someone who can drive a lorry => tickets = hgv
    [offer] is she front of house or kitchen => ask role
    [offer] he's overqualified and it shows in the rate, cheaper pls => lower day rate
    [offer] what would five days of him cost => length = five days; total
    [list] anyone else besides these => list
    [confirm] Go ahead, PO to follow. => yes
    [confirm] subject to references => wait
    [made] start him two days earlier => earlier by two days

- noun: tariff / energy deal / plan
  names: Green Fix 12 / Night Saver / Simple Variable / Dual Secure 24 / Prepay Easy / Solar Export
  slots:
    supply:
      type: category
      also: fuel
      values: electricity = leccy, power / gas / dual fuel = gas and electric
      say: for {}
      ask: is it gas or electric
    unit rate:
      type: number
      also: per kwh
      range: 6.5 34.0
      unit: p / pence
      low: low / lower / lowest
      high: high / higher / highest
      say: at {} a unit
      ask: what's the cost per unit
    standing charge:
      type: number
      also: daily charge
      range: 0 70
      unit: p / pence
      low: low / lower / lowest
      high: high / higher / highest
      say: with a standing charge of {}
      ask: what do i pay per day regardless
    fixed:
      type: yesno
      also: price fix
      yes: with a fixed price
      ask: can the price go up
      no: that is variable
    green:
      type: yesno
      also: renewable
      yes: from renewables
      ask: is it clean energy
    exit fee:
      type: number
      also: leaving fee
      range: 0 150
      unit: pounds
      low: low / lower / lowest
      high: high / higher / highest
      say: with an exit fee of {}
      ask: what if i leave early
  said: |
    gas and electric, fixed => supply = dual fuel; fixed = yes
    wind and solar only, no fossil stuff => green = yes
    less than 25p a unit and standing charge no higher than 50p => unit rate: under 25; standing charge: at most 50
    might be moving soon so i dont want to pay anything to leave => exit fee = 0
    i reckon prices will fall so variable => fixed = no
    cheap overnight for charging the car => wish overnight for charging the car
    just leccy => supply = electricity
    [offer] could they put it up on me => ask fixed
    [offer] whats the per day bit => ask standing charge
    [offer] im paying less a unit than that now => lower unit rate
    [offer] need a smart meter for it? => about smart meter
    [offer] is it eco and whats it cost to get out => ask green; ask exit fee
    [offer] in plain english please => describe
    [offer] no, a different one => no; another
    night saver unit price => called night saver; ask unit rate
    [list] lowest daily charge out of those => which lowest standing charge
    [list] first one then => pick 1
    range of exit fees? => values exit fee
    show green tariffs => green = yes; list
    [ask green] couldnt care less => any green
    [ask supply] both gas and electric => supply = dual fuel
    take the exit fee bit back off => drop exit fee
    [proposal] yes ok => yes
    how long does switching to you take => faq
    i have no energy today => off topic
    you misunderstood me => undo
    bill went from 90 to 160 a month. want it locked, dual fuel, 24p a unit or less => fixed = yes; supply = dual fuel; unit rate: at most 24
    place is empty most of the year so lowest daily charge => lowest standing charge
    [offer] what happens if i switch away after 3 months => ask exit fee
    [offer] 150 to leave is a trap => lower exit fee
    [offer] does that include gas => ask supply
    [list] which is less per unit => which lowest unit rate
    it neednt be green => any green
    need to dig out my last bill, 2 mins => wait
    i smell gas, get me a person => person

- noun: membership / pass / tier
  names: Off Peak / Gold All Access / Student Flex / Swim Only / Family Four / Corporate Lite
  slots:
    includes:
      type: list
      also: facilities
      values: gym = weights / pool = swimming / sauna = steam room / classes / tennis
      say: with {}
      ask: what can i use
    times:
      type: category
      also: access
      values: anytime = 24 7 / off peak = daytime / weekends
      say: for {} use
      ask: when can i go
    commitment:
      type: number
      also: minimum term
      range: 0 18
      unit: months
      low: short / shorter / shortest
      high: long / longer / longest
      say: with a commitment of {}
      ask: how long am i signed up for
    joining fee:
      type: number
      also: sign up fee
      range: 0 120
      unit: pounds
      low: low / lower / lowest
      high: high / higher / highest
      say: with a joining fee of {}
      ask: is there a fee to join
    guest passes:
      type: number
      also: guests per month
      range: 0 8
      unit: passes
      low: few / fewer / fewest
      high: many / more / most
      say: with {}
      ask: can i bring a friend
    dues:
      type: price
      also: price / monthly
      range: 15 140
      per: month
  said: |
    weights and a swim after => includes: all gym | pool
    im retired so daytime suits me, and under 30 a month => times = off peak; dues: under 30
    no joining fee no contract => joining fee = 0; commitment = 0
    shift worker, could be in at 3am => times = anytime
    at least 2 guest passes, 6 months max => guest passes: at least 2; commitment: at most 6
    one i can freeze when im away => wish freeze
    never use the sauna so i dont want to pay for one => includes: not sauna
    [offer] do i get the pool with that => ask includes
    [offer] could i go on a tuesday evening => ask times
    [offer] knowing me ill quit by feb, shorter tie in? => lower commitment
    [offer] towels provided? => about towels
    [offer] anything to pay on signup, and can my wife tag along => ask joining fee; ask guest passes
    [offer] pricey for what it is => lower dues
    [offer] yeah that suits => yes
    how much is student flex => called student flex; ask dues
    gold or family four, whats different => called gold; called family four; compare
    [list] which has least commitment => which lowest commitment
    [list] last option => pick last
    what are all the tiers => list
    how many include tennis => includes = tennis; count
    [ask times] sat and sun only => times = weekends
    [ask dues] 45 is my limit => dues: at most 45
    [proposal] nah forget it, cheers anyway bye => no; bye
    when's the club open on bank holidays => faq
    afternoon => hello
    joined in 2021, went twice, paid for 18 months. so max 3 months this time. pool only really => commitment: at most 3; includes = pool
    joining fee under 20 and monthly under 40 => joining fee: under 20; dues: under 40
    [offer] could i bring a mate now and then => ask guest passes
    [offer] 100 quid just to join?! => lower joining fee
    [offer] steam room and classes in that? => ask includes
    [list] the dearer one, what do you get => which highest dues; describe
    is off peak the cheapest, how much is it => called off peak; ask dues
    what can i say to you => help
    thanks but ill pass => no
