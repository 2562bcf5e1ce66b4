# Model-written. Failures here may be read and mended.
today: 2026-12-30

good with cats and small:
  - say: we have two cats so it has to be ok with them. small dog ideally
    state: {good_with: cats, size: small}
    matches: 4
  - say: a boy
    row: Hugo
  - say: how old is he
    words: "8"

a wish from the descriptions:
  - say: im allergic so need one that doesnt shed
    row: Dottie
  - say: whats the fee for her
    words: £240

a quotation:
  - say: tell me about biscuit
    row: Biscuit
    words: Beagle
  - say: does it say anything about being left alone
    words: howls

the description does not tell:
  - say: I like the look of Bruno
    row: Bruno
  - say: does his description mention swimming?
    not_words: [pond, "yes"]
    words: doesn't | does not | no information

the youngest of a breed:
  - say: youngest terrier
    row: Pickle
  - say: is she house trained
    words: no | not | isn't
    state: {house_trained: none}

a running partner:
  - say: I run most mornings and want a dog that can keep up with me
    row: Ziggy
  - say: is he alright with kids?
    row: Ziggy
    state: {good_with: none}
    not_words: "yes"

counting:
  - say: how many females do you have
    words: "7"
  - say: and how many of those are large
    words: "2"

no match:
  - say: large female thats good with cats
    matches: 0
    words: [large, cats]
  - say: medium would be ok too
    row: Willow

an age bound:
  - say: looking for an older dog, over 7
    state: {age_years: over 7}
    matches: 3
  - say: lowest fee?
    row: Tilly

a rambling flat dweller:
  - say: So I live on my own in a second floor flat, no garden, and I'm not the most active person if I'm honest. I'd love a quiet dog that mostly sleeps on the sofa.
    row: Mabel
  - say: aww. how much is it to adopt her
    words: £150

a list, and the first:
  - say: can i see all the small dogs
    rows: [Pickle, Dottie, Tilly, Hugo]
  - say: more about the first one
    row: <name>
    words: <breed>

the fees:
  - say: how much are your adoption fees
    words: [£90, £320]
  - say: who can i get for under 120
    matches: 2
    rows: {adoption_fee: under 120}

younger than this one:
  - say: Otis
    row: Otis
  - say: he's lovely but have you got anyone younger
    row: {age_years: under 9}

not those breeds:
  - say: a big dog but not a mastiff
    state: {size: large, breed: not Mastiff}
    matches: 4
  - say: must be good with kids and under 5 years old
    row: Saffy

a wish within a search:
  - say: medium sized dog
    matches: 5
  - say: one that loves water
    row: Nutmeg

two facts of one dog:
  - say: age and breed of tilly?
    words: ["11", Terrier]
  - say: any health problems?
    words: kidneys | deaf

another:
  - say: a male dog who is good with children
    matches: 4
  - say: just suggest one
    row: {sex: male, good_with: children}
  - say: nah someone else
    row: {sex: male, good_with: children, name: not <name>}

whom a dog gets on with:
  - say: who does monty get along with
    words: [children, cats, dogs]
  - say: is he ok in the car
    words: journeys

not a dog at all:
  - say: do you have any rabbits
    rows: none
  - say: ok what dachshunds are there then
    row: Hugo

a first dog:
  - say: never had a dog before, which would suit a first time owner?
    row: Willow
  - say: can you repeat that
    words: Willow
