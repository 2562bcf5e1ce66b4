"""The commands that an act of `meaning/acts.txt` stands for, here and now."""

import re
from dataclasses import replace
from typing import get_args

from slotwise.core import commands as c
from slotwise.core.roles import capacity_slot, price_slot
from slotwise.dialogue.ordering import has_order
from slotwise.english.acts import places
from slotwise.english.degrees import degrees
from slotwise.english.negation import NOT
from slotwise.english.spans import Amount, Span
from slotwise.english.words import lowered
from slotwise.meaning import passages
from slotwise.tables.lexicon import Lexicon
from slotwise.understanding.asked import place_slot
from slotwise.understanding.evidence import Evidence, has_business
from slotwise.understanding.reading import RowSpan, SlotSpan, ValueSpan

PLAIN: dict[str, c.Command] = {
    "yes": c.Affirm(),
    "no": c.Deny(),
    "count": c.Count(),
    "list": c.List(),
    "describe": c.Describe(),
    "compare": c.Compare(),
    "another": c.Another(),
    "book": c.Book(),
    "cancel": c.Cancel(),
    "amend": c.Amend(),
    "recall": c.Recall(),
    "free": c.AskFree(),
    "next_free": c.AskNextFree(),
    "total": c.AskTotal(),
    **{way: c.Adjust(way) for way in ("later", "earlier", "longer", "shorter")},
    **{remark: c.Talk(remark) for remark in get_args(c.Remark)},
}
_OF_A_BOOKING = (c.Cancel, c.Recall, c.Amend)
_BROAD = (c.Ask, c.AskValues, c.Find, c.List)
_SAME_THING = 0.45
_OF_THE_TABLE = frozenset(("you", "your", "u", "there", "other", "else", "all", "available"))
_ORDERINGS = (c.Extreme, c.Beyond, c.ChooseBy)


def commands_for(act: str, part: Span, commands: c.Commands, evidence: Evidence) -> c.Commands:
    """`commands`, with what `part` of the message asks for by being `act`."""
    rows = [one.domain for one in evidence.reading.at(RowSpan, part.start, part.end)]
    name = rows[0] if rows and evidence.domain not in rows else evidence.domain
    lexicon = evidence.lexicons.get(name or "")
    if act in PLAIN:
        return _with_plain(PLAIN[act], part, commands, lexicon, evidence)
    if act == "advice":
        return _with_advice(part, commands, lexicon, evidence)
    if lexicon is None:
        return commands
    if act in ("price", "price_range"):
        return _with_price(act == "price_range", part, commands, lexicon, evidence)
    if act == "one_that_does":
        return _with_the_feature(commands, lexicon, evidence)
    if act in ("search", "what_about"):
        return _wished_or_asked(act, part, commands, lexicon, evidence)
    if act == "ask":
        return _with_nearest_slot(commands, lexicon, evidence)
    if act == "where":
        return _with_place(commands, lexicon, evidence)
    if act == "values":
        return _with_values(part, commands, lexicon, evidence)
    if act in ("cheaper", "bigger", "smaller"):
        return _with_order(act, commands, lexicon, evidence)
    return _with_dropped(part, commands, lexicon, evidence) if act == "drop" else commands


