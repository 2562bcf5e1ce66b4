# Model-written: every third conversation. Only the count of passes is read; never tune on these.
today: 2026-12-30

both items of a list:
  - say: Which dogs get on with both children and cats?
    state: {good_with: children and cats}
    matches: 4
  - say: only house trained ones please
    matches: 2

which breeds:
  - say: what breeds have you got in at the moment
    words: Terrier | Spaniel | Lurcher | Labrador
  - say: any labs?
    state: {breed: Labrador}
    matches: 2

two compared by age:
  - say: cant decide between mabel and willow
    rows: [Mabel, Willow]
  - say: who's older
    row: Mabel

visiting hours:
  - say: when can we come and meet the dogs
    words: 11 am
  - say: great, do you have a greyhound
    row: Mabel

misspelt:
  - say: spanial, femail
    row: Nutmeg
  - say: has she been microchiped
    words: microchipped

an unknown dog:
  - say: is Rufas still there
    words: Rufus
  - say: what breed is he
    words: Lurcher

a person:
  - say: id rather talk this through with one of your volunteers
    words: 01632 960300
  - say: ta
    rows: none

home checks:
  - say: do you have to inspect my house first
    words: home visit
  - say: ok. show me the lurchers
    rows: [Rufus, Willow]

a change of mind:
  - say: female poodle
    row: Dottie
  - say: actually no, make it a beagle, either sex
    row: Biscuit

the oldest, after a restart:
  - say: small male
    row: Hugo
  - say: start again
    state: none
  - say: whos your oldest dog
    row: Tilly
