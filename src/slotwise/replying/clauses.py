"""One slot's value as a part of a sentence: "is by the lake", or "the phone number is 0123"."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from slotwise.core.state import Value, operands
from slotwise.core.text import key, listing
from slotwise.core.values import parse_answer, parse_number, stated_bound
from slotwise.english.words import article, singular
from slotwise.replying import headings
from slotwise.replying.sentences import filled
from slotwise.replying.values import NO_PRICE, cell_text, period, zero_price
from slotwise.tables.lexicon import Lexicon

_LONGEST_PHRASED_VALUE = 60
_COUNTED = re.compile(r"(?<=\{value\} )(?!of )(?:[a-z ]*?[a-z]s|people)(?=$| of )")
_PERFECT = re.compile(r"has (?:done|been|had|won) ")
_AMOUNTS = {
    "at_most": "at most {}",
    "at_least": "at least {}",
    "under": "under {}",
    "over": "more than {}",
}
_MOMENTS = {
    "at_most": "{} or earlier",
    "at_least": "{} or later",
    "under": "before {}",
    "over": "after {}",
}


@dataclass(frozen=True)
class Clause:
    slot: str
    predicate: str
    """Of the row, or else of `subject`."""
    subject: str = ""
    """The slot's own noun, where the clause is about that: "phone number"."""
    value: str = ""
    adjective: str = ""
    """What can stand before the row's noun in place of the clause."""
    is_kind: bool = False
    """Whether it says what the row is, as "is a road bike" does."""
    noun: str = ""
    """What can stand in place of the row's noun: "Terrier"."""
    items: tuple[str, ...] = ()
    """The things that a list cell says the row has."""

    @property
    def had(self) -> tuple[str, ...]:
        """What follows "has", so that one "has" can serve several clauses."""
        is_having = self.predicate.startswith("has ") and not _PERFECT.match(self.predicate)
        return self.items or ((self.predicate[4:],) if is_having else ())


def clause(
    lexicon: Lexicon, name: str, value: Value, placeholder: str = "", is_wish: bool = False
) -> Clause:
    """`value` is a cell, or a wish. A `placeholder` is written where a cell's text would be."""
    slot, texts = lexicon.domain.slots[name], operands(value)
    op: str = value.op if not isinstance(value, str) else slot.comparison if is_wish else "equals"
    if is_wish and isinstance(value, str) and stated_bound(value):
        op = "equals"  # it says its own bound
    own = slot.phrase
    if slot.type == "yesno" and (answer := _answer(lexicon, name, texts[0])):
        return _yes_or_no(lexicon, name, (answer == "yes") != (op == "not"))
    if isinstance(own, dict):
        phrases = {key(one): text for one, text in own.items()}
        if all(key(text) in phrases for text in texts):
            said = [filled(phrases[key(text)], value=text) for text in texts]
            verb = f"{said[0].split()[0]} "
            joined = listing([said[0], *(one.removeprefix(verb) for one in said[1:])], "or")
            return Clause(name, negated(joined) if op == "not" else joined, value=texts[0])
    is_cell = isinstance(value, str) and not (is_wish or placeholder)
    if is_cell and (zero := zero_price(lexicon, name, texts[0])):
        return Clause(name, f"has {zero}" if zero == NO_PRICE else f"is {zero}", value=zero)
    phrase = own if isinstance(own, str) else headings.for_value(lexicon, name, texts[-1])
    shown = [cell_text(lexicon, name, text, is_wish) for text in texts]
    if phrase and not own and "listed under" not in phrase:
        shown = [headings.in_a_sentence(lexicon, name, text) for text in shown]
    is_inventory = slot.type == "list" and phrase == "has {value}" and not placeholder
    shown = list(map(headings.with_article, shown)) if is_inventory and op != "not" else shown
    is_moment = slot.type in ("time", "date") or (slot.is_ordered and phrase == "is from {value}")
    text = _compared(op, shown, _MOMENTS if is_moment else _AMOUNTS)
    written = (placeholder or text) + (period(lexicon, name, text) if slot.type == "price" else "")
    if phrase and "a {value} " in phrase and not own and headings.is_plural(shown[-1]):
        phrase = None  # not "a ghosts theme"
    if phrase is None or slot.type == "yesno" or (len(text) > _LONGEST_PHRASED_VALUE and not own):
        return _attribute(lexicon, name, written, op == "not")
    phrase = re.sub(r"\ban? (?=\{value\})", f"{article(text)} ", phrase)
    if op in ("under", "over", "between") or (op == "equals" and is_wish and stated_bound(text)):
        phrase = re.sub(r" (?:at|on)(?= \{value\}$)", "", phrase)
    if slot.type == "number" and parse_number(texts[-1]) == 1:
        phrase = _COUNTED.sub(lambda found: singular(found[0]), phrase)
    predicate = filled(phrase, value=written)
    if op == "not" and re.match("is an? ", phrase):
        return _attribute(lexicon, name, written, True)
    if op == "not":
        return Clause(name, negated(predicate), value=written)
    if phrase in ("is a {value}", "is an {value}") and not texts[1:]:
        return Clause(name, predicate, value=written, noun=written)
    if is_inventory and op == "all_of":
        return Clause(name, predicate, value=written, items=tuple(shown))
    is_kind = phrase.endswith(f"{{value}} {lexicon.label}") and phrase.startswith("is a")
    is_adjective = is_kind or (phrase == "is {value}" and not slot.is_ordered)
    return Clause(name, predicate, "", written, written if is_adjective else "", is_kind)


