"""One turn: read, propose, verify, decide, reply. Chat and evaluation both run it.

A turn is a generator of decode requests, so that the turns of many conversations can share
the engine's batches.
"""

import time
from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from slotwise.assistant.model_reply import first_acceptable, template_of
from slotwise.assistant.paper_protocol import as_written, query_as_predicted, unconstrained
from slotwise.assistant.reply import Reply, trace_of
from slotwise.assistant.understanding import Understood, understand
from slotwise.core.move import Move
from slotwise.core.schema import GENERAL
from slotwise.core.state import State, as_json
from slotwise.core.template import Placeholder, bare_placeholder, placeholders, substitute
from slotwise.dialogue.base_form import Form
from slotwise.dialogue.context import Context, Said, with_previous_row, with_template
from slotwise.dialogue.decide import Decision, decide
from slotwise.dialogue.facts import Facts
from slotwise.dialogue.points import Note
from slotwise.dialogue.reporting import for_the_model
from slotwise.engines.decoding import Decode, Decoder, Memories, Output
from slotwise.labelling.delexicalise import delexicalise
from slotwise.meaning.answers import FixedAnswers
from slotwise.meaning.intents import IntentClassifier
from slotwise.recipes.base import Draft, Lookup, Outcome, Recipe, View
from slotwise.replying.compose import Worded, compose
from slotwise.replying.extras import card
from slotwise.replying.fill import fill, text_for
from slotwise.replying.naming import with_details_due, with_name_due
from slotwise.replying.next_context import after_own_reply, after_reply
from slotwise.replying.sources import with_sources
from slotwise.tables.lexicon import Lexicons
from slotwise.understanding.evidence import Evidence
from slotwise.understanding.previous_row import with_back_reference_named
from slotwise.understanding.reading import Reading, read
from slotwise.understanding.rules.answers import is_whole_answer

OUT_OF_SCOPE = "out_of_scope"
_INTENTS_RANKED = 5


class Message(NamedTuple):
    context: Context
    text: str
    key: str
    """Unique to the conversation and the turn."""
    form: Form
    oracle_domain: str | None = None
    """The gold domain of the turn, which only `evaluate --oracle domain` gives."""
    wants_reply: bool = True
    address: str | None = None
    """Of an anonymous visitor, whose bookings are limited."""
    wants_acts: bool = True


@dataclass(frozen=True)
class Setup:
    """What all of an assistant's turns share."""

    recipe: Recipe
    lexicons: Lexicons
    answers: FixedAnswers | None = None
    is_checked: bool = True
    """False for the papers' protocol: no grammar, no rules and no check."""
    intent_threshold: float = 0.0
    intents: IntentClassifier | None = None


@dataclass(frozen=True)
class TurnResult:
    reply: Reply
    decision: Decision
    reading: Reading
    user: str
    """Empty if the user said nothing."""
    worded: Worded | None
    """`None` if a model worded the reply."""
    keeps_templates: bool = False

    @property
    def state(self) -> State:
        return self.decision.context.state

    @property
    def facts(self) -> Facts:
        return self.decision.facts

    def context(self, said_instead: str | None = None, *, hides_values: bool = False) -> Context:
        """The next turn's context: after our reply, or after the one that a corpus recorded.

        With `hides_values` that is heard delexicalised, so its rows are those of our own query.
        """
        text = self.reply.text if said_instead is None else said_instead
        template = self.reply.template if said_instead is None else None
        if hides_values:
            text = substitute(delexicalise(text, self.facts)[0], bare_placeholder)
            template = substitute(with_sources(text, self.facts), self._if_filled)
        if not self.user:
            return self.decision.context
        if self.worded and text == self.reply.text:
            after = after_own_reply(self.decision, self.user, self.worded)
        else:
            after = after_reply(self.decision.context, self.user, self.facts, text, template)
        if said_instead is None:
            after = with_previous_row(self.decision.context, after, self.facts.name_slot)
        if not self.keeps_templates:
            return after
        return with_template(
            after, Said(after.domain, template or delexicalise(text, self.facts)[0])
        )

    def _if_filled(self, placeholder: Placeholder) -> str:
        is_filled = text_for(placeholder, self.facts) is not None
        return str(placeholder) if is_filled else bare_placeholder(placeholder)


Steps = Generator[Sequence[Decode], Sequence[Output], TurnResult]


