"""One turn: track, query, act, respond, check, fill. Chat and evaluation both run it.

A turn is a generator of decode requests, so that the turns of many conversations can share
the engine's batches.
"""

import time
from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from slotwise.assistant.paper_protocol import as_written, ground_as_predicted, unconstrained
from slotwise.assistant.reply import Reply, Trace
from slotwise.assistant.understanding import understand
from slotwise.core.move import Move
from slotwise.core.schema import GENERAL
from slotwise.core.state import State, as_json
from slotwise.core.template import placeholders
from slotwise.core.text import words
from slotwise.dialogue.act import Actor, Bystander
from slotwise.dialogue.booked import for_the_model
from slotwise.dialogue.context import (
    Context,
    Said,
    Utterance,
    after_reply,
    ground,
    read_utterance,
    with_template,
)
from slotwise.dialogue.facts import Facts
from slotwise.dialogue.stand_in import StandIn
from slotwise.engines.decoding import Decode, Decoder, Memories, Output
from slotwise.labelling.delexicalise import delexicalise
from slotwise.recipes.base import Draft, Lookup, Outcome, Recipe, View
from slotwise.replying.check import refusal
from slotwise.replying.fill import fill
from slotwise.replying.naming import with_name_due
from slotwise.replying.plain import GO_ON, is_for_plain_words, plain_template
from slotwise.replying.repair import repairs
from slotwise.replying.sources import with_sources
from slotwise.tables.lexicon import Lexicons

CANDIDATES = 4
OUT_OF_SCOPE = "out_of_scope"


class Message(NamedTuple):
    context: Context
    text: str
    key: str
    """Unique to the conversation and the turn."""
    actor: Actor | StandIn | Bystander
    oracle_domain: str | None = None
    """The gold domain of the turn, which only `evaluate --oracle domain` gives."""
    wants_reply: bool = True


@dataclass(frozen=True)
class Policy:
    """What stands between the model and the reply."""

    is_checked: bool = True
    """False for the papers' protocol: no grammar, no mending of the state and no check."""
    intent_threshold: float = 0.0


@dataclass(frozen=True)
class TurnResult:
    reply: Reply
    before: Context
    utterance: Utterance | None
    """`None` if the user said nothing."""
    state: State
    facts: Facts
    keeps_templates: bool = False

    def context(self, said_instead: str | None = None) -> Context:
        """The next turn's context: after our reply, or after the one that a corpus recorded."""
        if self.utterance is None:
            return self.before
        text, template = self.reply.text, self.reply.template if said_instead is None else None
        text = text if said_instead is None else said_instead
        after = after_reply(self.before, self.utterance, self.state, self.facts, text, template)
        if not self.keeps_templates:
            return after
        return with_template(
            after, Said(after.domain, template or delexicalise(text, self.facts)[0])
        )


Steps = Generator[Sequence[Decode], Sequence[Output], TurnResult]


