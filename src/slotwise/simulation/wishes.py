"""Wishes: drawing them, wording each, and putting several into a phrase.

A wish is worded in one of five forms: `before` the noun, `after` it, `alone` as a fragment, as a
`sentence`, or as the `answer` to a question that named its slot.
"""

import re
from collections.abc import Sequence

from slotwise.core import commands as c
from slotwise.core.state import DONTCARE, Comparison, Value, operands
from slotwise.core.text import fold
from slotwise.english.words import plural
from slotwise.simulation.amounts import draw_bound, word_bound
from slotwise.simulation.phrasebook import Said, Unsayable
from slotwise.simulation.speech import Part, Speech, meaning
from slotwise.simulation.subject import Column
from slotwise.simulation.typing_noise import tidy

Wanted = tuple[Column, Value]

_ADJECTIVE = re.compile(
    r"^(?:is|in|on|for|made|open|good|suitable|near|non)\b|"
    r"(?:[^e]ed|ble|proof|friendly|free|ic|ical|less|ive|safe|ready|ant|ian|vegan|halal|kosher|ous"
    r"|door|line|new|only|made|hand|held|ful|able|ar)$"
)
_PERMISSION = re.compile(r" (?:allowed|included|available|provided|welcome|offered|accepted)$")
_VERB = re.compile(r"^(that|which) (?:(is)|(has)|(\w+[^s])s)\b")


def draw(speech: Speech, column: Column) -> Value:
    """A wish for `column` that the state does not hold yet."""
    value = _draw(speech, column)
    if value == speech.wanted.get(column.name):
        value = _draw(speech, column)
    if value == speech.wanted.get(column.name):
        raise Unsayable
    return value


def _draw(speech: Speech, column: Column) -> Value:
    luck = speech.random.random()
    if luck < 0.025:
        return DONTCARE
    if column.type == "yesno":
        return "yes" if luck > 0.3 else "no" if luck > 0.12 else DONTCARE
    if column.is_ordered:
        return draw_bound(speech, column)
    values = [*column.values, *column.lacking]
    if luck > 0.3 or len(values) < 2:
        return speech.pick(values)
    if luck < 0.17:
        count = 2 if len(values) > 3 and speech.chance(0.15) else 1
        return Comparison(op="not", value=tuple(speech.random.sample(values, count)))
    count = 3 if len(values) > 3 and speech.chance(0.15) else 2
    some = tuple(speech.random.sample(values, count))
    return Comparison(
        op="all_of" if column.type == "list" and luck < 0.26 else "any_of", value=some
    )


def is_adjective(heading: str) -> bool:
    """A guess by its ending, for a yes-or-no slot: "washable" is one, and "porch" is not."""
    return bool(_ADJECTIVE.search(heading))


def feature(speech: Speech, column: Column) -> tuple[str, str]:
    """What a yes-or-no slot is called, and whether that is a `noun` or an `adjective`."""
    slot = speech.slot(column)
    if (bare := re.sub(r"^(?:has|have|with|includes|offers|allows) ", "", slot)) != slot:
        return bare, "noun"
    if found := _PERMISSION.search(slot):
        return slot[: found.start()] if speech.chance(0.5) else slot, "noun"
    return slot.removeprefix("is "), "adjective" if is_adjective(slot) else "noun"


def word(speech: Speech, wanted: Wanted, form: str) -> Said:
    column, value = wanted
    command = c.Set(column.name, value)
    if column.type == "yesno":
        return meaning(_word_feature(speech, column, str(value), form), command)
    if value == DONTCARE:
        kind = {"after": "any after", "answer": "indifferent"}.get(form, "indifferent about")
        is_price = column is speech.subject.price and kind == "indifferent about"
        kind = "any price" if is_price and speech.chance(0.6) else kind
        return meaning(speech.text(kind, slot=speech.slot(column)), command)
    if column.is_ordered:
        return meaning(word_bound(speech, column, value, form), command)
    return _word_choice(speech, column, value, form)


def _word_feature(speech: Speech, column: Column, value: str, form: str) -> str:
    answer = "any" if value == DONTCARE else value
    if form == "answer":
        if speech.chance(0.75):
            return speech.text(f"{answer} answer")
        form = "sentence"
    own = {"yes": column.yes, "no": column.no}.get(answer)
    if own and form != "before" and speech.chance(0.45):
        return speech.text(f"voiced {form}", after=speech.pick(own))
    slot, grammar = feature(speech, column)
    if form == "before":
        return slot
    return speech.text(f"{answer} {grammar} {form}", slot=slot)


def _own_words(speech: Speech, column: Column, value: str, form: str) -> str:
    others = column.paraphrases.get(fold(value), ()) if value in column.values else ()
    others = [one for one in others if form != "before" or " " not in one]
    if others and speech.chance(0.4):
        return speech.pick(others)
    return value if speech.chance(0.3) else value.lower()


def _word_choice(speech: Speech, column: Column, value: Value, form: str) -> Said:
    op = "" if isinstance(value, str) else value.op
    said = [_own_words(speech, column, one, form) for one in operands(value)]
    is_own = [one.lower() for one in said] != [one.lower() for one in operands(value)]
    command = c.Set(column.name, value, words=" | ".join(said) if is_own else "")
    text, slot = said[0], speech.slot(column)
    if len(said) > 1:
        first = ", ".join(said[:-1])
        text = speech.text("neither" if op == "not" else op, first=first, second=said[-1])
    is_known = all(one in column.values or one in column.lacking for one in operands(value))
    is_telling = form == "answer" or (is_known and all(map(speech.subject.is_telling, said)))
    after = speech.pick(column.say).replace("{}", text) if column.say else ""
    if op == "not":
        fields = {"value": text if is_telling else speech.text("named", value=text, slot=slot)}
        fields |= {"after": after} if after else {}
        kind = f"not {'alone' if form == 'answer' else form}"
        return meaning(speech.text(kind, slot=slot, **fields), command)
    rivals = [one for one in column.values if one != value]
    if not op and rivals and is_telling and form != "before" and speech.chance(0.08):
        old = speech.wanted.get(column.name)
        old = old if isinstance(old, str) and old in rivals else speech.pick(rivals)
        kind = "rather after" if form == "after" else speech.pick(("rather", "rather", "slip"))
        return meaning(
            speech.text(kind, value=after if form == "after" and after else text, old=old.lower()),
            command,
        )
    if after and form != "before" and speech.chance({"after": 0.8, "answer": 0.15}.get(form, 0.45)):
        return meaning(speech.text(f"voiced {form}", after=after), command)
    if form == "before":
        return meaning(text if is_telling else speech.text("named", value=text, slot=slot), command)
    kind = "named" if not is_telling else "list" if column.type == "list" else "category"
    return meaning(speech.text(f"{kind} {form}", value=text, slot=slot), command)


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
