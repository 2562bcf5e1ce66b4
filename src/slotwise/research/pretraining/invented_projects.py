"""Projects made of invented tables, each in a new variant, so that a model must read the schema."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from slotwise.core.notation import Notation
from slotwise.core.roles import capacity_slot
from slotwise.core.schema import Domain, Schema, Slot
from slotwise.english.words import plural
from slotwise.research.pretraining.invented_files import (
    BOOKINGS,
    DETAIL_TYPES,
    InventedTable,
    identifier,
)
from slotwise.simulation.amounts import digits
from slotwise.simulation.subject import NOUN, Voice, stems
from slotwise.simulation.wishes import is_adjective
from slotwise.tables.lexicon import Lexicons, build_lexicons
from slotwise.tables.sheet import Sheet
from slotwise.tables.sources import embed

_ROWS = 10
_NAME_HEADINGS = ("name", "name", "name", "title", "item", "{} name", "product name")
_DETAIL_HEADINGS = {
    "date": ("date", "date", "day", "start date", "arrival", "booking date", "check in", "when"),
    "time": ("time", "time", "start time", "slot", "booking time", "hour"),
    "length": ("length", "duration", "stay", "period", "how long", "{}", "number of {}"),
    "guests": ("guests", "people", "party size", "number of people", "attendees", "persons"),
    "customer": ("customer", "customer", "customer name", "guest name", "client", "booked by"),
    "phone": ("phone", "phone", "mobile", "contact number", "telephone", "customer phone"),
    "email": ("email", "email", "email address", "contact email"),
}
_MORE_DETAILS = (
    Voice("category", ["payment"], ["card", "cash", "invoice"]),
    Voice("category", ["occasion"], ["birthday", "anniversary", "business"]),
    Voice("category", ["collection point"], ["depot", "airport", "high street"]),
    Voice("yesno", ["insurance"]),
    Voice("yesno", ["reminder"]),
    Voice("number", ["bags"]),
)
_COMMON_FACTS = (
    Voice("text", ["address", "street address", "street"]),
    Voice("text", ["postcode", "post code", "zip code", "postal code"]),
    Voice("text", ["phone number", "telephone number", "tel"]),
    Voice("text", ["website", "url", "web address"]),
    Voice("text", ["product code", "item number", "catalogue number"]),
    Voice("text", ["opening hours", "open hours"], ask=["when is it open"]),
)
_VALUE_ENDINGS = ("plus", "classic", "mix", "special", "extra", "select", "ii")
_PRICE_HEADINGS = ("cost", "rate", "fee", "price", "unit price")


@dataclass(frozen=True)
class Variant:
    """One domain of a project, and what it was made from."""

    source: InventedTable
    name: str
    domain: Domain
    sheet: Sheet
    slots: Mapping[str, str]
    """The source's name of each slot that was kept → its name here."""
    voices: Mapping[str, Voice]


def project(
    tables: Sequence[InventedTable], first: InventedTable, random: Random
) -> tuple[Lexicons, list[Variant]]:
    """A variant of `first`, and a quarter of the time of one or two other tables beside it."""
    chosen = [first]
    for other in random.sample(tables, random.choices((0, 1, 2), (75, 18, 7))[0]):
        if not any(_own_words(other) & _own_words(one) for one in chosen):
            chosen.append(other)
    random.shuffle(chosen)
    variants = [_variant(one, tables, random) for one in chosen]
    schema = Schema(domains={one.name: one.domain for one in variants})
    embedded = {one.name: embed(one.domain, one.sheet) for one in variants}
    return build_lexicons(schema, embedded, {}), variants


def _own_words(table: InventedTable) -> set[str]:
    return stems(" ".join(table.nouns)) | set(table.nouns)