def _answer(lexicon: Lexicon, name: str, text: str) -> str | None:
    return parse_answer(lexicon.domain.slots[name].synonym_keys.get(key(text), text))


def _yes_or_no(lexicon: Lexicon, name: str, is_yes: bool) -> Clause:
    own = lexicon.domain.slots[name].phrase
    phrases = own if isinstance(own, dict) else {"yes": own} if own else {}
    yes = phrases.get("yes") or headings.for_yes(headings.heading(lexicon, name))
    word = "yes" if is_yes else "no"
    said = Clause(name, yes if is_yes else phrases.get("no") or negated(yes), value=word)
    is_adjective = re.fullmatch(r"is [\w-]+", said.predicate) and yes != "is available"
    return replace(said, adjective=said.predicate[3:]) if is_adjective else said


def _attribute(lexicon: Lexicon, name: str, text: str, is_negated: bool) -> Clause:
    label, kind = headings.heading(lexicon, name), lexicon.domain.slots[name].type
    subject = label if headings.is_noun(label) else f"“{label}” entry"
    verb = "are" if headings.is_plural(subject) else "is"
    if kind in ("price", "number") and not re.search(r"\d|^\[", text) and text.lower() != "free":
        text = f"“{text}”"
    return Clause(name, f"{verb}{' not' * is_negated} {text}", subject, text)


def _compared(op: str, said: Sequence[str], bounds: Mapping[str, str]) -> str:
    if op == "between":
        return f"between {listing(said)}" if said[0] != said[1] else said[0]
    return bounds.get(op, "{}").format(listing(said, "and" if op == "all_of" else "or"))


def negated(predicate: str) -> str:
    verb, _, rest = predicate.partition(" ")
    if _PERFECT.match(predicate):
        return f"has not {rest}"
    if verb == "has":
        return (
            f"has no {re.sub('^an? ', '', rest)}"
            if not re.match(r"\d|the ", rest)
            else f"does not have {rest}"
        )
    return {"is": f"is not {rest}", "can": f"cannot {rest}"}.get(
        verb, f"does not {_stem(verb)} {rest}"
    ).strip()


def of_several(predicate: str) -> str:
    """The predicate for a plural subject."""
    verb, space, rest = predicate.partition(" ")
    return {"is": "are", "has": "have"}.get(verb, _stem(verb)) + space + rest


def _stem(verb: str) -> str:
    return re.sub(
        r"(?:(?<=ss|sh|ch)|(?<=[xo]))es$|(?<!s)s$", "", re.sub(r"(?<=\w\w)ies$", "y", verb)
    )
