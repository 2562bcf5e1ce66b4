"""All that a rule may hold a command against: the message, and what was said before it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from slotwise.core import commands as c
from slotwise.core.scene import Scene
from slotwise.core.state import DONTCARE, Value, operands
from slotwise.core.text import key, locate, words
from slotwise.dialogue.context import Context
from slotwise.english.acts import plain_acts
from slotwise.english.degrees import degrees
from slotwise.english.negation import Polarity, polarity
from slotwise.english.spans import Days, Span
from slotwise.english.words import COMMON_WORDS, stem
from slotwise.meaning.acts import is_in_the_examples
from slotwise.meaning.answers import FixedAnswers
from slotwise.meaning.values import likeness
from slotwise.model_folder.card import Learnt
from slotwise.tables.lexicon import Lexicon, Lexicons
from slotwise.understanding.asked import questions_of, slots_asked
from slotwise.understanding.reading import DomainSpan, Reading, RowSpan, SlotSpan, ValueSpan

_POINTERS = frozenset(
    ("same", "similar", "that", "there", "both", "two", "those", "these", "them", "too", "also",
     "near", "nearby", "close", "between", "booking", "reservation", "well", "first", "second")
)  # fmt: skip
PARAPHRASE = 0.3
"""The cosine at which words bear out what a model has made of them."""
_OPPOSITES: dict[Polarity, Polarity] = {
    "wanted": "refused",
    "refused": "wanted",
    "unneeded": "unneeded",
}
_SAME_TRADE, _AMONG_MANY_WORDS = 0.45, 0.4
_MOST_WORDS_COMPARED = 5
_WITH_VALUES = (c.Set, c.Give, c.Name, c.Party, c.Quantity, c.Wish, c.Ask, c.AskAbout, c.Cite)


@dataclass(frozen=True)
class Evidence:
    reading: Reading
    context: Context
    lexicons: Lexicons
    domain: str | None
    """The one that the message is about, as far as the model and the context tell."""
    learnt: Learnt = field(default_factory=Learnt)
    answers: FixedAnswers | None = None

    @property
    def text(self) -> str:
        return self.reading.text

    @property
    def scene(self) -> Scene:
        return self.context.scene

    @property
    def lexicon(self) -> Lexicon | None:
        return self.lexicons.get(self.domain or "")

    @cached_property
    def cues(self) -> c.Commands:
        return plain_acts(self.text)

    def is_farewell(self, commands: c.Commands) -> bool:
        """Whether the message thanks or takes its leave, and as far as `commands` go, no more."""
        is_said = c.remarks((*commands, *self.cues)) & {"thanks", "bye"}
        return bool(is_said) and not has_business(commands) and "?" not in self.text

    @property
    def touches_a_table(self) -> bool:
        rows = [one for one in self.reading.all(RowSpan) if one.is_exact]
        return bool(rows) or any(
            isinstance(one, ValueSpan | SlotSpan | DomainSpan) for one in self.reading.spans
        )

    @property
    def is_free_text_asked(self) -> bool:
        """Whether anything at all may be the answer, as to "any special requests?"."""
        slots = self.lexicon.domain.booking_slots if self.lexicon else {}
        return self.scene.slot in slots and slots[self.scene.slot or ""].type == "text"

    def polarity(self, span: Span) -> Polarity:
        found = polarity(self.text, span.start, span.end)
        return _OPPOSITES[found] if isinstance(span, SlotSpan) and span.is_opposite else found

    def wishes(self, domain: str) -> dict[str, Value]:
        return self.context.state.get(domain, {})

    def asked(self, domain: str) -> list[str]:
        """The slots that the last reply asked about."""
        if self.scene.slot and not self.scene.system:
            return (
                [self.scene.slot] if self.scene.slot in self.lexicons[domain].domain.slots else []
            )
        return slots_asked(self.scene.system, self.lexicons[domain], self.wishes(domain))

    def names(self, domain: str, slot: str) -> list[SlotSpan]:
        return [s for s in self.reading.all(SlotSpan) if (s.domain, s.slot) == (domain, slot)]

    def points_to(self, domain: str) -> bool:
        """Whether the message may be about `domain`: it is in focus, or something names it."""
        lexicon, reading = self.lexicons[domain], self.reading
        nouns = {one.domain for one in reading.all(DomainSpan)}
        if domain in (self.context.domain, *nouns, *reading.row_names):
            return True
        rivals = nouns or {self.context.domain} - {None}
        if not rivals or lexicon.domain_pattern.search(questions_of(self.scene.system)):
            return True
        things = [one for one in reading.spans if isinstance(one, ValueSpan | SlotSpan)]
        taken: list[Span] = [one for one in things if one.domain in rivals]
        taken += degrees(self.text)  # "too small" is about the row in view
        if any(self.lexicons[name or ""].domain.booking_slots for name in rivals):
            taken += reading.all(Days)
        has_its_own = any(
            one.domain == domain and not any(one.overlaps(x.start, x.end) for x in taken)
            for one in things
            if self._is_spelt_out(one)
            if not (nouns and reading.at(DomainSpan, *_ends(reading.clause_of(one))))
        )
        if has_its_own:
            return True
        if all(is_in_the_examples(word.key) for word in reading.spare_words):
            return False
        labels = [one.label for name, one in self.lexicons.items() if name in (domain, *rivals)]
        nearest, score = next(iter(self.likeness(labels).items()), ("", 0.0))
        return nearest == lexicon.label and score >= _SAME_TRADE

    def is_offered(self, value: str, commands: c.Commands) -> bool:
        """Whether the last reply put `value` forward, and the message takes that up."""
        if not locate(value, self.scene.system):
            return False
        is_accepted = c.has((*commands, *self.cues), c.Affirm, c.Book, c.Choose, c.ChooseOther)
        return is_accepted or bool(self.reading.keys & _POINTERS)

    def is_pointed_to(self, value: str, domain: str) -> bool:
        """Whether `value` came up earlier, and the message points back: "for the same day"."""
        others = any(one.domain != domain for one in self.reading.all(DomainSpan))
        if not (others or self.reading.keys & _POINTERS):
            return False
        is_same = bool(self.reading.keys & {"same", "similar"})
        domains = [name for name in self.lexicons if is_same or name != domain]
        return key(value) in map(key, self._earlier_values(domains))

    def booked(self, kind: str, domains: Collection[str]) -> set[str]:
        """The details of that type in the last booking, and in those under way in `domains`."""
        values = (
            self.wishes(domain).get(name)
            for domain in domains
            for name, slot in self.lexicons[domain].domain.booking_slots.items()
            if slot.type == kind
        )
        last = self.context.booking.last_details.get(kind)
        return {one for one in (last, *values) if isinstance(one, str) and one != DONTCARE}

    def is_taught(self, wish: c.Set) -> bool:
        """Whether an owner's correction has tied words of this message to `wish`."""
        return any(
            (one.domain, one.slot) == (wish.domain, wish.slot)
            and key(one.value) in map(key, operands(wish.value))
            and not self.reading.keys.isdisjoint(one.words)
            for one in self.learnt.taught
        )

    def likeness(self, values: Collection[str]) -> dict[str, float]:
        """How near each of `values` is to the words that nothing else accounts for."""
        spare = [word.key for word in self.reading.spare_words if word.key.isalpha()]
        longest = sorted(dict.fromkeys(spare), key=len, reverse=True)[:_MOST_WORDS_COMPARED]
        return likeness([*longest, " ".join(spare)] if spare else [], list(values))

    def rewords(self, domain: str, slot: str, least: float = PARAPHRASE) -> bool:
        """Whether the message may speak of `slot` in other words: "our collie" of "pets"."""
        called = self.lexicons[domain].domain.slot_wordings(slot)
        stems = {stem(w.key) for text in called for w in words(text) if w.key not in COMMON_WORDS}
        if stems & {stem(word.key) for word in self.reading.spare_words}:
            return True
        # Among many words, one is near anything by chance.
        least = max(least, _AMONG_MANY_WORDS) if self.reading.spare_words[4:] else least
        return max(self.likeness(called).values(), default=0) >= least

    def _is_spelt_out(self, span: ValueSpan | SlotSpan) -> bool:
        """Whether it is a value or a feature, in the schema's own words."""
        lexicon = self.lexicons[span.domain]
        if isinstance(span, ValueSpan):
            return lexicon.known(span.slot, self.reading.said(span)) is not None
        return span.is_exact and lexicon.domain.slots[span.slot].type == "yesno"

    def _earlier_values(self, domains: list[str]) -> Iterator[str]:
        for name in domains:
            stated = self.wishes(name).values()
            yield from (one for one in stated if isinstance(one, str) and one != DONTCARE)
            for row in self.context.focus_on(name).shown[:1]:
                yield from row.values.values()


def _ends(span: Span) -> tuple[int, int]:
    return span.start, span.end


def is_used(span: Span, commands: c.Commands, reading: Reading) -> bool:
    """Whether some command already rests on the words of `span`."""
    resting = (one for one in commands if isinstance(one, _WITH_VALUES) and one.words)
    return any(locate(reading.said(span), one.words) for one in resting)


def has_business(commands: c.Commands) -> bool:
    """Whether there is more than courtesy, a yes or a no."""
    courtesies = {"hello", "thanks", "bye"}
    return bool(c.remarks(commands) - courtesies) or any(
        not isinstance(one, c.Talk | c.Affirm | c.Deny) for one in commands
    )


def is_aside(commands: c.Commands) -> bool:
    """Whether the message is about something else than rows, whatever words it shares with them."""
    return c.has(commands, c.Answer) or bool(c.remarks(commands) - {"hello", "thanks", "bye"})
