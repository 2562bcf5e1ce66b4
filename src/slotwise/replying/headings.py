"""The default phrase of a column, from its type and its heading."""

import re
from functools import cache
from importlib.resources import files
from typing import Any
from weakref import WeakKeyDictionary

import yaml

from slotwise.core.roles import price_slot
from slotwise.english import units
from slotwise.english.words import article
from slotwise.tables.lexicon import Lexicon

_DEFAULTS: dict[str, Any] = yaml.safe_load(
    (files(__package__) / "defaults" / "headings.yaml").read_text("utf-8")
)
WORDS = {kind: frozenset(text.split()) for kind, text in _DEFAULTS["words"].items()}
_UNIT = re.compile(r" ?[(\[].*?[)\]]|[?:]+$")
_PER = re.compile(r"(?i)(?: per | ?/ ?)(\w+)$")
_STATED_UNIT = re.compile(r"(?: in | ?\()(\w+)\)?$")
_COUNT_OF = re.compile(r"^(?:number|no\.?|num|#|count|total)(?: of)? (?=\w+s$)")
_of_people: WeakKeyDictionary[Lexicon, bool] = WeakKeyDictionary()


@cache
def by_heading(kind: str) -> dict[str, str]:
    return {one: text for text, some in _DEFAULTS[kind].items() for one in some.split(", ")}


def heading(lexicon: Lexicon, slot: str) -> str:
    """A slot's label in the middle of a sentence: "Mileage (km)" is "mileage", and "RAM" stays."""
    label, kind = lexicon.domain.slot_label(slot), lexicon.domain.slots[slot]
    label = _UNIT.sub("", label.replace("_", " ")).strip().lower() or label
    label = _PER.sub("", label) if kind.type == "price" else label
    if measure := unit(lexicon, slot):
        label = label.removesuffix(f" {measure.lower()}").removesuffix(" in")
    spelt = f"{kind.label or ''} {kind.column or ''}".split()
    initials = {word.lower(): word for word in spelt if word.isupper() and len(word) < 4}
    return " ".join(
        initials.get(word, word) for word in _DEFAULTS["nouns"].get(label, label).split()
    )


def unit(lexicon: Lexicon, slot: str) -> str:
    """Of a column's bare numbers, as declared or as its heading has it."""
    kind = lexicon.domain.slots[slot]
    found = _STATED_UNIT.search(kind.column or lexicon.domain.slot_label(slot))
    is_stated = kind.type == "number" and found and units.measure(found[1].lower())
    return kind.measure or (found[1] if found and is_stated else "")


def per(lexicon: Lexicon, slot: str) -> str:
    """What a price is for, as declared or as its heading has it."""
    kind, found = lexicon.domain.slots[slot], _PER.search(lexicon.domain.slot_label(slot))
    return kind.per or (found[1].lower() if found and kind.type == "price" else "")


def is_plural(noun: str) -> bool:
    head = re.split(r" (?:of|for|per|in|to) ", noun)[0]
    return bool(re.search(r"[a-z][^sui\W]s$|^people$|^children$", head)) and head not in (
        "gps",
        "gas",
        "lens",
    )


def is_noun(label: str) -> bool:
    """Whether "the" can stand before it."""
    first, last = label.lower().partition(" ")[0], label.lower().rpartition(" ")[2]
    is_verbal = first in {*WORDS["verbs"], "is", "has", "can"} or last in _DEFAULTS["passives"]
    return not (is_verbal or last in WORDS["prepositions"] or _is_adjective(label))


def is_of_people(lexicon: Lexicon) -> bool:
    if lexicon not in _of_people:
        table, slot = lexicon.table, lexicon.domain.name_slot or ""
        rows = table.find({}, limit=3) if table is not None else []
        titles = {re.split(r"\W", row.values.get(slot, "").lower())[0] for row in rows}
        is_trade = lexicon.label.lower().split()[-1] in WORDS["people"]
        _of_people[lexicon] = is_trade or bool(titles and titles <= WORDS["titles"])
    return _of_people[lexicon]


def _is_adjective(label: str) -> bool:
    words = re.split(r"[ -]", label.lower())
    if words[0] in WORDS["prepositions"] or words[-1] in WORDS["adjectives"]:
        return True
    if words[-1] in WORDS["counted"] | {"table", "cable", "vegetable", "speed", "breed", "seed"}:
        return False
    is_led = words[0] in WORDS["adjectives"] or words[0].endswith("ed")
    takes_object = words[0].endswith("ing") or not WORDS["prepositions"].isdisjoint(words[1:])
    return words[-1].endswith((*WORDS["adjective_endings"], "ed")) or (is_led and takes_object)