def _with_plain(
    command: c.Command,
    part: Span,
    commands: c.Commands,
    lexicon: Lexicon | None,
    evidence: Evidence,
) -> c.Commands:
    name = lexicon.name if lexicon else None
    if not _is_apt(command, part, commands, lexicon, evidence):
        return commands
    if isinstance(command, c.Compare) and (picked := places(evidence.text))[1:]:
        commands = tuple(one for one in commands if not isinstance(one, c.Choose))
        commands += tuple(c.Choose(one, domain=name) for one in picked)
    if isinstance(command, c.Count):  # what it names is a wish: "how many have a sauna?"
        commands = tuple(one for one in commands if not isinstance(one, c.Ask))
        commands = _with_the_opposite(commands, lexicon, evidence) if lexicon else commands
    if isinstance(command, c.List) and lexicon and "their" not in evidence.reading.keys:
        features = [slot for slot, one in lexicon.domain.columns.items() if one.type == "yesno"]
        features += [one.slot for one in evidence.reading.all(ValueSpan)]
        asked = [one for one in c.of_kind(c.Ask, commands) if one.slot in features]
        commands = tuple(one for one in commands if one not in asked)  # "which have a sauna?"
    if isinstance(command, c.Adjust) and lexicon:
        details = lexicon.domain.booking_slots
        rivals = (c.Amend, c.Adjust, c.Book)
        commands = tuple(
            one
            for one in commands
            if not (isinstance(one, rivals) or (isinstance(one, c.Set) and one.slot in details))
        )
    if command == c.Talk("person") and not c.has(evidence.cues, *_OF_A_BOOKING):
        commands = tuple(one for one in commands if not isinstance(one, _OF_A_BOOKING))
    if isinstance(command, c.Talk | c.Cancel):  # with its words, so that no later rule doubts it
        kept = (one for one in commands if replace(one, domain=None) != command)
        said, domain = evidence.reading.said(part), name if command == c.Cancel() else None
        return (*kept, replace(command, words=said, domain=domain))
    if any(replace(one, domain=None) == command for one in commands):
        return commands
    is_unplaced = isinstance(command, c.Affirm | c.Deny)
    return (*commands, command if is_unplaced else replace(command, domain=name))


def _with_advice(
    part: Span, commands: c.Commands, lexicon: Lexicon | None, evidence: Evidence
) -> c.Commands:
    """The row on offer stands, of a list the first is as good as any, or one is put forward."""
    if c.has(commands, c.Set, c.Party, c.Choose, c.ChooseOther, *_ORDERINGS):
        return commands
    shown = evidence.scene.shown
    offer = c.Choose(1) if shown > 1 else c.Describe() if shown else c.Another()
    kept = tuple(one for one in commands if not isinstance(one, c.Another | c.List))
    return _with_plain(offer if lexicon else c.Talk("help"), part, kept, lexicon, evidence)


def _is_apt(
    command: c.Command,
    part: Span,
    commands: c.Commands,
    lexicon: Lexicon | None,
    evidence: Evidence,
) -> bool:
    scene, reading = evidence.scene, evidence.reading
    is_named = bool(reading.at(RowSpan, part.start, part.end))
    has_row = bool(is_named or scene.shown or scene.booking)
    is_bookable = lexicon is None or bool(lexicon.domain.booking_slots)
    match command:
        case c.Affirm() | c.Deny():
            is_read_back = scene.question in ("confirm", "cancel")
            return not (is_read_back or c.has((*commands, *evidence.cues), c.Affirm, c.Deny))
        case c.Talk("person") if has_row and lexicon and _slots_named(part, lexicon, evidence):
            return False  # "how do I ring them?" asks for the row's phone
        case c.Talk():
            return not (is_named or reading.at(ValueSpan, part.start, part.end))
        case c.Count() if scene.shown and lexicon and _asks_a_number(commands, lexicon, evidence):
            return False
        case c.Count() | c.List() | c.Another():
            is_paging = isinstance(command, c.List) and c.has(commands, c.AskValues)
            return not (is_named or is_paging)
        case c.Describe() | c.Compare() | c.Book():
            return has_row
        case c.Recall() if lexicon and _slots_named(part, lexicon, evidence):
            return False
        case c.AskFree() if "bye" in c.remarks(evidence.cues) and evidence.is_farewell(commands):
            return False  # "that is everything for today"
        case c.Cancel():
            return bool(scene.booking) and scene.question != "cancel"
        case c.Amend():
            return scene.booking == "made" and not c.has(commands, c.Adjust, c.Cancel)
        case c.Adjust():
            return scene.booking == "made" or scene.question in ("confirm", "change")
    return is_bookable


def _asks_a_number(commands: c.Commands, lexicon: Lexicon, evidence: Evidence) -> bool:
    """ "Sleeps how many?" counts no rows."""
    asked = [x.slot for x in c.of_kind(c.Ask, commands) if evidence.names(lexicon.name, x.slot)]
    is_all_headings = all(isinstance(one, SlotSpan) for one in evidence.reading.spans)
    return is_all_headings and any(lexicon.domain.slots[one].type == "number" for one in asked)


