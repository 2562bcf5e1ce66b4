"""Code's own reply: the points of a decision in words, with its cards and suggestions."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from slotwise.core.move import Move
from slotwise.core.schema import Schema
from slotwise.core.state import Comparison
from slotwise.core.template import COUNT, Placeholder, substitute
from slotwise.core.text import listing
from slotwise.dialogue import points as p
from slotwise.dialogue.context import Context
from slotwise.dialogue.decide import Decision, schema_of
from slotwise.dialogue.facts import Facts
from slotwise.english.words import article, plural
from slotwise.replying import headings
from slotwise.replying.booking import word
from slotwise.replying.clauses import clause, of_several
from slotwise.replying.extras import card, suggestions
from slotwise.replying.repair import placeholder_statements
from slotwise.replying.rows import RowWriter
from slotwise.replying.searches import labels, things
from slotwise.replying.sentences import catalogue, say
from slotwise.replying.values import cell_text
from slotwise.tables.lexicon import Lexicons
from slotwise.tables.table import MATCH_CAP

_MOST_SLOTS_NAMED = 5
_INTRODUCTIONS = ("greeting", "help", "on_topic", "which_kind")


@dataclass(frozen=True)
class Worded:
    text: str
    template: str
    """`text` with placeholders for the values of the turn's `Facts`."""
    rows: list[dict[str, str]]
    """Those that it speaks of."""
    cards: list[dict[str, Any]]
    suggestions: list[str]
    before_step: str
    """`text` without the booking form's part."""


def compose(decision: Decision, lexicons: Lexicons) -> Worded:
    schema, facts = schema_of(lexicons), decision.facts
    said = _joined([_words(one, lexicons, None) for one in decision.points])
    template = _joined([_words(one, lexicons, facts) for one in decision.points])
    spoken = [(one.domain, row) for one in decision.points for row in one.rows]
    text = said
    if step := decision.step:
        ending, values = word(step, schema)
        ending = _joined([ending, *_outside_facts(facts, values)])
        text = _joined([said, substitute(ending, lambda one: values.get(one.slot, str(one)))])
        template = _joined([template, ending])
        spoken += [(step.about.domain or facts.move.domain, row) for row in step.rows]
    rows = [(lexicons[name], row) for name, row in dict.fromkeys(spoken) if name]
    cards = [card(lexicon, row) for lexicon, row in rows]
    return Worded(
        text,
        template,
        [dict(row.values) for _, row in rows],
        cards,
        suggestions(decision, lexicons),
        said,
    )


def greeting(lexicons: Lexicons) -> Worded:
    """What opens a conversation."""
    return compose(Decision(Context(), Facts(Move()), (p.Note("greeting"),)), lexicons)


def _outside_facts(facts: Facts, values: Mapping[str, str]) -> list[str]:
    """What only the service behind a booking can tell, such as a taxi's number."""
    told = [Placeholder("booking", slot) for slot in facts.outside_slots if slot in values]
    return placeholder_statements(told, facts) if facts.is_booked else []


def _joined(parts: Sequence[str]) -> str:
    return re.sub(r" ?\n ?", "\n", " ".join(filter(None, parts))).strip()


def _words(point: p.Point, lexicons: Lexicons, facts: Facts | None) -> str:
    """With `facts`, their values are written as placeholders."""
    schema, lexicon = schema_of(lexicons), lexicons.get(point.domain or "")
    if isinstance(point, p.WhichWish):
        wanted = [things(lexicons[one.domain], one.wishes, 1) for one in point.options]
        return say(schema, "ask_which_wish", either=listing([_a(one) for one in wanted], "or"))
    if isinstance(point, p.Note) and point.sentence in _INTRODUCTIONS:
        return _introduction(point.sentence, schema, lexicons)
    if lexicon is None:
        assert isinstance(point, p.Note)
        return say(schema, point.sentence, words=point.words)
    is_own = facts is not None and facts.lexicon is lexicon
    writer = RowWriter(lexicon, facts.rows if facts and is_own else ())
    match point:
        case p.Offer(is_named, is_full):
            return writer.offer(point.rows[0], point.slots, is_named, is_full)
        case p.Tell(verdict, is_named):
            opening = {True: "yes_it_is", False: "no_it_is_not", None: ""}[verdict]
            return writer.tell(point.rows[0], point.slots, is_named, opening)
        case p.Listing():
            return writer.listing(point.rows, point.slots)
        case p.Values():
            return _values(point, writer)
        case p.Rank():
            return _rank(point, writer)
        case p.WhichValue():
            return _which_value(point, writer)
    assert isinstance(point, p.Note)
    return _note(point, writer, bool(facts and is_own and facts.matches == point.matches))


def _note(point: p.Note, writer: RowWriter, is_count_known: bool) -> str:
    rows, noun, matches = point.rows, writer.lexicon.label, point.matches
    count = f"at least {matches:,}" if matches == MATCH_CAP else f"{matches:,}"
    count = count if matches else "no"
    fields = {
        "words": lambda: point.words,
        "noun": lambda: noun,
        "nouns": lambda: plural(noun),
        "count": lambda: str(COUNT) if is_count_known else count,
        "shown": lambda: str(len(rows)),
        "things": lambda: _searched(point, writer, matches),
        "labels": lambda: labels(writer.lexicon, point.slots),
        "flexible": lambda: _flexible(point, writer),
        "it": lambda: writer.it(rows[0]),
        "name": lambda: writer.title(rows[0]),
        "names": lambda: listing([writer.title(row) for row in rows]),
        "either": lambda: listing([writer.name(row) for row in rows], "or"),
    }
    return writer.say(
        point.sentence, **{one: fields[one]() for one in catalogue()[point.sentence].fields}
    )


