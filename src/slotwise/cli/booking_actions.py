"""What `slotwise bookings` does and prints."""

import logging
import time
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from slotwise.assistant.definition import Definition
from slotwise.booking.diary import Diary
from slotwise.booking.export import as_calendar, as_csv, as_record, is_event
from slotwise.booking.mailer import Mailer
from slotwise.booking.outbox import Outbox
from slotwise.booking.period import DAY
from slotwise.booking.record import Block, Booking
from slotwise.booking.smtp import smtp_from_environment
from slotwise.booking.store import Store
from slotwise.cli.common import echo_either
from slotwise.core.errors import ModelError, ProjectError, SlotwiseError
from slotwise.files import replacing
from slotwise.storage.database import Database
from slotwise.storage.default_store import choose_store, sqlite_url, store_beside
from slotwise.storage.sqlite_file import OWNER_ONLY

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Actions:
    definition: Definition
    newer_tables: Mapping[str, str]
    database: Database
    as_json: bool

    def diary(self, *, needs_rows: bool) -> Diary:
        """A table that is broken must not keep its owner from the bookings."""
        try:
            tables = self.definition.tables(self.newer_tables)
        except (ModelError, ProjectError) as error:
            if needs_rows or self.newer_tables:
                raise
            logger.warning("Rows have the names that they were booked under: %s", error)
            tables = {}
        return Diary(self.definition.schema, tables, Store(self.database))

    def show(self, bookings: Sequence[Booking]) -> None:
        text = "\n".join(map(_booking_line, bookings)) or "No bookings."
        echo_either([as_record(one) for one in bookings], text, self.as_json)
        if waiting := Outbox(self.database).waiting():
            logger.warning("Not sent yet: %s.", _counted(waiting, "email"))

    def export(self, bookings: Sequence[Booking], file: Path) -> None:
        kind, note = file.suffix.lower(), ""
        if file.is_dir() or kind not in (".csv", ".ics"):
            raise SlotwiseError(f"--export {file}: give a file name that ends in .csv or .ics")
        if kind == ".ics" and (left_out := sum(not is_event(one) for one in bookings)):
            bookings = [one for one in bookings if is_event(one)]
            note = f", without {left_out:,} that had no dates or were refused"
        schema = self.definition.schema
        with replacing(file) as scratch:
            scratch.touch(OWNER_ONLY)
            scratch.write_bytes(
                as_csv(bookings) if kind == ".csv" else as_calendar(bookings, schema)
            )
        text = f"{file}: {_counted(len(bookings), 'booking')}{note}"
        echo_either({"file": str(file), "bookings": len(bookings)}, text, self.as_json)

    def cancel(self, diary: Diary, reference: str) -> None:
        self.definition.check_handlers_allowed()
        mailer = Mailer(self.database, lambda: self.definition.schema)
        booking = diary.cancel(reference)
        echo_either(as_record(booking), f"Cancelled {booking.reference}.", self.as_json)
        mailer.start()
        mailer.close()

    def show_blocks(self, blocks: Sequence[Block]) -> None:
        text = "\n".join(map(_block_line, blocks)) or "No blocks."
        echo_either([one.as_json() for one in blocks], text, self.as_json)

    def show_made(self, blocks: Sequence[Block], clashes: Sequence[Booking]) -> None:
        lines = [_block_line(one) for one in blocks]
        if clashes:
            lines += ["Already booked then, and not cancelled:", *map(_booking_line, clashes)]
        value = {"blocks": [o.as_json() for o in blocks], "bookings": list(map(as_record, clashes))}
        echo_either(value, "\n".join(lines), self.as_json)

    def show_lifted(self, block: Block) -> None:
        echo_either(block.as_json(), f"Lifted: {_block_line(block)}", self.as_json)

    def show_renamed(self, old: str, new: str, count: int) -> None:
        text = f"{old} is now {new}, with its {_counted(count, 'booking')}."
        echo_either({"old": old, "new": new, "bookings": count}, text, self.as_json)


def change_store(definition: Definition, file: Path, as_json: bool) -> None:
    if (beside := store_beside(definition.path)).exists() and beside != file.resolve():
        raise SlotwiseError(f"{definition.path} uses {beside}. Move that away first")
    choose_store(definition.store_key(), file)
    count = len(Store(sqlite_url(file)).bookings())
    text = f"{definition.path} now keeps its bookings in {file}, which has {count:,}."
    echo_either({"file": str(file.resolve()), "bookings": count}, text, as_json)


def send_test_email(as_json: bool) -> None:
    if (smtp := smtp_from_environment()) is None:
        raise SlotwiseError("email is off. Set SLOTWISE_SMTP_HOST and SLOTWISE_EMAIL_TO")
    body = "Each booking, change and cancellation will reach you like this.\n"
    message = smtp.message("A test from slotwise", body, uuid.uuid4().hex, time.time())
    try:
        with smtp.connected() as session:
            refused = session.send_message(message)
    except (OSError, ValueError) as error:
        raise SlotwiseError(f"{smtp.host}, port {smtp.port}: {error}") from error
    if refused:
        raise SlotwiseError(f"{smtp.host} refuses to deliver to {', '.join(refused)}")
    echo_either({"to": smtp.recipients}, f"Sent to {smtp.recipients}.", as_json)


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _booking_line(booking: Booking) -> str:
    details = ", ".join(f"{name}: {value}" for name, value in booking.details.items())
    count = f"{booking.quantity} × " if booking.quantity > 1 else ""
    what = " ".join(f"{booking.domain}: {count}{booking.item or '-'}".split())
    total = f"  {booking.total_text}" if booking.total_text else ""
    return f"{booking.reference}  {booking.status:<9}  {what}  ({details}){total}"


def _block_line(block: Block) -> str:
    """Its days are written as `--block` takes them."""
    both = [f"{one:%Y-%m-%dT%H:%M}" for one in (block.starts, block.ends)]
    if block.starts.time() == block.ends.time() == datetime.min.time():
        both = [f"{one:%Y-%m-%d}" for one in (block.starts, block.ends - DAY)]
    reason = f"  ({block.reason})" if block.reason else ""
    days = "..".join(dict.fromkeys(both))
    return f"Block {block.id}  {days}  {block.domain}: {block.item or 'every row'}{reason}"
