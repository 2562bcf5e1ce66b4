"""What was looked for, as a noun phrase: "electric bikes in Leeds that cost under £30"."""

from collections.abc import Sequence

from slotwise.core.state import Value, operands
from slotwise.core.text import listing
from slotwise.dialogue.points import Wishes
from slotwise.english.words import plural
from slotwise.replying.clauses import clause, of_several
from slotwise.replying.headings import WORDS, heading, is_noun, is_of_people
from slotwise.replying.sentences import say
from slotwise.tables.lexicon import Lexicon


def things(lexicon: Lexicon, wishes: Wishes, count: int = 2) -> str:
    name_slot = lexicon.domain.name_slot
    slots = [slot for slot in lexicon.domain.columns if slot in wishes and slot != name_slot]
    clauses = [clause(lexicon, slot, wishes[slot], is_wish=True) for slot in slots]
    before = [one.adjective for one in sorted(clauses, key=lambda one: one.is_kind)]
    after = [_called(lexicon, wishes[name_slot])] if name_slot and name_slot in wishes else []
    having, doing, whose = [], [], []
    for one in (one for one in clauses if not one.adjective):
        verb, _, rest = one.predicate.partition(" ")
        if one.subject:
            whose.append(f"whose {one.subject} {one.predicate}")
        elif verb == "is" and rest.partition(" ")[0] in WORDS["prepositions"]:
            after.append(rest)
        elif verb == "has":
            having.append(rest)
        else:
            doing.append(one.predicate if count == 1 else of_several(one.predicate))
    after += [f"with {listing(having)}"] * bool(having)
    that = [f"{'who' if is_of_people(lexicon) else 'that'} {listing(doing)}"] * bool(doing)
    noun = lexicon.label if count == 1 else plural(lexicon.label)
    return " ".join(filter(None, [*before, noun, *after, listing([*that, *whose])]))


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
