"""How many people: "6 of us", "a family of five", "2 adults and 3 kids", "me and my wife"."""

import re
from collections.abc import Iterator

from slotwise.core.schema import SlotType
from slotwise.english.amounts import UNIT, is_bare
from slotwise.english.bounds import bound_around, is_replaced
from slotwise.english.message import NUMBER_END, NUMBER_START, Message
from slotwise.english.spans import Headcount

ALONE = frozenset(("myself", "alone", "solo", "one", "single"))
"""Words for a party of one. "Book me a room" has none, and says nothing of how many come."""
_MOST_UNNAMED = 20
"""Past this, "a bike for 300" is a price."""
_LONGEST_LIST = 8
_ANYONE = r"peoples?|persons?|ppl|pax|peeps|guests?|diners?|heads|individuals?|of (?:us|you)"
_ANYONE += r"|top(?! (?!booked|please|reserv)\w{5})"  # a waiter's "four top"
_SOMEONE = (
    r"(?:adult|grown[ -]?up|kid|toddler|infant|teen(?:ager)?|senior|student|boy|girl|guy|gal|lad"
    r"|friend|(?:girl|boy)friend|mate|pal|colleague|co[- ]?worker|client|partner|husband"
    r"|spouse|son|daughter|brother|sister|sibling|cousin"
    r"|(?:grand)?(?:parent|mother|father|kid|son|daughter)"
    r"|mum|mom|dad|grandma|grandpa|aunt|uncle|niece|nephew|fianc[eé]e?|relative"
    r"|passenger|player"
    r"|travell?er|visitor|attendee|companion|associate|member|folk|male|female|twin|couple)s?"
    r"|(?:grand)?child(?:ren)?|bab(?:y|ies)|(?:gentle|wo)?m[ae]n|lad(?:y|ies)|budd(?:y|ies)"
    r"|wife|boss|little ones?|other half"
)
_KIND = (
    r"(?:(?:of (?:my|our)|other|more|extra|additional|small|young|little|older|grown|teenage|best"
    r"|close|good|work|business|family|adult|hungry|elderly|\d\d?[ -]years?[ -]old) ){0,2}"
)
_COUNT = rf"{NUMBER_START}\d{{1,3}}{NUMBER_END}"
_MEMBER = re.compile(
    rf"(?:(?:(?:my|our|his|her|the) )?(?P<count>{_COUNT})(?P<inner>\+| or more)?[ -]?{_KIND}"
    rf"(?:(?P<anyone>{_ANYONE})|(?P<counted>{_SOMEONE}|others?))"
    r"|\b(?:(?:party|group|family|team|table)(?: size)?(?: (?:of|will be)|(?<!table) is|:)|us)"
    rf"(?: (?:about|around|roughly|maybe))? (?P<group>{_COUNT})(?![ -](?:{_SOMEONE})\b)"
    rf"(?: (?:{_ANYONE}))?"
    r"|\b(?P<self>me|myself|i)"
    rf"|\b(?:my|our|his|her|an?|the) {_KIND}(?P<known>{_SOMEONE}|guest|date|family(?! of)))"
    r"(?![\w'])"
)
_NEXT = re.compile(r"(?:,? (?:and|plus|with|along with|as well as)|,| ?[+&])? ?")
_BARE_RELATIVE = re.compile(
    r"(?:wife|husband|partner|son|daughter|child|kid|baby|m[ou]m|dad|mother|father|brother|sister"
    r"|aunt|uncle|niece|nephew|friend|(?P<uncounted>kids|children|family|friends))\b"
)
_MORE = re.compile(rf"(?:{_COUNT})(?: more)?")
_BREAKDOWN = re.compile(r" ?[,:(-] ?(?:including )?| including | of (?:which|whom) ")
_ALONE = re.compile(
    r"\b(?:(?:just|only)(?: be| for)? (?:me|myself)|(?:by|for) myself|on my own|(?:me|myself) only"
    r"|(?:be|am|i'm|dining|coming|travell?ing|eating|going|me) (?:alone|solo)"
    r"|(?P<pair>(?:both|the pair) of us|(?:for|as|are|we're) a couple(?! of)))\b"
)
_UNNAMED = re.compile(
    r"\b(?:(?P<holds>sleeps?|sleeping|seats?|seating|fits?|accommodat\w+|we are|we're|we'll be"
    r"|we will be|there(?: (?:will|would|should)|'ll) be|there(?: are|'re|'s| is)|headcount(?: is)?"
    r"|(?:number of (?:people|guests)|party|group)(?: size)? (?:is|to|will be)|people is)"
    r"|(?P<place>(?:table|booth|reservation|booking|room|space|seats|party|dinner|lunch) )?for)"
    r"(?: (?:just|only|about|around|now|a total of|up to|at least|over|(?:more|less|fewer) than))?"
    rf" (?P<count>{_COUNT})(?! ?(?:-|to|or) ?\d)"
)
# The "one" of "looking for one", or of "for one with a view", is a row.
_SEEKING = re.compile(r"\b(?:look|search|hop|ask|go|opt|settl)\w* $")
_OF_A_THING = re.compile(r" (?:of (?!us\b)|(?:that|which|where|with|without|near|instead)\b)")
_ADDED = re.compile(r"\b(?:more|extra|additional)\b")
_COMPANY = re.compile(r"^(?:my|our) |friend|mate|colleague|worker|other|buddies|pals")
_NO_PLURAL = re.compile(rf" (?!(?:{UNIT})\b)[a-z]+\b(?<!s)")
_WORD = re.compile(r" \w|'")
_RANGE = re.compile(r"(?:\d+ ?(?:-|to|or)|between \d+ and) ?$")
_OPENING_NUMBER = re.compile(rf"(?P<count>{_COUNT}),? ?(?P<link>and|plus|[+&]|including) ?")
_NO_HEADS = re.compile(r"\b(?:between|at|of|number) $")
_BESIDES = re.compile(
    r",? (?:besides|apart from|other than|not (?:counting|including)) (?:me|myself)\b"
)
_SIZES = {
    "me": 1, "myself": 1, "alone": 1, "solo": 1, "single": 1, "only i": 1, "just i": 1, "couple": 2,
    "pair": 2, "duo": 2, "twosome": 2, "trio": 3, "threesome": 3, "foursome": 4, "quartet": 4,
}  # fmt: skip
_IN_WORDS = re.compile(
    r"^\W*(?P<all>me|myself|alone)\W*$"
    rf"|\b(?:an? )?(?P<word>{'|'.join(list(_SIZES)[3:])})\b(?! (?:of|more|rooms?|beds?)\b)"
)
_ACCOMPANIED = re.compile(r"\b(?:(?:coming|come|going|be|am|i'm|travell?ing) with|bring(?:ing)?) $")


