"""One message in the making: who says it of what, where the talk stands, and what it has used."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TypeVar

from slotwise.core.commands import Command
from slotwise.core.scene import Scene
from slotwise.core.state import Value
from slotwise.simulation.phrasebook import Phrasebook, Said, Unsayable
from slotwise.simulation.subject import Column, Subject

Item = TypeVar("Item")


@dataclass
class Speech:
    subject: Subject
    phrasebook: Phrasebook
    parts: "Mapping[str, Part]"
    random: Random
    scene: Scene = field(default_factory=Scene)
    wanted: Mapping[str, Value] = field(default_factory=dict)
    """The domain's state before the message."""
    others: Sequence[Subject] = ()
    used: set[str] = field(default_factory=set)
    """The slots and names that the message has spoken of, so that none comes twice."""
    names_domain: bool = False
    is_literal: bool = False
    """Whether a measure keeps the table's unit, so that the wish's number can be judged by it."""

    def say(self, kind: str, **fields: str | Said) -> Said:
        return self.phrasebook.say(kind, self.random, fields, lambda name: self.parts[name](self))

    def text(self, kind: str, **fields: str) -> str:
        return self.say(kind, **fields).text

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def pick(self, items: Sequence[Item]) -> Item:
        if not items:
            raise Unsayable
        return self.random.choice(items)

    def take(self, columns: Sequence[Column]) -> Column:
        """One of `columns` that the message has not spoken of yet."""
        column = self.pick([one for one in columns if one.name not in self.used])
        self.used.add(column.name)
        return column

    def slot(self, column: Column) -> str:
        """What the user calls a slot."""
        return column.wordings[0] if self.chance(0.5) else self.pick(column.wordings)

    def noun(self) -> str:
        self.names_domain = True
        nouns = self.subject.nouns
        return nouns[0] if self.chance(0.6) else self.pick(nouns)

    def unrelated(self, text: str) -> str:
        """`text`, provided that nothing in the project could be meant by it."""
        if any(one.speaks_of(text) for one in (self.subject, *self.others)):
            raise Unsayable
        return text

    def joined(self, some: Sequence[Said], kind: str) -> Said:
        """`some` in a row, with a phrase of `kind` between each two. `_` in it is a space."""
        text = some[0].text if some else ""
        for one in some[1:]:
            text += self.text(kind).replace("_", " ") + one.text
        return Said(text, tuple(command for one in some for command in one.commands))


Part = Callable[[Speech], Said]
"""Fills a field of a phrase with words that it draws, and their commands."""


def meaning(said: Said | str, *commands: Command) -> Said:
    """`said`, with more commands after its own."""
    if isinstance(said, str):
        return Said(said, commands)
    return Said(said.text, said.commands + commands)
