"""The phrases of assent, refusal and courtesy, in the plain spelling that `assent` gives a text.

Any run of them must still mean yes, so none may be a fragment such as "is" or "if".
"""

import re
from functools import cache
from typing import Literal

Deed = Literal["book", "amend", "cancel"]
Stance = Literal["yes", "no"]

_VERY = (
    r"(?:(?:all|very|just|really|absolutely|exactly|perfectly|totally|completely|entirely|quite"
    r"|precisely|definitely|certainly|indeed|so|now|both|most|100%) ){0,2}"
)
_TRUE = r"(?:correct|right|accurate|true|exact|spot on|on point|in order|confirmed)"
_GOOD = (
    r"(?:good|great|perfect|excellent|wonderful|fantastic|lovely|brilliant|awesome|ideal|super"
    r"|splendid|terrific|amazing|nice|cool|fabulous|superb|acceptable|suitable|satisfactory|sweet"
    r"|beautiful|flawless|grand)"
)
_FINE = r"(?:fine|ok)"
_THAT = (
    r"(?:(?:all (?:of )?)?(?:that|this|it|those|these)(?: all)?|everything|all|they"
    r"|(?:all (?:of )?)?(?:(?:the|that|this|those|these|your) )?(?:details|information|info|data)"
    r"(?: you have)?)"
)
# With no subject, only "sounds" and its kin: "is that correct" must not be cut into phrases.
_IT_IS = (
    rf"(?:{_THAT} (?:is|are|(?:will|would|should) be|(?:does )?(?:sound|look|seem)s?) "
    r"|(?:sounds|looks|seems) )"
)
_TO_ME = r"(?: (?:to|for|with|by) (?:me|us))?(?: now)?(?: to (?:proceed|go ahead)(?: further)?)?"
_WELL = r"(?: out)?(?: (?:just |very |really )?(?:well|fine|great|perfectly|nicely|good))?"
_WANT = (
    r"(?:(?:want|wanted|need|needed|would like)(?: (?:you )?to do)?|(?:have )?(?:just )?said|meant"
    r"|asked for|requested|had in mind|(?:am|was|are|were) (?:looking|asking|hoping) for)"
)
_WE_WANT = (
    r"(?:(?:i|we) (?:do |really )?(?:want|would like|would love|wish|am ready|are ready)"
    r"(?: you)? to |you (?:can|may) |let us |just )?"
)
_YES = (
    rf"yes|sure(?: thing)?|for sure|of course|{_VERY}(?:absolutely|definitely|certainly|exactly)"
    r"|precisely|indeed|affirmative|agreed?|approved?|accept(?:ed)?|by all means|you bet|please do"
    r"|that is a yes"
    r"|permission granted|(?:i|we) (?:do |can |hereby )?(?:agree|confirm|accept|approve|consent)"
    rf"(?: (?:to |with )?(?:{_THAT}|the same))?|(?:{_IT_IS}{_VERY}{_TRUE}"
    rf"|{_VERY}(?:correct|confirmed)"
    rf"|spot on){_TO_ME}|you are {_VERY}{_TRUE}|{_WE_WANT}(?:(?:go ahead|proceed(?: further)?"
    rf"|continue)(?: with {_THAT})?|go for it|(?:do|finali[sz]e) (?:it|that|this|so)"
    r"|confirm(?: it| that| this| the same)?|make it (?:so|happen))"
    rf"|{_IT_IS}?{_VERY}what (?:i|we) {_WANT}|(?:that|this) is {_VERY}it"
    rf"|i am {_VERY}(?:sure|certain|positive)|exactly (?:that|so)|right you are"
    rf"|you (?:have )?(?:got|have|nailed|heard) {_THAT}(?: {_VERY}{_TRUE})?"
)
# Said of a booking that is about to be cancelled, these may as well mean "leave it".
_CONTENT = (
    rf"{_IT_IS}?{_VERY}(?:{_GOOD}|{_FINE}|{_TRUE}){_TO_ME}|that is (?:much )?better"
    rf"|(?:{_THAT} (?:(?:will|would|should|does) )?{_VERY}(?:works?|fits?|suits? (?:me|us))"
    rf"|works|suits (?:me|us)){_WELL}{_TO_ME}|{_THAT} (?:will|would|should) do(?: it)?{_WELL}"
    rf"|(?:i am|we are) {_VERY}(?:happy|fine|good|ok|satisfied|down) with {_THAT}"
    rf"|{_IT_IS}(?:like )?an? (?:{_GOOD} )?(?:plan|idea|deal){_TO_ME}|deal"
    rf"|(?:{_THAT} is )?good to go"
    rf"|{_IT_IS}{_VERY}the (?:one|plan|ticket|(?:right|correct) (?:one|choice|details|info\w*))"
    rf"|{_IT_IS}like (?:it|that) will work|let us go(?: with (?:it|that))?"
    r"|(?:i|we) (?:like|love|would like|would love) (?:it|that)(?: very much)?"
)
_WILLING = (
    rf"(?:very )?(?:{_FINE}|{_GOOD})|right|no problem|not a problem|very well|sounds {_GOOD}|go on"
)
# Beside a firm yes these agree too. Alone, they hedge or may be questions.
_AGREEABLE = (
    rf"(?:is|that) (?:very )?(?:{_GOOD}|{_FINE}|{_TRUE}){_TO_ME}|no worries|i can'?t wait"
    rf"|{_IT_IS}(?:pretty {_GOOD}|about right){_TO_ME}|i am (?:ready|(?:so )?excited)|right on"
    r"|(?:(?:i am|we are) )?(?:all set|looking forward to it)|no (?:changes|problems here)"
)
_BOOKING = r"(?:it|that|this|them|(?:the|my|our|this|that) (?:booking|reservation|appointment))"
_DEEDS = {
    "book": rf"(?:book|reserve|confirm|schedule)(?: {_BOOKING}| those"
    r"| the (?:table|room|tickets?))?"
    r"|(?:make|complete|place|finali[sz]e|(?:go ahead|proceed|continue) with) (?:(?:the|my|that"
    r"|this) )?(?:booking|reservation|appointment|order)|(?:i|we) will take (?:it|that|them)"
    r"|book (?:me|us|it|that) in|lock it in|set it up|sign (?:me|us) up",
    "amend": rf"(?:change|amend|move|update|reschedule|confirm) {_BOOKING}"
    r"|(?:make|confirm|go ahead with) (?:the|that|this|those) changes?",
    "cancel": rf"cancel(?: {_BOOKING})?|(?:confirm|go ahead with|proceed with) the cancell?ation"
    r"|call it off",
}
_COURTESY = (
    r"please|(?:many )?thanks(?: (?:very much|so much|a lot|a bunch|a ton|again|a million))?"
    r"(?: for (?:that|this|(?:all )?(?:the|your) (?:kind )?help|helping|confirming))?"
    r"|(?:(?:i )?(?:really )?appreciate (?:it|that|your help)|much appreciated)"
    r"|sir|madam|ma'?am|mate|man|buddy|my friend"
)
_JOINING = r"and|then|now|for (?:me|us)"
_SURPRISE = r"oh|ah"  # "oh yes" agrees, and "oh right" only takes note
_ECHO = r"(?:it|that) (?:is|does)|they are|(?:i|we) (?:do|would)|i am"
_FAREWELL = (
    r"(?:good ?)?bye|that (?:is|will be) (?:all|everything)|see you(?: then| soon)?|have a \w+ day"
)
_NO = (
    r"no(?: way| need)?|negative|(?:absolutely|definitely|certainly|of course|better) not"
    r"|not (?:now|yet|today|really|at all|this time|for now|any ?more|at (?:the|this) "
    r"(?:moment|time))|never ?mind|forget (?:it|that|about it)|stop|leave it|(?:i will )?pass"
    r"|(?:i|we) (?:have )?changed (?:my|our) minds?|(?:i|we) would rather not|do not bother"
    r"|i do not think so|(?:i am )?not interested|i decline"
    r"|do not (?:do (?:it|that)|go ahead|proceed)"
)
_GIVE_UP = r"cancel(?: it| that)?|scrap (?:it|that)|abort|i do not (?:want|need) (?:it|that)"
_KEEP = (
    rf"{_WE_WANT}(?:i will |we will )?(?:keep|leave) {_BOOKING}(?: as (?:it )?(?:is|was))?"
    r"|let it (?:stand|be|stay)|(?:i|we) still want (?:it|to come)"
)
_SOFTENING = (
    r"ok|actually|sorry|well|on second thoughts?|after all|anyway|though|i am (?:good|fine)"
)

