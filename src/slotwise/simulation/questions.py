"""Speaking of rows: naming them, asking about them, and choosing by an order."""

import re
from collections.abc import Callable, Sequence

from slotwise.core import commands as c
from slotwise.english.words import COMMON_WORDS, mistyped, plural
from slotwise.simulation.phrasebook import Said, Unsayable
from slotwise.simulation.speech import Part, Speech, meaning
from slotwise.simulation.subject import Column
from slotwise.simulation.wishes import feature

_IT = re.compile(r"\b(?:it|this one|that one)\b(?!')")
_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_SHORT_ORDINALS = ("1st", "2nd", "3rd", "4th", "5th")


def name(speech: Speech) -> Said:
    """A row's name as typed: whole, in part, misspelt, or one that the table lacks."""
    whole = speech.pick([one for one in speech.subject.names if one not in speech.used])
    speech.used.add(whole)
    text, parts, luck = whole, whole.split(), speech.random.random()
    if luck < 0.14 and len(parts) > 1:
        text = " ".join(speech.pick((parts[:-1], parts[:-1], parts[1:])))
        if len(text) < 4 or text.lower() in COMMON_WORDS or speech.subject.speaks_of(text):
            text = whole
    elif luck < 0.2 and len(parts[0]) > 4:
        text = " ".join([mistyped(parts[0], speech.random), *parts[1:]])
    elif luck < 0.3:
        text = speech.text("coined name", first=parts[0], last=parts[-1])
    speech.names_domain |= not 0.2 <= luck < 0.3
    text = text.lower() if speech.chance(0.4) else text
    kind = "titled" if whole.lower().startswith(("the ", "dr", "mr", "a ")) else "called"
    return meaning(speech.text(kind, value=text), c.Name(text))


def ordinal(speech: Speech, position: int) -> str:
    """`position` counts from 1, and -1 is the last."""
    if position < 0:
        return speech.pick(("last", "last", "last", "final", "bottom"))
    return (_SHORT_ORDINALS if speech.chance(0.2) else _ORDINALS)[position - 1]


def _position(speech: Speech) -> int:
    if speech.scene.shown < 2:
        raise Unsayable
    return speech.pick([-1, *range(1, min(speech.scene.shown, len(_ORDINALS)) + 1)])


def _ordinal(speech: Speech) -> Said:
    position = _position(speech)
    return meaning(ordinal(speech, position), c.Choose(position))


def _listed(speech: Speech) -> Said:
    """One of several rows in view."""
    luck, shown = speech.random.random(), speech.scene.shown
    if shown < 2:
        raise Unsayable
    if luck < 0.2:
        return _order("listed by", c.ChooseBy)(speech)
    if luck < 0.3 and shown <= 3:
        kind, position = (
            speech.pick((("former", 1), ("latter", -1))) if shown == 2 else ("middle", 2)
        )
        return meaning(f"the {kind}" + " one" * (shown == 3), c.Choose(position))
    if luck < 0.45:
        position = speech.random.randint(1, min(shown, len(_ORDINALS)))
        return meaning(speech.text("numbered", n=str(position)), c.Choose(position))
    return speech.say("listed")


def row(speech: Speech) -> Said:
    """The row that a question or a booking is about."""
    shown = speech.scene.shown
    if "row" in speech.used or (shown == 1 and speech.chance(0.85)):
        speech.used.add("row")
        return speech.say("it")
    speech.used.add("row")
    return _listed(speech) if shown > 1 and speech.chance(0.7) else name(speech)


def question(speech: Speech, column: Column, it: Said) -> Said:
    """A question about one slot of the row `it`."""
    own = f"ask {column.name}"
    is_own = own in speech.subject.lexicon.schema.wordings and column.type != "price"
    if (column.ask or is_own) and speech.chance(0.5):
        text = speech.text(own, it="it") if is_own else speech.pick(column.ask).rstrip("?") + "?"
        if it.commands and _IT.search(text) and speech.chance(0.8):
            text = _IT.sub(lambda _: it.text, text, count=1)
        elif it.commands:
            text = speech.text("ask after name", it=it.text, question=text)
        return Said(text, (*it.commands, c.Ask(column.name)))
    slot = speech.slot(column)
    fields = {"it": it.text, "slot": slot}
    kinds = ["ask of" if it.commands else "ask"]
    if column.type == "yesno":
        fields["slot"], grammar = feature(speech, column)
        kinds = ["ask yesno" if grammar == "noun" else "ask adjective"] * 2
        if column.yes:
            fields["after"] = speech.pick(column.yes)
            kinds.append("ask voiced")
    elif column is speech.subject.price:
        kinds += ["ask price"] * 4
        fields |= {"unit": speech.pick(column.units)} if column.units else {}
    elif column.type == "number" and slot.endswith("s") and " of " not in slot:
        kinds += ["ask number"] * 2
    elif column.type in ("category", "list") and column.values:
        value = speech.pick(column.values).lower()
        if speech.subject.is_telling(value):
            fields |= {"value": value, "other": speech.pick(column.values).lower()}
            kinds.append(f"ask {column.type} value")
    elif topic := next((one for one in ("phone", "address", "website") if one in slot), ""):
        kinds.append(f"ask {topic}")
    if column.type == "number" and (column.low or column.high):
        fields["plain"] = speech.pick([some[0] for some in (column.low, column.high) if some])
        kinds.append("ask degree")
    text = speech.text(speech.pick(kinds), slots=slot, name=it.text, **fields)
    if it.commands and it.text not in text:
        text = speech.text("ask after name", it=it.text, question=text)
    return Said(text, (*it.commands, c.Ask(column.name)))


