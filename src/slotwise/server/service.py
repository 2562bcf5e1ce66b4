"""Everything that the routes work with, and the bounded queue in front of it."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, ParamSpec, TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi import Depends, HTTPException, Request

from slotwise.assistant.definition import Definition
from slotwise.booking.mailer import Mailer
from slotwise.booking.store import Store
from slotwise.conversations.keeper import Keeper, Staff
from slotwise.conversations.store import ConversationStore
from slotwise.engines.decoding import Decoder
from slotwise.engines.sharing import SharedEngine
from slotwise.meaning import encoder, passages
from slotwise.server.metrics import Metrics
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
        self._threads = CapacityLimiter(settings.queue)
        self._at_work = 0
        self.metrics.at_work.set_function(lambda: self._at_work)

    async def run(
        self, work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Result:
        """Do blocking `work` on a thread of its own, or refuse it at once if the queue is full."""
        if self._at_work >= self.settings.queue:
            raise HTTPException(429, "the server is busy. Try again shortly", {"Retry-After": "1"})
        self._at_work += 1
        try:
            return await to_thread.run_sync(partial(work, *args, **kwargs), limiter=self._threads)
        finally:
            self._at_work -= 1

    def close(self) -> None:
        for part in (self.tables, self.keeper, self._engine, self.mailer, self.database):
            part.close()

    def _staff_for(self, definition: Definition, tables: Tables) -> Staff:
        for table in tables.values():
            table.prepare()  # now, so that no visitor waits for it
            passages.prepare(table)
        threshold = self.settings.intent_threshold
        return Staff(
            definition.responder(self._engine, tables, intent_threshold=threshold),
            definition.form(tables, Store(self.database)),
        )


async def _service_of(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


Served = Annotated[Service, Depends(_service_of)]
