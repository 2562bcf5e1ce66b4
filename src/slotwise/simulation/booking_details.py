"""Booking details, parties and quantities. A detail's command copies it as it was said."""

from collections.abc import Sequence
from string import ascii_uppercase, digits

from slotwise.core import commands as c
from slotwise.core.text import fold
from slotwise.simulation.amounts import numeral, spelt
from slotwise.simulation.phrasebook import Said, Unsayable
from slotwise.simulation.speech import Part, Speech, meaning
from slotwise.simulation.subject import Column

PERSONAL = ("person", "phone", "email")
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)


def nth(day: int) -> str:
    return f"{day}{'th' if 3 < day < 21 else {1: 'st', 2: 'nd', 3: 'rd'}.get(day % 10, 'th')}"


def _nth_word(speech: Speech) -> Said:
    day, names = speech.random.randint(1, 29), _ORDINALS.split()
    return Said(names[day - 1] if day <= 20 else f"twenty{speech.pick(' -')}{names[day - 21]}")


def _between(low: int, high: int, form: str = "{}") -> Part:
    return lambda speech: Said(form.format(speech.random.randint(low, high)))


def _day_range(speech: Speech) -> str:
    first = speech.random.randint(1, 22)
    days = first, first + speech.random.randint(1, 7)
    start, end = map(nth if speech.chance(0.5) else str, days)
    month = speech.text("month")
    return speech.text(
        "days", first=start, second=end, month=month, nth=nth(first), to=nth(days[1])
    )


def _filled(speech: Speech, pattern: str) -> str:
    """`pattern` with a digit for each #, a capital for each @, and round brackets for « and »."""
    signs = {"#": digits, "@": ascii_uppercase, "«": "(", "»": ")"}
    return "".join(speech.random.choice(signs.get(sign, sign)) for sign in pattern)


def value_of(speech: Speech, column: Column) -> str:
    """A detail as someone would say it. A number is in digits."""
    match column.type:
        case "date":
            return speech.text("day")
        case "time":
            return speech.text("clock")
        case "duration":
            unit = column.units[0] if column.units else "days"
            return speech.text(f"length in {unit}")
        case "person":
            return speech.text("person name")
        case "phone":
            return _filled(speech, speech.text("phone number"))
        case "email":
            return fold(speech.text("email address")).replace(" ", "").replace("'", "")
        case "number" | "price":
            return str(speech.random.randint(1, 9))
        case "yesno":
            return speech.pick(("yes", "no"))
    return speech.pick(column.values) if column.values else speech.text("coined")


def party(speech: Speech, is_answer: bool = False) -> Said:
    """How many people there are: "four of us", or "for four" where it is no answer."""
    subject, random = speech.subject, speech.random
    if speech.used & {"party", subject.party, subject.capacity}:
        raise Unsayable
    speech.used |= {"party", subject.party or "", subject.capacity or ""}
    if speech.chance(0.35):
        size = random.choice((1, 2, 2, 2, 3, 4, 5))
        text = speech.text(f"party of {size}")
    elif speech.chance(0.25):
        first, second = random.randint(2, 5), random.randint(2, 4)
        words = {"first": numeral(str(first), random), "second": numeral(str(second), random)}
        size, text = first + second, speech.text("party in two", **words)
    elif speech.chance(0.12):
        size = random.randint(3, 8)
        text = speech.text("party with me", n=numeral(str(size - 1), random))
    else:
        size = random.randint(2, 8) if speech.chance(0.85) else random.randint(9, 40)
        text = speech.text("party", n=numeral(str(size), random))
        is_clear = is_answer or subject.party or subject.capacity
        text = numeral(str(size), random) if is_clear and speech.chance(0.3) else text
    if subject.party and speech.wanted.get(subject.party) == str(size):
        raise Unsayable
    return meaning(text, c.Set(subject.party, str(size)) if subject.party else c.Party(size))


def _party_sentence(speech: Speech) -> Said:
    said = party(speech)
    return speech.say("party sentence" if " " in said.text else "party count", value=said)


def word_detail(speech: Speech, column: Column, value: str, form: str) -> Said:
    """A detail as an `answer`, as a `phrase` that follows a request, or `alone`."""
    subject, slot = speech.subject, speech.slot(column)
    text = numeral(value, speech.random) if column.type == "number" else value
    kind = f"detail {column.type}"
    if column.type == "yesno":
        kind = f"{value} answer" if form == "answer" else f"{value} noun after"
    elif form == "answer":
        kind = (
            f"{column.type} answer" if speech.phrasebook.has(f"{column.type} answer") else "details"
        )
    elif column is not subject.detail(column.type):
        kind = "detail end" if column.type == "date" else "detail"
    elif not speech.phrasebook.has(kind) or speech.chance(0.06):
        kind = "detail"
    elif form == "alone" and column.type != "number":
        kind = "as said"
    if value == speech.wanted.get(column.name):
        raise Unsayable
    return meaning(
        speech.text(kind, value=text, details=text, slot=slot), c.Set(column.name, value)
    )


