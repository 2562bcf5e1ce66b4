"""Reading a yes, a no or "the second" as the answer to the question that is pending."""

from dataclasses import replace

from slotwise.booking.turn import Progress
from slotwise.core import commands as c
from slotwise.core.move import Move, commands_of
from slotwise.core.state import DONTCARE
from slotwise.dialogue.browsing import ABOUT_ROWS
from slotwise.dialogue.context import Context, Option
from slotwise.tables.lexicon import Lexicons

_WISHING = (c.Set, c.Clear, c.Name, c.Wish, c.Find, c.Unsure)
_COURTESIES = (c.Affirm, c.Deny, c.Talk, c.Answer)


def with_answer(context: Context, commands: c.Commands, lexicons: Lexicons) -> c.Commands:
    """`commands`, with those that an option stands for in place of the one that takes it."""
    pending, commands = context.pending, _with_day_or_time(context.booking, commands)
    if pending is None or pending.kind == "declined" or not pending.options:
        return commands
    first = pending.options[0]
    own = tuple(one for one in commands if one.domain in (None, first.domain))
    if pending.kind == "namesake":
        is_an_answer = c.has(own, c.Set, c.Choose, c.ChooseBy) and not c.has(own, c.Ask, c.Book)
        return (*commands, c.Book(domain=first.domain)) if is_an_answer else commands
    is_bare = all(isinstance(one, _COURTESIES) for one in own)
    picks = c.of_kind(c.Choose, own) if pending.kind in ("slot", "choice") else []
    answer: c.Command | None = next(iter(c.of_kind(c.Affirm, own)), None)
    option = None
    if picks and -len(pending.options) <= picks[0].position - 1 < len(pending.options):
        answer, place = picks[0], picks[0].position
        option = pending.options[place - (place > 0)]
    elif pending.kind == "slot" and pending.slot and is_bare and c.has(own, c.Deny):
        answer, option = c.of_kind(c.Deny, own)[0], Option(first.domain, {pending.slot: DONTCARE})
    elif pending.kind == "offer":
        # "Yes, and how much is it?" takes the offer up, and "yes, but a cheaper one" does not.
        is_plain = not c.has(own, c.Set, c.Name, c.Wish, c.Another, c.Beyond, c.Extreme, c.Choose)
        is_held_back = c.remarks(commands) & {"wait", "bye"} or c.has(own, c.List, c.Compare)
        if first.action == "book":
            is_plain |= c.has(own, c.Party)
        else:
            is_plain &= not c.has(own, c.Book, c.Give, c.Ask)
        option = first if answer and is_plain and not is_held_back else None
    elif answer and not pending.options[1:]:
        # "Fine, anywhere then" gives up a wish of its own choosing, and not the one proposed.
        dropped = [x.slot for x in c.of_kind(c.Set, own) if x.value == DONTCARE]
        dropped += [one.slot for one in c.of_kind(c.Clear, own)]
        option = None if pending.kind == "proposal" and set(dropped) - {*first.change} else first
    elif pending.kind == "proposal" and not c.has(own, c.Deny, *_WISHING):
        # To ask about the rows of a proposal, or to book one, is to take it.
        option = first if c.has(own, *ABOUT_ROWS, c.Book, c.List) else None
    elif pending.kind == "choice" and all(isinstance(one, c.Name) for one in own) and own:
        option = replace(first, change={})  # the question stands, now that the name is right
    if option is None:
        return commands
    return (*_commands_of(option, lexicons), *(one for one in commands if one is not answer))


def _with_day_or_time(progress: Progress, commands: c.Commands) -> c.Commands:
    """After free days or times were put forward, "the first one" picks no row."""
    choices, slot = progress.choices, progress.asked_slot
    for pick in c.of_kind(c.Choose, commands) if slot else ():
        if slot and 0 < abs(pick.position) <= len(choices):
            value = choices[pick.position - (pick.position > 0)]
            given = c.Give(slot, value, (value,), domain=progress.noted_for)
            return tuple(given if one is pick else one for one in commands)
    return commands


def _commands_of(option: Option, lexicons: Lexicons) -> c.Commands:
    move, name_slot = (
        Move(option.domain, option.requests, option.action),
        lexicons[option.domain].domain.name_slot,
    )
    return tuple(
        c.Name(one.value, domain=one.domain)
        if isinstance(one, c.Set) and one.slot == name_slot and isinstance(one.value, str)
        else one
        for one in commands_of({option.domain: dict(option.change)}, move)
    )
