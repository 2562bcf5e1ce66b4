"""OPAL (Chen et al., 2023): the ontology and the history in, one sequence out.

    source   restaurant food: <mask>; restaurant area: <mask>
             <sos_context> user: any thai? <eos_context>
    output   restaurant food: thai <eos_b> [db_2] <sos_r> try [value_name]. <eos_r>

Decoding pauses at `<eos_b>`, and goes on once it has been fed the DB token. The paper fixes what
is in the sequence and in which order; the punctuation and the markers are ours.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property

from slotwise.core.grammar import one_of
from slotwise.core.state import State
from slotwise.core.text import fold
from slotwise.dialogue.context import Exchange
from slotwise.engines.decoding import Decode, Output
from slotwise.recipes.base import (
    Draft,
    Example,
    Framing,
    Labels,
    Lookup,
    Outcome,
    Prediction,
    Target,
    View,
)
from slotwise.recipes.intents import as_words, intent_texts, ranked, text_of
from slotwise.research.recipes.paper_layout import PaperLayout, in_order_filled

_MOST_STATE_TOKENS = 160


def transcript(history: Iterable[Exchange], user: str) -> str:
    return " ".join(
        [*(f"user: {one.user} system: {one.system}" for one in history), f"user: {user}"]
    )


def relation_text(subject: str, relation: str) -> str:
    return f"{subject} {relation}".replace("_", " ")


def masked_source(relations: Iterable[str], context: str) -> str:
    ontology = "; ".join(f"{relation}: <mask>" for relation in relations)
    return f"{ontology} <sos_context> {context} <eos_context>".strip()


class Opal(PaperLayout):
    default_base = "facebook/bart-base"
    tasks = ("intent", "state", "response")
    framing = Framing(
        openers=("<mask>", "<sos_context>", "<sos_r>", "<sos_d>"),
        closers=("<eos_context>", "<eos_b>", "<eos_r>", "<eos_d>"),
        history=("<sos_context>", "<eos_context>"),
    )

    def examples(self, view: View, labels: Labels) -> Iterable[Example]:
        targets, state = [], ""
        if labels.state is not None:
            state = self._state_text(in_order_filled(view.state, labels.state))
            targets.append(Target("", state, stop="<eos_b>"))
        if labels.template is not None:
            text = self.reply_text(labels.template, labels.outcome.move.domain)
            prefix = self._reply_prefix(state, labels.outcome)
            targets.append(Target(prefix, text, labels.reply_weight, "<eos_r>"))
        if labels.intent is not None:
            targets.append(Target("<sos_d>", text_of(labels.intent, self._intents), stop="<eos_d>"))
        return [Example(self._source(view), tuple(targets))] if targets else []

    def predict(self, view: View) -> Prediction:
        source = self._source(view)
        requests = self.learnt_only(
            state=Decode(source, "", self._state_grammar, "<eos_b>", _MOST_STATE_TOKENS),
            intent=Decode(source, "<sos_d>", stop="<eos_d>", choices=tuple(self._intents)),
        )
        outputs: dict[str, Output] = dict(zip(requests, (yield [*requests.values()]), strict=True))
        intents = ranked(outputs.get("intent"), self._intents)
        state = self.without_markers(outputs["state"].text) if "state" in outputs else ""

        outcome: Outcome = yield (
            self.lookup(view, self._parse_state(state)) if "state" in outputs else Lookup()
        )
        if not outcome.wants_reply or "response" not in self.learnt.tasks:
            return Draft(intents)
        prefix = self._reply_prefix(state, outcome)
        request = self.reply_request(source, prefix, [outcome.move.domain])
        (output,) = yield [request]
        return Draft(intents, reply=(request, output))

    def phrases(self) -> Iterable[str]:
        yield from (*super().phrases(), *self._intents, *self._relations, "a: b; c")

    def _source(self, view: View) -> str:
        history = self.without_markers(fold(transcript(view.history, view.user)))
        return masked_source(self._relations, history)

    def _reply_prefix(self, state: str, outcome: Outcome) -> str:
        db_token = self.db_token(outcome) if self.learnt.db_token else ""
        return " ".join(filter(None, [state, "<eos_b>", db_token, "<sos_r>"]))

    @cached_property
    def _relations(self) -> dict[str, tuple[str, str]]:
        """The text before each value → its domain and slot."""
        return {
            relation_text(domain, name): (domain, slot)
            for domain in self.schema.domains
            for name, slot in self.tracked_slots(domain).items()
        }

    @cached_property
    def _state_grammar(self) -> str:
        triple = f"{one_of(self._relations)}: [^;<]+"
        return f"(?:{triple}(?:; {triple})*)?"

    def _state_text(self, state: State) -> str:
        relation = {place: text for text, place in self._relations.items()}
        return "; ".join(
            f"{relation[domain, slot]}: {self.value_text(value)}"
            for domain, slots in state.items()
            for slot, value in slots.items()
        )

    def _parse_state(self, text: str) -> Iterator[tuple[str, str, str]]:
        for triple in text.split(";"):
            relation, _, value = (part.strip() for part in triple.partition(":"))
            if relation in self._relations:
                yield *self._relations[relation], value

    @cached_property
    def _intents(self) -> dict[str, str]:
        return intent_texts(self.learnt.intents, as_words)