def _detail(speech: Speech, column: Column, form: str) -> Said:
    subject = speech.subject
    if column.name == subject.party:
        speech.used.discard(column.name)
        said = party(speech, is_answer=form == "answer")
        return said if form == "answer" else Said(f"for {said.text}", said.commands)
    ends = [one for one in subject.details if one.type in ("date", "duration")]
    is_start = column is subject.detail("date") and len(ends) > 1
    if is_start and ends[1].name not in speech.used and speech.chance(0.2):
        speech.used.update(one.name for one in ends)
        value = _day_range(speech)
        return meaning(speech.pick(("", "from ", "for ")) + value, c.Set(column.name, value))
    if (
        column.type in ("date", "time")
        and column is subject.detail(column.type)
        and speech.chance(0.1)
    ):
        value = speech.text(f"loose {column.type}")
        return meaning(value, c.Set(column.name, value))
    value = value_of(speech, column)
    if form == "answer" and speech.chance(0.35):
        if column.type == "time":
            value = speech.text("bare clock")
        elif column.type == "duration" and column.units != ["minutes"]:
            value = _few(speech).text
    return word_detail(speech, column, value, form)


def _details(
    speech: Speech, weights: Sequence[int], kinds: Sequence[str] = (), form: str = "phrase"
) -> Said:
    free = [one for one in speech.subject.details if not kinds or one.type in kinds]
    if speech.scene.question not in ("confirm", "change") and speech.scene.booking != "made":
        free = [one for one in free if one.name not in speech.wanted]
    count = speech.random.choices(range(len(weights)), weights)[0]
    if speech.chance(0.5):
        free = [one for one in free if one.type not in PERSONAL] or free
    free = [one for one in free if one.name not in speech.used]
    if count and not free and not weights[0]:
        raise Unsayable
    chosen = speech.random.sample(free, min(count, len(free)))
    if speech.chance(0.7):
        chosen.sort(key=lambda one: free.index(one))
    said = []
    for column in chosen:
        if column.name not in speech.used:
            speech.used.add(column.name)
            said.append(_detail(speech, column, form))
    is_loose = form == "alone" or any(one.type in PERSONAL for one in chosen)
    return speech.joined(said, "fragment joint" if is_loose else "detail joint")


def _asked(speech: Speech) -> Said:
    column = speech.take([speech.subject.slots[speech.scene.slot or ""]])
    if column.type in ("date", "time", "phone", "person") and speech.chance(0.06):
        new, old = value_of(speech, column), value_of(speech, column)
        return meaning(speech.text("self correction", value=new, old=old), c.Set(column.name, new))
    return _detail(speech, column, "answer")


def _few(speech: Speech) -> Said:
    count = speech.pick((2, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 10, 12, 14))
    return Said(spelt(count, speech.random) if speech.chance(0.35) else str(count))


def _quantity(speech: Speech) -> Said:
    if speech.subject.party:
        raise Unsayable  # there, "three of them" may count the guests
    count = speech.pick((2, 2, 2, 3, 3, 4, 5, 6, 10, 12))
    return meaning(numeral(str(count), speech.random), c.Quantity(count))


def _value_word(speech: Speech) -> Said:
    """A word of the table, such as "Teal", that may be somebody's name too."""
    values = [text for one in speech.subject.wishable for text in one.values[:8]]
    word = speech.pick([*values, *speech.subject.names[:8], "Lane"]).split()[-1]
    return Said(word.title() if word.isalpha() and len(word) > 2 else "Lane")


def _if_sized(part: Part) -> Part:
    """`part`, though seldom where nothing in the table counts people."""

    def sized(speech: Speech) -> Said:
        if not (speech.subject.party or speech.subject.capacity or speech.chance(0.15)):
            raise Unsayable
        return part(speech)

    return sized


PARTS: dict[str, Part] = {
    "party": _if_sized(party),
    "party_sentence": _if_sized(_party_sentence),
    "quantity": _quantity,
    "details": lambda speech: _details(speech, (35, 25, 20, 12, 5, 3)),
    "some_details": lambda speech: _details(speech, (0, 45, 35, 15, 5)),
    "bare_details": lambda speech: _details(speech, (0, 35, 40, 20, 5), form="alone"),
    "when": lambda speech: _details(speech, (0, 60, 35, 5), ("date", "time", "duration")),
    "on_day": lambda speech: _details(speech, (0, 1), ("date",)),
    "asked_detail": _asked,
    "reference": lambda speech: Said(speech.text("cited") if speech.chance(0.25) else ""),
    "code": lambda speech: Said(_filled(speech, speech.text("code"))),
    "value_word": _value_word,
    "few": _few,
    "dom": _between(1, 28),
    "dd": _between(1, 28, "{:02}"),
    "mm": _between(1, 12, "{:02}"),
    "nth_day": lambda speech: Said(nth(speech.random.randint(1, 30))),
    "nth_word": _nth_word,
    "hour": _between(1, 12),
    "hour24": _between(6, 23, "{:02}"),
    "year": _between(2026, 2031),
    "dozens": _between(11, 99),
}
