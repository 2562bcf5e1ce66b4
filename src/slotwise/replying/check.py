"""The check that stands between the model's template and the user.

Each rule yields its reasons for refusing. The rules read English, and lean towards refusing: a
false refusal costs another candidate, while a miss tells the user something untrue.
"""

import re
from collections.abc import Callable, Collection, Iterator

from slotwise.core.state import Comparison, operands
from slotwise.core.template import (
    COUNT,
    PLACEHOLDER,
    REFERENCE,
    Placeholder,
    placeholders,
    substitute,
)
from slotwise.core.text import fold, key, words
from slotwise.core.values import NUMBER_WORDS, parse_number
from slotwise.dialogue.facts import Facts
from slotwise.english.words import sentences
from slotwise.replying.echoes import without_echoes
from slotwise.replying.fill import text_for
from slotwise.replying.yes_no import claims_in_words, without_verdicts

_DENIAL = re.compile(
    r"\b(?:(?:there|we|i)(?:'s|'re|'m| \w+){0,3} (?:no|not|none|nothing)\b(?! problem)"
    r"|(?:\w+n't|dont|cant|isnt|arent) (?:\w+ ){0,3}"
    r"(?:any|an?|find|have|see|show|exist|match|locate)\b"
    r"|(?:cannot|unable|unfortunately|none|nothing)\b"
    r"|(?:no|not) (?:[\w\[\].]+ ){0,4}(?:match\w*|results?|found|listed|available|exists?|serv\w+))"
)
_WHOLE_SEARCH = re.compile(
    r"\b(?:match\w*|criteria|request\w*|requirements?|description|specifications?|preferences?"
    r"|search|query|parameters|such|like that|needs)\b"
)
_NO_MORE = re.compile(r"\b(?:no|any|nothing|anything) (?:other|more|else)\b")
_CLAIM = re.compile(r"\b(?:there(?:'s|'re| is| are)|(?:i|we)(?: do)? (?:have|found)|yes)\b")
_SEVERAL = re.compile(
    r"\b(?:several|many|few|multiple|various|numerous|plenty|couple|lots?|variety|a number of"
    r"|both|all(?: of them| are| serve| in)|there are(?! no)|they're all|that match)\b"
    r"|\[count\] (?:\S+ ){0,2}(?:options|results|matches|places)\b"
)
_ONLY_ONE = re.compile(r"\b(?:only(?! \[count\])|(?:is|'s|have|found|just) one(?! of))\b")
_NUMBER = re.compile(rf"\b(?:\d[\d,.:]*|{'|'.join(NUMBER_WORDS[2:])})\b|\d")
_EXTREME = re.compile(r"\b(?:(lowest|cheapest|least expensive)|highest|priciest|most expensive)\b")
# One placeholder twice running, or a few words three times.
_STUTTER = re.compile(r"(\[\S+\])\W*(?:and |or )?\1|(?<!\S)(\S+(?: \S+){0,3})(?: \2\b){2}")
_BOOKED = re.compile(
    r"\b(?:booked|reserved|confirmed|cancell?ed|(?:booking|reservation) (?:is|was|has)|reference)\b"
    r"|\bi(?:'ll| will) (?:\w+ ){0,3}(?:book|reserve|(?:the|a|your) (?:booking|reservation))\b"
)
_NOT_BOOKED = re.compile(
    r"\b(?:not(?! a problem)|no(?! problem)|sorry|un(?:able|available|successful|fortunately)"
    r"|fail\w*|cancell?ed|instead)\b|n't\b|\b(?:book|reserve|reservation)\b[^.!]*\?"
)
_FOR_A_CHANGE = re.compile(r"\b(?:different|(?:an)?other|change|instead|book|reserve)\b")
_OFFER_TO_BOOK = re.compile(r"\b(?:book|reserve|reservation)\b[^.!]*\?")
TOTAL_OF_A_ROW = re.compile(r"(?i)(\btotal\b(?:[^.\[\]]|\[state\.\w+\])*)\[row\.(\w+)\]")
_CALLED_REFERENCE = re.compile(r"(?i)\b(?:reference|confirmation)(?: \w+)?(?: is| ?:)+ (\[\S+\])")


def refusal(template: str, facts: Facts) -> str | None:
    """The first reason not to say `template`, or `None` if there is none."""
    return next((reason for rule in _RULES for reason in rule(template, facts)), None)


