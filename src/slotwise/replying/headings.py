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
from slotwise.tables.table import Row

_DEFAULTS: dict[str, Any] = yaml.safe_load(
    (files(__package__) / "defaults" / "headings.yaml").read_text("utf-8")
)
WORDS = {kind: frozenset(text.split()) for kind, text in _DEFAULTS["words"].items()}
_UNIT = re.compile(r" ?[(\[].*?[)\]]|[?:]+$")
_PER = re.compile(r"(?i)(?: per | ?/ ?)(\w+)$")
_STATED_UNIT = re.compile(r"(?: in | ?\()(\w+)\)?$")
_COUNT_OF = re.compile(r"^(?:number|no\.?|num|#|count|total)(?: of)? (?=\w+s$)")
_OF_A_NATION = re.compile(r"^(?!veget|equest|pedest|amphib|cheese|median)\w{2,}(?:ian|ese)$")
_YEARS_OF = re.compile(r"(years|months|hours)(?: of)? (\w+ing|experience|service|practice)")
_SOONER_AND_LATER = ("the earliest", "the latest", "an earlier", "a later")
_EVERYDAY = frozenset(_DEFAULTS["everyday"].split(", "))
_PRONOUNS = dict.fromkeys(("male", "m", "boy", "man"), "he")
_PRONOUNS |= dict.fromkeys(("female", "f", "girl", "woman"), "she")
_of_people: WeakKeyDictionary[Lexicon, bool] = WeakKeyDictionary()


@cache
def by_heading(kind: str) -> dict[str, str]:
    return {one: text for text, some in _DEFAULTS[kind].items() for one in some.split(", ")}


def heading(lexicon: Lexicon, slot: str) -> str:
    """A slot's label in the middle of a sentence: "Mileage (km)" is "mileage", and "RAM" stays."""
    label, kind = lexicon.domain.slot_label(slot), lexicon.domain.slots[slot]
    label = _UNIT.sub("", label.replace("_", " ")).strip().lower() or label
    front, _, last = label.rpartition(" ")
    measure = unit(lexicon, slot).lower()
    is_unit = measure and (last == measure or units.measure(last) == (units.measure(measure) or ()))
    if front and is_unit and (front.endswith(" in") or is_noun(front)):
        label = front.removesuffix(" in")
    label = _PER.sub("", label) if kind.type == "price" else label
    spelt = f"{kind.label or ''} {kind.column or ''}".split()
    initials = {word.lower(): word for word in spelt if word.isupper() and len(word) < 4}
    initials |= {word: word.upper() for word in WORDS["initials"]}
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


def pronoun(lexicon: Lexicon, row: Row) -> str:
    """A name does not tell whether it is a man's or a woman's, and only a column can."""
    is_person = is_of_people(lexicon)
    for slot, cell in row.values.items():
        label = lexicon.domain.slot_label(slot).lower()
        if (label == "sex" or (label == "gender" and is_person)) and cell.lower() in _PRONOUNS:
            return _PRONOUNS[cell.lower()]
    return "they" if is_person else "it"


def in_a_sentence(lexicon: Lexicon, slot: str, value: str) -> str:
    """A value without the capital letter that it has only for standing alone in a cell."""
    if _key_word(heading(lexicon, slot).lower(), lexicon) not in _EVERYDAY or "(" in value:
        return value
    return re.sub(
        r"\b[A-Z][a-z]+\b", lambda m: m[0] if _is_proper(m[0].lower()) else m[0].lower(), value
    )


def _is_proper(word: str) -> bool:
    return word in WORDS["proper"] or bool(_OF_A_NATION.search(word))


def _key_word(label: str, lexicon: Lexicon) -> str:
    """ "Product type" and "car type" are said as "type" is."""
    first, _, rest = label.partition(" ")
    return rest if rest and first in (*WORDS["fillers"], lexicon.label.lower()) else label


