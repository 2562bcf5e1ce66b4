"""Rules that tell a question about a row from a wish for another."""

from dataclasses import replace

from slotwise.core import commands as c
from slotwise.core.roles import price_slot
from slotwise.core.text import locate
from slotwise.english.assent import opening
from slotwise.english.cues import asks_about, declines, is_requested, states_a_wish
from slotwise.english.indifference import is_dismissed
from slotwise.english.spans import Span
from slotwise.tables.lexicon import Lexicon
from slotwise.understanding.asked import questions_of
from slotwise.understanding.evidence import Evidence, has_business, is_aside, is_used
from slotwise.understanding.reading import Reading, SlotSpan, ValueSpan
from slotwise.understanding.spelt_out import is_asked_about

_SAME_THING, _NOTHING_ALIKE = 0.38, 0.24
_THE_ROW = frozenset(("it", "this", "that", "he", "she"))
_WHICH = frozenset(("what", "whats", "which", "who", "whos", "anything"))


def ground_questions(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """The wrong fact would pass for an answer, so a question about something else stays that."""
    reading = evidence.reading
    kept: list[c.Command] = []
    for one in commands:
        if not (isinstance(one, c.Ask) and _is_a_guess(one, evidence)):
            kept.append(one)
        elif topic := _topic(reading):
            kept.append(c.AskAbout(topic, domain=one.domain, words=topic))
    return tuple(kept)


def ask_and_do_not_wish(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """ "Does it have a sauna?" asks about the row in view, and changes no wish."""
    reading, lexicon = evidence.reading, _lexicon_of_the_row(commands, evidence)
    if lexicon is None or is_aside(commands):
        return commands
    things = [
        one
        for one in reading.spans
        if isinstance(one, ValueSpan) or (isinstance(one, SlotSpan) and _is_feature(one, lexicon))
        if one.domain == lexicon.name
    ]
    asked = {
        one.slot: c.Ask(
            one.slot, _supposed(one, reading), domain=one.domain, words=reading.said(one)
        )
        for one in things
        if _is_asked(one, evidence)
    }
    # "I want the north. Is it in the north?" both wishes and asks.
    wished = {one.slot for one in things if not _is_asked(one, evidence)}
    dropped: list[c.Command] = [
        one
        for one in c.of_kind(c.Set, commands)
        if one.slot in asked.keys() - wished and not _is_a_harmless_habit(one, lexicon, evidence)
    ]
    dropped += [one for one in c.of_kind(c.Ask, commands) if one.slot in asked]
    topics = c.of_kind(c.AskAbout, commands)
    dropped += [x for x in topics if any(locate(one.words, x.topic) for one in asked.values())]
    kept = (*(one for one in commands if one not in dropped), *asked.values())
    if has_business(tuple(one for one in kept if not isinstance(one, c.Name))) or evidence.cues:
        return kept
    topic = [word for word in reading.spare_words if asks_about(reading.text, word.start)]
    if not topic or reading.all(SlotSpan):
        return kept
    said, price = reading.text[topic[0].start : topic[-1].end], price_slot(lexicon.domain)
    question = c.Ask(price) if price and said.lower() == "free" else c.AskAbout(said)
    return (*kept, replace(question, domain=lexicon.name, words=said))


def wish_and_do_not_ask(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """ "I want one that allows pets" asks nothing. The question goes, so that the wish is added."""
    reading = evidence.reading

    def is_a_wish(question: c.Ask) -> bool:
        lexicon = evidence.lexicons.get(question.domain or "")
        if lexicon is None or question.slot not in lexicon.domain.searchable:
            return False
        things = [
            one
            for one in reading.spans
            if isinstance(one, ValueSpan)
            or (isinstance(one, SlotSpan) and _is_feature(one, lexicon))
            if (one.domain, one.slot) == (lexicon.name, question.slot)
        ]
        is_set = not evidence.scene.system and any(
            one.slot == question.slot for one in c.of_kind(c.Set, commands)
        )
        return bool(things) and all(
            (is_set or states_a_wish(reading.text, one.start)) and not is_asked_about(one, reading)
            for one in things
        )

    return tuple(one for one in commands if not (isinstance(one, c.Ask) and is_a_wish(one)))


def search_and_do_not_ask(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """With no row in view, "what's vegan?" wishes for the rows that are, and the wish stays."""
    keys, scene = evidence.reading.keys, evidence.scene
    # "Which include lunch?" cannot be about one row.
    is_of_others = "which" in keys and scene.shown == 1 and not keys & _THE_ROW
    is_of_a_row = c.has(commands, c.Name) or (
        _lexicon_of_the_row(commands, evidence) and not is_of_others
    )
    if scene.system or is_of_a_row or not keys & _WHICH:
        return commands

    def meant(one: c.Command) -> c.Commands:
        lexicon = evidence.lexicons.get(one.domain or "")
        kind = isinstance(one, c.Ask) and lexicon and lexicon.domain.searchable.get(one.slot)
        if not (isinstance(one, c.Ask) and kind and kind.type == "yesno"):
            return (one,)
        named = evidence.names(one.domain or "", one.slot)
        value = "no" if any(evidence.polarity(x) == "refused" for x in named) else "yes"
        said = ", ".join(map(evidence.reading.said, named))
        return c.Set(one.slot, value, domain=one.domain, words=said), c.List(domain=one.domain)

    return tuple(command for one in commands for command in meant(one))


def ask_again_of_another(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """After a question about one row, "and Skylark?" asks the same of that."""
    names, reading = c.of_kind(c.Name, commands), evidence.reading
    is_bare = len(names) == len(commands) == 1 and not reading.spare_words
    is_asking = bool(reading.keys & {"and", "about"}) or "?" in reading.text
    if not (is_bare and is_asking) or evidence.scene.system:
        return commands
    asked = evidence.context.focus_on(names[0].domain).asked
    return (*commands, *(c.Ask(slot, domain=names[0].domain) for slot in asked))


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
    is_all_that_is_said = not (has_business(commands) or evidence.is_farewell(commands))
    asked = [
        one.slot
        for one in reading.all(SlotSpan)
        if one.domain == lexicon.name and one.slot in domain.columns
        if not is_used(one, commands, reading) and not declines(reading.text, one.start)
        if not is_dismissed(reading.text, one.start, one.end)
        if (one.slot not in domain.tracked and (one.is_exact or is_all_questions))
        or (
            of_the_row
            and is_all_questions
            and (is_requested(reading.text, one.start) or is_all_that_is_said)
        )
    ]
    is_priced = reading.find("how much is") or (
        reading.find("how much") and not (asked or c.has(commands, c.Ask))
    )
    if of_the_row and is_all_questions and is_priced and not c.has(commands, c.AskAbout):
        asked += filter(None, [price_slot(domain)])
    # "Yes, and the postcode" takes what was offered too, and "yes, the postcode" only that.
    is_more = is_all_questions and opening(reading.text) == "yes" and _adds(reading)
    if is_more or (c.has(evidence.cues, c.Affirm) and not (asked or has_business(commands))):
        offered = lexicon.slots_named(questions_of(evidence.scene.system))
        asked += [slot for slot in offered if slot in domain.columns and slot not in domain.tracked]
    added = [c.Ask(slot, domain=lexicon.name) for slot in dict.fromkeys(asked) if slot not in busy]
    # Whoever names a row does not ask for its name.
    idle = c.Ask(domain.name_slot or "", domain=lexicon.name) if c.has(commands, c.Name) else None
    order = {slot: at for at, slot in enumerate(domain.columns)}
    questions = sorted(
        [*c.of_kind(c.Ask, commands), *added], key=lambda one: order.get(one.slot, 0)
    )
    return (
        *(one for one in commands if one not in questions),
        *(x for x in questions if x != idle),
    )


def _is_a_harmless_habit(wish: c.Set, lexicon: Lexicon, evidence: Evidence) -> bool:
    """Some projects label "has it parking?" as a wish, which loses nothing if the row has."""
    shown, table = evidence.context.focus_on(lexicon.name).shown, lexicon.table
    if not (evidence.learnt.knows_its_users and shown) or table is None:
        return False
    return len(table.find({wish.slot: wish.value}, among=shown)) == len(shown)


def _adds(reading: Reading) -> bool:
    first = next(iter(reading.all(SlotSpan)), None)
    before = Reading(reading.text[: first.start]).keys if first else set()
    return "and" in before or bool(reading.keys & {"also", "too", "well"})


def _is_asked(thing: Span, evidence: Evidence) -> bool:
    """At a read-back, "only if it has a sauna" asks whether it has."""
    is_a_term = (
        evidence.scene.question == "confirm" and evidence.reading.clause_of(thing).is_condition
    )
    return is_a_term or is_asked_about(thing, evidence.reading)


def _is_a_guess(question: c.Ask, evidence: Evidence) -> bool:
    reading, lexicon = evidence.reading, evidence.lexicons.get(question.domain or "")
    if lexicon is None or evidence.scene.system:
        return False
    things = (one for one in reading.spans if isinstance(one, SlotSpan | ValueSpan))
    named = {one.slot for one in things if one.domain == lexicon.name}
    if question.slot in named:
        return False
    if named and not reading.spare_words and len(reading.clauses) == 1:
        return True
    if lexicon.domain.slots[question.slot].type == "yesno":
        return not evidence.rewords(lexicon.name, question.slot, _SAME_THING)
    # "How much?" and "where is it?" have no word that could be like a heading.
    telling = reading.telling_words
    is_yes_or_no = any(asks_about(reading.text, one.start) for one in telling)
    is_of_an_amount = any(map(reading.find, ("how much can", "how much does", "how much will")))
    is_a_heading = any(reading.find(f"{x} {one.key}") for one in telling for x in ("the", "its"))
    is_pointed = is_yes_or_no or is_of_an_amount or (is_a_heading and not reading.spans)
    least = _SAME_THING if is_pointed else _NOTHING_ALIKE
    return bool(telling) and not evidence.rewords(lexicon.name, question.slot, least)


def _topic(reading: Reading) -> str:
    """The last run of words that nothing else accounts for."""
    telling = reading.telling_words
    if not telling:
        return ""
    start = telling[-1].start
    for word in reversed(telling):
        start = word.start if word.end == start - 1 else start
    return reading.text[start : telling[-1].end]


def _supposed(span: Span, reading: Reading) -> str | None:
    is_yes_or_no = isinstance(span, ValueSpan) and asks_about(reading.text, span.start)
    return span.value if is_yes_or_no and isinstance(span, ValueSpan) else None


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
