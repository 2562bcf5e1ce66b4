"""The schema and tables in service. A changed file takes over only once it has been read whole."""

import logging
import threading
import time
from collections.abc import Callable, Mapping
from pathlib import Path

from slotwise.assistant.definition import Definition
from slotwise.booking.orphans import RowsMissing
from slotwise.conversations.keeper import Staff
from slotwise.core.errors import SlotwiseError
from slotwise.server.metrics import Metrics
from slotwise.storage.database import StoreError
from slotwise.tables.reload import SETTLING_SECONDS, has_shrunk, reloaded
from slotwise.tables.sources import Tables, open_tables, table_files

logger = logging.getLogger(__name__)

_POLL_SECONDS = 0.5
_SHARE_OF_TIME_FOR_RETRIES = 0.05

Stamp = tuple[int, ...] | None


class Reloader:
    def __init__(
        self,
        definition: Definition,
        replacements: Mapping[str, str],
        staff_for: Callable[[Definition, Tables], Staff],
        metrics: Metrics,
    ) -> None:
        self.definition = definition
        self.faults: dict[str, str] = {}
        """Domain → why its file is not the table in service."""
        self.schema_fault: str | None = None
        """Why the schema's file is not the schema in service."""
        self.warnings: dict[str, str] = {}
        """Domain → what is odd about the table in service."""
        self._held_since: dict[Path, float] = {}
        self._retry_at = 0.0
        self._waiting_on_store: dict[Path, tuple[float, bool]] = {}
        """File → when to try it again, and whether it may shrink then."""
        self._replacements = replacements
        self._staff_for = staff_for
        self._metrics = metrics
        # Tables are stamped before they are read, so that a change in between is seen.
        self._read = {path: _stamp(path) for path in self._files_of(definition)}
        self._seen = dict(self._read)
        self.staff = staff_for(definition, definition.tables(replacements))
        self._report()
        self._closed = threading.Event()
        self._looking = threading.Lock()

    @property
    def files(self) -> dict[str, Path]:
        """The file of each domain whose table is one."""
        return table_files(self.definition.schema, self.definition.folder, self._replacements)

    def watch(self) -> None:
        threading.Thread(target=self._keep_looking, name="reloading", daemon=True).start()

    def look(self) -> None:
        """Reload the files that have changed, and then stood still since the last look."""
        before, self._seen = self._seen, {path: _stamp(path) for path in self._read}
        changed = {
            path
            for path, stamp in self._seen.items()
            if before.get(path) == stamp != self._read[path]
        }
        self._read |= {path: self._seen[path] for path in changed}
        now = time.monotonic()
        self._held_since = {
            path: since
            for path, since in self._held_since.items()
            if before[path] == self._seen[path]
        }
        settled = {
            path for path, since in self._held_since.items() if now - since > SETTLING_SECONDS
        }
        for path, (retry_at, may_shrink) in self._waiting_on_store.items():
            if now > retry_at and path not in changed and self._seen[path] == self._read[path]:
                (settled if may_shrink else changed).add(path)
        # A refused schema may be waiting for a file that it alone names.
        is_retried = bool(self.schema_fault) and now > self._retry_at
        if not (changed or settled or is_retried):
            return
        for name, path in self.files.items():
            if path in changed | settled:
                self._reload_table(name, path, may_shrink=path in settled)
        if self.schema_fault or changed.intersection(self.definition.schema_files):
            self._reload_schema()
        self._report()

    def reload_schema_now(self) -> str | None:
        """For a change that the server itself has written. Gives the fault, if there is one."""
        with self._looking:
            self._read |= {path: _stamp(path) for path in self.definition.schema_files}
            self._reload_schema()
            self._report()
            return self.schema_fault

    def close(self) -> None:
        self._closed.set()

    def _keep_looking(self) -> None:
        while not self._closed.wait(_POLL_SECONDS):
            with self._looking:
                self.look()

    def _files_of(self, definition: Definition) -> list[Path]:
        tables = table_files(definition.schema, definition.folder, self._replacements)
        return [*definition.schema_files, *tables.values()]

    def _reload_schema(self) -> None:
        path, began = self.definition.schema_files[0], time.monotonic()
        try:
            definition = self.definition.reread()
            definition.check_tables_allowed(self._replacements)
            self._read = {file: _stamp(file) for file in self._files_of(definition)} | self._read
            if self.definition.schema.domains and not definition.schema.domains:
                raise SlotwiseError(f"{path}: has no domains")
            tables, kept = self._tables_for(definition)
            self.staff, self.definition = self._staff_for(definition, tables), definition
        except Exception as error:  # noqa: BLE001 - whatever the file holds, the server goes on
            if str(error) != self.schema_fault:
                logger.warning("The old %s stays in service: %r", path.name, str(error))
            self.schema_fault = str(error)
            self._retry_at = _time_to_retry(began)
        else:
            self.schema_fault = None
            self.faults = {name: fault for name, fault in self.faults.items() if name in kept}
            logger.info("Reloaded %s", path)

    def _tables_for(self, definition: Definition) -> tuple[Tables, set[str]]:
        """With the names of the domains that have not changed, whose tables stay as they are."""
        before, old = self.definition.schema.domains, self.staff.responder.tables
        domains = definition.schema.domains
        kept = {
            name
            for name in domains.keys() & before.keys() & old.keys()
            if domains[name].model_dump() == before[name].model_dump()
        }
        files = table_files(definition.schema, definition.folder, self._replacements)
        tables = {name: old[name] for name in kept} | {
            name: reloaded(name, domains[name], files[name], old[name])
            for name in (files.keys() & old.keys()) - kept
        }
        rest = {name: domain for name, domain in domains.items() if name not in tables}
        given = {name: source for name, source in self._replacements.items() if name in rest}
        schema = definition.schema.model_copy(update={"domains": rest})
        return tables | open_tables(schema, definition.folder, given), kept

    def _reload_table(self, name: str, path: Path, may_shrink: bool) -> None:
        self._held_since.pop(path, None)
        self._waiting_on_store.pop(path, None)
        tables, began = self.staff.responder.tables, time.monotonic()
        try:
            table = reloaded(name, self.definition.schema.domains[name], path, tables[name])
            shrunk = f"{path}: has {len(table)} rows, down from {len(tables[name])}"
            if has_shrunk(table, tables[name]) and not may_shrink:
                self._held_since[path] = time.monotonic()
                raise SlotwiseError(f"{shrunk}. It is held back for {SETTLING_SECONDS} seconds")
            self.staff = self._staff_for(self.definition, {**tables, name: table})
        except Exception as error:  # noqa: BLE001 - as above
            if str(error) != self.faults.get(name):
                logger.warning("The old rows of %s stay in service: %r", name, str(error))
            self.faults = self.faults | {name: str(error)}
            if isinstance(error, RowsMissing | StoreError):
                self._waiting_on_store[path] = _time_to_retry(began), may_shrink
            return
        self.warnings = {other: text for other, text in self.warnings.items() if other != name}
        if has_shrunk(table, tables[name]):
            self.warnings = self.warnings | {name: shrunk}
            logger.warning("%s", shrunk)
        self.faults = {other: fault for other, fault in self.faults.items() if other != name}
        logger.info("Reloaded %s: %d rows", path, len(table))

    def _report(self) -> None:
        for name in self.files:
            self._metrics.rows.labels(name).set(len(self.staff.responder.tables[name]))
            self._metrics.broken.labels(name).set(name in self.faults)
            self._metrics.shrunk.labels(name).set(name in self.warnings)
        self._metrics.schema_broken.set(self.schema_fault is not None)


def _time_to_retry(began: float) -> float:
    return began + (time.monotonic() - began) / _SHARE_OF_TIME_FOR_RETRIES


def _stamp(path: Path) -> Stamp:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns
