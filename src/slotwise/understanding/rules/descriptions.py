"""A rule for tables with long texts, which may speak of anything that no slot does."""

from slotwise.core import commands as c
from slotwise.core.text import locate
from slotwise.meaning import passages
from slotwise.tables.lexicon import Lexicon
from slotwise.understanding.evidence import Evidence, has_business

_LOST = frozenset(("off_topic", "faq"))
_WORDS_FOR_THE_TEXT = frozenset(
    ("mention", "mentions", "mentioned", "says", "description", "listing", "read", "whole", "full")
)


def consult_descriptions(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """Words that lead nowhere else are looked for in the long texts, before they are given up."""
    lexicon, reading = evidence.lexicon, evidence.reading
    table = lexicon.table if lexicon else None
    spare = [one for one in reading.spare_words if one.key not in _WORDS_FOR_THE_TEXT]
    if lexicon is None or table is None or not (spare and passages.long_slots(table)):
        return commands
    said, name = reading.text[spare[0].start : spare[-1].end], lexicon.name
    shown, is_question = evidence.context.focus_on(name).shown, reading.clauses[-1].is_question
    for one in c.of_kind(c.Ask, commands):
        if one.slot in passages.long_slots(table) and spare[0].start > _last_span_end(evidence):
            return (*(x for x in commands if x != one), c.AskAbout(said, domain=name, words=said))
    kept = tuple(one for one in commands if not (isinstance(one, c.Talk) and one.remark in _LOST))
    if evidence.scene.booking == "open" or has_business(kept) or c.remarks(kept):
        return tuple(_as_a_wish(one, lexicon) for one in commands)
    if len(shown) == 1 and is_question and passages.quote(table, shown[0], said):
        return (c.AskAbout(said, domain=name, words=said),)
    if not commands and passages.rank(table, said, {}):
        return (c.Wish(said, domain=name, words=said),)
    return commands


def _last_span_end(evidence: Evidence) -> int:
    return max((one.end for one in evidence.reading.spans), default=0)


def _as_a_wish(command: c.Command, lexicon: Lexicon) -> c.Command:
    """A value that no row has, but that a description holds word for word, is a wish for that."""
    table = lexicon.table
    if not (isinstance(command, c.Set) and command.domain == lexicon.name and table is not None):
        return command
    value, kind = command.value, lexicon.domain.slots[command.slot].type
    if not (isinstance(value, str) and command.words and kind in ("category", "list")):
        return command
    found = [] if table.count({command.slot: value}) else passages.rank(table, value, {})
    is_held = found and locate(value, found[0].passage)
    return c.Wish(value, domain=command.domain, words=command.words) if is_held else command
