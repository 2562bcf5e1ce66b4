"""What a message plainly does, whatever the table: book, cancel, pick, ask for another, greet."""

import re
from dataclasses import replace

from slotwise.core.commands import (
    Affirm,
    Amend,
    Another,
    Book,
    Cancel,
    Choose,
    ChooseOther,
    Command,
    Commands,
    Deny,
    List,
    Recall,
    Remark,
    Talk,
)
from slotwise.core.values import WORD_VALUES
from slotwise.english.assent import opening
from slotwise.english.calendar_words import MONTHS, WEEKDAYS
from slotwise.english.clauses import clauses
from slotwise.english.negation import NOT, polarity
from slotwise.english.numerals import ORDINALS
from slotwise.english.words import lowered

_BOOKING = r"(?:booking|reservation|appointment)s?"
_OURS = r"(?:my|our|the|this|that) (?:\w+ )?"
# What may stand before a verb that asks for the deed now, and does not ask about it.
_REQUEST = re.compile(
    r"(?:^|\b(?:please|pls|just|and|then|so|now|yes|yeah|ok|okay|actually|no|sorry|hi|hello|kindly"
    r"|let'?s|(?:can|could|would|will) (?:you|u)|(?:can|could|may) (?:i|we)|help me|go ahead"
    r"|(?:like|love|want|wanted|need|needed|have|got|wish|going|ready|decided|hoping|trying|looking"
    r"|calling|possible|able|you|me|had) to|wanna|gotta|must|(?:i|we)(?:'ll| will|'d better)"
    r"|you (?:can|may))\b)(?: ?(?:please|just|also|now|actually|possibly|kindly))* ?$"
)
_ENQUIRY = re.compile(
    r"\b(?:how(?! about)|what(?! about)|when|where|why|whether|(?:do|does|would|will) (?:i|we|it)"
    r"|in case|might|may (?:need|have|want)|before|unless|suppose)\b|\bif (?:i|we) "
    r"(?!could|can|may)"
)
_TERMS = re.compile(
    r"\b(?:polic(?:y|ies)|fees?|charges?|penalty|for free|free of|any ?time|later|afterwards"
    r"|online|in advance|if|unless|as long as|should (?:i|we)|up to|within|without"
    r"|after|once|until)\b"
)
_CANCEL = re.compile(r"\b(?:cancell?|call (?:it )?off)\b(?! (?:that|the) (?:search|filter))")
_CALLED_OFF = re.compile(rf"\b(?:want|like|need) (?:it|{_OURS}{_BOOKING}) cancell?ed\b")
_BOOK = re.compile(
    r"\b(?:book|reserve)\b(?! (?:about|on (?!\d|the|\w+day)|shop|store|club))"
    rf"|\b(?:make|making|get|need|want|like|place|schedule|set up|for|have)(?: me| us)?"
    rf" (?:(?:an?|the|that|another|new) ){{0,2}}{_BOOKING}"
    r"(?! (?:number|ref|polic|fee|conf|detail))"
    r"|\b(?:i'?ll|we'll|(?:i|we) will) take (?:it|that|the)\b"
    rf"|^(?:an? )?{_BOOKING} (?:for|please)\b"
    r"|\b(?:want|like|need|get) (?:it|that) (?:booked|reserved)"
)
_NOUN = re.compile(
    r"\b(?:an?|the|my|your|this|that|any|good|great|new|which|what|nature|phone|guest|\w+'s)"
    r" (?:(?!to |and |please |then |so )\w+ )?$"
)
_NOT_NEW = re.compile(rf"have (?:an?|the) {_BOOKING}|for (?:the|that) |(?:need|want|get) the ")
_AMEND = re.compile(
    r"\b(?:re-?schedule|postpone|rebook|(?:change|amend|move|modify|alter|update|adjust|edit|extend"
    rf"|shorten) {_OURS}(?:{_BOOKING}|stay|dates?|day|time|name|phone)"
    r"|(?:move|extend|shorten|amend) (?:it|that)|(?:push|put|bring) (?:it|that|\w+ \w+) "
    r"(?:back|forward)"
    # With a number or a day, since "make it cheaper" and "change it to thai" alter a search.
    r"|(?:(?:change|switch|update) (?:it|that) (?:to|for|from)|make (?:it|that)(?: for)?) (?:the )?"
    rf"(?:\d\w*|{'|'.join([*WORD_VALUES, *WEEKDAYS, *MONTHS])}|today|tomorrow|tonight|next)"
    r"(?! (?:stars?|with|that)\b))\b"
)
_RECALL = re.compile(
    r"\b(?:(?:what|which|when)(?: \w+){0,2} (?:did|have) (?:i|we) (?:book|reserve)"
    rf"|(?:what|when)(?:'?s| is| was| are| time is) (?:my|our) {_BOOKING}"
    rf"|(?:show|check|see|view|look up|find|remind me of|details of)(?: me)? (?:my|our) {_BOOKING}"
    rf"|do (?:i|we) have (?:an?|any) {_BOOKING}|(?P<code>(?<!for )reference"
    r"|(?:confirmation|booking|reservation|ref) (?:number|code)))"
)
_ANOTHER = re.compile(
    r"\b(?:another(?! (?:day|night|week|hour|time|date|question|thing|person|booking))"
    r"|(?:any|some) ?(?:thing|where|place|one) (?:else|different)|what else|others"
    r"|any other(?! (?:question|day|time|date))|alternatives?"
    r"|(?<!the )(?:other|different|next|later) (?:one|place|option|choice|suggestion)s?"
    r"|(?:the next|a different) one|an? different(?! (?:day|time|date|name|number)))\b"
)
_DISLIKE = re.compile(
    rf"{NOT} (?:like|want|fancy) (?:that|it|this)(?: one)?$|\bnot (?:that|this) one\b"
)
_LIST = re.compile(
    r"\b(?:list|(?:the|my|some|what|more|all) (?:options|choices)|what are (?:they|those|these)$"
    r"|which ones|(?:show|name|see)(?: me)? (?:them|all|some|a few|more|the rest|everything)"
    r"|all of them|their names)\b"
)
_POSITIONS = {word: WORD_VALUES[ORDINALS[word]] for word in ORDINALS} | {
    "last": -1, "final": -1, "latter": -1, "former": 1,
}  # fmt: skip
_NTH = rf"(?P<nth>{'|'.join(_POSITIONS)}|[1-9](?:st|nd|rd|th))"
_CHOOSE = re.compile(
    rf"(?:(?<!\bon )(?<!until )(?<!from )\bthe |^|\b(?=\w+ (?:one|option|choice)\b)){_NTH}\b"
    rf"(?! (?:(?:of )?(?:{'|'.join(MONTHS)}|this|next)|of all|name|time|floor|class|night|day|week"
    r"|month|year|thing|minute|hand|available|\w+day|i|we|\w+ (?:after|before|leaving))\b)"
    r"|(?<!phone )(?<!my )(?:\b(?:number|option|no\.) ?|#)"
    r"(?P<number>[1-9]|one|two|three|four|five)\b(?! ?\d)"
)
_OTHER = re.compile(r"\bthe other(?! (?:\d+|day|night|side|way|hand|ones|\w+[^si]s)\b)\b")
_REMARKS: dict[Remark, re.Pattern[str]] = {
    "hello": re.compile(
        r"^(?:hi|hello|hey|hiya|howdy|greetings|good (?:morning|afternoon|evening))\b"
    ),
    "thanks": re.compile(r"\b(?:thanks?|thankyou|thx|cheers|appreciate[ds]?)\b"),
    "bye": re.compile(
        r"\b(?:(?:good ?-?)?bye|see (?:you|ya)|that(?:'?s| is| will be|'ll be| was| should be) "
        r"(?:all|everything)(?! (?:correct|right|good|fine))|nothing else|all (?:i|we) need(?:ed)?$"
        r"|have a (?:good|nice|great|lovely) (?:day|night|evening|one)|(?:i'?m|i am) all set)\b"
    ),
}


