"""The schema and tables in service. A changed file takes over only once it has been read whole."""

import logging
import threading
from collections.abc import Callable, Mapping
from pathlib import Path

from slotwise.assistant.definition import Definition
from slotwise.conversations.keeper import Staff
from slotwise.core.errors import SlotwiseError
from slotwise.core.schema import Schema
from slotwise.server.metrics import Metrics
from slotwise.tables.sources import Tables, open_file, table_files

logger = logging.getLogger(__name__)

_POLL_SECONDS = 0.5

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
        self._replacements = replacements
        self._staff_for = staff_for
        self._metrics = metrics
        # Tables are stamped before they are read, so that a change in between is seen.
        self._read = {path: _stamp(path) for path in self._files_of(definition)}
        self._seen = dict(self._read)
        self.staff = staff_for(definition, definition.tables(replacements))
        self._report()
        self._closed = threading.Event()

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
        if not changed:
            return
        self._read |= {path: self._seen[path] for path in changed}
        # A refused schema may have been waiting for this table.
        is_due = self.schema_fault or changed.intersection(self.definition.schema_files)
        if not (is_due and self._reload_schema()):
            for name, path in self.files.items():
                if path in changed:
                    self._reload_table(name, path)
        self._report()

    def close(self) -> None:
        self._closed.set()

    def _keep_looking(self) -> None:
        while not self._closed.wait(_POLL_SECONDS):
            self.look()

    def _files_of(self, definition: Definition) -> list[Path]:
        tables = table_files(definition.schema, definition.folder, self._replacements)
        return [*definition.schema_files, *tables.values()]

    def _reload_schema(self) -> bool:
        path = self.definition.schema_files[0]
        try:
            definition = self.definition.reread()
            self._read = {file: _stamp(file) for file in self._files_of(definition)} | self._read
            tables = definition.tables(self._replacements)
            self._refuse_emptied(path, definition.schema, tables)
            self.staff, self.definition = self._staff_for(definition, tables), definition
        except Exception as error:  # noqa: BLE001 - whatever the file holds, the server goes on
            self.schema_fault = str(error)
            logger.warning("The old %s stays in service: %r", path.name, str(error))
            return False
        self.schema_fault, self.faults = None, {}
        logger.info("Reloaded %s", path)
        return True

    def _reload_table(self, name: str, path: Path) -> None:
        try:
            table = open_file(name, self.definition.schema.domains[name], path)
            tables = {**self.staff.responder.tables, name: table}
            self._refuse_emptied(path, self.definition.schema, tables)
            self.staff = self._staff_for(self.definition, tables)
        except Exception as error:  # noqa: BLE001 - as above
            self.faults = self.faults | {name: str(error)}
            logger.warning("The old rows of %s stay in service: %r", name, str(error))
        else:
            self.faults = {other: fault for other, fault in self.faults.items() if other != name}
            logger.info("Reloaded %s: %d rows", path, len(table))

    def _refuse_emptied(self, path: Path, schema: Schema, tables: Tables) -> None:
        """An empty file is more likely to be half saved than meant."""
        if self.definition.schema.domains and not schema.domains:
            raise SlotwiseError(f"{path}: has no domains")
        before = self.staff.responder.tables
        for name, file in self.files.items():
            if name in tables and not len(tables[name]) and len(before[name]):
                raise SlotwiseError(f"{file}: has no rows")

    def _report(self) -> None:
        self._metrics.rows.clear()
        self._metrics.broken.clear()
        for name in self.files:
            self._metrics.rows.labels(name).set(len(self.staff.responder.tables[name]))
            self._metrics.broken.labels(name).set(name in self.faults)
        self._metrics.schema_broken.set(self.schema_fault is not None)


def _stamp(path: Path) -> Stamp:
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns
