"""The one reading of a message: what is in it, and where. It does not say what is meant."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property, partial
from typing import TypeVar

from slotwise.core.scene import Scene
from slotwise.core.text import Word, key, locate, words
from slotwise.english.clauses import clauses
from slotwise.english.cues import is_a_landmark, tells_of_a_lack
from slotwise.english.scan import scan
from slotwise.english.spans import Amount, Clause, Contact, Days, Span
from slotwise.english.words import COMMON_WORDS
from slotwise.meaning.acts import is_in_the_examples
from slotwise.tables.lexicon import Lexicon, Lexicons
from slotwise.tables.name_words import root
from slotwise.tables.ordinary_words import TALK_WORDS
from slotwise.understanding.other_words import headings_called, slips, values_called


@dataclass(frozen=True)
class DomainSpan(Span):
    """A word for one row of a domain: "lodge"."""

    domain: str


@dataclass(frozen=True)
class SlotSpan(Span):
    domain: str
    slot: str
    is_exact: bool = True
    """False for other words than the schema's."""
    is_opposite: bool = False
    """As "unfurnished" is."""


@dataclass(frozen=True)
class ValueSpan(Span):
    domain: str
    slot: str
    value: str
    is_exact: bool = True


@dataclass(frozen=True)
class RowSpan(Span):
    domain: str
    name: str
    is_exact: bool = True
    """False for a part of a name, or a misspelt one."""


Found = TypeVar("Found", bound=Span)


@dataclass(frozen=True)
class Reading:
    text: str = ""
    today: date = field(default_factory=date.today)
    spans: tuple[Span, ...] = ()
    """In order. Those of different domains or kinds may overlap."""

    def all(self, kind: type[Found]) -> list[Found]:
        return [one for one in self.spans if isinstance(one, kind)]

    def at(self, kind: type[Found], start: int, end: int) -> list[Found]:
        return [one for one in self.all(kind) if one.overlaps(start, end)]

    def said(self, span: Span) -> str:
        return self.text[span.start : span.end]

    def find(self, text: str) -> Span | None:
        """Where the message has the words of `text`."""
        found = locate(text, self.text)
        return Span(start=found[0], end=found[1]) if found else None

    def clause_of(self, span: Span) -> Clause:
        whole = Clause(start=0, end=len(self.text))
        return next((one for one in self.clauses if one.overlaps(span.start, span.end)), whole)

    def only_supposes(self, span: Span) -> bool:
        """Whether its clause asks, states a lack or begins with "if". "As long as" demands."""
        clause = self.clause_of(span)
        is_demand = "long as" in self.said(clause).lower()
        is_a_fact = tells_of_a_lack(self.text[clause.start : span.start])
        return is_a_fact or clause.is_question or (clause.is_condition and not is_demand)

    @property
    def row_names(self) -> dict[str, str]:
        """Domain → the last of its rows that is named by more than one loose word."""
        rows = [one for one in self.all(RowSpan) if not is_a_landmark(self.text, one.start)]
        return {x.domain: x.name for x in rows if x.is_exact or len(words(self.said(x))) > 1}

    @cached_property
    def keys(self) -> set[str]:
        return {word.key for word in words(self.text)}

    @cached_property
    def clauses(self) -> list[Clause]:
        return clauses(self.text)

    @cached_property
    def spare_words(self) -> list[Word]:
        """The telling words that no span accounts for, which may be other words for a value."""
        return self.words_beside(self.spans)

    @cached_property
    def telling_words(self) -> list[Word]:
        """The spare words that could name something which a row has."""
        return [word for word in self.spare_words if root(word.key) not in TALK_WORDS]

    def spare_word_after(self, end: int) -> Word | None:
        return next((word for word in self.spare_words if word.start == end + 1), None)

    def words_beside(self, spans: Iterable[Span]) -> list[Word]:
        taken = list(spans)
        return [
            word
            for word in words(self.text)
            if word.key not in COMMON_WORDS
            if not any(one.overlaps(word.start, word.end) for one in taken)
        ]