def plain_acts(text: str) -> Commands:
    """The acts that the words leave in no doubt, in order, each with its words.

    They are read without the conversation: a `Choose` means nothing if no rows were listed, and
    courtesies are given even beside real business.
    """
    plain = lowered(text)
    answer = opening(text)
    found: list[Command] = [{"yes": Affirm, "no": Deny}[answer](origin="cue")] if answer else []
    for clause in clauses(text):
        words = plain[clause.start : clause.end]
        rest = plain[clause.end : clause.end + 60]
        acts = [*_booking_acts(words, rest), *_choices(words)]
        acts += [Talk(remark) for remark, pattern in _REMARKS.items() if pattern.search(words)]
        said = text[clause.start : clause.end]
        found += [replace(act, origin="cue", words=said) for act in acts]
    if any(isinstance(one, Book | Cancel | Amend) for one in found):
        # "Book it, and give me the reference" asks about no earlier booking.
        found = [one for one in found if not isinstance(one, Recall)]
    return tuple(dict.fromkeys(found))


def places(text: str) -> list[int]:
    """All the places in a list that a message names: 1 and 3 in "the first and third"."""
    plain = lowered(text)
    if pair := re.search(r"\b(first|top|last|bottom) two\b", plain):
        return [1, 2] if pair[1] in ("first", "top") else [-2, -1]
    return [_POSITIONS.get(one) or int(one[0]) for one in re.findall(rf"\b{_NTH}\b", plain)]


