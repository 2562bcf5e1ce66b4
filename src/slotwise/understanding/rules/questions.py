"""Rules that tell a question about a row from a wish for another."""

from slotwise.core import commands as c
from slotwise.core.roles import price_slot
from slotwise.english.cues import asks_about, declines, is_requested
from slotwise.tables.lexicon import Lexicon
from slotwise.understanding.asked import questions_of
from slotwise.understanding.evidence import Evidence, has_business, is_aside, is_used
from slotwise.understanding.reading import SlotSpan, ValueSpan


def ask_and_do_not_wish(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """ "Does it have a sauna?" asks about the row in view, and changes no wish."""
    reading, lexicon = evidence.reading, _lexicon_of_the_row(commands, evidence)
    if lexicon is None or is_aside(commands):
        return commands
    asked = {
        one.slot: c.Ask(
            one.slot,
            one.value if isinstance(one, ValueSpan) else None,
            domain=lexicon.name,
            words=reading.said(one),
        )
        for one in reading.spans
        if isinstance(one, ValueSpan) or (isinstance(one, SlotSpan) and _is_feature(one, lexicon))
        if one.domain == lexicon.name and asks_about(reading.text, one.start)
    }
    kept = [
        one
        for one in commands
        if not (isinstance(one, c.Set | c.Ask) and one.domain == lexicon.name and one.slot in asked)
    ]
    return (*kept, *asked.values())


def add_plain_questions(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """A fact that cannot be searched by is only named in order to ask for it, or to decline it."""
    reading, of_the_row = evidence.reading, _lexicon_of_the_row(commands, evidence)
    lexicon = of_the_row or evidence.lexicon
    if lexicon is None or is_aside(commands) or c.has(commands, c.Give, c.Amend, c.AskTotal):
        return commands
    domain = lexicon.domain
    busy = {getattr(one, "slot", None) for one in commands} | {domain.name_slot}
    is_all_questions = not has_business(
        tuple(x for x in commands if not isinstance(x, c.Ask | c.Name | c.Find))
    )
    asked = [
        one.slot
        for one in reading.all(SlotSpan)
        if one.domain == lexicon.name and one.slot in domain.columns
        if not is_used(one, commands, reading) and not declines(reading.text, one.start)
        if one.slot not in domain.tracked
        or (of_the_row and is_all_questions and is_requested(reading.text, one.start))
    ]
    if of_the_row and not (asked or c.has(commands, c.Ask)) and reading.find("how much"):
        asked += filter(None, [price_slot(domain)] if is_all_questions else [])
    if c.has(evidence.cues, c.Affirm) and not (asked or has_business(commands)):
        offered = lexicon.slots_named(questions_of(evidence.scene.system))
        asked = [slot for slot in offered if slot in domain.columns and slot not in domain.tracked]
    added = [c.Ask(slot, domain=lexicon.name) for slot in dict.fromkeys(asked) if slot not in busy]
    # Whoever names a row does not ask for its name.
    idle = c.Ask(domain.name_slot or "", domain=lexicon.name) if c.has(commands, c.Name) else None
    return (*(one for one in commands if one != idle), *added)


def _lexicon_of_the_row(commands: c.Commands, evidence: Evidence) -> Lexicon | None:
    """That of the row which is named or in view, if there is one."""
    if named := c.of_kind(c.Name, commands):
        return evidence.lexicons.get(named[-1].domain or "")
    lexicon = evidence.lexicon
    if lexicon is None:
        return None
    is_unseen = lexicon.table is None and evidence.wishes(lexicon.name)
    return lexicon if evidence.context.focus_on(lexicon.name).shown or is_unseen else None


def _is_feature(span: SlotSpan, lexicon: Lexicon) -> bool:
    slot = lexicon.domain.columns.get(span.slot)
    return slot is not None and slot.type == "yesno"
