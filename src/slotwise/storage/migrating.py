"""Bringing a store's tables up to date. Its Alembic revision is its format version."""

import threading
import zlib
from pathlib import Path

import sqlalchemy as sql
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from slotwise.storage.database import StoreError

VERSION_TABLE = "slotwise_store_format"
"""Not Alembic's default, which the owner's own application may use in the same database."""

_SCRIPTS = Path(__file__).with_name("migrations")
_ALEMBIC = threading.Lock()  # `alembic.op` is global


def migrate(connection: sql.Connection, place: str) -> None:
    """Within the caller's transaction, so that a store is migrated whole or not at all."""
    if connection.dialect.name == "postgresql":
        # Servers that start together take turns. SQLite's transaction is exclusive already.
        connection.scalar(sql.select(sql.func.pg_advisory_xact_lock(zlib.crc32(b"slotwise"))))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_SCRIPTS).replace("%", "%%"))
    with _ALEMBIC:
        known = [one.revision for one in ScriptDirectory.from_config(config).walk_revisions()]
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        current = context.get_current_revision()
        if current is not None and current not in known:
            raise StoreError(
                f"{place}: store format {current} is newer than this slotwise reads "
                f"({known[0]}). Upgrade slotwise"
            )
        if current != known[0]:
            command.upgrade(config, "head")
