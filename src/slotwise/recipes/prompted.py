"""What the two compact recipes share: one source, encoded once, and a prompted output a task.

state:   what the user does, in the recipe's own layout
intent:  find restaurant
act one new name phone:                 inform: name, food, phone
reply one new name phone = food area:   [name] serves [=food] food. Its number is [phone].
"""

import re
from abc import abstractmethod
from bisect import bisect_left
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property

from slotwise.core.dialogue import Act
from slotwise.core.grammar import one_of
from slotwise.core.move import Move
from slotwise.core.schema import Domain
from slotwise.core.template import (
    Placeholder,
    booking_placeholders,
    domain_placeholders,
    substitute,
)
from slotwise.engines.decoding import Decode, Output
from slotwise.recipes.base import (
    Draft,
    Example,
    Labels,
    Lookup,
    Outcome,
    Prediction,
    Recipe,
    Target,
    View,
)
from slotwise.recipes.intents import as_words, intent_texts, ranked, text_of

TRACKING = "state:"
MOST_SYSTEM_CHARACTERS = 400
_MATCH_LIMITS = (0, 1, 3)
_MATCH_WORDS = ("none", "one", "few", "many")
# A reply has many right wordings, whose noise would drown the few tokens of a state.
_TRACKING_WEIGHT = 3.0
# People go on in many ways and end in one, so a greedy reply would stop short of its question.
_END_PENALTY = 0.7


class Prompted(Recipe):
    predicts_moves = True

    @abstractmethod
    def _tracking(self, view: View) -> Decode:
        """The request for what the user does. Its source serves every task."""

    @abstractmethod
    def _tracking_example(self, view: View, labels: Labels) -> tuple[str, str]:
        """The source of a labelled turn, and the text that `_lookup` reads."""

    @abstractmethod
    def _lookup(self, output: Output) -> Lookup: ...

    def examples(self, view: View, labels: Labels) -> Iterable[Example]:
        targets, outcome = [], labels.outcome
        source, text = self._tracking_example(view, labels)
        if labels.state is not None:
            targets.append(Target(TRACKING, text, _TRACKING_WEIGHT))
        if labels.intent is not None:
            targets.append(
                Target("intent:", text_of(labels.intent, self._intents), _TRACKING_WEIGHT)
            )
        if labels.acts is not None:
            targets.append(Target(self._prompt("act", outcome), _acts_text(labels.acts)))
        if labels.template is not None:
            text = substitute(labels.template, _short)
            targets.append(Target(self._prompt("reply", outcome), text, labels.reply_weight))
        return [Example(source, tuple(targets))] if targets else []

    def predict(self, view: View) -> Prediction:
        tracking = self._tracking(view)
        source = tracking.source
        requests = self.learnt_only(
            state=tracking,
            intent=Decode(source, "intent:", choices=tuple(self._intents)),
        )
        outputs: dict[str, Output] = dict(zip(requests, (yield [*requests.values()]), strict=True))
        intents = ranked(outputs.get("intent"), self._intents)

        outcome: Outcome = (
            yield self._lookup(outputs["state"]) if "state" in outputs else Lookup(move=Move())
        )
        if not outcome.wants_reply:
            return Draft(intents)
        domain = outcome.move.domain
        grammar = self._reply_grammars[domain, outcome.is_booked]
        penalty = _END_PENALTY if self.learnt.names_rows else 0.0
        requests = self.learnt_only(
            act=Decode(
                source, self._prompt("act", outcome), self._act_grammar(domain), max_tokens=32
            ),
            response=Decode(source, self._prompt("reply", outcome), grammar, end_penalty=penalty),
        )
        if not outcome.wants_acts:
            requests.pop("act", None)
        outputs = dict(zip(requests, (yield [*requests.values()]), strict=True))
        return Draft(
            intents,
            _parse_acts(outputs["act"], domain) if "act" in outputs else (),
            (requests["response"], outputs["response"]) if "response" in outputs else None,
        )

    def template(self, text: str, domain: str | None = None) -> str:
        return re.sub(r"\[[^\[\]]*\]", lambda found: self._long_forms.get(found[0], found[0]), text)

    def phrases(self) -> Iterable[str]:
        return (*self._intents, *self._long_forms, _NO_ACTS, *map(spaced, self.learnt.acts))

    @cached_property
    def _intents(self) -> dict[str, str]:
        return intent_texts(self.learnt.intents, as_words)

    def _prompt(self, task: str, outcome: Outcome) -> str:
        words = [task]
        if outcome.move.domain and len(self.schema.domains) > 1:
            words.append(spaced(outcome.move.domain))
        if outcome.is_booked:
            words.append("booked")
        elif outcome.matches is not None:
            words.append(_MATCH_WORDS[bisect_left(_MATCH_LIMITS, outcome.matches)])
            words.append("seen" if outcome.is_familiar else "new")
        words += [_short(one)[1:-1] for one in outcome.required]
        is_useful = task == "reply" and outcome.move.verb != "thanks" and not outcome.is_booked
        if is_useful and outcome.stated:
            words += ["=", *map(spaced, outcome.stated)]
        return " ".join(words) + ":"

    def _act_grammar(self, domain: str | None) -> str:
        act = one_of(map(spaced, self.learnt.acts))
        if domain:
            slot = one_of(map(spaced, self.schema.domains[domain].slots))
            act += f"(?:: {slot}(?:, {slot})*)?"
        return f"{_NO_ACTS}|{act}(?:; {act})*"

    @cached_property
    def _long_forms(self) -> dict[str, str]:
        is_booked = self.learnt.words_bookings
        return {
            _short(one): str(one)
            for domain in self.schema.domains.values()
            for one in _writable(domain, is_booked)
        }

    @cached_property
    def _reply_grammars(self) -> dict[tuple[str | None, bool], str]:
        """By domain, and by whether a booking is reported."""
        prose = r"[^\[\]]+"
        return {(None, False): prose} | {
            (name, is_booked): f"(?:{prose}+|{one_of(map(_short, _writable(domain, is_booked)))})+"
            for name, domain in self.schema.domains.items()
            for is_booked in (False, True)
        }


def _writable(domain: Domain, is_booked: bool) -> list[Placeholder]:
    return domain_placeholders(domain) + (booking_placeholders(domain) if is_booked else [])


def spaced(name: str) -> str:
    """A name as words, which a pre-trained model knows better and writes in fewer tokens."""
    return name.replace("_", " ")


def _short(placeholder: Placeholder) -> str:
    """Names start with a letter, so no slot can be mistaken for one of these marks."""
    mark = {"state": "=", "booking": "!", "count": "#"}.get(placeholder.source, "")
    return (
        f"[{mark}{f'{placeholder.row + 1} ' if placeholder.row else ''}{spaced(placeholder.slot)}]"
    )


_NO_ACTS = "-"


def _acts_text(acts: Iterable[Act]) -> str:
    items = (spaced(act.act + (f": {', '.join(act.slots)}" if act.slots else "")) for act in acts)
    return "; ".join(items) or _NO_ACTS


def _parse_acts(output: Output, domain: str | None) -> tuple[Act, ...]:
    items = [] if output.text == _NO_ACTS else output.text.split("; ")
    acts = []
    for item in items if output.is_whole else items[:-1]:
        act, *slots = (name.replace(" ", "_") for name in re.split(r"[:,] ", item))
        with suppress(ValueError):  # decoded without its grammar, it may be no name
            acts.append(Act(act=act, domain=domain, slots=tuple(slots)))
    return tuple(acts)
