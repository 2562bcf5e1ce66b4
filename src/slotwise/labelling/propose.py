"""Proposing states for unlabelled turns by matching the ontology, as OPAL's second phase does.

OPAL keeps every value that either side says. A state holds only what the user wants, so these
rules also read the words around a value. They know English, and no domain.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from slotwise.core.dialogue import Dialogue, Turn
from slotwise.core.state import DONTCARE, Comparison, State, Value, apply, difference, operands
from slotwise.core.text import words
from slotwise.english.words import COMMON_WORDS, sentences
from slotwise.tables.lexicon import Lexicon, Lexicons
from slotwise.understanding.amounts import find_amounts, slot_for
from slotwise.understanding.indifference import slots_asked, slots_waived

_SHORTEST_MISSPELT_VALUE = 6
_WORD_FORMS = (("ern|er|ly|s", ""), ("ists?", "y"), ("ians?", "s"))
_NEGATION = re.compile(
    r"(?i)\b(?:not|(?<!there )no|non|less|nothing|never|without|except|excluding|neither"
    r"|avoid|hate|dislike"
    r"|(?:any\w+|any \w+|everything) but|(?:other|rather) than|instead of|apart from|besides"
    r"|(?:isn|aren)['’]?t|(?:not|don['’]?t) (?:really )?"
    r"(?:want\w*|like|fancy|interested|keen|looking|after))"
    r"(?: (?:a|an|the|any|in|on|at|for|with|too|very|so|one|anything|something|to|be))*[ -]$"
)
_ABSENCE = re.compile(r"(?i)\bthere(?:['’]s| is| are| was| were) (?:really )?no(?:thing)? $")
_OPENS_WITH_NO = re.compile(r"(?i)(?:^|[.?!]|\b(?:so|really),?) *no(?:thing)? $")
_UNNEEDED = re.compile(r"(?i)\b(?:(?:do not|don['’]?t) need|no need for)(?: \w+)? $")
_ALTERNATIVE = re.compile(r"(?i)(?: \w+)?(?:,? n?or|,| ?/) ?(?:(?:a|an|the|in|maybe|perhaps) )*")
_ABOUT_A_ROW = re.compile(
    r"(?i)(?:^|[.,;!?]|\band )\s*(?:is|are|does|do|has|will|would) (?:it|they|that|this)\b"
    r"(?! (?:be )?possible)[^.,;!?]*$"
    r"|\b(?:whether|(?:tell me|know|find out|ask you) if)(?: or not)? (?:it|they) [^.,;!?]*$"
    r"|\bhow $"
)
_FALLBACK = re.compile(
    r"(?i)\b(?:if (?:\w+ ){0,3}(?:no|not|none|nothing|\w+n['’]t|isnt|arent)|otherwise"
    r"|failing that|second choice|settle for|willing to)\b"
)
_YES = re.compile(r"(?i)\W*(?:yes|yeah|yep|sure|ok|okay|please do|that(?:'s| is| would be) fine)\b")
_NO = re.compile(r"(?i)\W*(?:no|nope)\b")
_INSTEAD = re.compile(r"(?i)\b(?:instead|how about|what about|try)\b")


class _Found(NamedTuple):
    domain: str
    slot: str
    value: Value
    start: int
    end: int


def has_own_state(turn: Turn) -> bool:
    """Whether the turn's state was given, and not proposed."""
    return turn.state is not None and "state" not in turn.automatic


def propose_states(dialogue: Dialogue, lexicons: Lexicons) -> Dialogue:
    """`dialogue` with a state at every turn. Given states are kept, and built on."""
    state: State = {}
    domain = next(iter(lexicons)) if len(lexicons) == 1 else None
    system = ""
    turns = []
    for turn in dialogue.turns:
        found = _best_readings(turn, system, state, domain, lexicons)
        domain = turn.domain or _last_domain(turn.user, found, lexicons) or domain
        domain = domain or _only_domain_with_slot(turn.user, lexicons)
        if has_own_state(turn):
            changed = difference(state, turn.state or {})
            domain = turn.domain or next(reversed(changed), domain)
            state = turn.state or {}
        else:
            for name, lexicon in lexicons.items():
                own = [one for one in found if one.domain == name]
                if own or name == domain:
                    asking = system if name == domain else ""
                    change = _change(turn.user, asking, own, state.get(name, {}), lexicon)
                    state = apply(state, {name: change})
            automatic = tuple(dict.fromkeys(("state", *turn.automatic)))
            turn = turn.model_copy(update={"state": state, "automatic": automatic})
        turns.append(turn)
        system = turn.system or ""
    return dialogue.model_copy(update={"turns": tuple(turns)})