def find_parties(message: Message, expecting: SlotType | None) -> Iterator[Headcount]:
    yield from _opened_by_a_number(message, expecting)
    for found in message.find(_MEMBER):
        if party := _party(message, found):
            size, end = party
            yield _headcount(message, size, found.start(), end, found["inner"])
    for found in message.find(_ALONE):
        yield Headcount(2 if found["pair"] else 1, **message.take(*found.span()))
    for found in message.find(_UNNAMED):
        size, is_plain = int(found["count"]), bool(found["holds"] or found["place"])
        is_other = size > _MOST_UNNAMED or expecting in ("duration", "price")
        is_other |= size == 1 and bool(
            message.before(_SEEKING, found.start()) or message.after(_OF_A_THING, found.end())
        )
        if size and is_bare(message, found.end()) and (is_plain or not is_other):
            yield _headcount(message, size, *found.span("count"))
    for found in message.find(_IN_WORDS) if expecting == "number" else ():
        yield Headcount(_SIZES[found["word"] or found["all"]], **message.take(*found.span()))


def _opened_by_a_number(message: Message, expecting: SlotType | None) -> Iterator[Headcount]:
    """ "4 plus me", and where a number was asked for, "6 and a baby" or "6 including 2 kids"."""
    for found in message.find(_OPENING_NUMBER):
        if not (first := message.after(_MEMBER, found.end())) or first[0] == "i":
            continue
        members, unlisted, end = _members(message, first)
        sizes = [*map(_size, members), *[1] * unlisted]
        is_meant = expecting == "number" or (first["self"] and found["link"] != "and")
        is_counted = found["link"] == "including" or (members and 0 not in sizes)
        if is_meant and is_counted and not message.before(_NO_HEADS, found.start()):
            added = 0 if found["link"] == "including" else sum(sizes)
            yield Headcount(int(found["count"]) + added, **message.take(found.start(), end))


