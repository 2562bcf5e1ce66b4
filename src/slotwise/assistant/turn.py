"""One turn: track, query, act, respond, check, fill. Chat and evaluation both run it.

A turn is a generator of decode requests, so that the turns of many conversations can share
the engine's batches.
"""

import time
from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from slotwise.assistant.reply import Reply, Trace
from slotwise.assistant.understanding import understand
from slotwise.core.move import Move
from slotwise.core.state import State, as_json
from slotwise.core.template import placeholders
from slotwise.core.text import words
from slotwise.engines.decoding import Decode, Engine, Memories, Output
from slotwise.grounding.act import Actor
from slotwise.grounding.check import refusal
from slotwise.grounding.context import Context, Utterance, after_reply, ground, read_utterance
from slotwise.grounding.facts import Facts
from slotwise.grounding.fill import fill
from slotwise.grounding.lexicon import Lexicons
from slotwise.grounding.plain import GO_ON, is_for_plain_words, plain_template
from slotwise.recipes.base import Draft, Lookup, Outcome, Recipe, View

CANDIDATES = 4


@dataclass(frozen=True)
class TurnResult:
    reply: Reply
    before: Context
    utterance: Utterance | None
    """`None` if the user said nothing."""
    state: State
    facts: Facts

    def context(self, said_instead: str | None = None) -> Context:
        """The next turn's context: after our reply, or after the one that a corpus recorded."""
        if self.utterance is None:
            return self.before
        text, template = self.reply.text, self.reply.template if said_instead is None else None
        text = text if said_instead is None else said_instead
        return after_reply(self.before, self.utterance, self.state, self.facts, text, template)


Steps = Generator[Sequence[Decode], Sequence[Output], TurnResult]


def take_turn(
    recipe: Recipe, lexicons: Lexicons, actor: Actor, context: Context, user: str, key: str
) -> Steps:
    started = time.perf_counter()
    state, facts, draft = context.state, Facts(Move(context.domain)), Draft()
    utterance = read_utterance(user, lexicons) if words(user) else None
    if utterance:
        prediction = recipe.predict(View.of(context, utterance, lexicons))
        answer: Any = None
        while True:
            try:
                step = prediction.send(answer)
            except StopIteration as finished:
                draft = finished.value
                break
            if isinstance(step, Lookup):
                change, move = understand(step, user, utterance, context, lexicons, recipe)
                state, facts = ground(context, utterance, change, move, lexicons)
                context, state, facts = actor.act(context, state, facts, change, user, key)
                answer = Outcome.of(facts, wants_reply=not is_for_plain_words(facts))
            else:
                answer = (yield step) if step else []

    refused: list[tuple[str, str]] = []
    written = None
    if draft.reply and not is_for_plain_words(facts):
        request, output = draft.reply
        written = _first_acceptable([output], recipe, facts, refused)
        if written is None:
            others = yield [replace(request, alternative=rank) for rank in range(1, CANDIDATES)]
            written = _first_acceptable(others, recipe, facts, refused)
    template = written or (plain_template(facts, lexicons) if utterance else GO_ON)

    reply = Reply(
        text=fill(template, facts),
        state=as_json(state),
        intent=draft.intent,
        domain=facts.move.domain,
        matches=facts.matches,
        rows=[dict(row.values) for row in facts.rows_shown(placeholders(template))],
        booking=facts.booking.record if facts.booking else None,
        template=template,
        fallback=not (written or facts.booking or facts.answer),
        ms=round((time.perf_counter() - started) * 1000, 1),
        trace=Trace(
            query=as_json({"": facts.constraints})[""],
            requests=facts.move.requests,
            action=facts.move.action,
            acts=tuple(f"{act.act}({', '.join(act.slots)})" for act in draft.acts),
            refused=tuple(refused),
        ),
    )
    return TurnResult(reply, context, utterance, state, facts)


def _first_acceptable(
    outputs: Sequence[Output], recipe: Recipe, facts: Facts, refused: list[tuple[str, str]]
) -> str | None:
    for output in outputs:
        template = recipe.template(output.text)
        reason = refusal(template, facts) if output.is_whole else "does not end"
        if reason is None:
            return template
        refused.append((template, reason))
    return None


def run_turns(engine: Engine, turns: Sequence[Steps]) -> list[TurnResult]:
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