def propose_change(user: str, system: str, state: State, lexicon: Lexicon) -> dict[str, Value]:
    """The values that `user`, in answer to `system`, gives to the slots of one domain."""
    found = _best_readings(Turn(user=user), system, state, lexicon.name, {lexicon.name: lexicon})
    return _change(user, system, found, state.get(lexicon.name, {}), lexicon)


def asks_about_a_row(before: str) -> bool:
    """Whether what follows `before` is part of a question such as "is it cheap?"."""
    return bool(_ABOUT_A_ROW.search(before))


def _best_readings(
    turn: Turn, system: str, state: State, current: str | None, lexicons: Lexicons
) -> list[_Found]:
    """One reading of each stretch of text: the longest, and then that of the likeliest domain."""
    text = turn.user
    readings = [
        one
        for name, lexicon in lexicons.items()
        for one in _readings(text, lexicon, slots_asked(system, lexicon, state.get(name, {})))
    ]
    nouns = _domains_named(text, lexicons)

    def rank(one: _Found) -> tuple[int, bool, int, bool, int]:
        gaps = [_distance(text, one.start, at) for at, name in nouns if name == one.domain]
        support = sum(other.domain == one.domain for other in readings)
        nearest = min(gaps, default=10 * len(text) ** 2)
        is_other = one.domain != current
        return one.start - one.end, one.domain != turn.domain, nearest, is_other, -support

    kept: list[_Found] = []
    for one in sorted(readings, key=rank):
        if not any(other.start < one.end and one.start < other.end for other in kept):
            kept.append(one)
    return sorted(kept, key=lambda one: one.start)


def _distance(text: str, one: int, other: int) -> int:
    """Characters between two places; any two in one clause are nearer than two that are not."""
    between = text[min(one, other) : max(one, other)]
    return len(between) + len(text) * len(re.findall(r"[.,;!?]| and | but ", between))


def _domains_named(text: str, lexicons: Lexicons) -> list[tuple[int, str]]:
    return sorted(
        (found.start(), name)
        for name, lexicon in lexicons.items()
        for found in lexicon.domain_pattern.finditer(text)
    )


def _last_domain(text: str, found: Sequence[_Found], lexicons: Lexicons) -> str | None:
    places = [(one.start, one.domain) for one in found] or _domains_named(text, lexicons)
    return places[-1][1] if places else None


def _only_domain_with_slot(text: str, lexicons: Lexicons) -> str | None:
    names = [name for name, lexicon in lexicons.items() if lexicon.slots_named(text)]
    return names[0] if len(names) == 1 else None


def _readings(text: str, lexicon: Lexicon, asked: Sequence[str]) -> Iterator[_Found]:
    """Everything in `text` that could be a value. Names and facts come too, to hide their words."""
    name, tracked = lexicon.name, lexicon.domain.tracked
    for found in lexicon.mentions(text):
        slot = _slot_meant(found.slot, found.value, text[: found.start], lexicon, asked)
        yield _Found(name, slot, found.value, found.start, found.end)
    for amount in find_amounts(text):
        if bounded := slot_for(amount, lexicon, asked):
            yield _Found(name, bounded, amount.value(tracked[bounded]), amount.start, amount.end)
    for slot, kind in tracked.items():
        if kind.type == "yesno":
            for named in lexicon.slot_patterns[slot].finditer(text):
                yield _Found(name, slot, "yes", *named.span())
        elif kind.type == "category":
            for word in words(text):
                if value := _near_value(word.key, slot, lexicon):
                    yield _Found(name, slot, value, word.start, word.end)


def _near_value(word: str, slot: str, lexicon: Lexicon) -> str | None:
    """The value that `word` is a form or a misspelling of: "northern", "geologist", "itallian"."""
    if word in COMMON_WORDS or len(word) < 5:
        return None
    if any(lexicon.known(other, word) for other in lexicon.domain.searchable):
        return None
    for ending, instead in _WORD_FORMS:
        stem = re.sub(f"(?:{ending})$", instead, word)
        if stem not in COMMON_WORDS and (value := lexicon.known(slot, stem)):
            return value
    if len(word) < _SHORTEST_MISSPELT_VALUE or lexicon.slots_named(word):
        return None
    return lexicon.known(slot, lexicon.spelling(slot, word, word))


