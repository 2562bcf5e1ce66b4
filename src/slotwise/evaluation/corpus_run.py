"""Running the assistant over the dialogues of a corpus."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from slotwise.assistant.responder import Responder
from slotwise.assistant.turn import Message, TurnResult
from slotwise.core.dialogue import Dialogue
from slotwise.core.template import placeholders
from slotwise.dialogue.base_form import Form
from slotwise.dialogue.context import Context
from slotwise.dialogue.corpus_form import CorpusForm
from slotwise.dialogue.rehearsal import rehearsal
from slotwise.evaluation.predictions import Predicted, bare
from slotwise.replying.fill import text_for

_DIALOGUES_AT_ONCE = 64
_NO_REPLY = {"response": "", "text": None, "fallback": False}


class Heard(NamedTuple):
    """All that a prediction is given of a corpus turn. It has no room for a label."""

    system_before: str
    user: str


def hear(dialogue: Dialogue) -> list[Heard]:
    before = ["", *(turn.system or "" for turn in dialogue.turns)]
    return [Heard(system, turn.user) for system, turn in zip(before, dialogue.turns, strict=False)]


def corpus_actor(responder: Responder) -> Form:
    """Dialogues that label their bookings hold our read-backs, and so can go through the desk."""
    recipe = responder.recipe
    return (
        CorpusForm() if recipe.learnt.words_bookings else rehearsal(recipe.schema, responder.tables)
    )


def predict(
    responder: Responder,
    dialogues: Mapping[str, Sequence[Heard]],
    on_turns: Callable[[int], None] = lambda _: None,
    oracle_domains: Mapping[str, Sequence[str]] | None = None,
    *,
    hides_values: bool = False,
    wants_replies: bool = True,
) -> dict[str, list[Predicted]]:
    """Each turn starts from the assistant's own state and the corpus's earlier replies."""
    predictions: dict[str, list[Predicted]] = {name: [] for name in dialogues}
    actor = corpus_actor(responder)
    # MultiWOZ's own evaluator, which may be given our file, knows a count by this name alone.
    count_name = "choice" if responder.recipe.schema.scorer == "standard" else "count"
    waiting = list(dialogues)[::-1]
    active: dict[str, TurnResult | None] = {}
    while waiting or active:
        while waiting and len(active) < _DIALOGUES_AT_ONCE:
            active[waiting.pop()] = None
        messages = []
        for name, last in active.items():
            turn = len(predictions[name])
            heard = dialogues[name][turn]
            before = heard.system_before
            context = last.context(before, hides_values=hides_values) if last else Context()
            domain = oracle_domains[name][turn] if oracle_domains else None
            message = Message(context, heard.user, f"{name}/{turn}", actor, domain, wants_replies)
            messages.append(message._replace(wants_acts=False))  # no score is of acts
        for name, result in zip(list(active), responder.respond(messages), strict=True):
            predictions[name].append(_predicted(result, count_name, wants_replies))
            active[name] = result
            if len(predictions[name]) == len(dialogues[name]):
                del active[name]
        on_turns(len(messages))
    return predictions


def _predicted(result: TurnResult, count_name: str, has_reply: bool) -> Predicted:
    reply = result.reply
    is_filled = all(text_for(one, result.facts) for one in placeholders(reply.template))
    item = f"[{result.facts.name_slot or 'item'}]"  # what is booked goes by its row's name
    response, *refused = (
        bare(template).replace("[count]", f"[{count_name}]").replace("[item]", item)
        for template in (reply.template, *(template for template, _ in reply.trace.refused))
    )
    said = Predicted(
        response=response,
        unchecked=next(iter(refused), None),
        text=reply.text if is_filled else None,
        state=result.state,
        active_domains=(reply.domain,) if reply.domain else (),
        requests=reply.trace.requests,
        intent=reply.intent,
        confidence=reply.intent_ranking[0]["confidence"] if reply.intent_ranking else None,
        matches=reply.matches,
        fallback=reply.fallback,
    )
    return said if has_reply else said.model_copy(update=_NO_REPLY)