def _variant(table: InventedTable, tables: Sequence[InventedTable], random: Random) -> Variant:
    noun = table.nouns[0] if random.random() < 0.75 else random.choice(table.nouns)
    noun = plural(noun) if Notation(Schema()).read(noun) else noun  # "book" is a command
    is_annotated = random.random() < 0.4
    left_out = random.choice((0, 0, 0.15, 0.35))
    kept = {name: one for name, one in table.voices.items() if random.random() >= left_out}
    voices = {name: one for name, one in table.voices.items() if kept and name not in kept}
    kept = kept or dict(table.voices)
    if (luck := random.random()) < 0.25:
        count = random.randint(20, 50) if luck < 0.07 else len(kept) + random.randint(1, 5)
        kept |= _borrowed(table, tables, count - len(kept), random)
    if random.random() < 0.3:
        own = {sign for voice in table.voices.values() for sign in _signs(voice)}
        facts = (one for one in random.sample(_COMMON_FACTS, 3) if not _signs(one) & own)
        kept |= {identifier(one.wordings[0]): one for one in facts}
    name_slot = identifier(random.choice(_NAME_HEADINGS).format(noun))
    name_slot = "name" if name_slot in kept else name_slot
    slots = {name_slot: Slot(use="search")}
    cells = {name_slot: [table.names[at % len(table.names)] for at in range(_ROWS)]}
    renamed = {}
    taken = {name_slot, *kept, *voices, *DETAIL_TYPES}
    for old, voice in random.sample(list(kept.items()), len(kept)):
        headings = (
            _PRICE_HEADINGS if old == "price" and len(voice.wordings) == 1 else voice.wordings
        )
        new = identifier(random.choice(headings))
        new = old if new in taken or random.random() < 0.45 else new
        if voice.type == "yesno" and random.random() < 0.12:
            new = f"{'is' if is_adjective(voice.wordings[0]) else 'has'}_{old}"
        taken.add(new)
        renamed[old], voices[new] = new, voice
        slots[new] = _column(voice, is_annotated, random)
        cells[new] = _cells(voice, slots[new], random)
    if table.capacity in renamed and not capacity_slot(Domain(slots=slots)):
        held = slots[renamed[table.capacity]]
        slots[renamed[table.capacity]] = held.model_copy(update={"aliases": ("capacity",)})
    for old, new, slot in _details(table, random):
        if new not in slots and new not in voices:
            renamed.setdefault(old, new)
            slots[new] = slot
    aliases = [
        one for one in table.nouns if one != noun and (is_annotated or random.random() < 0.3)
    ]
    has_names = random.random() < 0.95
    slots = {name: slot for name, slot in slots.items() if has_names or name != name_slot}
    domain = Domain(slots=slots, name_slot=name_slot if has_names else None, aliases=tuple(aliases))
    sheet = Sheet(noun, list(cells), list(zip(*cells.values(), strict=True)), ())
    voices[NOUN] = Voice("noun", table.nouns)
    return Variant(table, identifier(noun), domain, sheet, renamed, voices)


def _signs(voice: Voice) -> set[str]:
    """The words by which a message may point to a slot."""
    paraphrases = [text for some in voice.paraphrases.values() for text in some]
    texts = [*voice.wordings, *voice.values, *paraphrases, *voice.low, *voice.high]
    return stems(" ".join(texts)) | {*voice.units, *map(identifier, voice.wordings)}


def _borrowed(
    table: InventedTable, tables: Sequence[InventedTable], count: int, random: Random
) -> dict[str, Voice]:
    """Columns of other tables that nothing said of this one could be about."""
    taken = {sign for voice in table.voices.values() for sign in _signs(voice)}
    taken |= stems(" ".join(one.text for one in table.messages)) | _own_words(table)
    taken |= {*DETAIL_TYPES, "name"}
    borrowed: dict[str, Voice] = {}
    for other in random.choices(tables, k=4 * count):
        name, voice = random.choice(list(other.voices.items()))
        is_apart = voice.type not in ("price", "time", "date") and name != other.capacity
        if is_apart and len(borrowed) < count and not (signs := _signs(voice)) & taken:
            taken |= signs
            # Its phrases were written for another noun, and some would fit this table's own slots.
            borrowed[name] = replace(voice, say=(), ask=(), yes=(), no=())
    return borrowed


