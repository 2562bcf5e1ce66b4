"""Clauses about one row as sentences: "Pickle is a small Terrier and has a pedigree"."""

from collections.abc import Sequence

from slotwise.core.text import listing
from slotwise.english.words import article
from slotwise.replying.clauses import Clause, of_several
from slotwise.replying.headings import WORDS

_MOST_PREDICATES = 4


def statements(
    clauses: Sequence[Clause], name: str = "", it: str = "it", noun: str = ""
) -> list[str]:
    """Sentences, as yet without capital letters. The first has the `name`, if one is given."""
    predicates = _predicates([one for one in clauses if not one.subject], noun)
    size = _MOST_PREDICATES - (len(predicates) > _MOST_PREDICATES)
    said = []
    for at in range(0, len(predicates), size):
        some = predicates[at : at + size]
        some = list(map(of_several, some)) if it == "they" and not name else some
        said.append(f"{name or it} {_in_a_row(some)}")
        name = ""
    attributes = [one for one in clauses if one.subject]
    for at in range(0, len(attributes), 2):
        first, *second = attributes[at : at + 2]
        text = f"the {first.subject}{f' for {name}' if name else ''} {first.predicate}"
        said.append(_in_a_row([text, *(f"the {one.subject} {one.predicate}" for one in second)]))
        name = ""
    return [one if one.endswith((".", "!", "?")) else f"{one}." for one in said]


def before_the_noun(clauses: Sequence[Clause]) -> list[str]:
    """In the order that English has them: the size first, and the kind last."""
    ranked = sorted(clauses, key=lambda one: (one.is_kind, one.adjective not in WORDS["sizes"]))
    return [one.adjective for one in ranked if one.adjective]


def opens_with_a_preposition(text: str) -> bool:
    return text.partition(" ")[0] in WORDS["prepositions"]


def run_together(predicates: Sequence[str]) -> list[str]:
    """A verb is not said again before a preposition: "starts on Friday at 18:30"."""
    said: list[str] = []
    for predicate in predicates:
        verb, _, complement = predicate.partition(" ")
        is_same_verb = said and said[-1].startswith(f"{verb} ") and verb not in ("is", "are")
        if is_same_verb and not verb.endswith(":") and opens_with_a_preposition(complement):
            said[-1] += f" {complement}"
        else:
            said.append(predicate)
    return said


def _in_a_row(parts: Sequence[str]) -> str:
    """As `listing`, with a comma where an "and" within a part would blur its end."""
    is_blurred = parts[1:] and any(" and " in one or ", " in one for one in parts[-2:])
    return f"{', '.join(parts[:-1])}, and {parts[-1]}" if is_blurred else listing(parts)


def _predicates(clauses: Sequence[Clause], noun: str) -> list[str]:
    """First what a row is, then what it does, and last all that it has and lacks."""
    said, rest = _what_it_is(clauses, noun)
    plain = [one.predicate for one in rest if not one.had]
    being = [one for one in plain if one.startswith("is ")]
    said += being[: not said]
    said += run_together([one for one in plain if one not in being])
    said += [one for one in being if one not in said]
    had = sorted((thing for one in rest for thing in one.had), key=lambda one: one[:3] == "no ")
    return [*said, f"has {listing(had)}"] if had else said


def _what_it_is(clauses: Sequence[Clause], noun: str) -> tuple[list[str], list[Clause]]:
    """As in "is a small electric road bike from Leeds", and the clauses that this leaves."""
    head = next((one for one in clauses if one.noun), None)
    place = next(filter(_is_a_place, clauses), None)
    words = before_the_noun(clauses)
    is_worth_a_noun = words[1:] or any(one.is_kind for one in clauses)
    if not (head or (noun and is_worth_a_noun)):
        return [], list(clauses)
    words += [head.noun if head else noun, *([place.predicate[3:]] if place else [])]
    rest = [one for one in clauses if not one.adjective and one not in (head, place)]
    return [f"is {article(words[0])} {' '.join(words)}"], rest


def _is_a_place(one: Clause) -> bool:
    verb, _, rest = one.predicate.partition(" ")
    return verb == "is" and one.value != "yes" and opens_with_a_preposition(rest)
