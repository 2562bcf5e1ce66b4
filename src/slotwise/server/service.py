"""Everything that the routes work with."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import Annotated, ParamSpec, TypeVar

from fastapi import Depends, Request

from slotwise.assistant.definition import Definition
from slotwise.assistant.parsing import intent_examples, parse
from slotwise.booking.mailer import Mailer
from slotwise.booking.store import Store
from slotwise.conversations.events import Json
from slotwise.conversations.expiry import Expiry
from slotwise.conversations.keeper import Keeper, Staff
from slotwise.conversations.store import ConversationStore
from slotwise.engines.decoding import Decoder
from slotwise.engines.sharing import SharedEngine
from slotwise.meaning import encoder, passages
from slotwise.meaning.intents import IntentClassifier
from slotwise.server.metrics import Metrics
from slotwise.server.queueing import Queue
from slotwise.server.reloading import Reloader
from slotwise.server.settings import Settings
from slotwise.storage.database import Database, StoreError
from slotwise.tables.sources import Tables

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class Service:
    def __init__(self, settings: Settings, definition: Definition, engine: Decoder) -> None:
        self.settings = settings
        self.learnt = definition.learnt
        self.metrics = Metrics()
        self.database = Database(settings.store or definition.default_store(), is_busy=True)
        if self.database.backend not in ("sqlite", "postgresql"):
            raise StoreError(f"{self.database.place}: the store must be SQLite or PostgreSQL")
        self.mailer = Mailer(self.database, lambda: self.tables.definition.schema)
        encoder.load()
        self._engine = SharedEngine(engine, self.metrics.batches.observe)
        self.tables = Reloader(definition, settings.tables, self._staff_for, self.metrics)
        self.database.prepare()
        self.store = ConversationStore(self.database)
        self.keeper = Keeper(self.store, lambda: self.tables.staff, self.metrics.count_turn)
        self.expiry = Expiry(self.store, settings.keep_days)
        self._queue = Queue(settings.queue)
        self.metrics.at_work.set_function(lambda: self._queue.length)

    async def run(
        self, work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """Do blocking `work` on a thread of its own, or refuse it at once if the queue is full."""
        return await self._queue.run(partial(work, *args, **kwargs))

    def parse(self, text: str, *, as_rasa: bool = False) -> Json:
        return parse(self.tables.staff.responder, text, self._intent_examples, as_rasa=as_rasa)

    def close(self) -> None:
        parts = (self.expiry, self.tables, self.keeper, self._engine, self.mailer, self.database)
        for part in parts:
            part.close()

    @cached_property
    def _intent_examples(self) -> IntentClassifier | None:
        """Not read at the start, since most servers are never asked for an intent."""
        return intent_examples(self.tables.definition)

    def _staff_for(self, definition: Definition, tables: Tables) -> Staff:
        for table in tables.values():
            table.prepare()  # now, so that no visitor waits for it
            passages.prepare(table)
        threshold = self.settings.intent_threshold
        responder = definition.responder(self._engine, tables, intent_threshold=threshold)
        responder.prepare()
        return Staff(responder, definition.form(tables, Store(self.database)))


async def _service_of(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


Served = Annotated[Service, Depends(_service_of)]