def with_article(noun: str) -> str:
    return (_having(noun) or noun).removeprefix("has ")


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
    if rest and first == "included":
        return f"includes {rest}"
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
    if kind == "price" and slot != price_slot(lexicon.domain):
        return None
    if kind == "price" and is_of_people(lexicon):
        return "charges {value}" if name in (*by_heading("price"), "fee") else None
    name = _key_word(name, lexicon)
    label = (name if name in by_heading("text") else label).replace("{", "{{").replace("}", "}}")
    phrases = (by_heading(one).get(name) for one in _kinds(lexicon, slot))
    if phrase := next(filter(None, phrases), None):
        return _fitted(phrase.replace("{heading}", label), value, lexicon, slot)
    if kind == "number" and (found := _YEARS_OF.fullmatch(name)) and value.isdigit():
        return f"has {{value}} {found[1]} of {found[2]}"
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


def _kinds(lexicon: Lexicon, slot: str) -> list[str]:
    """The parts of the defaults that may have a phrase for the slot, the likeliest first."""
    kind, table = lexicon.domain.slots[slot].type, lexicon.table
    if kind in ("number", "price", "time", "date"):
        return [kind]
    if table is not None and table.measure(slot):
        return ["number", "text"]
    if not is_of_people(lexicon):
        return ["list" if kind == "list" else "text"]
    return ["teacher"] * (lexicon.label.lower().split()[-1] in WORDS["teachers"]) + ["person"]


def for_order(lexicon: Lexicon, slot: str) -> list[str]:
    """What is said of the row that is lowest, highest, lower and higher."""
    label, kind = heading(lexicon, slot), lexicon.domain.slots[slot].type
    phrase, orders = for_value(lexicon, slot, "2") or "", by_heading("orders")
    is_usual = kind != "price" or slot == price_slot(lexicon.domain)
    kind = "time" if kind in ("text", "category") and label.endswith("time") else kind
    known = orders.get(_key_word(label.lower(), lexicon)) or (is_usual and orders.get(kind))
    if kind in ("time", "date") and not phrase and is_noun(label) and label not in orders:
        known = "/".join(f"has {word} {label}" for word in _SOONER_AND_LATER)
    if known:
        return known.replace("{heading}", label).split("/")
    if (noun := phrase.removeprefix("has {value} ")).startswith("of "):
        return [f"has {word} {noun[3:]}" for word in ("the least", "the most", "less", "more")]
    if noun != phrase and is_plural(noun):
        return [f"has {word} {noun}" for word in ("the fewest", "the most", "fewer", "more")]
    if is_noun(label) and not is_plural(label):
        return [
            f"has {word} {label}" for word in ("the lowest", "the highest", "a lower", "a higher")
        ]
    return [f"ranks {word} on “{label}”" for word in ("lowest", "highest", "lower", "higher")]


def _fitted(phrase: str, value: str, lexicon: Lexicon, slot: str) -> str | None:
    """`phrase`, if it suits this value."""
    plain, noun = value.lower(), lexicon.label
    is_bare = not (unit(lexicon, slot) or (lexicon.table and lexicon.table.measure(slot)))
    is_bare &= not re.search("[a-z]", plain)
    is_a_few_words = bool(re.fullmatch(r"[\w'-]+(?: [\w'-]+)?", plain)) and not plain.isdigit()
    if phrase == "is in {value}" and plain in WORDS["directions"]:
        return "is in the {value}"
    if phrase in ("is in {value}", "is at {value}") and plain in ("online", "remote", "virtual"):
        return "is {value}"
    if phrase == "is size {value}" and plain in WORDS["sizes"]:
        return "is {value}"
    if phrase == "is size {value}" and len(value) > 4:
        return None
    if phrase.endswith(" food") and plain.endswith("food"):
        return "serves {value}"
    if phrase == "is {value} old" and is_bare:
        return "is aged {value}" if is_of_people(lexicon) else None
    if phrase.endswith((" long", " wide", " high", " deep")) and is_bare:
        return None
    if phrase.startswith(("has {value} of", "lasts", "takes")) and is_bare:
        return None
    if phrase == "is {value}" and (len(plain) < 3 or not is_a_few_words):
        return None
    if "{noun}" in phrase and is_plural(plain):
        return "is listed under {value}"
    if "{noun}" in phrase and (len(plain) < 3 or not is_a_few_words):
        return None
    if "{noun}" in phrase and (plain.endswith(noun.lower()) or plain in WORDS["kinds"]):
        return "is a {value}"
    return phrase.replace("{noun}", noun)
