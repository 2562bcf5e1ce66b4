"""Phrases that hold wishes: "a red tent with a porch", a change of mind, a bare answer."""

import re
from collections.abc import Sequence

from slotwise.core import commands as c
from slotwise.core.state import DONTCARE, operands
from slotwise.english.words import plural
from slotwise.simulation.phrasebook import Said, Unsayable
from slotwise.simulation.speech import Part, Speech, meaning
from slotwise.simulation.subject import Column
from slotwise.simulation.typing_noise import tidy
from slotwise.simulation.wishes import Wanted, draw, is_adjective, word

_VERB = re.compile(r"^(that|which) (?:(is)|(has)|(\w+[^s])s)\b")


def some(speech: Speech, weights: Sequence[int]) -> list[Wanted]:
    """New wishes. `weights` says how likely none, one, two and so on are."""
    count = speech.random.choices(range(len(weights)), weights)[0]
    free = [one for one in speech.subject.wishable if one.name not in speech.used]
    if speech.chance(0.8):
        free = [one for one in free if one.is_searched]
    if speech.chance(0.8):
        free = [one for one in free if one.name not in speech.wanted] or free
    if count and not free:
        raise Unsayable
    columns = [speech.take(free) for _ in range(min(count, len(free)))]
    return [(column, draw(speech, column)) for column in columns]


def _can_lead(speech: Speech, wanted: Wanted) -> bool:
    column, value = wanted
    if value == DONTCARE:
        return False
    if column.type == "yesno":
        return value == "yes" and all(map(is_adjective, column.wordings))
    if column.type == "number":
        is_counted = all(one.endswith("s") for one in column.wordings) and not column.units
        is_shown = is_counted or speech.subject.has_own_unit(column)
        return isinstance(value, str) and is_shown and column.name != speech.subject.capacity
    is_plain = isinstance(value, str) or value.op == "any_of"
    return column.type == "category" and is_plain and speech.chance(0.6 if column.say else 1)


def noun_phrase(
    speech: Speech, wishes: Sequence[Wanted], noun: str, is_plural: bool = False
) -> Said:
    """ "red tent with a porch", without an article."""
    before: list[Said] = []
    after: list[Said] = []
    for wanted in wishes:
        if len(before) < 2 and speech.chance(0.7) and _can_lead(speech, wanted):
            before.append(word(speech, wanted, "before"))
        else:
            text, commands = word(speech, wanted, "after")
            after.append(Said(_VERB.sub(_plural_verb, text) if is_plural else text, commands))
    head = [*before, Said(plural(noun) if is_plural else noun), speech.joined(after, "after joint")]
    return Said(" ".join(one.text for one in head), sum((one.commands for one in head), ()))


def _plural_verb(found: re.Match[str]) -> str:
    return f"{found[1]} {'are' if found[2] else 'have' if found[3] else found[4]}"


def thing(speech: Speech, wishes: Sequence[Wanted], names_noun: bool = False) -> Said:
    if wishes and not names_noun and speech.chance(0.5 if speech.wanted else 0.15):
        text, commands = noun_phrase(speech, wishes, "one")
        if text.startswith("one "):
            return Said(
                speech.pick(("one", "something", "something", "anything")) + text[3:], commands
            )
    else:
        text, commands = noun_phrase(speech, wishes, speech.noun())
    return Said(f"a~ {text}", commands or (c.Find(),))


def things(speech: Speech, wishes: Sequence[Wanted]) -> Said:
    text, commands = noun_phrase(speech, wishes, speech.noun(), is_plural=True)
    return Said(text, commands or (c.Find(),))


def fragments(speech: Speech, wishes: Sequence[Wanted]) -> Said:
    return speech.joined([word(speech, one, "alone") for one in wishes], "fragment joint")


def _stated(speech: Speech) -> list[Wanted]:
    """Wishes that can be the object of a verb, which "any colour will do" cannot."""
    wishes = some(speech, (0, 70, 22, 6, 2))
    if any(value == DONTCARE for _, value in wishes):
        raise Unsayable
    return wishes


def _held(speech: Speech) -> Column:
    return speech.take([one for one in speech.subject.wishable if one.name in speech.wanted])


def _changed(speech: Speech) -> Said:
    column = _held(speech)
    value = draw(speech, column)
    if value == DONTCARE:
        return word(speech, (column, value), "sentence")
    what, old = word(speech, (column, value), "alone"), speech.wanted[column.name]
    if (
        isinstance(old, str)
        and old in column.values
        and column.type == "category"
        and speech.chance(0.4)
    ):
        if old in operands(value) or (not isinstance(value, str) and value.op == "not"):
            raise Unsayable
        return speech.say("replace", what=what, old=old.lower())
    return speech.say("change", what=what)