def take_turn(recipe: Recipe, lexicons: Lexicons, policy: Policy, message: Message) -> Steps:
    started, context = time.perf_counter(), message.context
    state, facts, draft = context.state, Facts(Move(context.domain)), Draft()
    utterance = read_utterance(message.text, lexicons) if words(message.text) else None
    if utterance:
        prediction = recipe.predict(View.of(context, utterance, lexicons))
        answer: Any = None
        while True:
            try:
                step = prediction.send(answer)
            except StopIteration as finished:
                draft = finished.value
                break
            if not isinstance(step, Lookup):
                requests = step if policy.is_checked else list(map(unconstrained, step))
                answer = (yield requests) if requests else []
            elif policy.is_checked:
                context, state, facts = _query_and_act(step, message, utterance, recipe, lexicons)
                answer = Outcome.of(facts, message.wants_reply and not is_for_plain_words(facts))
            else:
                state, facts = ground_as_predicted(
                    step, utterance, context, lexicons, message.oracle_domain
                )
                answer = Outcome.of(facts)

    refused: list[tuple[str, str]] = []
    written = None
    if draft.reply and not policy.is_checked:
        written = _template(draft.reply[1], recipe, facts)
    elif draft.reply and message.wants_reply and not is_for_plain_words(facts):
        request, output = draft.reply
        written = yield from _first_acceptable(request, output, recipe, facts, refused)
    template = written
    if template is None:
        template = plain_template(facts, lexicons) if utterance else GO_ON

    used = [one for one in placeholders(template) if one.row < len(facts.rows)]
    reply = Reply(
        text=fill(template, facts) if policy.is_checked else as_written(template, facts),
        state=as_json(state),
        intent=_intent(draft, policy.intent_threshold),
        intent_ranking=[
            {"name": name, "confidence": round(confidence, 4)}
            for name, confidence in draft.intents
            if confidence is not None
        ],
        domain=facts.move.domain,
        matches=facts.matches,
        rows=[dict(row.values) for row in facts.rows_shown(used)],
        booking=facts.booking.record if facts.booking else None,
        template=template,
        fallback=not (written is not None or facts.booking or facts.answer),
        ms=round((time.perf_counter() - started) * 1000, 1),
        trace=Trace(
            query=as_json({"": facts.constraints})[""],
            requests=facts.move.requests,
            action=facts.move.action,
            acts=tuple(f"{act.act}({', '.join(act.slots)})" for act in draft.acts),
            refused=tuple(refused),
        ),
    )
    return TurnResult(reply, context, utterance, state, facts, recipe.reads_templates)


def _query_and_act(
    lookup: Lookup, message: Message, utterance: Utterance, recipe: Recipe, lexicons: Lexicons
) -> tuple[Context, State, Facts]:
    context, user = message.context, message.text
    change, move = understand(lookup, user, utterance, context, lexicons, recipe)
    if message.oracle_domain not in (None, GENERAL, move.domain):
        move = Move(message.oracle_domain)
    state, facts = ground(context, utterance, change, move, lexicons)
    context, state, facts = message.actor.act(context, state, facts, change, user, message.key)
    facts = for_the_model(facts) if recipe.learnt.words_bookings else facts
    return context, state, with_name_due(facts) if recipe.learnt.names_rows else facts


def _intent(draft: Draft, threshold: float) -> str | None:
    if not draft.intents:
        return None
    name, confidence = draft.intents[0]
    return OUT_OF_SCOPE if confidence is not None and confidence < threshold else name


def _template(output: Output, recipe: Recipe, facts: Facts) -> str:
    return with_sources(recipe.template(output.text, facts.move.domain), facts)


def _first_acceptable(
    request: Decode, output: Output, recipe: Recipe, facts: Facts, refused: list[tuple[str, str]]
) -> Generator[Sequence[Decode], Sequence[Output], str | None]:
    for rank in range(CANDIDATES):
        if rank:
            (output,) = yield [replace(request, alternative=rank)]
        template = _template(output, recipe, facts)
        reason = refusal(template, facts) if output.is_whole else "does not end"
        if reason is None:
            return template
        refused.append((template, reason))
        for repaired in repairs(template, output.is_whole, facts):
            if refusal(repaired, facts) is None:
                return repaired
    return None


def run_turns(engine: Decoder, turns: Sequence[Steps]) -> list[TurnResult]:
    """Run turns side by side, decoding all their requests of each round together."""
    results: dict[int, TurnResult] = {}
    memories: Memories = {}
    answers: dict[int, Any] = dict.fromkeys(range(len(turns)))
    while answers:
        asked = {}
        for at, answer in answers.items():
            try:
                asked[at] = turns[at].send(answer)
            except StopIteration as finished:
                results[at] = finished.value
        outputs = iter(engine.decode([one for some in asked.values() for one in some], memories))
        answers = {at: [next(outputs) for _ in some] for at, some in asked.items()}
    return [results[at] for at in range(len(turns))]
