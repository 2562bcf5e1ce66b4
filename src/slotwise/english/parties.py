"""How many people: "6 of us", "a family of five", "2 adults and 3 kids", "me and my wife"."""

import re
from collections.abc import Iterator

from slotwise.core.schema import SlotType
from slotwise.english.amounts import is_bare
from slotwise.english.bounds import bound_around
from slotwise.english.message import NUMBER_END, NUMBER_START, Message
from slotwise.english.spans import Headcount

_MOST_UNNAMED = 20
"""Past this, "a bike for 300" is a price."""
_ANYONE = r"people|persons?|ppl|pax|peeps|guests?|diners?|heads|individuals?|of (?:us|you)"
_SOMEONE = (
    r"(?:adult|grown[ -]?up|kid|toddler|infant|teen(?:ager)?|senior|student|boy|girl|guy|gal|lad"
    r"|friend|(?:girl|boy)friend|mate|pal|colleague|co-?worker|client|partner|husband|spouse|son"
    r"|daughter|brother|sister|sibling|cousin|(?:grand)?(?:parent|mother|father|kid|son|daughter)"
    r"|mum|mom|dad|grandma|grandpa|aunt|uncle|niece|nephew|fianc[eé]e?|relative|passenger|player"
    r"|travell?er|visitor|attendee|companion|associate|member|folk|male|female|twin|couple)s?"
    r"|(?:grand)?child(?:ren)?|bab(?:y|ies)|(?:gentle|wo)?m[ae]n|lad(?:y|ies)|budd(?:y|ies)|wife"
    r"|boss|little ones?|other half"
)
_KIND = (
    r"(?:(?:of (?:my|our)|other|more|extra|additional|small|young|little|older|grown|teenage|best"
    r"|close|good|work|business|family|adult|hungry|elderly|\d\d?[ -]years?[ -]old) ){0,2}"
)
_COUNT = rf"{NUMBER_START}\d{{1,3}}{NUMBER_END}"
_MEMBER = re.compile(
    rf"(?:(?:(?:my|our|his|her|the) )?(?P<count>{_COUNT})(?P<inner>\+| or more)?[ -]?{_KIND}"
    rf"(?:(?P<anyone>{_ANYONE})|(?P<counted>{_SOMEONE}|others?))"
    r"|\b(?:(?:party|group|family|team)(?: size)?(?: (?:of|is|will be)|:)|us)"
    rf" (?P<group>{_COUNT})(?: (?:{_ANYONE}))?|\b(?P<self>me|myself|i)"
    rf"|\b(?:my|our|his|her|an?|the) {_KIND}(?P<known>{_SOMEONE}|guest|date|family(?! of)))(?![\w'])"
)
_NEXT = re.compile(r"(?:,? (?:and|plus|with|along with|as well as)|,| ?[+&])? ?")
_BARE_RELATIVE = re.compile(r"(?:wife|husband|partner|son|daughter|child|kid|baby|mum|mom|dad)\b")
_MORE = re.compile(rf"(?:{_COUNT})(?: more)?")
_BREAKDOWN = re.compile(r" ?[,:(-] ?(?:including )?| including | of (?:which|whom) ")
_ALONE = re.compile(
    r"\b(?:(?:just|only)(?: be| for)? (?:me|myself)|(?:by|for) myself|on my own|(?:me|myself) only"
    r"|(?:be|am|i'm|dining|coming|travell?ing|eating|going|me) (?:alone|solo)"
    r"|(?P<pair>(?:both|the pair) of us|(?:for|are|we're) a couple(?! of)))\b"
)
_UNNAMED = re.compile(
    r"\b(?:(?P<holds>sleeps?|sleeping|seats?|seating|fits?|accommodat\w+|we are|we're|we'll be"
    r"|we will be|there(?: (?:will|would|should)|'ll) be|there(?: are|'re|'s| is)|headcount(?: is)?"
    r"|(?:number of (?:people|guests)|party|group)(?: size)? (?:is|to|will be))"
    r"|(?P<place>(?:table|booth|reservation|booking|room|space|seats|party|dinner|lunch) )?for)"
    r"(?: (?:just|only|about|around|now|a total of|up to|at least|over|(?:more|less|fewer) than))?"
    rf" (?P<count>{_COUNT})(?! ?(?:-|to|or) ?\d)"
)
_RANGE = re.compile(r"(?:\d ?(?:-|to|or)|between \d+ and) ?$")
_ACCOMPANIED = re.compile(r"\b(?:(?:coming|come|going|be|am|i'm|travell?ing) with|bring(?:ing)?) $")


