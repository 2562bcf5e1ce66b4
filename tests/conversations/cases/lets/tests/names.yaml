# Model-written.
today: 2026-12-30

a question is not the title of another row:
  - say: Tell me about Mill Cottage
    row: Mill Cottage
  - say: does it have a hot tub?
    row: Mill Cottage
    state: {hot_tub: none}
    words: "no"

namesakes are told apart:
  - say: I'd like to book Garden Studio
    rows: [Garden Studio, Garden Studio, Garden Studio]
    words: [Ashby, Brayford, Colne]
  - say: the one in Brayford
    booking: need date
    state: {town: Brayford | none}
  - say: 10 March for 2 nights, name Ada Example, phone 07700 900123
    booking: {status: confirm, total: 140}
