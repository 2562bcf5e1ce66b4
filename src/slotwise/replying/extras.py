"""What a reply carries beside its text: a card for each row, and things to say next."""

from typing import Any

from slotwise.core.roles import price_slot
from slotwise.core.state import operands
from slotwise.dialogue.context import Pending
from slotwise.dialogue.decide import Decision, schema_of
from slotwise.english.words import article
from slotwise.replying.headings import heading
from slotwise.replying.rows import RowWriter
from slotwise.replying.searches import things
from slotwise.replying.selection import main_slots
from slotwise.replying.sentences import say
from slotwise.replying.values import cell_text, period, zero_price
from slotwise.tables.lexicon import Lexicon, Lexicons
from slotwise.tables.table import Row

_MOST_SUGGESTIONS = 6


def card(lexicon: Lexicon, row: Row) -> dict[str, Any]:
    domain, values = lexicon.domain, row.values
    texts = {
        slot: zero_price(lexicon, slot, values[slot]) or cell_text(lexicon, slot, values[slot])
        for slot in main_slots(lexicon, row)
    }
    by_type = {domain.slots[s].type: values[s] for s in reversed(domain.columns) if s in values}
    return {
        "domain": lexicon.name,
        "name": RowWriter(lexicon).title(row) if domain.name_slot in values else None,
        "facts": {
            heading(lexicon, s): text + period(lexicon, s, text) for s, text in texts.items()
        },
        "picture": by_type.get("picture"),
        "link": by_type.get("link"),
    }


def suggestions(decision: Decision, lexicons: Lexicons) -> list[str]:
    schema, pending = schema_of(lexicons), decision.pending
    lexicon = lexicons.get(decision.context.domain or "")
    shown = decision.focus[lexicon.name].shown if lexicon and lexicon.name in decision.focus else ()
    yes_or_no = [say(schema, "suggest_yes"), say(schema, "suggest_no")]
    question = decision.context.booking.scene_parts()["question"] if decision.step else ""
    if question in ("confirm", "cancel", "proposal") or (pending and pending.kind == "proposal"):
        return yes_or_no
    if pending and pending.kind in ("slot", "choice"):
        return _answers(pending, lexicons) or yes_or_no
    if decision.step and not decision.step.rows:
        return []
    if lexicon is None or not (shown or pending):
        nouns = [f"{article(one.label)} {one.label}" for one in lexicons.values()]
        openers = [say(schema, "suggest_find", thing=one) for one in nouns]
        return [*openers[: _MOST_SUGGESTIONS - 1], say(schema, "suggest_help")]
    is_priced = price_slot(lexicon.domain) is not None
    lists = bool(pending and any(one.action == "list" for one in pending.options))
    names = [row.values.get(lexicon.domain.name_slot or "", "") for row in shown]
    wanted = {
        "book": len(shown) == 1 and bool(lexicon.domain.booking_slots),
        "describe": len(shown) == 1,
        "cheaper": len(shown) == 1 and is_priced,
        "another": len(shown) == 1,
        "more" if shown else "list": lists,
        "cheapest": len(shown) != 1 and is_priced,
    }
    picks = names[:3] if len(set(names)) == len(shown) > 1 else []
    return [*picks, *(say(schema, f"suggest_{name}") for name, is_apt in wanted.items() if is_apt)]


def _answers(pending: Pending, lexicons: Lexicons) -> list[str]:
    if len(pending.options) < 2:
        return []
    values = [operands(value)[0] for one in pending.options for value in one.wishes.values()]
    if len(set(values)) < len(values):  # one value, which may be of either slot
        values = [things(lexicons[one.domain], one.wishes) for one in pending.options]
    if pending.slot is None:
        return values
    lexicon = lexicons[pending.options[0].domain]
    any_value = say(lexicon.schema, "suggest_any", label=heading(lexicon, pending.slot))
    return [*values[: _MOST_SUGGESTIONS - 1], any_value]
