"""Rules about what a message does: book, cancel, choose, or nothing of the kind."""

from dataclasses import replace

from rapidfuzz import process
from rapidfuzz.distance import OSA

from slotwise.core import commands as c
from slotwise.english.degrees import degrees
from slotwise.understanding.evidence import Evidence, has_business, is_aside
from slotwise.understanding.reading import DomainSpan, RowSpan, SlotSpan
from slotwise.understanding.rules.orders import Ordering, ordering_for, turned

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
        if isinstance(one, Ordering):
            return bool(is_worded or evidence.names(one.domain or "", one.slot))
        return True

    return tuple(filter(is_supported, commands))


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
    is_one_wish = len({(one.dimension, one.towards) for one in said}) == 1
    if lexicon and is_one_wish and (plain := ordering_for(said[0], commands, lexicon, evidence)):
        is_vague = said[0].dimension and not c.has(cues, c.Another)
        commands = tuple(
            turned(one, plain, said[0], evidence)
            for one in commands
            if not (is_vague and isinstance(one, c.Another))  # "anything newer?" asks for more
        )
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
        ordering = filter(None, (ordering_for(one, commands, lexicon, evidence) for one in said))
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


def _takes_a_fact(cue: c.Command, evidence: Evidence) -> bool:
    """ "I'll take the phone number" books nothing."""
    verb = evidence.reading.find("take the") if isinstance(cue, c.Book) else None
    after = evidence.reading.at(SlotSpan, verb.end, verb.end + 2) if verb else []
    return any(evidence.lexicons[x.domain].domain.slots[x.slot].type == "text" for x in after)


def _is_refused(word: str, evidence: Evidence) -> bool:
    place = evidence.reading.find(word)
    return place is not None and evidence.polarity(place) != "wanted"


def _is_known(word: str, known: tuple[str, ...]) -> bool:
    slips = int(len(word) >= _SHORTEST_MISSPELT_WORD)
    return bool(process.extractOne(word, known, scorer=OSA.distance, score_cutoff=slips))
