"""Conversations whose messages are commands, in the notation that a model writes."""

import json
from dataclasses import replace

import yaml

import slotwise
from slotwise.conversations.contexts import as_stored, restored
from slotwise.core import commands as c
from slotwise.core.notation import Notation
from slotwise.dialogue.base_form import Form
from slotwise.dialogue.context import Context
from slotwise.dialogue.decide import decide
from slotwise.replying.compose import compose
from slotwise.replying.next_context import after_own_reply
from slotwise.tables.lexicon import build_lexicons


class Talker:
    """Keeps its context as a store does, so every test also covers the way there and back."""

    def __init__(self, project, form=None):
        self.lexicons = build_lexicons(project.schema, project.tables, {})
        self.notation = Notation(project.schema)
        self.form = form or Form()
        self.context = Context()
        self.turns = 0

    def say(self, message, *more, **options):
        """`more` are commands that the notation has no words for."""
        items = [one for one in message.split("; ") if one not in (*self.lexicons, "none")]
        domain = self.context.domain if len(self.lexicons) > 1 else None
        commands = self.notation.read(f"{domain}; {message}" if domain else message)
        assert len(commands) == len(items), f"not in the notation: {message}"
        commands = (*map(self._in_table_spelling, commands), *more)
        self.turns += 1
        key = f"{id(self)}/{self.turns}"
        self.decision = decide(self.context, commands, self.lexicons, self.form, key, **options)
        self.worded = compose(self.decision, self.lexicons)
        after = after_own_reply(self.decision, message, self.worded)
        self.context = restored(json.loads(json.dumps(as_stored(after))), self.lexicons)
        return self.worded.text

    def follow(self, messages):
        """The last reply to messages parted by slashes."""
        return [self.say(message) for message in messages.split(" / ")][-1]

    @property
    def shown(self):
        return [row.values["name"] for row in self.context.focus_on(self.context.domain).shown]

    def _in_table_spelling(self, command):
        if not isinstance(command, c.Name):
            return command
        lexicon = self.lexicons[command.domain]
        known = lexicon.known(lexicon.domain.name_slot, command.name)
        return replace(command, name=known or command.name)


def project_of(folder, noun, table, slots, **settings):
    """A project of one CSV table. Slots not in `slots` are text."""
    headings = table.splitlines()[0].split(",")
    slots = {name: slots.get(name, {}) for name in headings} | slots
    domain = {"table": "rows.csv", "name_slot": "name" if "name" in slots else None, "slots": slots}
    folder.mkdir(exist_ok=True)
    (folder / "rows.csv").write_text(table, encoding="utf-8")
    text = yaml.safe_dump({"domains": {noun: domain}} | settings, sort_keys=False)
    (folder / "assistant.yaml").write_text(text, encoding="utf-8")
    return slotwise.Project(folder)
