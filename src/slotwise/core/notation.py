"""Commands as the text that `compact` writes, and back.

    cabin; setting: not lake; price: under 100; party of 4; ask sauna

A domain's name stands only where there are several, and holds for the items after it. A value is
the table's if the model can see it, a number in digits, or else the user's own words.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import get_args

from slotwise.core import commands as c
from slotwise.core.grammar import one_of
from slotwise.core.schema import Domain, Schema
from slotwise.core.state import DONTCARE, Comparison, Operator, Value, operands
from slotwise.core.text import fold, words

NOTHING = "none"
OPERATORS: dict[Operator, str] = {
    "not": "not",
    "any_of": "either",
    "all_of": "all",
    "at_most": "at most",
    "at_least": "at least",
    "under": "under",
    "over": "over",
    "between": "between",
}
_PLAIN: dict[str, c.Command] = {
    "find": c.Find(),
    "count": c.Count(),
    "list": c.List(),
    "describe": c.Describe(),
    "compare": c.Compare(),
    "another": c.Another(),
    **{f"pick {position}": c.Choose(position) for position in range(1, 6)},
    "pick last": c.Choose(-1),
    "pick other": c.ChooseOther(),
    "book": c.Book(),
    "amend": c.Amend(),
    "cancel": c.Cancel(),
    "recall": c.Recall(),
    "free": c.AskFree(),
    "next free": c.AskNextFree(),
    "total": c.AskTotal(),
    "yes": c.Affirm(),
    "no": c.Deny(),
    **{way: c.Adjust(way) for way in ("later", "earlier", "longer", "shorter")},
    **{remark.replace("_", " "): c.Talk(remark) for remark in get_args(c.Remark)},
}
_OPENINGS = ("called", "wish", "about", "party of", "take")
_WAYS = ("later by", "earlier by", "longer by", "shorter by")
_VALUE = r"[^;| ]+(?: [^;| ]+)*"
_RESERVED = str.maketrans(";|=[]", "   ()")


def clean(text: str) -> str:
    """`text` without the signs that the layout keeps for itself."""
    return fold(text.translate(_RESERVED))


def section_name(domain: str) -> str:
    """What the model calls a domain. One named like a command, as "book" is, goes by its plural."""
    name = domain.replace("_", " ")
    return f"{name}s" if name in _PLAIN or name == NOTHING else name


def slot_names(domain: Domain) -> dict[str, str]:
    """Slot → what the model calls it: its label, unless that would be another's name too."""
    labels = {
        slot: " ".join(word.key for word in words(domain.slot_label(slot))) for slot in domain.slots
    }
    taken = [*labels.values(), *(s.replace("_", " ") for s in labels if domain.slots[s].label)]
    return {
        slot: label if taken.count(label) == 1 and label.isascii() else slot.replace("_", " ")
        for slot, label in labels.items()
    }


def value_item(name: str, value: Value) -> str:
    if value == DONTCARE:
        return f"any {name}"
    text = " | ".join(map(clean, operands(value)))
    return f"{name} = {text}" if isinstance(value, str) else f"{name}: {OPERATORS[value.op]} {text}"


class Notation:
    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self.names = {name: slot_names(domain) for name, domain in schema.domains.items()}
        self._sections = {section_name(name): name for name in schema.domains}
        self._only = next(iter(schema.domains)) if len(schema.domains) == 1 else None
        self._fixed = {name: self._fixed_items(name) for name in [None, *schema.domains]}
        self._texts = {
            name: {command: text for text, command in items.items()}
            for name, items in self._fixed.items()
        }

    def write(self, commands: c.Commands) -> str:
        items, current = [], self._only
        for command in commands:
            if command.domain and command.domain != current:
                current = command.domain
                items.append(section_name(current))
            items.append(self._item(replace(command, domain=None), current))
        return "; ".join(items) or NOTHING

    def read(self, text: str, is_whole: bool = True) -> c.Commands:
        """The commands of `text`. An item that is none, as free decoding may give, is left out."""
        items = text.split("; ")
        commands, domain = [], self._only
        for item in items if is_whole else items[:-1]:
            if item in self._sections and not self._only:
                domain = self._sections[item]
            elif command := self._fixed[domain].get(item) or self._open_item(item, domain):
                commands.append(replace(command, domain=domain))
        return tuple(dict.fromkeys(commands))

    def grammar(self, shown: Mapping[str, Iterable[str]]) -> str:
        """All that may be written of the domains and slots that are `shown`."""
        items = {name: self._items_grammar(name, list(slots)) for name, slots in shown.items()}
        if self._only:
            return f"{NOTHING}|{items[self._only]}(?:; {items[self._only]})*"
        sections = [f"{section_name(name)}(?:; {some})+" for name, some in items.items()]
        section = f"(?:{'|'.join([*sections, one_of(_PLAIN)])})"
        return f"{NOTHING}|{section}(?:; {section})*"

    def phrases(self) -> Iterator[str]:
        """The words that a model must be able to write, though its input may lack them."""
        yield from (NOTHING, *_PLAIN, *_OPENINGS, *_WAYS, *OPERATORS.values(), "= | ; :")
        yield from (*self._sections, *(text for items in self._fixed.values() for text in items))
        yield from (f"{name}: x;" for names in self.names.values() for name in names.values())

    def _fixed_items(
        self, name: str | None, slots: list[str] | None = None
    ) -> dict[str, c.Command]:
        items = dict(_PLAIN)
        domain = self.schema.domains[name] if name else None
        for slot, text in self.names.get(name or "", {}).items():
            if domain is None or (slots is not None and slot not in slots):
                continue
            items |= {f"any {text}": c.Set(slot, DONTCARE), f"drop {text}": c.Clear(slot)}
            if slot in domain.booking_slots:
                items[f"amend {text}"] = c.Amend(slot)
                continue
            items |= {f"ask {text}": c.Ask(slot), f"values {text}": c.AskValues(slot)}
            for end, way in zip(get_args(c.End), ("lower", "higher"), strict=True):
                items[f"{end} {text}"] = c.Extreme(end, slot)
                items[f"{way} {text}"] = c.Beyond(end, slot)
                items[f"which {end} {text}"] = c.ChooseBy(end, slot)
        return items

    def _items_grammar(self, name: str, slots: list[str]) -> str:
        domain, names = self.schema.domains[name], self.names[name]
        columns = one_of(names[slot] for slot in slots if slot in domain.columns)
        details = one_of(names[slot] for slot in slots if slot in domain.booking_slots)
        ends = "(?:which )?(?:low|high)est|lower|higher"
        forms = [
            one_of(_PLAIN),
            f"(?:any|drop|amend) {details}",
            f"(?:any|drop|ask|values|{ends}) {columns}",
            f"(?:{columns}|{details}) = {_VALUE}",
            rf"{columns}: {one_of(OPERATORS.values())} {_VALUE}(?: \| {_VALUE})*",
            f"{one_of([*_OPENINGS, *_WAYS])} {_VALUE}",
        ]
        return f"(?:{'|'.join(forms)})"

    def _item(self, command: c.Command, domain: str | None) -> str:
        match command:
            case c.Set(slot, value) | c.Give(slot, value):
                return value_item(self.names[domain or ""][slot], value)
            case c.Ask(slot):
                return f"ask {self.names[domain or ''][slot]}"
            case c.Name(text):
                return f"called {clean(text)}"
            case c.Wish(text):
                return f"wish {clean(text)}"
            case c.AskAbout(text):
                return f"about {clean(text)}"
            case c.Party(size):
                return f"party of {size}"
            case c.Quantity(count):
                return f"take {count}"
            case c.Adjust(way, amount) if amount:
                return f"{way} by {clean(amount)}"
        return self._texts[domain][command]

    def _open_item(self, item: str, domain: str | None) -> c.Command | None:
        slots = {text: slot for slot, text in self.names.get(domain or "", {}).items()}
        name, _, text = item.partition(" = ")
        if text and name in slots:
            return c.Set(slots[name], text)
        name, _, text = item.partition(": ")
        for op, word in OPERATORS.items():
            if name in slots and text.startswith(f"{word} "):
                values = tuple(text.removeprefix(f"{word} ").split(" | "))
                with suppress(ValueError):  # it has too few or too many operands
                    return c.Set(slots[name], Comparison(op=op, value=values))
        opening = next((one for one in (*_OPENINGS, *_WAYS) if item.startswith(f"{one} ")), "")
        rest = item.removeprefix(f"{opening} ")
        match opening:
            case "called":
                return c.Name(rest)
            case "wish":
                return c.Wish(rest)
            case "about":
                return c.AskAbout(rest)
            case "party of" | "take" if rest.isdecimal():
                return c.Quantity(int(rest)) if opening == "take" else c.Party(int(rest))
        adjust = _PLAIN.get(opening.removesuffix(" by"))
        return replace(adjust, amount=rest) if isinstance(adjust, c.Adjust) else None
