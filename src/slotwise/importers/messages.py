"""Turns from a corpus that lists a dialogue message by message."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import NamedTuple

from slotwise.core.dialogue import Act, Span, Turn
from slotwise.core.errors import unknown
from slotwise.core.state import DONTCARE, State, Value, apply
from slotwise.core.text import key

_LINE_BREAK = re.compile(r"[\t\r\n]")
_INDIFFERENT = {"dontcare", "donotcare", "idontcare", "idonotcare", "doesntmatter", "any"}


class Mention(NamedTuple):
    """The characters `start:end` of a message give a value of a slot."""

    domain: str
    slot: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Message:
    """What one side said, under the schema's names. A label that is `None` is unknown."""

    is_user: bool
    text: str
    domain: str | None = None
    values: Mapping[str, Mapping[str, Value]] | None = None
    """What the state gains here."""
    requests: Sequence[tuple[str, str]] | None = None
    """The domain and slot of each thing that the user asks for."""
    acts: Sequence[tuple[str, Sequence[str]]] | None = None
    """Each act of a reply, with its slots."""
    mentions: Sequence[Mention] | None = None


def is_user(speaker: str, user: str, agent: str) -> bool:
    if speaker.lower() not in (user, agent):
        raise ValueError(unknown("speaker", speaker, (user, agent)))
    return speaker.lower() == user


def as_said(value: str) -> str:
    """A state's value in the speaker's words, unless those only say that anything will do."""
    return DONTCARE if key(value) in _INDIFFERENT else " ".join(value.split())


def paired(messages: Iterable[Message], left_out: Counter[str]) -> Iterator[Turn]:
    """Each run of user messages with the replies to it, and the state so far."""
    spoken = []
    for message, state in _with_states(messages):
        if message.text.strip():
            spoken.append((message, state))
        else:
            left_out["empty_messages"] += 1
    runs = [list(run) for _, run in groupby(spoken, lambda pair: pair[0].is_user)]
    if runs and not runs[0][0][0].is_user:
        left_out["opening_agent_messages"] += len(runs.pop(0))
    for at in range(0, len(runs), 2):
        both = [pair for run in runs[at : at + 2] for pair in run]
        states = [state for _, state in both if state is not None]
        yield _turn([message for message, _ in both], states[-1] if states else None, left_out)


def _with_states(messages: Iterable[Message]) -> Iterator[tuple[Message, State | None]]:
    state: State = {}
    for message in messages:
        if message.values:
            state = apply(state, message.values)
        yield message, None if message.values is None else state


def _turn(messages: Sequence[Message], state: State | None, left_out: Counter[str]) -> Turn:
    replies = [one for one in messages if not one.is_user]
    domain = messages[-1].domain
    has_acts = any(one.acts is not None for one in replies)
    has_spans = any(one.mentions is not None for one in replies)
    return Turn(
        user=_text(one for one in messages if one.is_user),
        system=_text(replies) or None,
        state=state,
        domain=domain,
        requests=_requests(messages, domain, left_out),
        acts=_acts(replies) if has_acts else None,
        spans=tuple(_spans(replies, domain, left_out)) if has_spans else None,
    )


def _text(messages: Iterable[Message]) -> str:
    # A space for each character, so that spans keep their places.
    return _LINE_BREAK.sub(" ", " ".join(one.text.strip() for one in messages))


def _requests(
    messages: Sequence[Message], domain: str | None, left_out: Counter[str]
) -> tuple[str, ...] | None:
    if all(one.requests is None for one in messages):
        return None
    asked = dict.fromkeys(request for one in messages for request in one.requests or ())
    kept = tuple(slot for within, slot in asked if within == domain)
    if len(kept) < len(asked):
        left_out["requests_in_another_domain"] += len(asked) - len(kept)
    return kept


def _acts(replies: Sequence[Message]) -> tuple[Act, ...]:
    """Each kind of act once."""
    slots: dict[tuple[str, str | None], dict[str, None]] = {}
    for reply in replies:
        for name, some in reply.acts or ():
            slots.setdefault((_act_name(name), reply.domain), {}).update(dict.fromkeys(some))
    return tuple(_act(name, domain, tuple(some)) for (name, domain), some in slots.items())


def _spans(
    replies: Sequence[Message], domain: str | None, left_out: Counter[str]
) -> Iterator[Span]:
    offset = 0
    for reply in replies:
        lead, length = len(reply.text) - len(reply.text.lstrip()), len(reply.text.strip())
        kept: list[tuple[int, int, str]] = []
        for mention in reply.mentions or ():
            start, end = mention.start - lead, mention.end - lead
            if mention.domain != domain or not 0 <= start < end <= length:
                left_out["misplaced_spans"] += 1
            elif any(start < other_end and other_start < end for other_start, other_end, _ in kept):
                left_out["overlapping_spans"] += 1
            else:
                kept.append((start, end, mention.slot))
        yield from (_span(slot, offset + start, offset + end) for start, end, slot in sorted(kept))
        offset += length + 1


@cache
def _act_name(shipped: str) -> str:
    return "_".join(re.findall("[a-z]+", shipped.lower())) or "other"


# A large corpus repeats few acts and spans many times, and one copy of each saves much memory.
@cache
def _act(name: str, domain: str | None, slots: tuple[str, ...]) -> Act:
    return Act(act=name, domain=domain, slots=slots)


@cache
def _span(slot: str, start: int, end: int) -> Span:
    return Span(slot=slot, start=start, end=end)
