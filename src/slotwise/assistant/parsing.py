"""What one utterance says by itself: its intent, its state and where each value is."""

from collections.abc import Iterator
from typing import Any

from slotwise.assistant.definition import Definition
from slotwise.assistant.responder import Responder
from slotwise.assistant.turn import Message, likeliest_intent
from slotwise.core.dialogue import labelled_intents
from slotwise.core.state import DONTCARE, State, operands
from slotwise.core.text import locate
from slotwise.dialogue.base_form import Form
from slotwise.dialogue.context import Context
from slotwise.meaning.intents import IntentClassifier
from slotwise.tables.lexicon import Lexicon, Lexicons, widen


def parse(
    responder: Responder,
    text: str,
    examples: IntentClassifier | None = None,
    *,
    as_rasa: bool = False,
) -> dict[str, Any]:
    """Nothing is booked or stored. `as_rasa` names an entity as Rasa did, and not by its slot."""
    (turn,) = responder.respond([Message(Context(), text, "", Form(), wants_reply=False)])
    reply = turn.reply
    intent, ranking = reply.intent, reply.intent_ranking
    if examples and text.strip():
        ranked = examples.rank(text)
        intent = likeliest_intent(ranked, responder.setup.intent_threshold)
        ranking = [{"name": name, "confidence": round(one, 4)} for name, one in ranked]
    return {
        "text": text,
        "intent": {"name": intent, "confidence": ranking[0]["confidence"] if ranking else 0.0},
        "intent_ranking": ranking,
        "entities": sorted(
            _entities(text, turn.state, responder.lexicons, as_rasa), key=lambda e: e["start"]
        ),
        "state": reply.state,
        "domain": reply.domain,
        "requests": reply.trace.requests,
        "action": reply.trace.action,
    }


def intent_examples(definition: Definition) -> IntentClassifier | None:
    """Those of a project, such as one imported from Rasa, unless a model has learnt intents."""
    if definition.project is None or "intent" in definition.learnt.tasks:
        return None
    labelled = labelled_intents(definition.project.dialogues("train"))
    return IntentClassifier.untrained(labelled) if labelled else None


def _entities(
    text: str, state: State, lexicons: Lexicons, as_rasa: bool
) -> Iterator[dict[str, Any]]:
    """The values that have a place in the text. A paraphrase is in the state alone."""
    for domain, slots in state.items():
        for slot, value in slots.items():
            declared, names = lexicons[domain].domain.slots[slot], {"entity": slot}
            if as_rasa:
                names["entity"] = declared.entity or slot
                names |= {"role": declared.role} if declared.role else {}
            for one in operands(value):
                if span := _place(one, slot, text, lexicons[domain]):
                    yield {"start": span[0], "end": span[1], "value": one, **names}


def _place(value: str, slot: str, text: str, lexicon: Lexicon) -> tuple[int, int] | None:
    if value == DONTCARE:
        return None
    if lexicon.domain.slots[slot].type == "yesno":
        named = lexicon.slot_patterns[slot].search(text)
        return named and named.span()
    for mention in lexicon.mentions(text, freely=True):  # which knows synonyms and misspelt names
        if (mention.slot, mention.value) == (slot, value):
            return mention.start, mention.end
    span = locate(value, text)
    return span and widen(text, *span, value)
