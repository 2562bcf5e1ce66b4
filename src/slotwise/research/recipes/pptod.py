"""PPTOD (Su et al., 2022), with the prompts and tokens of its released code.

    source   translate dialogue to system response: <sos_context> <sos_u> any thai ? <eos_u>
             <eos_context> <sos_db> [db_2] <eos_db>
    state    <sos_b> [restaurant] food thai <eos_b>
    act      <sos_a> [restaurant] [inform] name [request] area <eos_a>
    reply    <sos_r> try [value_name] . <eos_r>
    intent   <sos_d> [find_restaurant] <eos_d>

Each task has a source of its own. In the plug-and-play recipe no task sees another's output.
"""

import re
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import groupby
from typing import Any, ClassVar

from slotwise.core.dialogue import Act
from slotwise.core.grammar import one_of
from slotwise.core.schema import GENERAL
from slotwise.core.state import State
from slotwise.core.text import fold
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
from slotwise.recipes.intents import intent_texts, ranked, text_of
from slotwise.research.recipes.paper_layout import PaperLayout, in_order_filled

_PROMPTS = {
    "state": "translate dialogue to belief state:",
    "act": "translate dialogue to dialogue action:",
    "response": "translate dialogue to system response:",
    "intent": "translate dialogue to user intent:",
}
_LETTERS = {"state": "b", "act": "a", "response": "r", "intent": "d"}
_MOST_TOKENS = {"state": 120, "act": 80, "intent": 64}
_SECTIONS = ("u", "r", "b", "a", "d", "db", "context")

Outputs = dict[str, Output]