def _column(voice: Voice, is_annotated: bool, random: Random) -> Slot:
    is_searched = voice.type != "text" and random.random() < 0.88
    keys: dict[str, Any] = {"type": voice.type, "use": "search" if is_searched else "fact"}
    if is_annotated:
        keys["aliases"] = [one for one in voice.wordings if random.random() < 0.7]
        keys["synonyms"] = {
            value: some for value, some in voice.paraphrases.items() if random.random() < 0.7
        }
    luck = random.random()
    if voice.type == "category" and luck < 0.04:
        keys["type"] = "text"
    elif voice.type == "category" and luck < 0.14:  # too many values for the model to be shown
        others = [f"{first} {second}" for first in voice.values for second in _VALUE_ENDINGS]
        keys["values"] = random.sample(others, min(len(others), 14))
    if voice.type == "number" and voice.units[:1] and voice.units[0].isalpha() and luck < 0.1:
        return Slot(public=True, aliases=keys.get("aliases", ()))  # a fact such as "8.9 kg"
    if voice.type == "price":
        keys["comparison"] = "at_most" if random.random() < 0.85 else "equals"
    elif voice.type in ("number", "time"):
        keys["comparison"] = random.choice(("equals", "equals", "at_least", "at_most"))
    if voice.type == "number" and voice.units and random.random() < 0.6:
        keys["measure"] = voice.units[0]
    return Slot(public=True, **keys)


def _cells(voice: Voice, slot: Slot, random: Random) -> list[str]:
    values = random.sample(voice.values, len(voice.values))
    if len(values) > 2 and random.random() < 0.2:
        lacking = [one for one in values if one not in slot.synonyms][:1]
        values = [one for one in values if one not in lacking]
    if random.random() < 0.3:
        values = [one.title() for one in values]
    if voice.type in ("number", "price"):
        low, high = voice.numbers
        places = 0 if low.is_integer() and high.is_integer() else 1 if low >= 0.1 else 2
        sign = random.choice(("", "£", "$", "€")) if voice.type == "price" else ""
        numbers = [low, high, *(random.uniform(low, high) for _ in range(_ROWS - 2))]
        unit = f" {voice.units[0]}" if slot.type == "text" else ""
        return [sign + (digits(round(one, places)) or "0") + unit for one in numbers]
    if voice.type == "list":
        return [
            ", ".join({values[at % len(values)]: 0, random.choice(values): 0})
            for at in range(_ROWS)
        ]
    values = values or {
        "yesno": ["yes", "no"],
        "time": [f"{hour:02}:{random.choice(('00', '15', '30'))}" for hour in range(7, 22, 2)],
        "date": [f"2030-{month:02}-{random.randint(10, 28)}" for month in range(3, 12)],
    }.get(voice.type, [f"{voice.wordings[0]} {letter}" for letter in "ABCDEFGHJK"])
    return [values[at % len(values)] for at in range(_ROWS)]


def _details(table: InventedTable, random: Random) -> list[tuple[str, str, Slot]]:
    """Booking slots: each one's name in the labels, its name here, and the slot."""
    if random.random() > (0.85 if table.booking else 0.3):
        return []
    kind = table.booking or random.choice(list(BOOKINGS))
    unit = (
        "nights"
        if kind == "stay"
        else "days"
        if table.booking or random.random() < 0.5
        else "hours"
    )
    names = list(BOOKINGS[kind])
    if unit == "hours" and "length" in names:
        names.insert(1, "time")
    if kind == "stay" and random.random() < 0.3:
        names.insert(2, "guests")
    columns = {voice.type for voice in table.voices.values()} & {"date", "time"}
    details = []
    for name in names:
        if name in columns or random.random() < {"phone": 0.3, "email": 0.5}.get(name, 0):
            continue
        keys: dict[str, Any] = {
            "type": DETAIL_TYPES[name],
            "unit": unit if name == "length" else None,
        }
        heading = random.choice(_DETAIL_HEADINGS[name]).format(unit)
        if (
            name == "length"
            and unit != "hours"
            and "date" not in columns
            and random.random() < 0.12
        ):
            name, keys = "end", {"type": "date"}
            heading = random.choice(("check out", "end date", "return date", "departure"))
        details.append((name, identifier(heading), Slot(use="book", **keys)))
    if random.random() < 0.15:
        more = random.choice(_MORE_DETAILS)
        keys = {"type": more.type, "values": more.values}
        details.append(("more", identifier(more.wordings[0]), Slot(use="book", **keys)))
    return details