def _headcount(message: Message, size: int, start: int, end: int, more: str = "") -> Headcount:
    start, end, op, _ = bound_around(message, start, end)
    return Headcount(size, op="at_least" if more else op, **message.take(start, end))


def _party(message: Message, first: re.Match[str]) -> tuple[int, int] | None:
    """The size and the end of the list of people that opens with `first`."""
    in_range = message.before(_RANGE, first.start())
    if in_range and not is_replaced(message, in_range.start()):
        return None
    is_free = is_bare(message, first.end()) or message.after(_NO_PLURAL, first.end())
    if first["group"] and not is_free:
        return None  # "a group of 3 cabins"
    members, unlisted, end = _members(message, first)
    if not members:  # "me and my wife and kids"
        return (_size(first), first.end()) if first["anyone"] or first["group"] else None
    if (first["anyone"] or first["group"]) and message.after(_BREAKDOWN, first.end()):
        is_sum = len(members) > 1 and not (members[1]["anyone"] or members[1]["group"])
        return _size(first), end if is_sum else first.end()
    sizes = [*map(_size, members), *[1] * unlisted]
    has_self = any(member["self"] for member in members)
    if 0 in sizes or (not has_self and _ADDED.search(first[0])):
        return None
    if not has_self and (besides := message.after(_BESIDES, end)):
        return sum(sizes) + 1, besides.end()
    if not has_self and not first["anyone"] and message.before(_ACCOMPANIED, first.start()):
        return sum(sizes) + 1, end
    is_counted = any(member["count"] or member["group"] for member in members)
    is_whole = has_self or message.text.endswith("for ", 0, first.start())
    return (sum(sizes), end) if is_counted or (is_whole and len(sizes) > 1) else None


def _members(message: Message, first: re.Match[str]) -> tuple[list[re.Match[str]], int, int]:
    """The list's members, how many more it has in short ("and wife", "plus 2"), and its end."""
    members, unlisted, end = [first], 0, first.end()
    while len(members) + unlisted < _LONGEST_LIST and (link := message.after(_NEXT, end)):
        member, last = message.after(_MEMBER, link.end()), members[-1]
        if member and _goes_on(message, last, link[0], member):
            members.append(member)
            end = member.end()
        elif link[0].strip() and (relative := message.after(_BARE_RELATIVE, link.end())):
            if relative["uncounted"]:
                return [], 0, end
            unlisted, end = unlisted + 1, relative.end()
        else:
            more = message.after(_MORE, link.end()) if link[0].strip(", ") else None
            if more and first["self"] and is_bare(message, more.end()):
                unlisted, end = int(more[0].split()[0]), more.end()
            break
    return members, unlisted, end


def _goes_on(message: Message, last: re.Match[str], link: str, member: re.Match[str]) -> bool:
    if member[0] == "i":
        # "My kids and I" is one list, and "4 people and I need parking" is two clauses.
        is_company = last["known"] or _COMPANY.search(last[0])
        return "and" in link and bool(is_company or not message.after(_WORD, member.end()))
    if link.strip(", "):
        return True
    return (
        bool(member["count"] or member["known"])
        if "," in link
        else bool(
            (last["counted"] and member["count"])
            or (last[0] == "me" and _is_listed(message, member))
        )
    )


def _is_listed(message: Message, member: re.Match[str]) -> bool:
    """ "Me the wife and 2 kids" is a list, and "find me a partner" is none."""
    link = message.after(_NEXT, member.end())
    return bool(member["known"] and link and link[0].strip() and message.after(_MEMBER, link.end()))


def _size(member: re.Match[str]) -> int:
    """0 where the words do not tell: "my kids"."""
    noun = member["known"] or member["counted"] or ""
    each = 2 if noun.startswith("couple") else 1
    if member["count"] or member["group"]:
        return each * int(member["count"] or member["group"])
    if noun.endswith(("parents", "twins")):
        return 2
    return 0 if noun != "boss" and noun.endswith(("s", "children", "men", "family")) else each
