"""Endless lessons over the invented tables. Run as a module, it checks their files."""

import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from importlib.resources import files
from random import Random

from slotwise.core import commands as c
from slotwise.core.state import DONTCARE, operands, with_operands
from slotwise.core.text import key, locate
from slotwise.research.pretraining.invented_files import Message, invented_tables, read_tables
from slotwise.research.pretraining.invented_projects import Variant, project
from slotwise.simulation.amounts import draw_number
from slotwise.simulation.booking_details import value_of
from slotwise.simulation.lesson import Lesson
from slotwise.simulation.lessons import Teacher, bound
from slotwise.simulation.phrasebook import Said, Unsayable
from slotwise.simulation.settings import BOOKING, setting
from slotwise.simulation.speech import Speech

_PROJECTS_AT_ONCE = 64
_LESSONS_A_PROJECT = 100
_WRITTEN_SHARE = 0.2
_SWAPPED_SHARE = 0.6
_OF_A_SLOT = (c.Set, c.Clear, c.Ask, c.AskValues, c.ChooseBy, c.Extreme, c.Beyond, c.Amend)
_CALENDAR = (
    ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"),
    ("january", "february", "march", "april", "june", "july", "august", "september", "october"),
)


def invented_lessons(random: Random) -> Iterator[Lesson]:
    """Generated lessons and written ones, from a pool of projects that is renewed as it goes.

    The sentences of `tested_messages.txt`, by which the assistant is tested, are left out.
    """
    listed = files("slotwise.research.pretraining").joinpath("tested_messages.txt")
    tested = set(map(key, listed.read_text(encoding="utf-8").splitlines()))
    projects = _projects(random)
    pool = [next(projects) for _ in range(_PROJECTS_AT_ONCE)]
    while True:
        for _ in range(_LESSONS_A_PROJECT):
            teacher, variants = random.choice(pool)
            is_written = random.random() < _WRITTEN_SHARE
            lesson = (is_written and _written(teacher, variants, random)) or teacher.lesson()
            if key(lesson.user) not in tested:
                yield lesson
        pool = [*pool[1:], next(projects)]


def _projects(random: Random) -> Iterator[tuple[Teacher, list[Variant]]]:
    tables = invented_tables()
    while True:
        for table in random.sample(tables, len(tables)):
            lexicons, variants = project(tables, table, random)
            yield Teacher(lexicons, random, {one.name: one.voices for one in variants}), variants


def _written(teacher: Teacher, variants: list[Variant], random: Random) -> Lesson | None:
    """One of the written messages that suits a variant, if a few tries find one."""
    variant = random.choice(variants)
    for message in random.sample(variant.source.messages, min(4, len(variant.source.messages))):
        with suppress(Unsayable):
            return _lesson(teacher, variant, message)
    return None


def _lesson(teacher: Teacher, variant: Variant, message: Message) -> Lesson:
    speech = teacher.speech(variant.name)
    subject, slot = speech.subject, message.slot and _renamed(variant, message.slot)
    moment = message.moment or ("search" if speech.others or speech.chance(0.2) else "start")
    if moment == "ask":
        moment = "detail" if subject.slots[slot or ""] in subject.details else "slot"
    if moment in BOOKING and not subject.details:
        raise Unsayable
    said = Said(
        message.text, tuple(_in_variant(one, message, variant, speech) for one in message.commands)
    )
    for at in range(len(said.commands)):
        said = _swapped(said, at, speech) if speech.chance(_SWAPPED_SHARE) else said
    speech = setting(speech, moment, slot)
    wanted, shown = dict(speech.wanted), speech.scene.shown
    for command in said.commands:
        match command:
            case c.Set(name, value) if (
                moment not in ("confirm", "made") or wanted.get(name) == value
            ):
                wanted.pop(name, None)
            case c.Clear(name) if name not in wanted:
                column = subject.slots[name]
                wanted[name] = "yes" if column.type == "yesno" else speech.pick(column.values)
                moment = "search" if moment == "start" else moment
            case c.Choose(position) if shown > 1:
                shown = max(shown, position)
    speech = replace(speech, wanted=wanted, scene=replace(speech.scene, shown=shown))
    if said.text.endswith("?") and len(said.text.split()) < 4:
        said = Said(said.text[:-1] + "¿", said.commands)
    said = bound(speech, said, is_in_focus=True)
    return teacher.placed(speech, moment, teacher.padded(speech, moment, said))


def _renamed(variant: Variant, slot: str) -> str:
    if slot not in variant.slots:
        raise Unsayable
    return variant.slots[slot]


def _in_variant(
    command: c.Command, message: Message, variant: Variant, speech: Speech
) -> c.Command:
    party = speech.subject.party
    match command:
        case c.Name() if not speech.subject.names:
            raise Unsayable
        case c.Party(size) if party:
            return c.Set(party, str(size))
        case c.Set(slot, value) if value != DONTCARE:
            column = speech.subject.slots[_renamed(variant, slot)]
            kind = variant.domain.slots[column.name]
            is_listed = kind.type != "text" and kind.use != "fact" and not kind.values
            unseen = column.lacking if is_listed else [*column.lacking, *column.values]
            unsaid = {key(one) for one in operands(value) if not locate(one, message.text)}
            if not column.is_ordered and column.type != "yesno" and unsaid & set(map(key, unseen)):
                raise Unsayable  # the label has a spelling that the model would not be shown
            return c.Set(column.name, value)
    if isinstance(command, _OF_A_SLOT) and command.slot:
        return replace(command, slot=_renamed(variant, command.slot))
    return command


def _swapped(said: Said, at: int, speech: Speech) -> Said:
    """`said` with another name, number or value in one command, if the text spells that out."""
    command, subject = said.commands[at], speech.subject
    if isinstance(command, c.Name) and key(command.name) in map(key, subject.names):
        old, new = command.name, speech.pick(subject.names)
        changed: c.Command = c.Name(new)
    elif isinstance(command, c.Set) and len(operands(command.value)) == 1:
        column, whole = subject.slots[command.slot], operands(command.value)[0]
        old = new = whole
        if column.type in ("person", "phone", "email"):
            new = value_of(speech, column)
        elif column.type in ("number", "price") and column.numbers and whole[0].isdigit():
            new = draw_number(column, speech.random)
        elif column.type in ("category", "list") and key(whole) in map(key, column.values):
            new = speech.pick(column.values).lower() if speech.chance(0.5) else old
        elif column.type == "date":
            pairs = (
                (word, speech.pick(some)) for some in _CALENDAR for word in some if word in whole
            )
            old, new = next(pairs, (old, new))
        changed = replace(command, value=with_operands(command.value, (whole.replace(old, new),)))
    else:
        return said
    pattern = rf"(?i)(?<![\w.,:]){re.escape(old)}(?!\w|[.,:]\d)"
    text, count = re.subn(pattern, lambda _: new, said.text)
    if count != 1 or new.lower() in said.text.lower():
        return said
    return Said(text, (*said.commands[:at], changed, *said.commands[at + 1 :]))


def main() -> int:
    tables, faults = read_tables()
    messages = sum(len(table.messages) for table in tables)
    lines = [*faults, f"{len(tables)} tables, {messages} sound messages, {len(faults)} faults"]
    sys.stdout.write("\n".join(lines) + "\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