def find_parties(message: Message, expecting: SlotType | None) -> Iterator[Headcount]:
    for found in message.find(_MEMBER):
        if party := _party(message, found):
            size, end = party
            yield _headcount(message, size, found.start(), end, found["inner"])
    for found in message.find(_ALONE):
        yield Headcount(2 if found["pair"] else 1, **message.take(*found.span()))
    for found in message.find(_UNNAMED):
        size, is_plain = int(found["count"]), bool(found["holds"] or found["place"])
        is_other = size > _MOST_UNNAMED or expecting in ("duration", "price")
        if size and is_bare(message, found.end()) and (is_plain or not is_other):
            yield _headcount(message, size, *found.span("count"))
    if expecting == "number" and (found := re.fullmatch(r"\W*(me|myself|alone)\W*", message.text)):
        yield Headcount(1, **message.take(*found.span(1)))


def _headcount(message: Message, size: int, start: int, end: int, more: str = "") -> Headcount:
    start, end, op, _ = bound_around(message, start, end)
    return Headcount(size, op="at_least" if more else op, **message.take(start, end))


def _party(message: Message, first: re.Match[str]) -> tuple[int, int] | None:
    """The size and the end of the list of people that opens with `first`."""
    if message.before(_RANGE, first.start()) or (
        first["group"] and not is_bare(message, first.end())
    ):
        return None
    members, end, extra = [first], first.end(), 0
    while len(members) < 8 and (link := message.after(_NEXT, end)):
        member = message.after(_MEMBER, link.end())
        is_joined = bool(link[0].strip(", "))
        if member and (is_joined or member["count"] or ("," in link[0] and member["known"])):
            if member[0] == "i" and (not members[-1]["known"] or first["count"]):
                break  # "4 people and I need parking"
            members.append(member)
            end = member.end()
        elif is_joined and (relative := message.after(_BARE_RELATIVE, link.end())):
            extra, end = extra + 1, relative.end()
        else:
            more = message.after(_MORE, link.end()) if is_joined and first["self"] else None
            if more and is_bare(message, more.end()):
                extra, end = int(more[0].split()[0]), more.end()
            break
    if (first["anyone"] or first["group"]) and message.after(_BREAKDOWN, first.end()):
        is_sum = len(members) > 1 and not (members[1]["anyone"] or members[1]["group"])
        return _size(first), end if is_sum else first.end()
    sizes = [_size(member) for member in members]
    has_self = any(member["self"] for member in members)
    is_counted = any(member["count"] or member["group"] for member in members)
    if 0 in sizes or not (is_counted or (has_self and len(members) + extra > 1)):
        return None
    if (
        first["self"]
        and len(members) > 1
        and not message.text[first.end() : members[1].start()].strip()
    ):
        return None  # "find me 2 people"
    if not has_self and re.search(r"\b(?:more|extra|additional)\b", first[0]):
        return None
    joins = not has_self and not first["anyone"] and message.before(_ACCOMPANIED, first.start())
    return sum(sizes) + extra + bool(joins), end


def _size(member: re.Match[str]) -> int:
    """0 where the words do not tell: "my kids"."""
    noun = member["known"] or member["counted"] or ""
    each = 2 if noun.startswith("couple") else 1
    if member["count"] or member["group"]:
        return each * int(member["count"] or member["group"])
    if noun.endswith(("parents", "twins")):
        return 2
    return 0 if noun != "boss" and noun.endswith(("s", "children", "men", "family")) else each