class Pptod(PaperLayout):
    reads_templates = True
    framing = Framing(
        openers=(
            "<_PAD_>",
            *(f"<go_{letter}>" for letter in _LETTERS.values()),
            *(f"<sos_{section}>" for section in _SECTIONS),
        ),
        closers=tuple(f"<eos_{section}>" for section in _SECTIONS),
        history=("<sos_context>", "<eos_context>"),
        is_bare=True,
    )
    is_cascaded: ClassVar[bool] = False

    def examples(self, view: View, labels: Labels) -> Iterable[Example]:
        texts, outcome = {}, labels.outcome
        if labels.state is not None:
            texts["state"] = self._state_text(in_order_filled(view.state, labels.state))
        if labels.acts is not None:
            texts["act"] = self._acts_text(labels.acts)
        if labels.template is not None:
            texts["response"] = _tokenised(self.reply_text(labels.template, outcome.move.domain))
        if labels.intent is not None:
            texts["intent"] = text_of(labels.intent, self._intents)
        for task, text in texts.items():
            weight, letter = labels.reply_weight if task == "response" else 1.0, _LETTERS[task]
            target = Target(f"<sos_{letter}>", text, weight, f"<eos_{letter}>")
            yield Example(self._source(task, view, outcome, texts), (target,))

    def predict(self, view: View) -> Prediction:
        requests: dict[str, Decode] = {}
        outputs: Outputs = {}

        def run(tasks: Iterable[str], outcome: Outcome | None) -> Generator[Any, Any, None]:
            earlier = {task: output.text for task, output in outputs.items()}
            batch = {
                task: self._request(task, self._source(task, view, outcome, earlier), outcome)
                for task in tasks
                if task in self.learnt.tasks
            }
            requests.update(batch)
            outputs.update(zip(batch, (yield [*batch.values()]), strict=True))

        first, *later = self._rounds
        yield from run(first, None)
        outcome: Outcome = yield self._lookup(view, outputs.get("state"))
        has_acts = outcome.wants_acts or self.is_cascaded
        for tasks in later if outcome.wants_reply else ():
            yield from run([task for task in tasks if has_acts or task != "act"], outcome)
        return Draft(
            ranked(outputs.get("intent"), self._intents),
            self._parse_acts(outputs["act"].text) if "act" in outputs else (),
            (requests["response"], outputs["response"]) if "response" in outputs else None,
        )

    def phrases(self) -> Iterable[str]:
        yield from (*super().phrases(), *self._intents)
        yield from (f"[{name}]" for name in (GENERAL, *self.learnt.acts))

    @property
    def _rounds(self) -> Sequence[Sequence[str]]:
        """The tasks that are decoded together. The lookup follows the first round."""
        if self.is_cascaded:
            return [["state", "intent"], ["act"], ["response"]]
        if self.learnt.db_token:
            return [["state", "intent"], ["act", "response"]]
        return [["state", "intent", "act", "response"]]

    def _source(
        self, task: str, view: View, outcome: Outcome | None, earlier: Mapping[str, str]
    ) -> str:
        parts = [_PROMPTS[task], _section("context", self._history(view, task))]
        follows_state = task in ("act", "response")
        if self.is_cascaded and follows_state:
            parts.append(_section("b", earlier.get("state", "")))
        if self.learnt.db_token and follows_state and outcome:
            parts.append(_section("db", self.db_token(outcome)))
        if self.is_cascaded and task == "response" and "act" in self.learnt.tasks:
            parts.append(_section("a", earlier.get("act", "")))
        return " ".join(parts)

    def _history(self, view: View, task: str) -> str:
        def user(text: str) -> str:
            # The released intent classifiers read the user's own case and spacing.
            text = text if task == "intent" else _tokenised(fold(text))
            return _section("u", self.without_markers(text))

        turns = []
        for exchange, (domain, template) in zip(view.history, view.templates, strict=True):
            reply = _tokenised(self.reply_text(template, domain))
            turns += [user(exchange.user), _section("r", reply)]
        return " ".join([*turns, user(view.user)])

    def _request(self, task: str, source: str, outcome: Outcome | None) -> Decode:
        prefix, stop = f"<sos_{_LETTERS[task]}>", f"<eos_{_LETTERS[task]}>"
        if task == "response":
            domains = [outcome.move.domain] if outcome else list(self.schema.domains)
            return self.reply_request(source, prefix, domains)
        choices = tuple(self._intents) if task == "intent" else ()
        grammar = self._grammars.get(task)
        return Decode(source, prefix, grammar, stop, _MOST_TOKENS[task], choices=choices)

    @cached_property
    def _grammars(self) -> dict[str, str]:
        domains = self.schema.domains
        states = "|".join(
            rf"\[{name}\] {one_of(self.tracked_slots(name))} [^\[\]<]+" for name in domains
        )
        slot = one_of(sorted({name for one in domains for name in self.slot_names(one).values()}))
        act = rf" \[{one_of(self.learnt.acts)}\](?: (?:{slot}|choice|reference))*"
        return {
            "state": f"(?:{states})*",
            "act": rf"(?: ?\[{one_of([GENERAL, *domains])}\](?:{act})+)*",
        }

    def _state_text(self, state: State) -> str:
        words = []
        for domain, slots in state.items():
            names = self.slot_names(domain)
            words += [f"[{domain}]", *(f"{names[s]} {self.value_text(slots[s])}" for s in slots)]
        return " ".join(words)

    def _lookup(self, view: View, output: Output | None) -> Lookup:
        return self.lookup(view, self._parse_state(output.text)) if output else Lookup()

    def _parse_state(self, text: str) -> Iterator[tuple[str, str, str]]:
        for domain, section in re.findall(r"\[(\w+)\]([^\[]*)", self.without_markers(text)):
            slots = self.tracked_slots(domain) if domain in self.schema.domains else {}
            items: list[list[str]] = []
            words = section.split()
            for at, word in enumerate(words, start=1):
                # A slot's name is a word of the value if that value starts or ends with it.
                if word in slots and at < len(words) and (not items or items[-1][1:]):
                    items.append([slots[word]])
                elif items:
                    items[-1].append(word)
            yield from ((domain, slot, " ".join(value)) for slot, *value in items)

    def _acts_text(self, acts: Iterable[Act]) -> str:
        words = []
        for domain, some in groupby(acts, lambda act: act.domain):
            words.append(f"[{domain or GENERAL}]")
            for act in some:
                words += [f"[{act.act}]", *(self.slot_names(domain).get(s, s) for s in act.slots)]
        return " ".join(words)

    def _parse_acts(self, text: str) -> tuple[Act, ...]:
        acts, domain = [], None
        for name, rest in re.findall(r"\[([a-z][a-z_]*)\]([^\[]*)", text):
            if name == GENERAL or name in self.schema.domains:
                domain = None if name == GENERAL else name
                continue
            slots = {short: slot for slot, short in self.slot_names(domain).items()}
            named = tuple(slots.get(word, word) for word in rest.split())
            acts.append(Act(act=name, domain=domain, slots=named))
        return tuple(acts)

    @cached_property
    def _intents(self) -> dict[str, str]:
        def bracketed(intent: str) -> str:
            return "[" + (re.sub(r"[^A-Za-z0-9?#.-]+", "_", intent.strip()) or "intent") + "]"

        return intent_texts(self.learnt.intents, bracketed)


class CascadedPptod(Pptod):
    """The paper's baseline: the act sees the state, and the reply sees both."""

    is_cascaded = True


def _section(name: str, text: str) -> str:
    return " ".join(filter(None, [f"<sos_{name}>", text, f"<eos_{name}>"]))


def _tokenised(text: str) -> str:
    return re.sub(r"(?<=\S)([.,!?;]+)(?= |$)", r" \1", text)