OPENS_WITH_YES = re.compile(rf"(?:{_YES}|{_WILLING}|no worries|why not|{_CONTENT})(?![\w'])")
OPENS_WITH_NO = re.compile(rf"(?:{_NO}|(?:that is )?(?:wrong|incorrect|not {_TRUE}))(?![\w'])")


@cache
def grammars(deed: Deed) -> list[tuple[Stance, re.Pattern[str], re.Pattern[str]]]:
    """Each answer with its phrases, of which one is needed, and those that may stand by them."""
    firm = rf"{_YES}|{_WE_WANT}(?:{_DEEDS[deed]})"
    polite = f"{_COURTESY}|{_JOINING}"
    mild = _WILLING if deed == "cancel" else f"{_WILLING}|{_CONTENT}"
    beside = rf"that (?:is|would be) (?:fine|ok|{_GOOD})" if deed == "cancel" else _AGREEABLE
    ways_out = {"book": _GIVE_UP, "amend": _KEEP, "cancel": _KEEP}[deed]
    refusal = rf"{_NO}|{ways_out}|(?:i )?do not (?:want to )?(?:{_DEEDS[deed]})"
    phrases: list[tuple[Stance, str, str]] = [
        ("yes", f"{firm}|{mild}", polite),
        ("yes", firm, f"{polite}|{_SURPRISE}|{mild}|{beside}|{_ECHO}|{_FAREWELL}"),
        ("no", refusal, f"{polite}|{_SURPRISE}|{_SOFTENING}|{_FAREWELL}|(?:that|it) is {_FINE}"),
    ]
    return [(answer, re.compile(core), re.compile(around)) for answer, core, around in phrases]