def _dropped(speech: Speech) -> Said:
    column = _held(speech)
    old, slot = speech.wanted[column.name], speech.slot(column)
    if old == DONTCARE:
        raise Unsayable
    if speech.chance(0.4):
        return word(speech, (column, DONTCARE), "sentence")
    if column.type == "category" and isinstance(old, str) and speech.chance(0.4):
        slot = old.lower()
    elif column is speech.subject.price and speech.chance(0.5):
        slot = speech.text("price limit")
    return meaning(speech.text("drop", slot=slot), c.Clear(column.name))


def _restated(speech: Speech) -> Said:
    """A wish that the state holds already, and that is therefore no command."""
    column = _held(speech)
    value = speech.wanted[column.name]
    if value == DONTCARE:
        raise Unsayable
    return Said(thing(speech, [(column, value)]).text)


def _answer(speech: Speech) -> Said:
    column = speech.subject.slots[speech.scene.slot or ""]
    if column.name == speech.subject.capacity and speech.chance(0.3):
        return speech.say("party answer")
    speech.used.add(column.name)
    value = DONTCARE if speech.chance(0.15) else draw(speech, column)
    said = word(speech, (column, value), "answer")
    is_whole = value == DONTCARE or column.type == "yesno" or len(said.text.split()) > 4
    return said if is_whole or speech.chance(0.5) else speech.say("answer", what=said)


def _strange_value(speech: Speech) -> Said:
    """A value that the table lacks, in a word that no model has seen."""
    column = speech.take(
        [one for one in speech.subject.wishable if one.type in ("category", "text")]
    )
    value = speech.text("coined").lower()
    is_asked = column.name == speech.scene.slot
    text = value if is_asked else speech.text("named alone", value=value, slot=speech.slot(column))
    return meaning(text, c.Set(column.name, value))


def _unheld(speech: Speech) -> Said:
    """A wish that no slot holds, to follow a noun."""
    missing = [one for one in speech.subject.missing if one.yes or one.units or one.values]
    if not missing or speech.chance(0.5):
        text = speech.unrelated(speech.text("unheld"))
    elif (column := speech.pick(missing)).yes:
        text = speech.unrelated(speech.pick(column.yes))
    elif column.type == "number" and column.numbers and column.units:
        bound = speech.text("unheld bound", n=str(round(speech.pick(column.numbers)) or 1))
        unit = speech.pick(column.units)
        if any(unit in one.units for one in speech.subject.slots.values()):
            raise Unsayable
        text = f"{bound} {speech.unrelated(unit)}"
    else:
        text = speech.pick(column.say).replace("{}", speech.unrelated(speech.pick(column.values)))
    text = tidy(text)
    wish = re.sub(r"^(?:(?:that|which|who)(?: is| has|'s)?|with) (?:an? )?", "", text)
    return meaning(text, c.Wish(wish))


def _unheld_thing(speech: Speech) -> Said:
    wishes = some(speech, (55, 35, 10))
    text, commands = noun_phrase(speech, wishes, speech.noun())
    if speech.chance(0.3):
        quality = speech.unrelated(speech.text("quality"))
        return Said(f"a~ {quality} {text}", (c.Wish(quality), *commands))
    text = f"a~ {text}" if wishes or speech.chance(0.6) else speech.pick(("something", "one"))
    return speech.joined(
        [Said(text, commands), _unheld(speech)], "after joint" if wishes else "space"
    )


PARTS: dict[str, Part] = {
    "noun": lambda speech: Said(speech.noun()),
    "nouns": lambda speech: Said(plural(speech.noun())),
    "thing": lambda speech: thing(speech, some(speech, (12, 34, 27, 15, 8, 4))),
    "small_thing": lambda speech: thing(speech, some(speech, (35, 50, 15))),
    "things": lambda speech: things(speech, some(speech, (25, 45, 22, 8))),
    "bare": lambda speech: meaning(
        noun_phrase(speech, some(speech, (45, 40, 15)), speech.noun()), c.Find()
    ),
    "one": lambda speech: thing(speech, some(speech, (0, 75, 20, 5))),
    "what": lambda speech: fragments(speech, _stated(speech)),
    "keywords": lambda speech: fragments(speech, some(speech, (0, 20, 35, 25, 12, 8))),
    "qualifier": lambda speech: word(speech, some(speech, (0, 1))[0], "after"),
    "need": lambda speech: word(speech, some(speech, (0, 1))[0], "sentence"),
    "changed": _changed,
    "dropped": _dropped,
    "restated": _restated,
    "answered": _answer,
    "strange_value": _strange_value,
    "unheld_thing": _unheld_thing,
}
