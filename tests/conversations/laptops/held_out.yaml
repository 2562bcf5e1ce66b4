# Model-written: every third conversation. Only the count of passes is read; never tune on these.
today: 2026-12-30

the cheapest for gaming, then more memory:
  - say: cheapest gaming laptop
    row: Gale Strike
  - say: anything with more ram?
    row: {use: gaming, ram_gb: over 16}

no match names the wishes:
  - say: gaming laptop with touchscreen
    matches: 0
    words: [gaming, touchscreen]
  - say: ok drop the touchscreen
    matches: 4

a misspelt name:
  - say: how mcuh is the borealas pro
    words: "£1,799"
  - say: yikes. something less expensive
    row: {price: under 1799}

not that brand:
  - say: office laptop, anything but Norvik, had a bad experience
    state: {use: office, brand: not Norvik}
    matches: 3
  - say: no touchscreen
    row: Fjord 14

a description:
  - say: tell me everything about the halo slim
    words: [Tessaro, "16", "0.9", "£1,099"]
  - say: thx bye
    rows: none

a correction:
  - say: design laptop under 1700
    matches: 2
  - say: sorry i meant under 1300
    state: {price: under 1300, use: design}
    row: Fjord Canvas

two numbers in one message:
  - say: 16gb ram and less than £800
    state: {ram_gb: 16 | at least 16, price: under 800}
    matches: 2
  - say: compare them
    rows: [Aster 15, Fjord 14]

more of a long list:
  - say: just show me everything
    rows: {price: over 0}
  - say: more
    rows: {model: not <model>}

a paraphrase of a use:
  - say: something to play video games on, up to 1200
    state: {use: gaming, price: at most 1200}
    matches: 2
  - say: the halden
    row: Cinder 16

a robot, and a pause:
  - say: am i talking to a bot
    words: laptop | laptops
    rows: none
  - say: hold on a mo
    rows: none
  - say: right, a touchscreen halden
    row: Drift Studio