def headings(speech: Speech, columns: Sequence[Column], is_plural: bool = False) -> Said:
    names = [speech.slot(one) for one in columns]
    names = [plural(one) if is_plural and not one.endswith("s") else one for one in names]
    last = speech.pick((" and ", " and ", " and the ", ", ", " & "))
    text = last.join(filter(None, [", ".join(names[:-1]), names[-1]]))
    return Said(text, tuple(c.Ask(one.name) for one in columns))


def _facts(speech: Speech, weights: Sequence[int]) -> list[Column]:
    count = speech.random.choices(range(len(weights)), weights)[0]
    return [
        speech.take([one for one in speech.subject.columns if one.type != "yesno"])
        for _ in range(count)
    ]


def _one_question(speech: Speech) -> Said:
    columns = speech.subject.columns
    if speech.chance(0.3):
        columns = [one for one in columns if one.type in ("price", "yesno")] or columns
    return question(speech, speech.take(columns), row(speech))


def _several_facts(speech: Speech) -> Said:
    it, asked = row(speech), headings(speech, _facts(speech, (0, 0, 75, 25)))
    text = speech.text("ask of" if it.commands else "ask", slots=asked.text, name=it.text)
    return Said(text, it.commands + asked.commands)


def _about(speech: Speech) -> Said:
    """A question about a row that no slot answers."""
    it, missing = row(speech), speech.subject.missing
    if speech.subject.price is None and speech.chance(0.2):
        topic, kind = "price", "about price"
        speech.unrelated("cost budget rate fee cheap")
    elif missing and speech.chance(0.4):
        column = speech.pick(missing)
        topic, grammar = feature(speech, column)
        kinds = {"noun": "ask yesno", "adjective": "ask adjective"}
        kind = kinds[grammar] if column.type == "yesno" else "ask of" if it.commands else "ask"
    else:
        topic, kind = speech.pick(
            ((speech.text("topic"), "about"), (speech.text("quality"), "ask adjective"))
        )
    speech.unrelated(topic)
    text = speech.text(kind, it=it.text, name=it.text, slot=topic, slots=topic)
    if it.commands and it.text not in text:
        raise Unsayable
    return Said(text, (*it.commands, c.AskAbout(topic)))


def _values(speech: Speech) -> Said:
    asked = speech.subject.slots.get(speech.scene.slot or "")
    if asked and asked in speech.subject.columns and asked.type != "yesno" and speech.chance(0.6):
        return meaning(speech.text("values asked"), c.AskValues(asked.name))
    column = speech.take([one for one in speech.subject.wishable if one.type != "yesno"])
    slot = speech.slot(column)
    kind = "values range" if column.is_ordered else "values"
    kind = "values price" if column is speech.subject.price else kind
    text = speech.text(kind, slot=slot, slots=slot if slot.endswith("s") else plural(slot))
    return meaning(text, c.AskValues(column.name))


def order_fields(speech: Speech, column: Column, end: c.End) -> dict[str, str]:
    """The words for one end of a column's order."""
    near, far = (column.low, column.high) if end == "lowest" else (column.high, column.low)
    if column is speech.subject.price and near and far:
        near, far = (
            speech.text(f"{way} price words").split(", ")
            for way in (end, "highest" if end == "lowest" else "lowest")
        )
    fields = dict(zip(("plain", "comparative", "superlative"), near, strict=False))
    fields |= {"opposite": far[0]} if far else {}
    if not fields or speech.chance(0.25):
        slot = speech.slot(column)
        way = "count" if slot.endswith("s") and " of " not in slot else "size"
        way = "time" if column.type in ("time", "date") else way
        more, most = speech.text(f"{end} {way} words").split(", ")
        fields = {"slot": slot, "more": more, "most": most}
    return fields


def _order(kind: str, command: Callable[[c.End, str], c.Command]) -> Part:
    def part(speech: Speech) -> Said:
        price = speech.subject.price
        column = speech.take([price] if price and speech.chance(0.3) else speech.subject.ordered)
        end: c.End = "lowest" if speech.chance(0.85 if column is price else 0.5) else "highest"
        if column is price and end == "lowest" and speech.chance(0.3):
            own = f"{kind} price"
            if speech.phrasebook.has(own):
                return meaning(speech.say(own), command(end, column.name))
        order = command(end, column.name)
        words = order_fields(speech, column, end)
        return speech.say(kind, **{name: meaning(text, order) for name, text in words.items()})

    return part


def _price_asked(speech: Speech) -> Said:
    """No words: the phrase around it asks the price."""
    price = speech.subject.price
    return meaning("", c.Ask(speech.take([price] if price else []).name))


def _unrelated(kind: str) -> Part:
    return lambda speech: Said(speech.unrelated(speech.text(kind)))


PARTS: dict[str, Part] = {
    "name": name,
    "ordinal": _ordinal,
    "listed": _listed,
    "it": row,
    "question": _one_question,
    "several_facts": _several_facts,
    "facts": lambda speech: headings(speech, _facts(speech, (0, 75, 25)), is_plural=True),
    "price_asked": _price_asked,
    "about": _about,
    "values": _values,
    "extreme": _order("extreme", c.Extreme),
    "extreme_of": _order("extreme of", c.Extreme),
    "beyond": _order("beyond", c.Beyond),
    "which": _order("which", c.ChooseBy),
    "which_named": _order("which named", c.ChooseBy),
    "faq": _unrelated("faq"),
    "off_topic": _unrelated("off topic"),
    "chatter": _unrelated("chatter"),
}