def denies(sentence: str) -> bool:
    """Whether the sentence says that nothing was found."""
    return not sentence.endswith("?") and bool(_DENIAL.search(fold(sentence)))


def omitted(template: str, facts: Facts) -> list[Placeholder]:
    """What a reply has to give, and `template` does not."""
    used = placeholders(template)
    in_words = {slot for slot, is_true in claims_in_words(template, facts) if is_true}

    def is_given(placeholder: Placeholder) -> bool:
        if placeholder.slot in in_words:
            return True
        wanted = Placeholder("state", placeholder.slot)
        is_same = wanted in used and text_for(wanted, facts) == text_for(placeholder, facts)
        return placeholder in used or is_same or Placeholder("booking", placeholder.slot) in used

    return [one for one in facts.required if not is_given(one)]


def _prose(template: str) -> str:
    return PLACEHOLDER.sub(" _ ", template)


def _is_whole(template: str, facts: Facts) -> Iterator[str]:
    if not words(template):
        yield "says nothing"
    if re.search(r"[\[\]]", _prose(template)):
        yield "holds a broken placeholder"
    if template.count("(") != template.count(")"):
        yield "leaves a bracket open"
    said = [key(sentence) for sentence in sentences(template)]
    if (
        len(set(said)) < len(said)
        or _STUTTER.search(template)
        or without_echoes(template, facts) != template
    ):
        yield "repeats itself"


def _can_be_filled(template: str, facts: Facts) -> Iterator[str]:
    for placeholder in placeholders(template):
        if text_for(placeholder, facts) is None:
            yield f"nothing fills {placeholder}"


def _answers_the_user(template: str, facts: Facts) -> Iterator[str]:
    used = placeholders(template)
    yield from (f"omits {placeholder}" for placeholder in omitted(template, facts))
    for at in {one.row for one in used if one.source == "row"}:
        is_named = not facts.name_slot or Placeholder("row", facts.name_slot, at) in used
        if not is_named and (at or facts.rows[0] not in facts.focus.shown[:1]):
            yield "describes a row that it has not named"


def _spells_out_no_value(template: str, facts: Facts) -> Iterator[str]:
    prose = _prose(template)
    shown = facts.rows_shown(placeholders(template)) or facts.rows[: facts.is_familiar]
    held = {(slot, key(text)) for row in shown for slot, text in row.values.items()}
    for slot, value in facts.state.items():
        if isinstance(value, str) or value.op != "not":
            held |= {(slot, key(text)) for text in operands(value)}
    for mention in reversed(facts.lexicon.mentions(prose) if facts.lexicon else []):
        if (mention.slot, key(mention.value)) not in held:
            yield f"spells out the {mention.slot} {mention.value!r}"
        prose = prose[: mention.start] + prose[mention.end :]
    for number in _NUMBER.findall(fold(prose)):
        if parse_number(number) != facts.matches:
            yield f"spells out the number {number!r}"


def _agrees_with_the_query(template: str, facts: Facts) -> Iterator[str]:
    if facts.matches is None or facts.is_booked:
        return
    denials = [sentence for sentence in sentences(template) if denies(sentence)]
    claims = [fold(s) for s in sentences(template) if s not in denials and not s.endswith("?")]
    if facts.matches == 0:
        if any(_CLAIM.search(claim) or str(COUNT) in claim for claim in claims):
            yield "claims matches where there are none"
        if denials and facts.move.verb == "thanks":
            yield "answers thanks by saying that nothing matches"
        if facts.is_search and not denials:
            yield "does not say that nothing matches"
        if any(_denies_too_much(denial, facts) for denial in denials):
            yield "denies more than the query found"
        return
    if any(facts.matches > 1 or not _NO_MORE.search(fold(denial)) for denial in denials):
        yield "denies matches that exist"
    if facts.matches == 1 and any(_SEVERAL.search(claim) for claim in claims):
        yield "claims several matches where there is one"
    if facts.matches > 1 and any(_ONLY_ONE.search(claim) for claim in claims):
        yield "claims one match where there are several"
    if any(miscounts(sentence, facts) for sentence in sentences(template)):
        yield "counts the matches of more than it says"
    if template.count(str(COUNT)) > 1:
        yield "gives the count of all the matches to some of them"
    is_narrowing = "?" in template and facts.matches > 1
    has_a_fact = placeholders(template) or any(claims_in_words(template, facts))
    if facts.is_search and not has_a_fact and not is_narrowing:
        yield "says nothing of the matches"