def _slot_meant(slot: str, value: str, before: str, lexicon: Lexicon, asked: Sequence[str]) -> str:
    """Of the slots that share a value, the one named just before it, or else the one asked."""
    if slot not in lexicon.domain.tracked:
        return slot
    sharing = [name for name in lexicon.domain.tracked if lexicon.known(name, value)]
    named = lexicon.slots_named(" ".join(before.split()[-3:]))
    return next((name for name in [*reversed(named), *asked] if name in sharing), slot)


def _change(
    text: str, system: str, found: Sequence[_Found], old: Mapping[str, Value], lexicon: Lexicon
) -> dict[str, Value]:
    tracked = lexicon.domain.tracked
    asked = slots_asked(system, lexicon, old)
    wanted = [
        one for one in found if one.slot in tracked and not asks_about_a_row(text[: one.start])
    ]
    change: dict[str, Value] = {}
    for run in _runs(text, wanted):
        slot, before = run[0].slot, text[: run[0].start]
        if slot in change and _FALLBACK.search(before):
            continue  # "Thai. If there is none, chinese": the first wish stands until it fails
        if tracked[slot].type == "yesno":
            answer = "no" if _NEGATION.search(before) else "yes"
            change[slot] = DONTCARE if _UNNEEDED.search(before) else answer
        elif tracked[slot].is_ordered:
            change[slot] = _both_bounds(change.get(slot), run[0].value, tracked[slot].comparison)
        else:
            values = tuple(dict.fromkeys(text for one in run for text in operands(one.value)))
            if _is_about_a_lack(before, text[run[-1].end :], old.get(slot) in values):
                continue
            if _NEGATION.search(before):
                change[slot] = _excluding(change.get(slot, old.get(slot)), values)
            else:
                change[slot] = Comparison(op="any_of", value=values) if values[1:] else values[0]

    # A yes/no slot is given by its name alone, which "I don't mind about parking" has too.
    given = [slot for slot in change if tracked[slot].type != "yesno"]
    answers = [slot for slot in asked if tracked[slot].type == "yesno"]
    if len(answers) == 1 and (_YES.match(text) or _NO.match(text)):
        change.setdefault(answers[0], "yes" if _YES.match(text) else "no")
    elif _YES.match(text) and not change:
        change = _suggested(system, lexicon)
    return change | dict.fromkeys(slots_waived(text, system, lexicon, asked, given), DONTCARE)


def _is_about_a_lack(before: str, after: str, is_wanted: bool) -> bool:
    """ "If there is no thai place" and "Nothing cheap at all?" refuse nothing."""
    is_question = sentences(after)[0].endswith("?")
    is_disbelief = is_wanted and is_question and _OPENS_WITH_NO.search(before)
    return bool(is_disbelief or _ABSENCE.search(before))


def _runs(text: str, found: Sequence[_Found]) -> list[list[_Found]]:
    """Values of one slot that are given as alternatives go together: "road, city or hybrid"."""
    runs: list[list[_Found]] = []
    for one in found:
        last = runs[-1][-1] if runs else None
        if last and last.slot == one.slot and _ALTERNATIVE.fullmatch(text, last.end, one.start):
            # A comma alone may part a refusal from a wish: "not road, hybrid".
            is_listed = re.search(r"(?i)\bn?or\b|/", sentences(text[last.end :])[0])
            if is_listed:
                runs[-1].append(one)
                continue
        runs.append([one])
    return runs


def _excluding(old: Value | None, refused: tuple[str, ...]) -> Value:
    if isinstance(old, Comparison) and old.op == "not":
        return Comparison(op="not", value=tuple(dict.fromkeys((*old.value, *refused))))
    left = tuple(one for one in operands(old or DONTCARE) if one not in (*refused, DONTCARE))
    if not left:
        return Comparison(op="not", value=refused)
    return Comparison(op="any_of", value=left) if left[1:] else left[0]


def _both_bounds(first: Value | None, second: Value, default: str) -> Value:
    """ "Over 20 but under 40" is one range."""
    ends = {
        default if isinstance(one, str) else one.op: operands(one)[0]
        for one in (first, second)
        if one is not None
    }
    if ends.keys() == {"at_least", "at_most"}:
        return Comparison(op="between", value=(ends["at_least"], ends["at_most"]))
    return second


def _suggested(system: str, lexicon: Lexicon) -> dict[str, Value]:
    """What a yes to "How about thai instead?" accepts."""
    question = sentences(system)[-1]
    found = lexicon.mentions(question) if _INSTEAD.search(question) else []
    is_one_value = len(found) == 1 and found[0].slot in lexicon.domain.tracked
    return {found[0].slot: found[0].value} if is_one_value else {}