def read(
    text: str,
    lexicons: Lexicons,
    today: date,
    domain: str | None = None,
    scene: Scene | None = None,
    near: date | None = None,
) -> Reading:
    """`domain` is the one in focus, and `near` the day of the booking under discussion.

    If `today` has a time of day, "in an hour" is a time wherever one is booked.
    """
    now, today = today, today.date() if isinstance(today, datetime) else today
    lexicon = lexicons.get(domain or "") or next(iter(lexicons.values()), None)
    slots = lexicon.domain.slots if lexicon else {}
    asked = slots.get(scene.slot or "") if scene else None
    orders = [slot.date_order for slot in slots.values() if slot.use == "book"]
    dates = [name for name, slot in slots.items() if (slot.use, slot.type) == ("book", "date")]
    named = [span for one in lexicons.values() for span in _table_spans(text, one)]
    measure = partial(
        scan,
        text,
        now if any((one.use, one.type) == ("book", "time") for one in slots.values()) else today,
        date_order=next(filter(None, orders), lexicon.schema.date_style if lexicon else None),
        near=near,
        after=near if scene and scene.slot in dates[1:] else None,
        expecting=asked.type if asked else None,
    )
    # The 2027 of "9 March 2027" is no short name for Room 2027.
    if numbers := [x for x in named if isinstance(x, RowSpan) and text[x.start : x.end].isdigit()]:
        days = [one for one in measure() if isinstance(one, Days)]
        named = [x for x in named if not (x in numbers and any(_is_in(x, day) for day in days))]
    measured = measure(masked=[(x.start, x.end) for x in named if _is_whole_name(x, text)])
    named += [
        span for one in lexicons.values() for span in _in_other_words(text, one, named, measured)
    ]
    # Nothing in "Emma Woods" or "lake@example.com" is about the table.
    contacts = [one for one in measured if isinstance(one, Contact)]
    kept = [
        span
        for span in named
        if not any(one.overlaps(span.start, span.end) for one in contacts if _is_in(span, one))
        if not any(_hides(other, span) for other in named)
    ]
    return Reading(text, today, tuple(sorted([*kept, *measured], key=lambda one: one.start)))


def _table_spans(text: str, lexicon: Lexicon) -> Iterator[Span]:
    name, domain = lexicon.name, lexicon.domain
    for one in lexicon.mentions(text, freely=True):
        is_exact = one.is_exact
        if one.slot == domain.name_slot:
            said = text[one.start : one.end]
            # "A bit steep" is no slip for the Firefly Step.
            if is_exact or locate(said, one.value) or not is_in_the_examples(said.lower()):
                yield RowSpan(name, one.value, is_exact, start=one.start, end=one.end)
        elif one.slot in domain.searchable:
            # A station is a value of both ends of a trip.
            for slot, kind in domain.searchable.items():
                is_shared = kind.type == "category" and lexicon.known(slot, one.value)
                if slot == one.slot or is_shared:
                    yield ValueSpan(name, slot, one.value, is_exact, start=one.start, end=one.end)
    for slot, pattern in lexicon.slot_patterns.items():
        for found in pattern.finditer(text):
            yield SlotSpan(name, slot, start=found.start(), end=found.end())
    for found in lexicon.domain_pattern.finditer(text):
        yield DomainSpan(name, start=found.start(), end=found.end())


def _in_other_words(
    text: str, lexicon: Lexicon, named: Sequence[Span], measured: Sequence[Span]
) -> Iterator[Span]:
    """Only where the words have no plainer reading. "Two baths" is an amount as well."""
    plain = [one for one in named if not isinstance(one, RowSpan) or _is_whole_name(one, text)]
    plain += [one for one in measured if not isinstance(one, Amount) or one.dimension]
    spans: list[Span] = [
        SlotSpan(lexicon.name, slot, False, is_opposite, start=start, end=end)
        for slot, start, end, is_opposite in headings_called(text, lexicon)
    ]
    spans += [
        ValueSpan(lexicon.name, slot, value, start=start, end=end)
        for slot, value, start, end in values_called(text, lexicon)
    ]
    spans += [
        ValueSpan(lexicon.name, slot, value, start=start, end=end)
        if value
        else SlotSpan(lexicon.name, slot, False, start=start, end=end)
        for slot, value, start, end in slips(text, lexicon)
        if not any(one.overlaps(start, end) for one in spans)
    ]
    for span in spans:
        if all(_is_longer(span, one) for one in plain if one.overlaps(span.start, span.end)):
            yield span


def _is_whole_name(span: Span, text: str) -> bool:
    return (
        isinstance(span, RowSpan)
        and key(text[span.start : span.end]) in key(span.name)
        and (span.is_exact or len(words(text[span.start : span.end])) > 1)
    )


def _is_in(inner: Span, outer: Span) -> bool:
    return outer.start <= inner.start and inner.end <= outer.end


def _is_longer(outer: Span, inner: Span) -> bool:
    return _is_in(inner, outer) and outer.end - outer.start > inner.end - inner.start


def _hides(other: Span, span: Span) -> bool:
    """A longer span hides the words in it, and any plain reading hides a loose name."""
    if isinstance(span, RowSpan) and not span.is_exact and not isinstance(other, RowSpan):
        return _is_in(span, other)
    is_kept = isinstance(other, DomainSpan) or isinstance(span, DomainSpan | RowSpan)
    is_whole = isinstance(other, RowSpan | ValueSpan) or type(other) is type(span)
    return _is_longer(other, span) and (is_whole or not is_kept)
