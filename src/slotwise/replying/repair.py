"""Small repairs of a refused template. Each still has to pass the check.

A repair costs microseconds, and another candidate as much as the first.
"""

import re
from collections.abc import Iterator, Sequence

from slotwise.core.template import COUNT, REFERENCE, Placeholder, placeholders, substitute
from slotwise.dialogue.facts import Facts
from slotwise.english.directions import Direction, direction_of
from slotwise.english.words import plural, sentences
from slotwise.replying.check import TOTAL_OF_A_ROW, denies, is_the_price_of_one, miscounts, omitted
from slotwise.replying.clauses import clause
from slotwise.replying.echoes import without_echoes
from slotwise.replying.fill import text_for
from slotwise.replying.statements import statements
from slotwise.replying.yes_no import without_verdicts

_COUNTED = re.compile(rf"({re.escape(str(COUNT))}) (\[state\.\w+\])s\b")
_TOTAL = re.compile(r"(?i)^total(?: (?:price|fee|fare|cost|amount)\b)?")
_WHERE: dict[Direction | None, str] = {
    "from": "Where are you leaving from?",
    "to": "Where are you going?",
}
_PRONOUN = re.compile(r"(?:(?:Its|Their)\b|It(?= \w+s\b))")


def repairs(template: str, is_whole: bool, facts: Facts) -> Iterator[str]:
    """`template` with its values taken from where they are, and then less its last sentences.

    Each is given what it omits, if that can be said in a plain sentence.
    """
    template = _COUNTED.sub(lambda found: _counted(found, facts), template)
    template = with_total(substitute(template, lambda one: str(_at_hand(one, facts))), facts)
    template = TOTAL_OF_A_ROW.sub(lambda found: _for_one(found, facts), template)
    template = without_echoes(without_verdicts(template, facts), facts)
    template = " ".join(_qualified(sentence, facts) for sentence in sentences(template))
    if is_whole:
        yield _completed(template, facts)
    said = sentences(template)
    for count in range(len(said) - 1, 0, -1):
        opening = " ".join(said[:count])
        # "Certainly!" passes the check too, and answers nothing.
        if placeholders(opening) or any(map(denies, said[:count])):
            yield _leading_on(_completed(opening, facts), facts)


def with_total(template: str, facts: Facts) -> str:
    """In the report of a booking, a total is the booking's price and not the row's."""
    return TOTAL_OF_A_ROW.sub(r"\1[booking.\2]", template) if facts.is_booked else template


def placeholder_statements(told: Sequence[Placeholder], facts: Facts) -> list[str]:
    """Plain sentences that give each of `told`, as a template."""
    assert facts.lexicon is not None
    said = [clause(facts.lexicon, one.slot, text_for(one, facts) or "", str(one)) for one in told]
    return [one[0].upper() + one[1:] for one in statements(said)]


def _for_one(found: re.Match[str], facts: Facts) -> str:
    if not is_the_price_of_one(found[2], facts):
        return found[0]
    return _TOTAL.sub("Price" if found[0][0].isupper() else "price", found[0]) + " each"


def _counted(found: re.Match[str], facts: Facts) -> str:
    """ "Three [state.type]s" are three hotels, if the user asked for no type."""
    if facts.lexicon is None or text_for(placeholders(found[2])[0], facts):
        return found[0]
    return f"{found[1]} {plural(facts.lexicon.label)}"


def _qualified(sentence: str, facts: Facts) -> str:
    """A count that leaves out one of the user's wishes is true of the search as a whole."""
    if not (sentence.endswith(".") and miscounts(sentence, facts)):
        return sentence
    return f"{sentence[:-1]}, going by your request."


def _at_hand(one: Placeholder, facts: Facts) -> Placeholder:
    """The booking's or the row's value, for one that was looked for where it is not."""
    if facts.lexicon is None or one.row or text_for(one, facts) is not None:
        return one
    if facts.is_booked and one.slot in facts.outside_slots:
        return Placeholder("booking", one.slot)
    of_row = Placeholder("row", one.slot)
    if one.source != "state" or not text_for(of_row, facts):
        return one
    # "After [state.time]" would not hold of the row's own time.
    return of_row if facts.lexicon.domain.slots[one.slot].comparison == "equals" else one


def _completed(template: str, facts: Facts) -> str:
    """A template with no value at all has missed the point, and is not worth completing."""
    lexicon, missing = facts.lexicon, omitted(template, facts)
    if lexicon is None or not placeholders(template) or any(one.row for one in missing):
        return template
    said = sentences(template)
    closing = [said.pop()] if said[-1].endswith("?") and len(said) > 1 else []
    if said[-1].endswith("?"):
        said, closing = [], said
    elif not said[-1].endswith((".", "!")):
        said[-1] += "."
    if values := [one for one in missing if one.slot != facts.name_slot and one != REFERENCE]:
        said += placeholder_statements(values, facts)
    if REFERENCE in missing:
        said.append(f"Your reference number is {REFERENCE}.")
    if (name := Placeholder("row", facts.name_slot or "")) in missing:
        said = _named(said, name, facts)
    return " ".join(said + closing)


def _leading_on(template: str, facts: Facts) -> str:
    """A bare count, whose question was dropped, leaves the user nothing to answer."""
    used, lexicon = placeholders(template), facts.lexicon
    is_bare = COUNT in used and "?" not in template and all(one.source != "row" for one in used)
    if lexicon is None or not (is_bare and facts.rows):
        return template
    for name, slot in lexicon.domain.searchable.items():
        if slot.type == "category" and name not in facts.state and facts.matches != 1:
            label = lexicon.domain.slot_label(name)
            return f"{template} {_WHERE.get(direction_of(label), f'Which {label} would you like?')}"
    if facts.name_slot is None:
        return template
    # A train's number alone gives nothing to choose by.
    offer, kinds = Placeholder("row", facts.name_slot), lexicon.domain.searchable
    times = [x for x, one in kinds.items() if one.type == "time" and x in facts.rows[0].values]
    if told := placeholder_statements([Placeholder("row", one) for one in times], facts):
        return " ".join([template, *_named(told, offer, facts), "Would you like that one?"])
    return f"{template} Would you like {offer}?"


def _named(said: list[str], name: Placeholder, facts: Facts) -> list[str]:
    """The name goes before the first fact of its row."""
    if facts.is_booked:
        return [*said[:1], f"The booking is for {name}.", *said[1:]]
    of_row = (at for at, one in enumerate(said) if "[row." in one)
    at = next(of_row, len(said))
    before, sentence, after = said[:at], "".join(said[at : at + 1]), said[at + 1 :]
    if found := _PRONOUN.match(sentence):
        owner = str(name) if found[0] == "It" else f"{name}'s"
        return [*before, owner + sentence[found.end() :], *after]
    if sentence.startswith("The "):
        return [*before, f"For {name}, the{sentence[3:]}", *after]
    opener = "That is" if facts.is_familiar or facts.name_slot in facts.state else "I recommend"
    return [*before, f"{opener} {name}.", *said[at:]]
