"""A loaded model with its tables and its bookings."""

import os
from collections.abc import Mapping
from typing import Self

from slotwise.assistant.conversation import Conversation
from slotwise.assistant.responder import Responder
from slotwise.booking.flow import Desk
from slotwise.booking.store import Store
from slotwise.dialogue.act import Actor
from slotwise.model_folder.folder import ModelFolder
from slotwise.storage.database import default_store_url
from slotwise.tables.sources import open_tables


class Assistant:
    """A model ready to talk. One assistant can hold many conversations, on many threads."""

    def __init__(self, responder: Responder, actor: Actor) -> None:
        """Internal; use `Assistant.load`."""
        self._responder = responder
        self._actor = actor

    @classmethod
    def load(
        cls,
        path: str | os.PathLike[str],
        *,
        tables: Mapping[str, str | os.PathLike[str]] | None = None,
        engine: str = "onnx",
        store: str | None = None,
        intent_threshold: float | None = None,
    ) -> Self:
        """Open a model folder.

        `tables` gives a domain newer rows, from a file or a URL. `store` is the URL of the
        database for bookings, by default a SQLite file beside the model. An intent less
        likely than `intent_threshold` is reported as `out_of_scope`.
        """
        model = ModelFolder.read(path)
        opened = open_tables(model.schema, model.path, tables)
        desk = Desk(model.schema, opened, Store(store or default_store_url(model.path)))
        responder = Responder.load(model, engine, opened, intent_threshold=intent_threshold)
        return cls(responder, Actor(model.schema, desk))

    def conversation(self) -> Conversation:
        return Conversation(self._responder, self._actor)