def _denies_too_much(sentence: str, facts: Facts) -> bool:
    """ "There is no thai food" is untrue if it is only in the north that there is none."""
    cited = _slots_cited(sentence, facts)
    return bool(cited) and _count_by(cited, facts) > 0


def miscounts(sentence: str, facts: Facts) -> bool:
    """ "There are 14 indian restaurants" is untrue if those are only the expensive ones.

    What the user asked for in earlier turns goes without saying.
    """
    if COUNT not in placeholders(sentence):
        return False
    cited, searched = _slots_cited(sentence, facts), facts.constraints.keys()
    unsaid = (searched & facts.changed) - cited
    is_partial = bool(unsaid and cited & searched)
    return is_partial and _count_by(searched - unsaid, facts) != facts.matches


def _slots_cited(sentence: str, facts: Facts) -> set[str]:
    """Empty if the sentence gives no value, or speaks of the search as a whole."""
    lexicon = facts.lexicon
    if lexicon is None or lexicon.table is None or _WHOLE_SEARCH.search(fold(sentence)):
        return set()
    prose = _prose(sentence)
    cited = {one.slot for one in placeholders(sentence)} | {m.slot for m in lexicon.mentions(prose)}
    return cited and cited | set(lexicon.slots_named(prose))


def _count_by(slots: Collection[str], facts: Facts) -> int:
    table = facts.lexicon.table if facts.lexicon else None
    assert table is not None
    return table.count({s: value for s, value in facts.state.items() if s in slots})


def _gives_each_value_to_its_row(template: str, facts: Facts) -> Iterator[str]:
    subjects: list[int] = []
    for sentence in sentences(template):
        previous = None
        is_about_all = bool(_SEVERAL.search(fold(sentence))) or str(COUNT) in sentence
        for one in placeholders(sentence):
            if one.source == "row" and one.slot == facts.name_slot:
                follows_a_name = previous is not None and previous.slot == one.slot
                subjects = [*subjects, one.row] if follows_a_name else [one.row]
                is_about_all = False
            elif one.source == "row":
                text = text_for(one, facts)
                if is_about_all and facts.matches != 1 and facts.state.get(one.slot) != text:
                    yield f"gives one row's {one.slot} to all the matches"
                if any(facts.rows[at].values.get(one.slot) != text for at in subjects):
                    yield f"gives one row's {one.slot} to another"
            previous = one


def _says_yes_and_no_as_the_rows_do(template: str, facts: Facts) -> Iterator[str]:
    for slot, is_true in claims_in_words(template, facts):
        if not is_true:
            yield f"says of the {slot} what the rows do not"
    if without_verdicts(template, facts).split() != template.split():
        yield "answers yes or no with no value to bear it out"


def _calls_each_value_by_its_slot(template: str, facts: Facts) -> Iterator[str]:
    """Refuses "the phone number is [row.postcode]"."""
    if facts.lexicon is None:
        return
    domain = facts.lexicon.domain
    # "The food is [row.price]" may be fair, where the prices are "cheap" and "expensive".
    adjectives = {s for s, kind in domain.tracked.items() if kind.type in ("category", "text")}
    for found in re.finditer(rf"([^.\[\]]*)(\bis|:) ({PLACEHOLDER.pattern})", template):
        called = facts.lexicon.slots_named(found[1])
        slot = placeholders(found[3])[0].slot
        is_pair = found[2] == ":" and not found[1].rstrip().endswith(" is")
        is_pair &= found[3] != str(REFERENCE)
        is_number = slot in domain.slots and domain.slots[slot].type == "number"
        if (is_pair or is_number) and not called and slot != domain.name_slot:
            yield f"gives the {slot} under a label that is no slot's"
        is_a_fact = slot in domain.slots and slot not in domain.tracked
        if is_a_fact and domain.slots[slot].type == "text" and not found[1].strip():
            yield f"gives the {slot} as the row itself"
        if not called or slot in called:
            continue
        is_label = bool(facts.lexicon.slots_named(" ".join(found[1].split()[-2:])))
        is_loose = not is_label or (found[2] == "is" and slot in adjectives)
        if not (is_loose and {slot, *called} & set(domain.tracked)):
            yield f"gives the {slot} as the {called[-1]}"


def _keeps_to_the_domain(template: str, facts: Facts) -> Iterator[str]:
    if facts.lexicon and (facts.is_search or placeholders(template)):
        statements = [one for one in sentences(_prose(template)) if not one.endswith("?")]
        for noun in facts.lexicon.other_domains_named(" ".join(statements)):
            yield f"speaks of a {noun}, which the query was not about"


