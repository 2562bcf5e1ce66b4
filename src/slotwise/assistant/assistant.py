"""A loaded assistant with its tables and its bookings."""

import os
import weakref
from collections.abc import Mapping
from typing import Self

from slotwise.assistant.conversation import Conversation
from slotwise.assistant.definition import open_definition
from slotwise.assistant.responder import Responder
from slotwise.booking.mailer import Mailer
from slotwise.booking.store import Store
from slotwise.dialogue.base_form import Form
from slotwise.storage.database import Database

_IN_MEMORY = "sqlite://"


class Assistant:
    """Ready to talk. One assistant can hold many conversations, on many threads."""

    def __init__(self, responder: Responder, form: Form) -> None:
        """Internal; use `Assistant.load`."""
        self._responder = responder
        self._form = form

    @classmethod
    def load(
        cls,
        path: str | os.PathLike[str],
        *,
        project: str | os.PathLike[str] | None = None,
        tables: Mapping[str, str | os.PathLike[str]] | None = None,
        engine: str = "onnx",
        store: str | None = None,
        intent_threshold: float | None = None,
        trust: bool = False,
    ) -> Self:
        """Open a table file, a project or a model folder.

        `project` gives a model that project's settings and tables. `tables` gives a domain newer
        rows, from a file or a URL. `store` is the URL of the database for bookings, by default
        a SQLite file in the user's data folder. An intent less likely than `intent_threshold`
        is reported as `out_of_scope`. `trust` lets a model folder call its booking function, use
        environment variables, and read tables outside itself.
        """
        definition = open_definition(path, project, trust=trust)
        definition.log_hidden_columns()
        schema, opened = definition.schema, definition.tables(tables)
        takes_bookings = any(domain.booking_slots for domain in schema.domains.values())
        store = store or (definition.default_store() if takes_bookings else _IN_MEMORY)
        database = Database(store)
        form, mailer = definition.form(opened, Store(database)), Mailer(database, lambda: schema)
        mailer.start()
        weakref.finalize(form, mailer.stop)  # a conversation may outlive its assistant
        decoder = definition.engine(engine)
        responder = definition.responder(decoder, opened, intent_threshold=intent_threshold)
        responder.prepare()
        return cls(responder, form)

    def conversation(self) -> Conversation:
        return Conversation(self._responder, self._form)
