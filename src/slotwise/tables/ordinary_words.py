"""Words that people use in any conversation with a business.

One that happens to be in a title does not name that row, and none is a slip for a value.
"""

from slotwise.english.words import COMMON_WORDS
from slotwise.tables.name_words import root

_TALK = """
able above accept actually add advice afternoon afraid ago agree allow allowed almost alone along
already alright although always amend amount answer anybody anyone anyway anywhere apart area
arrive assistant availability available away awesome bad basically behind being below beside
between bit book booked booking brilliant bring budget business buy buying called came cancel
cannot care certainly chance change changed charge check cheers choice choose close closed come
coming compare complaint confirm contact correct cost couple current customer date day deal
decent definitely deliver delivery describe description detail difference different discount doesn
doing dont during earlier early either email end enough evening every everything exactly except
excellent expect extra fancy far favourite feel few fit forget four five found free friend full
further guess guest guy half hand hang happy having hear higher hire hold hope hour however human
idea ideal ideally important include included including info information instead interested issue
item keep kind late later least leave left less list little live located location long longer lot
love lower made main matter mean meant message might mind minute moment money month morning move
myself name nearby nearest needed neither night nine normal number offer option order otherwise
outside own paid part particular party pay payment people per perfect perhaps person phone pick plan
plus point policy popular possible prefer preferably pretty price priced probably problem product
provide put question quick quite range rate rather ready real reason recommend reference refund rent
repeat request require reservation reserve result return sale search seem select sell send serve
service set seven several shall shop short similar simple since single six eight size somebody
someone somewhere soon sort sound speak special specific spend staff standard start stay stock stop
store stuff suggest suggestion suit suitable suppose talk ten through till together told tomorrow
tonight top total town city centre center trip under understand unless until used using usual value
visit wait wanted wanting week weekend whatever whether whole wife husband wish within without won
wonder wondering word work worth wrong year yesterday
monday tuesday wednesday thursday friday saturday sunday
"""
_PRAISE = """
affordable amazing beautiful big bigger biggest bright charming cheap cheaper cheapest classic
clean comfortable comfy cool cosy cozy cute easy expensive fantastic fast friendly fun gorgeous
heavy high hot cold huge large larger largest light lighter lovely low luxury medium modern old
peaceful premium private quality quiet relaxing romantic small smaller smallest spacious stunning
super tiny warm wonderful
"""
_SURROUNDINGS = """
adult baby balcony bath bathroom beach bed bedroom child countryside dog family forest garden hill
home kid kitchen lake mountain park parking pet pool river room sea shower sleep space station
street tub view walk water wifi wood woodland
"""
SURROUNDINGS = frozenset(_SURROUNDINGS.split())
TALK_WORDS = frozenset(map(root, (*COMMON_WORDS, *_TALK.split())))
"""The roots of those that name nothing which a row could have."""
ORDINARY_WORDS = frozenset(
    form
    for word in (*COMMON_WORDS, *f"{_TALK}{_PRAISE}{_SURROUNDINGS}".split())
    for form in (word, root(word))
)
"""Each as written and as its root."""
