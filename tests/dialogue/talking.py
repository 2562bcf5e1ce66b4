"""Conversations whose messages are commands, in the notation that a model writes."""

from dataclasses import replace

from slotwise.core import commands as c
from slotwise.core.notation import Notation
from slotwise.dialogue.base_form import Form
from slotwise.dialogue.context import Context
from slotwise.dialogue.decide import decide
from slotwise.replying.compose import compose
from slotwise.replying.next_context import after_own_reply
from slotwise.tables.lexicon import build_lexicons


class Talker:
    def __init__(self, schema, tables, form=None):
        self.lexicons = build_lexicons(schema, tables, {})
        self.notation = Notation(schema)
        self.form = form or Form()
        self.context = Context()
        self.turns = 0

    def say(self, message, *more, **options):
        """`more` are commands that the notation has no words for."""
        commands = self.notation.read(message)
        assert len(commands) >= len(message.split("; ")) - 2 and (commands or message == "none")
        commands = (*map(self._in_table_spelling, commands), *more)
        self.turns += 1
        key = f"{id(self)}/{self.turns}"
        self.decision = decide(self.context, commands, self.lexicons, self.form, key, **options)
        self.worded = compose(self.decision, self.lexicons)
        self.context = after_own_reply(self.decision, message, self.worded)
        return self.worded.text

    def follow(self, messages):
        """The last reply to messages parted by slashes."""
        return [self.say(message) for message in messages.split(" / ")][-1]

    @property
    def shown(self):
        return [row.values["name"] for row in self.context.focus_on(self.context.domain).shown]

    def _in_table_spelling(self, command):
        lexicon = self.lexicons.get(command.domain)
        if isinstance(command, c.Name):
            return replace(
                command, name=lexicon.known(lexicon.domain.name_slot, command.name) or command.name
            )
        return command
