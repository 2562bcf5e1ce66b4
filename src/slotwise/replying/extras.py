"""What a reply carries beside its text: a card for each row, and things to say next."""

from typing import Any

from slotwise.core.roles import price_slot
from slotwise.core.state import operands
from slotwise.dialogue.context import Pending
from slotwise.dialogue.decide import Decision, schema_of
from slotwise.english.words import article
from slotwise.replying.headings import heading
from slotwise.replying.rows import RowWriter
from slotwise.replying.sentences import say
from slotwise.replying.values import cell_text, period
from slotwise.tables.lexicon import Lexicon, Lexicons
from slotwise.tables.table import Row

_MOST_SUGGESTIONS = 6
_FACTS_ON_A_CARD = 6


def card(lexicon: Lexicon, row: Row) -> dict[str, Any]:
    columns, values, writer = lexicon.domain.columns, row.values, RowWriter(lexicon)
    facts = {
        heading(lexicon, slot): cell_text(lexicon, slot, values[slot])
        + period(lexicon, slot, values[slot])
        for slot in writer.main_slots(row, (), _FACTS_ON_A_CARD)
    }
    by_type = {
        columns[slot].type: text for slot, text in reversed(list(values.items())) if slot in columns
    }
    name = writer.title(row) if lexicon.domain.name_slot in values else None
    return {"domain": lexicon.name, "name": name, "facts": facts} | {
        kind: by_type.get(kind) for kind in ("picture", "link")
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
        things = [f"{article(one.label)} {one.label}" for one in lexicons.values()]
        openers = [say(schema, "suggest_find", thing=thing) for thing in things]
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
    lexicon = lexicons[pending.options[0].domain] if pending.options else None
    if lexicon is None or len(pending.options) == 1:
        return []
    values = [
        operands(one)[0] for option in pending.options for one in option.change.values() if one
    ]
    if len(set(values)) < len(values):  # one value that may be of either slot
        wishes = [
            (one.domain, {s: v for s, v in one.change.items() if v}) for one in pending.options
        ]
        values = [RowWriter(lexicons[name]).things(some) for name, some in wishes]
    any_ = (
        [say(lexicon.schema, "suggest_any", label=heading(lexicon, pending.slot))]
        if pending.slot
        else []
    )
    return [*values[: _MOST_SUGGESTIONS - 1], *any_]
