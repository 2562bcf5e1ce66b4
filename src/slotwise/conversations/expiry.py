"""Deleting the conversations in which nothing has been said for a while."""

import logging
import math
import threading
import time

from slotwise.conversations.store import ConversationStore
from slotwise.storage.database import StoreError
from slotwise.storage.settings import read_setting, write_setting

logger = logging.getLogger(__name__)

DEFAULT_DAYS = 90.0
DAY_SECONDS = 86_400
_SETTING = "keep_days"
_SWEEPS_A_LIFETIME = 10


class Expiry:
    """The owner's choice is kept in the store, so a start that omits it deletes nothing early."""

    def __init__(self, store: ConversationStore, days: float | None = None) -> None:
        self._store = store
        self._closed = threading.Event()
        if days is not None:
            write_setting(store.database, _SETTING, str(days))

    @property
    def days(self) -> float:
        """Infinite if conversations are kept for ever."""
        return float(read_setting(self._store.database, _SETTING) or DEFAULT_DAYS)

    def sweep(self) -> None:
        days = self.days
        if math.isinf(days):
            return
        if count := self._store.delete_older(time.time() - days * DAY_SECONDS, only_expiring=True):
            logger.info("Deleted %d conversation(s) after %g days of silence", count, days)

    def watch(self) -> None:
        period = max(min(self.days / _SWEEPS_A_LIFETIME, 1) * DAY_SECONDS, 1)
        threading.Thread(target=self._keep_sweeping, args=[period], daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def _keep_sweeping(self, period: float) -> None:
        while not self._closed.is_set():
            try:
                self.sweep()
            except StoreError as error:
                logger.warning("Old conversations could not be deleted: %r", str(error))
            self._closed.wait(period)