def _booking_acts(clause: str, rest: str) -> list[Command]:
    if found := _CANCEL.search(clause):
        is_open_question = re.search(r"\b(?:(?:can|could|may) (?:i|we)|possible|able)\b", clause)
        has_terms = _TERMS.search(clause, found.end()) or re.match(
            r",? (?:if|unless|in case|as long)\b", rest
        )
        is_asked = _is_requested(clause, found) and not (is_open_question and has_terms)
        return [Cancel()] if is_asked and not re.search(r"\b(?:polic|fees?\b)", clause) else []
    if (found := _CALLED_OFF.search(clause)) and _is_wanted(clause, found):
        return [Cancel()]
    if (found := _AMEND.search(clause)) and _is_requested(clause, found):
        return [Amend()]
    if (found := _RECALL.search(clause)) and not re.search(
        r"\b(?:book|reserve)\b" if found["code"] else "^$", clause
    ):
        is_given = found["code"] and re.search(r"\d|\bthank", clause)
        return [Recall()] if not is_given and _is_wanted(clause, found) else []
    for found in _BOOK.finditer(clause):
        before = clause[max(0, found.start() - 60) : found.start()]
        is_noun = (
            found[0] in ("book", "reserve") and _NOUN.search(before) and not _REQUEST.search(before)
        )
        if (
            is_noun
            or _NOT_NEW.match(found[0])
            or re.search(r"\b(?:do|would|will) (?:i|we)\b", before)
        ):
            continue
        if _is_wanted(clause, found):
            return [Book()]
    return []


def _is_requested(clause: str, verb: re.Match[str]) -> bool:
    before = clause[max(0, verb.start() - 80) : verb.start()]
    return (
        bool(_REQUEST.search(before)) and not _ENQUIRY.search(before) and _is_wanted(clause, verb)
    )


def _is_wanted(clause: str, found: re.Match[str]) -> bool:
    """A verb may be the start of what is negated, so the test is made at its last word."""
    return polarity(clause, found.start() + found[0].rfind(" ") + 1, found.end()) == "wanted"


def _choices(clause: str) -> list[Command]:
    for found in _CHOOSE.finditer(clause):
        is_bare = found["nth"] and not found[0].startswith("the")
        if _is_wanted(clause, found) and (
            not is_bare or re.match(r"$| (?:one|option|choice|please)", clause[found.end() :])
        ):
            nth = found["nth"] or found["number"]
            return [Choose(_POSITIONS.get(nth) or WORD_VALUES.get(nth) or int(nth[0]))]
    for pattern, act in ((_OTHER, ChooseOther), (_LIST, List), (_ANOTHER, Another)):
        if (said := pattern.search(clause)) and _is_wanted(clause, said):
            return [act()]
    return [Another()] if _DISLIKE.search(clause) else []
