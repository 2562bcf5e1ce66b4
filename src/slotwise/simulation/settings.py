"""The moments at which a user may speak: a plausible state and scene for each."""

from dataclasses import replace

from slotwise.core.scene import Scene
from slotwise.core.state import DONTCARE, Value, operands
from slotwise.simulation import wishes
from slotwise.simulation.booking_details import value_of
from slotwise.simulation.phrasebook import Unsayable
from slotwise.simulation.speech import Speech

SEARCHING = {
    "start": 20, "search": 4, "offer": 27, "list": 10, "proposal": 4, "slot": 9,
    "choice": 1,
}  # fmt: skip
BOOKING = {
    "detail": 15, "open": 2, "row": 1.5, "confirm": 8, "cancel": 2.5, "change": 1.5,
    "reference": 0.5, "made": 10, "other day": 1.5,
}  # fmt: skip
"""Each moment, and how often it comes. Users then say a phrase of the kind `at MOMENT`."""


def wishes_so_far(speech: Speech, least: int = 0) -> dict[str, Value]:
    """A domain's state after some searching."""
    columns = [one for one in speech.subject.wishable if one.is_searched]
    count = min(max(speech.pick((0, 1, 1, 1, 2, 2, 3, 4)), least), len(columns))
    return {one.name: wishes.draw(speech, one) for one in speech.random.sample(columns, count)}


def setting(speech: Speech, moment: str, slot: str | None = None) -> Speech:
    """`speech`, placed at `moment`. `slot` is the one that was asked for, if it matters which."""
    subject, pick = speech.subject, speech.pick
    wanted = {} if moment == "start" else wishes_so_far(speech, least=moment == "proposal")
    name_slot = subject.lexicon.domain.name_slot
    has_row = moment == "offer" or (moment in BOOKING and moment not in ("row", "reference"))
    if (
        has_row
        and name_slot
        and subject.names
        and speech.chance(0.25 if moment == "offer" else 0.5)
    ):
        wanted[name_slot] = pick(subject.names)
    details = subject.details
    given = details if moment in ("confirm", "change", "cancel", "made") else []
    match moment:
        case "offer":
            scene = Scene(shown=1)
        case "list":
            scene = Scene(shown=pick((2, 2, 3, 3, 4, 5, 5)))
        case "proposal":
            scene = Scene(shown=pick((0, 0, 1)), question="proposal")
        case "slot":
            slot = slot or pick([one.name for one in subject.wishable if one.is_searched])
            wanted.pop(slot, None)
            scene = Scene(pick((0, 0, 0, 0, 0, 1)), question="slot", slot=slot)
        case "choice":
            scene = Scene(pick((0, 2, 3)), question="row")
        case "other day":
            scene = Scene(pick((1, 1, 2)), pick(("", "open")), "proposal")
        case "detail" | "open":
            slot = slot or pick(details).name
            at = [one.name for one in details].index(slot)
            given = [*details[:at], *(one for one in details[at + 1 :] if speech.chance(0.1))]
            scene = Scene(1, "open", "slot", slot) if moment == "detail" else Scene(1, "open")
        case "row":
            scene = Scene(pick((0, 0, 2, 3, 5)), "open", "row")
        case "confirm":
            scene = Scene(1, "open", "confirm")
        case "change":
            scene = Scene(1, pick(("open", "open", "open", "made")), "change")
        case "cancel":
            scene = Scene(pick((0, 1, 1)), pick(("open", "open", "open", "made")), "cancel")
        case "reference":
            scene, wanted = Scene(0, pick(("", "open")), "reference"), {}
        case "made":
            scene = Scene(pick((0, 1, 1)), "made")
        case _:
            scene = Scene()
    if details and moment in SEARCHING and moment != "start" and speech.chance(0.08):
        scene = replace(scene, booking=pick(("made", "made", "open")))
    elif moment in BOOKING and scene.shown == 1 and speech.chance(0.1):
        scene = replace(scene, shown=0)
    if moment not in ("made", "cancel", "change") or speech.chance(0.3):
        wanted |= {one.name: value_of(speech, one) for one in given}
    return replace(speech, scene=scene, wanted=wanted, used=set())


def as_logged(speech: Speech, moment: str) -> Scene:
    """The scene as a logged dialogue has it: the words of a person's reply, and no question."""
    subject, scene = speech.subject, speech.scene
    speech = replace(speech, used=set(speech.wanted))
    names = speech.random.sample(subject.names, min(len(subject.names), max(scene.shown, 1)))
    fields = {"row": names[0], "rows": f"{', '.join(names[:-1])} and {names[-1]}"} if names else {}
    kind = f"system {moment}"
    if scene.slot:
        column = subject.slots[scene.slot]
        fields["slot"] = speech.slot(column)
        own = "party" if scene.slot == subject.party else column.type
        if speech.phrasebook.has(f"{kind} {own}"):
            kind = f"{kind} {own}"
        if column.type == "yesno":
            kind = "system slot yesno"
        elif column.type == "category" and len(column.values) > 1:
            fields["choices"] = " or ".join(speech.random.sample(column.values, 2))
    told = [
        f"{speech.slot(subject.slots[slot])} {operands(value)[0]}"
        for slot, value in speech.wanted.items()
        if slot in subject.slots and value != DONTCARE
    ]
    fields["told"] = ", ".join(told[-4:])
    cells = speech.pick(subject.rows).values if subject.rows else {}
    facts = [one for one in subject.columns if one.name in cells and one.type != "yesno"]
    fields["stated"] = " and ".join(
        speech.text("system fact", slot=speech.slot(one), value=value)
        for one in speech.random.sample(facts, min(len(facts), speech.pick((1, 1, 2, 3))))
        if isinstance(value := speech.wanted.get(one.name, cells[one.name]), str)
        if value != DONTCARE
    )
    if not speech.phrasebook.has(kind):
        raise Unsayable
    text = speech.text(kind, **{name: text for name, text in fields.items() if text})
    return replace(scene, question="", slot=None, system=text)
