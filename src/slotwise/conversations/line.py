"""Running a conversation's events in order, across threads and processes, with no lock held.

An event runs once nothing waits before it. Its process keeps a short lease on it, and if that
lapses, whoever is next in line runs it first. So a crash between a booking and its reply is mended
by the retry or by the next message. The lease only spares work: an event that does run twice
books under one key, and only one outcome is stored.
"""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress

from slotwise.conversations.events import Conflict, Event, Json, Outcome
from slotwise.conversations.store import ConversationStore
from slotwise.storage.database import StoreError

logger = logging.getLogger(__name__)

_POLL_SECONDS = 0.03
_RENEWALS_A_LEASE = 4


class Line:
    def __init__(
        self,
        store: ConversationStore,
        run: Callable[[Event], Outcome],
        has_booked: Callable[[Event], bool],
    ) -> None:
        self._store = store
        self._run = run
        self._has_booked = has_booked
        self._held: dict[object, Event] = {}
        self._closed = threading.Event()
        threading.Thread(target=self._renew_leases, name="leases", daemon=True).start()

    def result_of(self, event: Event, *, is_leased: bool) -> Json:
        """Wait for the event's turn and run it, unless it has run already."""
        if event.status != "waiting":
            return event.result
        with self._holding(event) if is_leased else nullcontext():
            while (first := self._store.next_in_line(event)) and first.status == "waiting":
                result = None
                if first.number == event.number and is_leased:
                    result = self._carry_out(first)
                elif self._store.take_over(first):
                    result = self._rescue(first, event)
                else:
                    time.sleep(_POLL_SECONDS)
                if result is not None:
                    return result
        if first is None:
            raise Conflict("the conversation was deleted meanwhile")
        if first.status == "failed":
            raise Conflict("an earlier try at this request failed. Send it again")
        return first.result

    def close(self) -> None:
        self._closed.set()

    def _rescue(self, orphan: Event, waiting: Event) -> Json | None:
        """Run an event whose process died. Gives its result if that answers `waiting` too."""
        with self._holding(orphan):
            result = self._carry_out(orphan)
        if result is None or orphan.number == waiting.number:
            return result
        # Without keys, the same request straight after an unanswered one is a retry of it.
        has_key = orphan.idempotency_key or waiting.idempotency_key
        if has_key or waiting.number != orphan.number + 1 or not waiting.asks_the_same_as(orphan):
            return None
        return result if self._store.finish(waiting, Outcome(result)) else None

    def _carry_out(self, event: Event) -> Json | None:
        outcome = self._run(event)
        return outcome.result if self._store.finish(event, outcome) else None

    @contextmanager
    def _holding(self, event: Event) -> Iterator[None]:
        """Keep the event's lease alive, and drop the event if the block fails."""
        holder = object()
        self._held[holder] = event
        try:
            yield
        except Exception:
            # A turn that has booked stays in line, so that the conversation learns of it.
            with suppress(StoreError):
                if not self._has_booked(event):
                    self._store.fail(event)
            raise
        finally:
            del self._held[holder]

    def _renew_leases(self) -> None:
        period = self._store.lease_seconds / _RENEWALS_A_LEASE
        while not self._closed.wait(period):
            ageing = [
                one for one in self._held.copy().values() if time.time() - one.created > period
            ]
            try:
                if ageing:
                    self._store.renew(ageing)
            except StoreError as error:
                logger.debug("Leases could not be renewed: %s", error)