def _with_price(
    is_range: bool, part: Span, commands: c.Commands, lexicon: Lexicon, evidence: Evidence
) -> c.Commands:
    price, reading = price_slot(lexicon.domain), evidence.reading
    others = [slot for slot in _slots_named(part, lexicon, evidence) if slot != price]
    is_said = any(getattr(one, "slot", None) == price for one in commands)
    is_of_more = c.has(commands, c.AskTotal, c.AskAbout) or "faq" in c.remarks(commands)
    if price is None or others or is_of_more or reading.at(Amount, part.start, part.end):
        return commands
    is_of_listed = evidence.context.focus_on(lexicon.name).listed and not reading.spans
    is_of_rows = reading.all(RowSpan) or is_of_listed
    kind = c.AskValues if is_range and not is_of_rows else c.Ask
    kept = tuple(one for one in commands if not _is_a_guess(one, price, evidence))
    return kept if is_said else (*kept, kind(price, domain=lexicon.name))


def _with_values(
    part: Span, commands: c.Commands, lexicon: Lexicon, evidence: Evidence
) -> c.Commands:
    """Of the slot that is named, or that the model or the last question has, or else the first."""
    domain, named = lexicon.domain, _slots_named(part, lexicon, evidence)
    is_of_rows = evidence.scene.shown > 1 and evidence.reading.keys & {"their", "they", "them"}
    # After an offer, a bare "which days?" is about that row, if the model thinks so too.
    is_bare = evidence.scene.shown and not evidence.reading.keys & _OF_THE_TABLE
    is_of_the_row = is_bare and any(one.slot in named for one in c.of_kind(c.Ask, commands))
    if is_of_rows or is_of_the_row or evidence.reading.all(RowSpan):
        return commands
    kinds = [slot for slot, one in domain.searchable.items() if one.type in ("category", "list")]
    written = [one for one in commands if isinstance(one, c.Ask | c.AskValues)]
    asked = [one.slot for one in written if one.domain == lexicon.name]
    if asked and evidence.rewords(lexicon.name, asked[0], _SAME_THING):
        named = named or asked[:1]
    guessed = [slot for slot in (*asked, evidence.scene.slot, *kinds) if slot in kinds]
    slots = named or [slot for slot in guessed[:1] if slot]
    kept = (one for one in commands if not (slots and isinstance(one, _BROAD)))
    return (*kept, *(c.AskValues(slot, domain=lexicon.name) for slot in slots))


def _with_order(act: str, commands: c.Commands, lexicon: Lexicon, evidence: Evidence) -> c.Commands:
    domain, table = lexicon.domain, lexicon.table
    slot = price_slot(domain) if act == "cheaper" else capacity_slot(domain)
    if slot and degrees(evidence.text):
        return commands  # the word itself is read, and says more
    sizes = (one for one in domain.columns if table is not None and has_order(table, one))
    if slot is None and act != "cheaper":
        slot = next((one for one in sizes if "size" in domain.slot_wordings(one)), None)
    if slot is None or any(one.slot == slot for one in c.of_kind(c.Set, commands)):
        return commands
    kept = (one for one in commands if not isinstance(one, _ORDERINGS))
    return (*kept, c.Beyond("highest" if act == "bigger" else "lowest", slot, domain=lexicon.name))


def _with_dropped(
    part: Span, commands: c.Commands, lexicon: Lexicon, evidence: Evidence
) -> c.Commands:
    wishes, values = (
        evidence.wishes(lexicon.name),
        evidence.reading.at(ValueSpan, part.start, part.end),
    )
    named = _slots_named(part, lexicon, evidence)
    named += [one.slot for one in values if wishes.get(one.slot) == one.value]
    slots = [slot for slot in named if slot in wishes][:1]
    kept = tuple(one for one in commands if getattr(one, "slot", None) not in slots)
    is_changed = len(values) > 1 or evidence.reading.at(Amount, part.start, part.end)
    return commands if is_changed else (*kept, *(c.Clear(x, domain=lexicon.name) for x in slots))


