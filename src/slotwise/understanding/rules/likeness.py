"""A second opinion on what a message does, from its likeness to examples of each act.

A small model is at its worst on short messages with no table word in them, such as "start over".
The sentence encoder is at its best there.
"""

from dataclasses import replace
from typing import NamedTuple

from slotwise.core import commands as c
from slotwise.core.roles import price_slot
from slotwise.english.degrees import degrees
from slotwise.english.spans import Span
from slotwise.meaning.acts import act_scores, is_in_the_examples
from slotwise.understanding.act_commands import PLAIN, commands_for
from slotwise.understanding.evidence import Evidence, has_business
from slotwise.understanding.masking import masked
from slotwise.understanding.reading import DomainSpan

_UNLIKE, _LEANING, _SURE, _BEYOND_DOUBT = 0.12, 0.27, 0.42, 0.6
_LEAD = 0.15
_AWAY = ("off_topic", "faq")
_NEVER_GUESSED = ("yes", "no", "book", "cancel", "amend", "restart")
_MOST_CLAUSES = 3
_ABOUT_THE_TALK = ("help", "repeat", "restart", "undo", "why", "person")
_IDLE = ("yes", "no", "hello", "thanks", "bye", "wait", "help", "off_topic", "faq")
"""Beside real business, these are as likely to be chatter."""
_LAST_RESORTS = ("wait", "hello", "thanks", "bye", "restart", "undo")
_ORDERS = ("order", "cheaper", "bigger", "smaller")
_QUESTIONS = ("ask", "price", "price_range", "values", "compare", "list", "total", "where")
_ACTS: dict[type[c.Command], tuple[str, ...]] = {
    **{type(one): (name,) for name, one in PLAIN.items() if not isinstance(one, c.Talk)},
    **dict.fromkeys((c.Extreme, c.Beyond, c.ChooseBy), _ORDERS),
    **dict.fromkeys((c.Ask, c.AskValues), _QUESTIONS),
    **dict.fromkeys((c.Choose, c.ChooseOther), ("pick", "compare")),
    c.Another: ("another", "advice"),
    c.Find: ("search", "list", "free"),
    c.Book: ("book", "detail", "yes"),
    c.Amend: ("amend", "detail", "undo"),
    c.Adjust: ("amend", "later", "earlier", "longer", "shorter"),
    c.Clear: ("drop", "undo", "search"),
}
"""The acts that bear each kind of command out."""


class _Part(NamedTuple):
    span: Span
    scores: dict[str, float]
    act: str | None
    """The one that it plainly is."""


def weigh_the_acts(commands: c.Commands, evidence: Evidence) -> c.Commands:
    """Drop an act that the message is nothing like, and add one that it plainly is."""
    reading, scene = evidence.reading, evidence.scene
    # The examples answer code's own sentences, and a model that learnt from people knows better.
    if scene.system or evidence.learnt.generated_tasks != ("state",) or not reading.clauses:
        return commands
    if evidence.is_free_text_asked or any(map(evidence.is_taught, c.of_kind(c.Set, commands))):
        return commands
    whole = _part(Span(start=0, end=len(reading.text)), evidence)
    clauses = reading.clauses if 1 < len(reading.clauses) <= _MOST_CLAUSES else []
    parts = [_part(one, evidence) for one in clauses] or [whole]
    if _is_given_up_too_soon(commands, whole, evidence):
        commands, whole = (), whole._replace(act=next(iter(whole.scores)))
    sure = [one for one in parts if one.act]
    if whole.act and all(one.act in _IDLE for one in sure):
        sure = [whole]
    is_only_talk = all(isinstance(one, DomainSpan) for one in reading.spans)
    if is_only_talk and any(whole.scores[one] >= _BEYOND_DOUBT for one in _ABOUT_THE_TALK):
        commands = commands if parts[1:] else ()
    is_all_read = sure == [whole] or len(sure) == len(parts)
    kept = tuple(x for x in commands if _stands(x, [whole, *parts], is_all_read, evidence))
    return _with_acts(kept, sure, evidence)


def plain_acts_of_clauses(evidence: Evidence) -> set[str]:
    """The acts that some clause of the message plainly is."""
    parts = (_part(one, evidence) for one in evidence.reading.clauses[-_MOST_CLAUSES:])
    return {one.act for one in parts if one.act}


def _part(span: Span, evidence: Evidence) -> _Part:
    scores = act_scores(masked(evidence.reading, span, evidence.lexicons))
    (act, best), (_, second), *_ = scores.items()
    return _Part(span, scores, act if best >= _SURE and best - second >= _LEAD else None)


def _is_given_up_too_soon(commands: c.Commands, whole: _Part, evidence: Evidence) -> bool:
    """Whether a model turns away a message that leans to some act, and has no word of its own."""
    (act, score), reading = next(iter(whole.scores.items())), evidence.reading
    is_lost = all(isinstance(one, c.Talk) and one.remark in _AWAY for one in commands)
    is_plain = all(is_in_the_examples(word.key) for word in reading.spare_words)
    if degrees(reading.text) and all(whole.scores["order"] > whole.scores[x] for x in _AWAY):
        return is_lost and act not in _NEVER_GUESSED
    is_leaning = score >= _LEANING and all(whole.scores[one] < _UNLIKE for one in _AWAY)
    return is_lost and is_plain and is_leaning and act not in (*_NEVER_GUESSED, "search", "detail")


def _stands(command: c.Command, parts: list[_Part], is_all_read: bool, evidence: Evidence) -> bool:
    acts = (command.remark,) if isinstance(command, c.Talk) else _ACTS.get(type(command))
    if acts is None or command.words or replace(command, domain=None) in evidence.cues:
        return True
    slot, lexicon = getattr(command, "slot", None), evidence.lexicons.get(command.domain or "")
    if isinstance(command, c.Ask | c.AskValues) and lexicon and slot == price_slot(lexicon.domain):
        acts = ("price", "price_range", "total")
    if slot and evidence.names(command.domain or "", slot):
        return True
    if max(part.scores[act] for part in parts for act in acts) >= _UNLIKE:
        return True
    # A model falls back on these when it is lost, so they need no rival to be doubted.
    is_a_last_resort = isinstance(command, c.Affirm | c.Deny | c.Recall) or acts[0] in _LAST_RESORTS
    return not (is_all_read or is_a_last_resort)


def _with_acts(commands: c.Commands, sure: list[_Part], evidence: Evidence) -> c.Commands:
    for part in sorted(sure, key=lambda one: one.act in _IDLE):
        is_busy = has_business(commands) or any(one.act not in _IDLE for one in sure)
        if part.act and not (part.act in _IDLE and is_busy and not _is_own_question(part, sure)):
            commands = commands_for(part.act, part.span, commands, evidence)
    return commands


def _is_own_question(part: _Part, sure: list[_Part]) -> bool:
    return part.act == "faq" and len(sure) > 1 and part.scores["faq"] >= _BEYOND_DOUBT