def _searched(point: p.Point, writer: RowWriter, count: int = 2) -> str:
    said = things(writer.lexicon, point.wishes, count)
    return writer.say("free_things", things=said) if point.is_of_the_free else said


def _flexible(point: p.Note, writer: RowWriter) -> str:
    """A wish is named by its slot, unless that is no noun: "it doesn't have to be electric"."""
    lexicon = writer.lexicon
    if len(point.dropped) == len(point.slots) == 1:
        ((slot, value),) = point.dropped.items()
        said, label = clause(lexicon, slot, value, is_wish=True), headings.heading(lexicon, slot)
        is_feature = lexicon.domain.slots[slot].type == "yesno"
        is_plain = not (said.subject or re.search(r"\bno(?:t)?\b", said.predicate))
        if is_plain and (is_feature or not headings.is_noun(label)):
            it = f"the {lexicon.label}" if headings.is_of_people(lexicon) else "it"
            phrase = re.sub("^are ", "be ", of_several(said.predicate))
            if not phrase.startswith("can "):
                return writer.say("need_not", it=it, phrase=phrase)
    return writer.say("flexible_about", labels=labels(lexicon, point.slots))


def _introduction(sentence: str, schema: Schema, lexicons: Lexicons) -> str:
    if not lexicons:
        return say(schema, "only_intents")
    abilities = []
    for one in lexicons.values():
        slots = [slot for slot in one.domain.searchable if slot != one.domain.name_slot]
        slots = [slot for slot in slots if headings.is_noun(headings.heading(one, slot))]
        if slots and one.table is not None and len(lexicons) < 3:
            by = labels(one, slots[:_MOST_SLOTS_NAMED], "or", "")
            abilities.append(say(schema, "can_search", nouns=plural(one.label), labels=by))
    abilities.append(say(schema, "can_browse"))
    if any(one.domain.booking_slots for one in lexicons.values()):
        abilities.append(say(schema, "can_book"))
    offers = listing([_a(one.label) for one in lexicons.values()], "or")
    return say(schema, sentence, offers=offers, abilities=" ".join(abilities))


def _values(point: p.Values, writer: RowWriter) -> str:
    lexicon, (slot,) = writer.lexicon, point.slots
    label, searched = headings.heading(lexicon, slot), things(lexicon, point.wishes)
    if point.is_range:
        span = clause(lexicon, slot, Comparison(op="between", value=point.values))
        if span.subject:
            return writer.say("range_of", things=searched, label=span.subject, range=span.predicate)
        return writer.say("range", things=searched, range=of_several(span.predicate))
    label = label if headings.is_noun(label) else f"“{label}” entry"
    several = label if headings.is_plural(label) else plural(label)
    texts = listing(_spoken(point.values, slot, writer))
    sentence = "values_some" if point.matches > len(point.values) else "values"
    fields = {"things": searched, "label": label, "labels": several, "count": point.matches}
    return writer.say("values_one" if point.matches == 1 else sentence, values=texts, **fields)


def _rank(point: p.Rank, writer: RowWriter) -> str:
    end, slot = point.order
    superlative, comparative = headings.for_order(writer.lexicon, slot)[end == "highest" :: 2]
    return writer.say(
        "beyond" if point.matches == 2 else point.standing,
        name=writer.title(point.rows[0]),
        things=_searched(point, writer),
        superlative=superlative,
        comparative=comparative,
    )


def _which_value(point: p.WhichValue, writer: RowWriter) -> str:
    (name,), lexicon = point.slots, writer.lexicon
    slot, label = lexicon.domain.slots[name], labels(writer.lexicon, [name], the="")
    if slot.type == "yesno":
        return slot.question or writer.say(
            "ask_yes_no", thing=_a(things(writer.lexicon, {name: "yes"}, 1))
        )
    values = _spoken(point.values, name, writer)
    if slot.question:
        return writer.say("ask_slot_own", question=slot.question, values=listing(values))
    if point.matches > len(values) or len(values) == 1:
        return writer.say("ask_slot_some", label=label, values=listing(values))
    either = clause(lexicon, name, Comparison(op="any_of", value=point.values), is_wish=True)
    if not (either.subject or headings.is_noun(headings.heading(lexicon, name))):
        return writer.say("ask_slot_phrased", thing=_a(lexicon.label), phrase=either.predicate)
    return writer.say("ask_slot", label=label, values=listing(values, "or"))


def _spoken(values: Sequence[str], slot: str, writer: RowWriter) -> list[str]:
    lexicon = writer.lexicon
    return [headings.in_a_sentence(lexicon, slot, cell_text(lexicon, slot, one)) for one in values]


def _a(noun: str) -> str:
    return f"{article(noun)} {noun}"
