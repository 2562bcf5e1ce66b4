"""The tables in service. A changed file replaces its table only once it has been read whole."""

import logging
import threading
from collections.abc import Callable, Mapping
from pathlib import Path

from slotwise.conversations.keeper import Staff
from slotwise.core.errors import SlotwiseError
from slotwise.model_folder.folder import ModelFolder
from slotwise.server.metrics import Metrics
from slotwise.tables.sources import Tables, open_file, open_tables, table_files

logger = logging.getLogger(__name__)

_POLL_SECONDS = 0.5

Stamp = tuple[int, ...] | None


class Reloader:
    def __init__(
        self,
        model: ModelFolder,
        replacements: Mapping[str, str],
        staff_for: Callable[[Tables], Staff],
        metrics: Metrics,
    ) -> None:
        self.files = table_files(model.schema, model.path, replacements)
        self.faults: dict[str, str] = {}
        """Domain → why its file is not the table in service."""
        self._domains = model.schema.domains
        self._staff_for = staff_for
        self._metrics = metrics
        # Stamped before they are read, so that a change in between is seen.
        self._read = {name: _stamp(path) for name, path in self.files.items()}
        self._seen = dict(self._read)
        self.staff = staff_for(open_tables(model.schema, model.path, replacements))
        self._report()
        self._closed = threading.Event()

    def watch(self) -> None:
        threading.Thread(target=self._keep_looking, name="tables", daemon=True).start()

    def look(self) -> None:
        """Reload each file that has changed, and then stood still since the last look."""
        for name, path in self.files.items():
            stamp, before = _stamp(path), self._seen[name]
            self._seen[name] = stamp
            if stamp == before != self._read[name]:
                self._read[name] = stamp
                self._reload(name, path)
                self._report()

    def close(self) -> None:
        self._closed.set()

    def _keep_looking(self) -> None:
        while not self._closed.wait(_POLL_SECONDS):
            self.look()

    def _reload(self, name: str, path: Path) -> None:
        try:
            table = open_file(name, self._domains[name], path)
            if not len(table) and len(self.staff.responder.tables[name]):
                raise SlotwiseError(f"{path}: has no rows")
            self.staff = self._staff_for({**self.staff.responder.tables, name: table})
        except Exception as error:  # noqa: BLE001 - whatever the file holds, the server goes on
            self.faults = self.faults | {name: str(error)}
            logger.warning("The old rows of %s stay in service: %r", name, str(error))
        else:
            self.faults = {other: fault for other, fault in self.faults.items() if other != name}
            logger.info("Reloaded %s: %d rows", path, len(table))

    def _report(self) -> None:
        for name in self.files:
            self._metrics.rows.labels(name).set(len(self.staff.responder.tables[name]))
            self._metrics.broken.labels(name).set(name in self.faults)


def _stamp(path: Path) -> Stamp:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns
