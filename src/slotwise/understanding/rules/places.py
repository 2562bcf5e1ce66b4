"""Rules about the domain that a command is for."""

from dataclasses import replace

from slotwise.core import commands as c
from slotwise.core.roles import capacity_slot
from slotwise.english.cues import is_requested
from slotwise.english.spans import Headcount
from slotwise.tables.lexicon import Lexicon
from slotwise.understanding.evidence import Evidence
from slotwise.understanding.reading import DomainSpan, RowSpan, SlotSpan, ValueSpan


def stay_in_the_domain(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """ "On Friday" is about no other domain than the one in hand, though another has days too."""
    home = evidence.lexicon
    if home is None:
        return commands
    kept = (
        one
        if one.domain in (None, home.name) or evidence.points_to(one.domain or "")
        else _moved(one, home, evidence)
        for one in commands
    )
    return tuple(filter(None, kept))


def follow_the_noun(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """With a cabin and a bike in view, "how much is the cabin?" is about no bike."""
    reading = evidence.reading
    nouns = {one.domain for one in reading.all(DomainSpan)}
    things = (x for x in reading.spans if isinstance(x, ValueSpan | SlotSpan | RowSpan))
    if len(nouns) != 1 or evidence.scene.system or any(x.domain in nouns for x in commands):
        return commands
    meant = evidence.lexicons[nouns.pop()]
    if {one.domain for one in things} - {meant.name} and not reading.all(SlotSpan):
        return commands
    kept = (_moved(x, meant, evidence) if x.domain and not x.words else x for x in commands)
    return tuple(filter(None, kept))


def follow_the_party(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """With nothing else to go by, "a family of five" is for the one domain that holds people."""
    reading = evidence.reading
    roomy = [name for name, one in evidence.lexicons.items() if capacity_slot(one.domain)]
    is_placed = any(isinstance(x, DomainSpan | ValueSpan | RowSpan) for x in reading.spans)
    if len(roomy) != 1 or evidence.context.domain or is_placed or not reading.all(Headcount):
        return commands
    meant = evidence.lexicons[roomy[0]]
    kept = (x if x.domain in (None, meant.name) else _moved(x, meant, evidence) for x in commands)
    return tuple(filter(None, kept))


def ask_before_moving_on(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """In "what's its phone? I also need a hotel", the phone is not the hotel's."""
    reading, new = evidence.reading, evidence.domain
    rows = [one for one in reading.all(RowSpan) if one.is_exact]
    things: list[DomainSpan | RowSpan] = [*reading.all(DomainSpan), *rows]
    turn = min((reading.clause_of(x).start for x in things if x.domain == new), default=0)
    named = [one for one in rows if one.end <= turn]
    old = named[-1].domain if named else evidence.context.domain
    if old is None or old == new or not (named or evidence.context.focus_on(old).shown):
        return commands
    domain, headings = evidence.lexicons[old].domain, reading.all(SlotSpan)
    asked = [
        c.Ask(one.slot, domain=old)
        for one in headings
        if one.domain == old and one.slot in domain.columns.keys() - domain.tracked.keys()
        if one.end <= turn and is_requested(reading.text, one.start)
    ]
    later = {one.slot for one in headings if one.start >= turn}
    misplaced = [c.Ask(one.slot, domain=new) for one in asked if one.slot not in later]
    names = [c.Name(x.name, domain=old, words=reading.said(x)) for x in named[-1:] if asked]
    kept = [one for one in commands if one not in misplaced]
    # The last command names the domain in focus, so the new one has to have one.
    opening = [c.Find(domain=new)] if asked and all(x.domain != new for x in kept) else []
    return (*names, *asked, *kept, *opening)


def _moved(command: c.Command, home: Lexicon, evidence: Evidence) -> c.Command | None:
    slot = getattr(command, "slot", None)
    if slot is None:
        return replace(command, domain=home.name)
    kind = evidence.lexicons[command.domain or ""].domain.slots[slot]
    is_detail = kind.use == "book" or kind.type in ("date", "time")
    details = home.domain.booking_slots if is_detail else {}
    alike = [name for name, one in details.items() if one.type == kind.type]
    other = slot if slot in home.domain.visible else next(iter(alike), None)
    moved: dict[str, object] = {"domain": home.name, "slot": other}
    return replace(command, **moved) if other else None  # type: ignore[arg-type]
