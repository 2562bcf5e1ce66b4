"""Rules about what a message does: book, cancel, choose, or nothing of the kind."""

from dataclasses import replace

from rapidfuzz import process
from rapidfuzz.distance import OSA

from slotwise.core import commands as c
from slotwise.core.roles import capacity_slot, price_slot
from slotwise.core.text import words
from slotwise.english.cues import asks_about
from slotwise.english.degrees import Degree, degrees, leanings
from slotwise.english.words import stem
from slotwise.meaning import passages
from slotwise.meaning.acts import is_in_the_examples
from slotwise.meaning.values import likeness
from slotwise.tables.lexicon import Lexicon
from slotwise.understanding.evidence import Evidence, has_business, is_aside
from slotwise.understanding.measures import is_ordered, unit_of
from slotwise.understanding.reading import DomainSpan, RowSpan, SlotSpan

_BOOKING_ACTS = (
    c.Book,
    c.Amend,
    c.Adjust,
    c.Cancel,
    c.Recall,
    c.AskFree,
    c.AskNextFree,
    c.AskTotal,
)
_CHOICES = (c.Another, c.List, c.Choose, c.ChooseOther, c.ChooseBy, c.Extreme, c.Beyond)
_BROWSING = (*_CHOICES, c.Count, c.Compare, c.AskValues, c.Describe, c.Clear)
_Ordering = c.Extreme | c.Beyond | c.ChooseBy
_OF_ONE_COLUMN = ("money", "weight", "age", "rating")
"""Unlike "bigger" or "longer", a word for one of these leaves no doubt about the column."""
_PICKING_WORDS = frozenset(("which", "whichever", "who", "the", "those", "them"))
_ANOTHER_WORD_FOR_IT = 0.45
_SHORT_TIMES = ("minute", "hour", "day")
_OFF_TOPIC = c.Talk("off_topic")
_SHORTEST_MISSPELT_WORD = 5


def doubt_booking_acts(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """A question about cancelling is not a request to cancel, nor "a good book" one to book."""
    cues, reading, scene = evidence.cues, evidence.reading, evidence.scene
    is_unasked = any(word.startswith("cancel") for word in reading.keys) and not c.has(
        cues, c.Cancel
    )
    is_question = any(one.is_question or one.is_condition for one in reading.clauses)
    is_for_nothing = reading.spare_words and not (
        reading.spans or scene.shown or scene.booking or scene.system
    )
    takes_bookings = any(one.domain.booking_slots for one in evidence.lexicons.values())
    kept: list[c.Command] = []
    for one in commands:
        if (
            isinstance(one, c.Cancel | c.Book)
            and c.has(cues, c.Amend)
            and not c.has(cues, type(one))
        ):
            kept.append(c.Amend(domain=one.domain))
        elif (
            isinstance(one, c.Cancel)
            and is_unasked
            and (is_question or _is_refused("cancel", evidence))
        ):
            kept += [c.Talk("faq")] if is_question else [c.Deny()]
        elif isinstance(one, c.Book) and not c.has(cues, c.Book) and is_for_nothing:
            kept.append(_OFF_TOPIC)
        elif isinstance(one, _BOOKING_ACTS[1:]) and not (takes_bookings or c.has(cues, type(one))):
            kept += [] if commands[1:] else [c.Talk("faq")]
        else:
            kept.append(one)
    return tuple(kept)


def doubt_choices(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """A pick needs something to pick among, and an order some word that could ask for it."""
    context, reading = evidence.context, evidence.reading
    has_options = evidence.scene.question or evidence.scene.system or context.booking.waiting_for
    is_worded = reading.spare_words or not reading.spans or degrees(reading.text)

    def is_supported(one: c.Command) -> bool:
        if isinstance(one, c.Choose | c.ChooseOther) and degrees(reading.text):
            return c.has(evidence.cues, c.Choose, c.ChooseOther)  # "the lighter one" is by weight
        if isinstance(one, c.Choose):
            has_rows = context.focus_on(one.domain).offered
            return bool(has_options or has_rows or c.has(evidence.cues, c.Choose))
        if isinstance(one, c.Set) and (place := reading.find(one.words) if one.words else None):
            # "Too small" asks for a bigger one, and is no wish for a size.
            graded = (x for x in degrees(reading.text) if x.form == "excess")
            return not any(x.start <= place.start and place.end <= x.end for x in graded)
        if isinstance(one, _Ordering):
            return bool(is_worded or evidence.names(one.domain or "", one.slot))
        return True

    return tuple(filter(is_supported, commands))


def doubt_the_noun(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """Whoever asks for a kayak is not shown the cabins as if they had asked for those."""
    reading, lexicon = evidence.reading, evidence.lexicon
    business = [one for one in commands if has_business((one,))]
    is_bare = business and all(isinstance(one, c.Find) for one in business) and not reading.spans
    if lexicon is None or not is_bare or evidence.scene.system or evidence.learnt.user_words:
        return commands
    strange = [word for word in reading.spare_words if not is_in_the_examples(word.key)]
    nouns = lexicon.schema.domain_wordings(lexicon.name)
    nearness = max(likeness([word.key for word in strange], nouns).values(), default=1.0)
    if nearness >= _ANOTHER_WORD_FOR_IT:
        return commands
    said = reading.text[strange[0].start : strange[-1].end]
    has_texts = lexicon.table is not None and passages.can_rank(lexicon.table)
    return (c.Wish(said, domain=lexicon.name, words=said) if has_texts else c.Talk("faq"),)


def judge_the_topic(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """What names a row or its kind is on topic. Words that no training user said are not."""
    reading, known = evidence.reading, evidence.learnt.user_words
    others = tuple(one for one in commands if replace(one, domain=None) != _OFF_TOPIC)
    is_named = reading.all(DomainSpan) or any(one.is_exact for one in reading.all(RowSpan))
    is_all_spotted = reading.spans and not reading.spare_words
    if is_named or is_all_spotted or c.has(evidence.cues, c.Cancel, c.Amend, c.Recall):
        return others
    if not known or evidence.touches_a_table or evidence.cues or c.has(commands, c.Set, c.Give):
        return commands
    strange = [word for word in reading.spare_words if not _is_known(word.key, known)]
    return (_OFF_TOPIC,) if strange and 2 * len(strange) >= len(reading.spare_words) else commands


def add_plain_acts(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """Add what the words leave in no doubt, where a model wrote nothing of that kind."""
    cues, lexicon = evidence.cues, evidence.lexicon
    if is_aside(commands):
        return commands
    focus = evidence.context.focus_on(evidence.domain)
    said = degrees(evidence.text)
    if lexicon and len(said) == 1 and (plain := _ordering(said[0], commands, lexicon, evidence)):
        commands = tuple(_turned(one, plain, said[0], evidence) for one in commands)
    added: list[c.Command] = []
    if not c.has(commands, *_BOOKING_ACTS):
        acts = [one for one in cues if isinstance(one, _BOOKING_ACTS)]
        if c.has(commands, c.Give) and evidence.scene.booking != "made":
            # The reference that is asked for is that of the booking to come.
            acts = [one for one in acts if not isinstance(one, c.Recall)]
        added += [one for one in acts if not _takes_a_fact(one, evidence)][:1]
    if lexicon and not c.has(commands, *_BROWSING, c.Amend, c.Adjust) and not evidence.scene.slot:
        possible = (
            c.List,
            *((c.Another,) if focus.shown else ()),
            *((c.Choose, c.ChooseOther) if focus.listed else ()),
        )
        ordering = filter(None, (_ordering(one, commands, lexicon, evidence) for one in said))
        added += [*ordering, *(one for one in cues if isinstance(one, possible))][:1]
    is_a_noun = any(one.domain == evidence.domain for one in evidence.reading.all(DomainSpan))
    if not has_business((*commands, *added)):
        courtesies = [one for one in cues if isinstance(one, c.Talk | c.Affirm | c.Deny)]
        is_farewell = c.remarks(cues) & {"thanks", "bye"}
        added += [c.Find()] if is_a_noun and not is_farewell else [] if commands else courtesies
    commands = (*commands, *(replace(one, domain=evidence.domain) for one in added))
    return tuple(
        replace(x, names_its_domain=True) if is_a_noun and isinstance(x, c.Cancel) else x
        for x in commands
    )


def order_each_domain(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """In "the cheapest cabin and the lightest bike", each word is for the noun after it."""
    said = degrees(evidence.text)
    for degree in said if said[1:] and not is_aside(commands) else ():
        for noun in evidence.reading.at(DomainSpan, degree.end, degree.end + 2):
            own = tuple(one for one in commands if one.domain == noun.domain)
            if plain := _ordering(degree, own, evidence.lexicons[noun.domain], evidence):
                others = (x for x in commands if x not in own or not isinstance(x, _Ordering))
                commands = (*others, replace(plain, domain=noun.domain))
    return commands


def _takes_a_fact(cue: c.Command, evidence: Evidence) -> bool:
    """ "I'll take the phone number" books nothing."""
    verb = evidence.reading.find("take the") if isinstance(cue, c.Book) else None
    after = evidence.reading.at(SlotSpan, verb.end, verb.end + 2) if verb else []
    return any(evidence.lexicons[x.domain].domain.slots[x.slot].type == "text" for x in after)


def lean_towards(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """ "Something light" names no weight, so the search that it is part of starts at that end."""
    lexicon, reading = evidence.lexicon, evidence.reading
    others = [x for x in commands if not isinstance(x, c.Set | c.Find | c.Wish | c.Party | c.Give)]
    if lexicon is None or has_business(tuple(others)) or degrees(reading.text):
        return commands
    if evidence.scene.booking == "open":
        return commands
    for one in leanings(reading.text):
        is_spare = any(one.overlaps(word.start, word.end) for word in reading.spare_words)
        # "A big garden" is about the garden.
        starts = [x.start for x in reading.spare_words] + [x.start for x in reading.all(SlotSpan)]
        is_anothers = one.end + 1 in starts
        is_wished = is_spare and not (is_anothers or asks_about(reading.text, one.start))
        if is_wished and (ordering := _ordering(one, commands, lexicon, evidence)):
            free = [x for x in c.of_kind(c.Wish, commands) if x.text == reading.said(one)]
            return (*(x for x in commands if x not in free), replace(ordering, domain=lexicon.name))
    return commands


def _ordering(
    degree: Degree, commands: c.Commands, lexicon: Lexicon, evidence: Evidence
) -> _Ordering | None:
    domain, reading = lexicon.domain, evidence.reading
    ordered = [slot for slot in domain.columns if is_ordered(lexicon, slot)]
    following = reading.at(SlotSpan, degree.end, degree.end + len(" number of "))
    slots = [one.slot for one in following if one.domain == lexicon.name and one.slot in ordered]
    roles = {"money": price_slot(domain), "size": capacity_slot(domain)}
    slots += filter(None, [roles.get(degree.dimension)])
    slots += [
        slot
        for slot in ordered
        if degree.dimension
        in (
            domain.slots[slot].type,
            *(unit_of(lexicon, slot) or ())[1:],
            *(stem(w.key) for w in words(domain.slot_label(slot))),
            *slot.split("_"),
            *(word.key for word in words(domain.slot_label(slot))),
        )
    ]
    if not slots and degree.dimension == "length":  # a walk is long in miles, and a film in hours
        measured = ((slot, unit_of(lexicon, slot) or ("", "")) for slot in ordered)
        slots = [
            slot for slot, unit in measured if unit[1] == "distance" or unit[0] in _SHORT_TIMES
        ]
    if not slots or any(one.slot == slots[0] for one in c.of_kind(c.Set, commands)):
        return None
    focus = evidence.context.focus_on(lexicon.name)
    rows = len({one.name for one in reading.all(RowSpan)}) or len(focus.shown)
    if degree.form == "superlative" or not rows:
        return c.Extreme(degree.towards, slots[0], words=reading.said(degree))
    is_picking = focus.listed and reading.keys & _PICKING_WORDS and not reading.all(RowSpan)
    is_among = degree.form == "comparative" and (is_picking or (rows > 1 and reading.all(RowSpan)))
    return (c.ChooseBy if is_among else c.Beyond)(
        degree.towards, slots[0], words=reading.said(degree)
    )


def _turned(command: c.Command, plain: _Ordering, degree: Degree, evidence: Evidence) -> c.Command:
    """The word for an end of a scale says which end is meant, and may say which column."""
    lexicon = evidence.lexicon
    if not isinstance(command, _Ordering) or lexicon is None or command.domain != lexicon.name:
        return command
    is_priced = lexicon.domain.slots[command.slot].type == "price"
    is_astray = degree.dimension in _OF_ONE_COLUMN or (degree.dimension and is_priced)
    if command.slot != plain.slot and (not is_astray or evidence.names(lexicon.name, command.slot)):
        return command
    # Only a model can tell "the cheapest of those" from the cheapest of all, or one of two offers.
    is_picking = isinstance(command, c.ChooseBy) and evidence.reading.keys & _PICKING_WORDS
    kind = c.ChooseBy if is_picking else type(plain)
    return kind(plain.end, plain.slot, domain=command.domain)


def _is_refused(word: str, evidence: Evidence) -> bool:
    place = evidence.reading.find(word)
    return place is not None and evidence.polarity(place) != "wanted"


def _is_known(word: str, known: tuple[str, ...]) -> bool:
    slips = int(len(word) >= _SHORTEST_MISSPELT_WORD)
    return bool(process.extractOne(word, known, scorer=OSA.distance, score_cutoff=slips))