def _describes_no_row_by_a_comparison(template: str, facts: Facts) -> Iterator[str]:
    """Refuses "a [state.food] restaurant" where that would read "a not thai restaurant"."""
    for slot, value in facts.state.items():
        pattern = rf"(?<!: )(?<! is ){re.escape(str(Placeholder('state', slot)))}"
        is_unfit = isinstance(value, Comparison) and (
            value.op == "not" or (value.op == "any_of" and "[row." in template)
        )
        if is_unfit and re.search(pattern, template):
            yield f"uses a comparison as the {slot}"


def _ranks_only_as_the_query_did(template: str, facts: Facts) -> Iterator[str]:
    for sentence in sentences(fold(_prose(template))):
        found = _EXTREME.search(sentence)
        if not found or facts.lexicon is None or sentence.endswith("?"):
            continue
        named = facts.lexicon.slots_named(sentence[found.end() :])[:1]
        end = "lowest" if found[1] else "highest"
        if facts.move.verb != end or named not in ([], [facts.move.argument]):
            yield f"calls a row the {found[0]}, which the query did not look for"


def _asks_nothing_twice(template: str, facts: Facts) -> Iterator[str]:
    if facts.lexicon is None or not facts.matches:
        return
    has_a_row = any(one.source == "row" for one in placeholders(template))
    for question in (sentence for sentence in sentences(template) if sentence.endswith("?")):
        if has_a_row and _FOR_A_CHANGE.search(question):
            continue
        # "Which area would you like for [state.food] food?" does not ask for the food.
        asked = set(facts.lexicon.slots_named(substitute(question, lambda _: "")))
        asked -= {one.slot for one in placeholders(question)}
        for slot in sorted(asked & {*facts.state, *facts.waived}):
            yield f"asks again for the {slot}"


def is_the_price_of_one(slot: str, facts: Facts) -> bool:
    """Whether the row's `slot` is for one ticket or the like, of which a booking may have more."""
    domain = facts.lexicon.domain if facts.lexicon else None
    kind = domain.slots.get(slot) if domain and domain.booking.price_per else None
    return kind is not None and kind.type == "price"


def _calls_no_single_price_a_total(template: str, facts: Facts) -> Iterator[str]:
    if any(is_the_price_of_one(slot, facts) for _, slot in TOTAL_OF_A_ROW.findall(template)):
        yield "gives a row's price as the total"


def _claims_no_booking(template: str, facts: Facts) -> Iterator[str]:
    if not facts.is_booked and _BOOKED.search(fold(_prose(template))):
        yield "claims a booking that did not happen"


def _offers_only_what_can_be_booked(template: str, facts: Facts) -> Iterator[str]:
    lexicon = facts.lexicon
    if lexicon is None or not any(one.domain.booking_slots for one in lexicon.own_first):
        return
    is_bookable = lexicon.domain.booking_slots and facts.matches != 0
    if not (is_bookable or facts.is_booked) and _OFFER_TO_BOOK.search(fold(_prose(template))):
        yield "offers a booking that cannot be made"


def _reports_the_booking(template: str, facts: Facts) -> Iterator[str]:
    if not facts.is_booked:
        return
    if _NOT_BOOKED.search(fold(_prose(template))):
        yield "casts doubt on a booking that was made"
    if COUNT in placeholders(template):
        yield "gives the number of matches as part of the booking"
    if TOTAL_OF_A_ROW.search(template) or re.search(r"\[row\S+ (?:in )?total\b", template):
        yield "gives a row's price as the total"
    if set(_CALLED_REFERENCE.findall(template)) - {str(REFERENCE)}:
        yield "gives another value as the reference"


# Later rules rely on every placeholder having a value.
_RULES: tuple[Callable[[str, Facts], Iterator[str]], ...] = (
    _is_whole,
    _can_be_filled,
    _answers_the_user,
    _spells_out_no_value,
    _agrees_with_the_query,
    _gives_each_value_to_its_row,
    _says_yes_and_no_as_the_rows_do,
    _calls_each_value_by_its_slot,
    _keeps_to_the_domain,
    _describes_no_row_by_a_comparison,
    _ranks_only_as_the_query_did,
    _asks_nothing_twice,
    _calls_no_single_price_a_total,
    _claims_no_booking,
    _offers_only_what_can_be_booked,
    _reports_the_booking,
)