def take_turn(setup: Setup, message: Message) -> Steps:
    started, context, recipe, lexicons = (
        time.perf_counter(),
        message.context,
        setup.recipe,
        setup.lexicons,
    )
    evidence = _evidence(message.text, message, setup)
    if setup.is_checked and (named := with_back_reference_named(evidence)) != message.text:
        evidence = _evidence(named, message, setup)
    reading = evidence.reading
    view, draft, understood = View.of(context, reading, lexicons), Draft(), Understood()
    decision = Decision(
        context, Facts(Move(context.domain)), (Note("not_understood"), Note("ask_again"))
    )
    is_rewritten = recipe.reads_slots_for_values and setup.is_checked
    prediction = recipe.predict(view.with_slots_for_values() if is_rewritten else view)
    answer: Any = None
    only_tracks = recipe.learnt.generated_tasks == ("state",)
    is_plain = setup.is_checked and only_tracks and is_whole_answer(evidence)
    if is_plain:
        understood = understand(Lookup(move=Move(), commands=(), written=""), evidence)
        decision = _decision(understood, message, setup)
    while message.text.strip() and not is_plain:
        try:
            step = prediction.send(answer)
        except StopIteration as finished:
            draft = finished.value
            break
        if not isinstance(step, Lookup):
            requests = step if setup.is_checked else list(map(unconstrained, step))
            answer = (yield requests) if requests else []
        elif setup.is_checked:
            understood = understand(step, evidence)
            decision = _decision(understood, message, setup)
            answer = Outcome.of(decision.facts, message.wants_reply and not decision.is_for_code)
        else:
            state, facts = query_as_predicted(step, evidence, message.oracle_domain)
            decision = replace(decision, context=replace(context, state=state), facts=facts)
            answer = Outcome.of(facts, message.wants_reply)
        if isinstance(answer, Outcome):
            answer = replace(answer, wants_acts=message.wants_acts)

    if setup.intents and message.text.strip():
        draft = replace(draft, intents=tuple(setup.intents.rank(message.text)[:_INTENTS_RANKED]))
    facts, template = decision.facts, None
    refused: list[tuple[str, str]] = []
    if draft.reply and not setup.is_checked:
        template = template_of(draft.reply[1], recipe, facts)
    elif draft.reply and message.wants_reply and not decision.is_for_code:
        template = yield from first_acceptable(*draft.reply, recipe, facts, refused)
    worded = compose(decision, lexicons) if template is None else _filled(template, facts, setup)
    words_replies = "response" in recipe.learnt.tasks
    reply = Reply(
        text=worded.text,
        state=as_json(decision.context.state),
        intent=likeliest_intent(draft.intents, setup.intent_threshold),
        intent_ranking=[
            {"name": name, "confidence": round(confidence, 4)}
            for name, confidence in draft.intents
            if confidence is not None
        ],
        domain=facts.move.domain,
        matches=facts.matches,
        rows=worded.rows,
        cards=worded.cards,
        suggestions=worded.suggestions,
        booking=facts.booking.record if facts.booking else None,
        template=worded.template,
        fallback=words_replies and template is None and not (facts.booking or facts.answer),
        ms=round((time.perf_counter() - started) * 1000, 1),
        trace=trace_of(understood, facts, draft, refused, context.scene, template is None),
    )
    user = view.user if message.text.strip() else ""
    return TurnResult(
        reply, decision, reading, user, worded if template is None else None, recipe.reads_templates
    )


def _evidence(text: str, message: Message, setup: Setup) -> Evidence:
    context, form, lexicons = message.context, message.form, setup.lexicons
    domain, near = context.booking.noted_for or context.domain, form.day_in_view(context.booking)
    reading = read(text, lexicons, form.now(), domain, context.scene, near)
    return Evidence(reading, context, lexicons, context.domain, setup.recipe.learnt, setup.answers)


def _decision(understood: Understood, message: Message, setup: Setup) -> Decision:
    learnt, oracle = setup.recipe.learnt, message.oracle_domain
    decision = decide(
        message.context,
        understood.commands,
        setup.lexicons,
        message.form,
        message.key,
        address=message.address,
        domain=understood.domain if oracle in (None, GENERAL) else oracle,
        expects_booking=understood.expects_booking,
        model_replies="response" in learnt.tasks,
    )
    facts = for_the_model(decision.facts) if learnt.words_bookings else decision.facts
    facts = replace(facts, waived=understood.waived)
    if learnt.names_rows:
        facts = with_details_due(facts) if understood.wants_details else facts
        facts = with_name_due(facts, understood.wants_an_offer or bool(understood.waived))
    return replace(decision, facts=facts)


def _filled(template: str, facts: Facts, setup: Setup) -> Worded:
    text = fill(template, facts) if setup.is_checked else as_written(template, facts)
    rows = facts.rows_shown([one for one in placeholders(template) if one.row < len(facts.rows)])
    cards = [card(facts.lexicon, row) for row in rows] if facts.lexicon else []
    return Worded(text, template, [dict(row.values) for row in rows], cards, [], text)


def likeliest_intent(ranked: Sequence[tuple[str, float | None]], threshold: float) -> str | None:
    if not ranked:
        return None
    name, confidence = ranked[0]
    return OUT_OF_SCOPE if confidence is not None and confidence < threshold else name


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