def _with_the_opposite(commands: c.Commands, lexicon: Lexicon, evidence: Evidence) -> c.Commands:
    """ "And how many aren't?" turns the last wish round, if that was for a feature."""
    reading, wishes = evidence.reading, evidence.wishes(lexicon.name)
    is_denied = not reading.spans and re.search(rf"{NOT}\b|\bwithout\b", lowered(reading.text))
    slots = [slot for slot in list(wishes)[-1:] if wishes[slot] == "yes" and is_denied]
    return (*commands, *(c.Set(slot, "no", domain=lexicon.name) for slot in slots))


def _with_the_feature(commands: c.Commands, lexicon: Lexicon, evidence: Evidence) -> c.Commands:
    """ "Is there one that does?" wishes for the feature that was just asked about."""
    asked, slots = evidence.context.focus_on(lexicon.name).asked, lexicon.domain.searchable
    features = [slot for slot in asked if slot in slots and slots[slot].type == "yesno"]
    if not features or evidence.reading.all(SlotSpan):
        return commands
    wishes = (c.Set(slot, "yes", domain=lexicon.name) for slot in features)
    return (*(one for one in commands if isinstance(one, c.Set | c.List | c.Count)), *wishes)


def _wished_or_asked(
    act: str, part: Span, commands: c.Commands, lexicon: Lexicon, evidence: Evidence
) -> c.Commands:
    """ "Is there an electric one?" is a wish, and "what about a sauna?" goes on asking."""
    named = _slots_named(part, lexicon, evidence)
    features = [slot for slot in named if lexicon.domain.slots[slot].type == "yesno"]
    if act == "what_about" and evidence.context.focus_on(lexicon.name).asked:
        kept = (x for x in commands if not (isinstance(x, c.Set) and x.slot in features))
        return (*kept, *(c.Ask(slot, domain=lexicon.name) for slot in features))
    if act == "search" and not evidence.reading.all(RowSpan):
        # One that is asked about after all is put back by `ask_and_do_not_wish`.
        return tuple(x for x in commands if not (isinstance(x, c.Ask) and x.slot in features))
    return commands


def _with_nearest_slot(commands: c.Commands, lexicon: Lexicon, evidence: Evidence) -> c.Commands:
    """ "How far?" asks for the distance."""
    domain, reading = lexicon.domain, evidence.reading
    if has_business(commands) or reading.spans or not evidence.scene.shown:
        return commands
    if lexicon.table is not None and passages.long_slots(lexicon.table):
        return commands  # the descriptions may tell, and are consulted later
    labels = {text: slot for slot in domain.columns for text in domain.slot_wordings(slot)}
    label, score = next(iter(evidence.likeness(labels).items()), ("", 0.0))
    is_meant = score >= _SAME_THING and labels[label] != domain.name_slot
    return (*commands, c.Ask(labels[label], domain=lexicon.name)) if is_meant else commands


def _with_place(commands: c.Commands, lexicon: Lexicon, evidence: Evidence) -> c.Commands:
    has_row = evidence.scene.shown or evidence.reading.all(RowSpan)
    slots = place_slot(lexicon) if has_row and not c.has(commands, c.Ask) else []
    return (*commands, *(c.Ask(slot, domain=lexicon.name) for slot in slots))


def _slots_named(part: Span, lexicon: Lexicon, evidence: Evidence) -> list[str]:
    spans = evidence.reading.at(SlotSpan, part.start, part.end)
    own = (one.slot for one in spans if one.domain == lexicon.name)
    facts = lexicon.domain.columns.keys() - {lexicon.domain.name_slot}
    return [slot for slot in dict.fromkeys(own) if slot in facts]


def _is_a_guess(command: c.Command, meant: str, evidence: Evidence) -> bool:
    """A question about another slot than the one `meant`, which the message does not name."""
    is_single = len(evidence.reading.clauses) == 1 and " and " not in lowered(evidence.text)
    if not (is_single and isinstance(command, c.Ask | c.AskValues)) or command.slot == meant:
        return False
    return not evidence.names(command.domain or "", command.slot)
