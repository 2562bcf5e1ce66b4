"""Small repairs of a refused template. Each still has to pass the check.

A repair costs microseconds, and another candidate as much as the first.
"""

from collections.abc import Iterator

from slotwise.core.template import Placeholder, placeholders, substitute
from slotwise.grounding.check import TOTAL_OF_A_ROW, denies
from slotwise.grounding.english import sentences
from slotwise.grounding.facts import Facts
from slotwise.grounding.fill import text_for


def repairs(template: str, is_whole: bool, facts: Facts) -> Iterator[str]:
    """`template` with its values taken from where they are, and then less its last sentences."""
    template = with_total(substitute(template, lambda one: str(_at_hand(one, facts))), facts)
    if is_whole:
        yield template
    said = sentences(template)
    for count in range(len(said) - 1, 0, -1):
        opening = " ".join(said[:count])
        # "Certainly!" passes the check too, and answers nothing.
        if placeholders(opening) or any(map(denies, said[:count])):
            yield opening


def with_total(template: str, facts: Facts) -> str:
    """In the report of a booking, a total is the booking's price and not the row's."""
    return TOTAL_OF_A_ROW.sub(r"\1[booking.\2]", template) if facts.is_booked else template


def _at_hand(one: Placeholder, facts: Facts) -> Placeholder:
    """The row's value, for one that the user is wrongly taken to have stated."""
    of_row = Placeholder("row", one.slot)
    is_unstated = one.source == "state" and text_for(one, facts) is None
    if not (is_unstated and facts.lexicon and text_for(of_row, facts)):
        return one
    # "After [state.time]" would not hold of the row's own time.
    return of_row if facts.lexicon.domain.slots[one.slot].comparison == "equals" else one
