"""Drawing a wish, and wording it.

A wish is worded in one of five forms: `before` the noun, `after` it, `alone` as a fragment, as a
`sentence`, or as the `answer` to a question that named its slot.
"""

import re

from slotwise.core import commands as c
from slotwise.core.state import DONTCARE, Comparison, Value, operands
from slotwise.core.text import fold
from slotwise.simulation.amounts import draw_bound, word_bound
from slotwise.simulation.phrasebook import Said, Unsayable
from slotwise.simulation.speech import Speech, meaning
from slotwise.simulation.subject import Column

Wanted = tuple[Column, Value]

_ADJECTIVE = re.compile(
    r"^(?:is|in|on|for|made|open|good|suitable|near|non)\b|"
    r"(?:[^e]ed|ble|proof|friendly|free|ic|ical|less|ive|safe|ready|ant|ian|vegan|halal|kosher|ous"
    r"|door|line|new|only|made|hand|held|ful|able|ar)$"
)
_PERMISSION = re.compile(r" (?:allowed|included|available|provided|welcome|offered|accepted)$")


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
