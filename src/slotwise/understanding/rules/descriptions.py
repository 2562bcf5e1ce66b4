"""A rule for tables with long texts, which may speak of anything that no slot does."""

from slotwise.core import commands as c
from slotwise.core.state import operands
from slotwise.core.text import locate
from slotwise.english.negation import polarity
from slotwise.english.words import singular
from slotwise.meaning import passages
from slotwise.meaning.acts import is_in_the_examples
from slotwise.meaning.values import likeness
from slotwise.tables.lexicon import Lexicon
from slotwise.tables.table import Table
from slotwise.understanding.evidence import Evidence, has_business
from slotwise.understanding.rules.likeness import plain_acts_of_clauses

_VALUES_COMPARED = 30
_OF_A_KIND = 0.45
_SEARCHES = (c.Find, c.Set, c.Party, c.List)
_QUALITIES = frozenset(("quiet", "view", "cosy", "beginners", "family", "walking"))
"""The examples of searches have these, and they are wishes all the same."""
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
        is_more = one.slot in passages.long_slots(table) and spare[0].start > _last_span_end(
            evidence
        )
        if is_more and not evidence.rewords(name, one.slot, 1):
            return (*(x for x in commands if x != one), c.AskAbout(said, domain=name, words=said))
    kept = tuple(one for one in commands if not (isinstance(one, c.Talk) and one.remark in _LOST))
    is_a_search = commands and all(isinstance(one, _SEARCHES) for one in commands)
    if is_a_search and not evidence.scene.booking and (wish := _left_over(commands, evidence)):
        wanted = {one.slot: one.value for one in c.of_kind(c.Set, commands) if one.domain == name}
        if passages.rank(table, wish, wanted):
            return (*commands, c.Wish(wish, domain=name, words=wish))
    if evidence.scene.booking == "open" or has_business(kept) or c.remarks(kept):
        return tuple(_as_a_wish(one, lexicon) for one in commands)
    if len(shown) == 1 and is_question and passages.quote(table, shown[0], said):
        return (c.AskAbout(said, domain=name, words=said),)
    if not commands and passages.rank(table, said, {}):
        return (c.Wish(said, domain=name, words=said),)
    if "off_topic" in c.remarks(commands) and (word := _word_of_the_texts(said, table, evidence)):
        return (c.Wish(word, domain=name, words=word),)
    return commands


def _word_of_the_texts(said: str, table: Table, evidence: Evidence) -> str:
    """ "What goes with steak?" is on topic where a description says "steak"."""
    telling = evidence.reading.telling_words
    if not telling or evidence.scene.system or _LOST & plain_acts_of_clauses(evidence):
        return ""
    found = passages.rank(table, said, {})[:1]
    return telling[-1].key if found and locate(telling[-1].key, found[0].passage) else ""


def _left_over(commands: c.Commands, evidence: Evidence) -> str:
    """The words of a search that no wish accounts for: "in Rye, quiet with a view"."""
    wishes, reading = c.of_kind(c.Set, commands), evidence.reading
    if evidence.scene.system or not all(one.words for one in wishes):
        return ""  # they may be what a value was made from
    unused = [x for x in reading.spare_words if not any(locate(x.key, y.words) for y in wishes)]
    is_telling = any(not is_in_the_examples(one.key) or one.key in _QUALITIES for one in unused)
    if not is_telling:
        return ""
    is_refused = polarity(reading.text, unused[0].start, unused[0].end) == "refused"
    return "not " * is_refused + reading.text[unused[0].start : unused[-1].end]


def _last_span_end(evidence: Evidence) -> int:
    return max((one.end for one in evidence.reading.spans), default=0)


def _as_a_wish(command: c.Command, lexicon: Lexicon) -> c.Command:
    """A value that no row has, and that a description speaks of, is a wish for that."""
    table = lexicon.table
    if not (isinstance(command, c.Set) and command.domain == lexicon.name and table is not None):
        return command
    value, kind = command.value, lexicon.domain.slots[command.slot].type
    text = " ".join(operands(value)) if command.words else ""
    if not text or kind not in ("category", "list") or lexicon.known(command.slot, text):
        return command
    if len(operands(value)) > 1 or table.count({command.slot: text}):
        return command
    text = text if isinstance(value, str) else f"not {text}"
    found = passages.rank(table, text, {})
    values = lexicon.values(command.slot)[:_VALUES_COMPARED]
    is_of_its_kind = max(likeness([text], values).values(), default=0.0) >= _OF_A_KIND
    is_of_its_kind |= singular(command.words) != command.words  # "rabbits" are no quality
    is_meant = found and (locate(operands(value)[0], found[0].passage) or not is_of_its_kind)
    return c.Wish(text, domain=command.domain, words=command.words) if is_meant else command
