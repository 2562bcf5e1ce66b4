"""What was looked for, as a noun phrase: "electric bikes in Leeds that cost under £30"."""

import re
from collections.abc import Sequence

from slotwise.core.state import Value, operands
from slotwise.core.text import listing
from slotwise.dialogue.points import Wishes
from slotwise.english.words import article, plural, singular
from slotwise.replying.clauses import Clause, clause, of_several
from slotwise.replying.headings import heading, is_noun, is_of_people
from slotwise.replying.sentences import say
from slotwise.replying.statements import before_the_noun, opens_with_a_preposition, run_together
from slotwise.tables.lexicon import Lexicon

_PASSIVE = re.compile(r"(?:made|taught|held|listed|run|hosted|directed|published|aimed) ")


def things(lexicon: Lexicon, wishes: Wishes, count: int = 2) -> str:
    name_slot = lexicon.domain.name_slot
    slots = [slot for slot in lexicon.domain.columns if slot in wishes and slot != name_slot]
    clauses = [clause(lexicon, slot, wishes[slot], is_wish=True) for slot in slots]
    head = next((one for one in clauses if one.noun), None)
    after = [_called(lexicon, wishes[name_slot])] if name_slot and name_slot in wishes else []
    having: list[str] = []
    doing, whose = [], []
    for one in (one for one in clauses if not one.adjective and one is not head):
        verb, _, rest = one.predicate.partition(" ")
        if one.subject and verb == "is" and _is_an_amount(lexicon, one):
            having.append(f"{article(one.subject)} {one.subject} of {rest}")
        elif one.subject:
            whose.append(f"whose {one.subject} {one.predicate}")
        elif verb == "is" and (opens_with_a_preposition(rest) or _PASSIVE.match(rest)):
            after.append(rest)
        elif one.had:
            having += one.had
        else:
            doing.append(one.predicate if count == 1 else of_several(one.predicate))
    after += [f"with {listing(having)}"] * bool(having)
    relative = "who" if is_of_people(lexicon) else "that"
    that = [f"{relative} {listing(run_together(doing))}"] * bool(doing)
    noun = singular(head.noun) if head else lexicon.label
    words = [*before_the_noun(clauses), noun if count == 1 else plural(noun), *after]
    return " ".join(filter(None, [*words, listing([*that, *whose])]))


def _is_an_amount(lexicon: Lexicon, one: Clause) -> bool:
    is_counted = lexicon.domain.slots[one.slot].type in ("price", "number")
    return is_counted and "“" not in one.subject + one.value and one.predicate == f"is {one.value}"


def labels(lexicon: Lexicon, slots: Sequence[str], joint: str = "and", the: str = "the ") -> str:
    """Slots by name. A heading that is no noun is quoted."""
    said = [heading(lexicon, slot) for slot in slots]
    return listing([the + one if is_noun(one) else f"“{one}”" for one in said], joint)


def _called(lexicon: Lexicon, name: Value) -> str:
    if isinstance(name, str):
        is_whole = lexicon.known(lexicon.domain.name_slot or "", name)
        return say(lexicon.schema, "called" if is_whole else "name_holding", name=name)
    sentence = "other_than" if name.op == "not" else "called"
    return say(lexicon.schema, sentence, name=listing(operands(name), "or"))
