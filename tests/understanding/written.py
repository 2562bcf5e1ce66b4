"""A conversation in which the test writes the base's commands for it."""

from slotwise.assistant.conversation import Conversation
from slotwise.assistant.responder import Responder
from slotwise.dialogue.rehearsal import rehearsal
from slotwise.engines.decoding import Output
from slotwise.model_folder.card import Learnt
from slotwise.recipes.compact import Compact


class Written:
    def __init__(self, project):
        recipe = Compact(project.schema, Learnt(tasks=("state",)))
        form = rehearsal(project.schema, project.tables)
        self._conversation = Conversation(Responder(recipe, self, project.tables), form)

    def __call__(self, text, written):
        self._written = written or "none"
        reply = self._conversation.send(text)
        assert reply.trace.written == self._written
        return reply

    def decode(self, requests, memories):
        return [Output(self._written, True) for _ in requests]