def for_yes(label: str) -> str:
    """What is said of a row whose yes/no column says yes."""
    first, _, rest = label.partition(" ")
    front, _, last = label.rpartition(" ")
    if rest and first in ("has", "have", "with"):
        return _having(rest) or f"has {rest}"
    if rest and first in {*WORDS["verbs"], "can"}:
        return label
    if rest and first == "is":
        return (
            label
            if _is_adjective(rest) or rest.startswith(("a ", "an "))
            else f"is marked “{rest}”"
        )
    if front and last in _DEFAULTS["passives"]:
        verb = _DEFAULTS["passives"][last]
        return (_having(front) or f"has {front}").replace("has", verb, 1)
    if label in WORDS["allowed"]:
        return f"allows {label}"
    if label in WORDS["verbs"]:
        return label
    if label not in WORDS["counted"] - {"remote", "safe"} and _is_adjective(label):
        return f"is {label}"
    return _having(label) or f"is marked “{label}”"


def _having(noun: str) -> str | None:
    last = noun.lower().split()[-1]
    if last in WORDS["uncounted"] or is_plural(noun) or noun.startswith(("a ", "an ")):
        return f"has {noun}"
    return f"has {article(noun)} {noun}" if last in WORDS["counted"] else None


def for_value(lexicon: Lexicon, slot: str, value: str) -> str | None:
    """A phrase with `{value}`, or `None` where "the HEADING is VALUE" is the safe way."""
    label, kind = heading(lexicon, slot), lexicon.domain.slots[slot].type
    name, words = label.lower(), label.lower().split()
    if kind in ("price", "number") and not re.search(r"\d", value):
        return "is {value}" if value.lower() == "free" and name in by_heading("price") else None
    table = kind if kind in _DEFAULTS else "text"
    if table in ("text", "list") and is_of_people(lexicon):
        table = "person"
    elif kind == "price" and is_of_people(lexicon):
        return "charges {value}" if name in (*by_heading("price"), "fee") else None
    phrase = by_heading(table).get(name.removeprefix(f"{lexicon.label.lower()} "))
    label = label.replace("{", "{{").replace("}", "}}")
    if phrase:
        return _fitted(phrase.replace("{heading}", label), value, lexicon.label)
    if (
        kind == "number"
        and is_plural(counts := _COUNT_OF.sub("", label))
        and not unit(lexicon, slot)
    ):
        return (
            f"has {{value}} {counts}" if value.replace(",", "").replace(".", "").isdigit() else None
        )
    if words[0] in WORDS["verbs"] and (len(words) == 1 or words[-1] in WORDS["prepositions"]):
        return f"{label} {{value}}"
    if words[1:] and words[-1] in WORDS["prepositions"] and _is_adjective(label):
        return f"is {label} {{value}}"
    return None


def for_order(lexicon: Lexicon, slot: str) -> list[str]:
    """What is said of the row that is lowest, highest, lower and higher."""
    label, kind = heading(lexicon, slot), lexicon.domain.slots[slot].type
    phrase, orders = for_value(lexicon, slot, "2") or "", by_heading("orders")
    is_usual = kind != "price" or slot == price_slot(lexicon.domain)
    kind = "time" if kind in ("text", "category") and label.endswith("time") else kind
    if known := orders.get(label.lower()) or (is_usual and orders.get(kind)):
        return known.split("/")
    if is_plural(noun := phrase.removeprefix("has {value} ")):
        return [f"has {word} {noun}" for word in ("the fewest", "the most", "fewer", "more")]
    if is_noun(label) and not is_plural(label):
        return [
            f"has {word} {label}" for word in ("the lowest", "the highest", "a lower", "a higher")
        ]
    return [f"ranks {word} on “{label}”" for word in ("lowest", "highest", "lower", "higher")]


def _fitted(phrase: str, value: str, noun: str) -> str | None:
    """`phrase`, if it suits this value."""
    plain = value.lower()
    if phrase == "is in {value}" and plain in WORDS["directions"]:
        return "is in the {value}"
    if phrase == "is size {value}" and plain in WORDS["sizes"]:
        return "is {value}"
    if phrase == "is size {value}" and len(value) > 4:
        return None
    if phrase.endswith(" food") and plain.endswith("food"):
        return "serves {value}"
    if "{noun}" in phrase and (
        is_plural(plain) or len(plain.split()) > 2 or not plain[-1].isalnum()
    ):
        return None
    if "{noun}" in phrase and plain.endswith(noun.lower()):
        return "is a {value}"
    return phrase.replace("{noun}", noun)
