"""The commands that a labelled turn teaches."""

from collections.abc import Iterator
from dataclasses import replace

from slotwise.core import commands as c
from slotwise.core.dialogue import Turn
from slotwise.core.move import Move, commands_of
from slotwise.core.notation import Notation
from slotwise.core.state import DONTCARE, Change
from slotwise.tables.lexicon import Lexicons
from slotwise.understanding.reading import DomainSpan, Reading, RowSpan


def turn_commands(
    turn: Turn, change: Change, move: Move, reading: Reading, lexicons: Lexicons
) -> c.Commands:
    """The turn's own `commands`, or else those that its other labels stand for."""
    if not lexicons:
        return ()
    if turn.commands is not None:
        return Notation(next(iter(lexicons.values())).schema).read(turn.commands)
    named = [
        c.Name(reading.said(one), domain=one.domain)
        for one in reading.all(RowSpan)
        if one.domain == move.domain and one.name == reading.row_names.get(one.domain)
    ]
    commands = [*named, *_writable(commands_of(change, move), bool(named), lexicons)]
    if move.expects_booking:
        commands.append(c.Book(domain=move.domain))
    if not commands and any(one.domain == move.domain for one in reading.all(DomainSpan)):
        commands.append(c.Find(domain=move.domain))
    return tuple(dict.fromkeys(commands))


def _writable(commands: c.Commands, is_named: bool, lexicons: Lexicons) -> Iterator[c.Command]:
    """Without what code does by itself: it drops a row's name, and a finished booking's details."""
    for one in commands:
        domain = lexicons[one.domain].domain if one.domain else None
        if isinstance(one, c.Answer):
            yield c.Talk("faq")
        elif isinstance(one, c.Talk | c.Affirm | c.Deny):
            yield replace(one, domain=None)
        elif isinstance(one, c.Set | c.Clear) and domain and one.slot == domain.name_slot:
            is_name = (
                isinstance(one, c.Set) and isinstance(one.value, str) and one.value != DONTCARE
            )
            if is_name and isinstance(one, c.Set) and not is_named:
                yield c.Name(str(one.value), domain=one.domain)
        elif not (isinstance(one, c.Clear) and domain and one.slot in domain.booking_slots):
            yield one
