"""Sending the outbox, on a thread of its own so that no reply waits for a mail server.

An email leaves the outbox only after the server has accepted it. A crash in between sends it
again, under the same Message-ID.
"""

import atexit
import logging
import smtplib
import threading
from collections.abc import Callable

from slotwise.booking.outbox import Letter, Outbox
from slotwise.booking.smtp import Smtp, smtp_from_environment
from slotwise.booking.summary import Record, facts, headline
from slotwise.core.schema import Schema
from slotwise.storage.database import Database, StoreError

logger = logging.getLogger(__name__)

POLL_SECONDS = 1.0
_LONGEST_PAUSE_SECONDS = 300
_SECONDS_TO_FINISH = 10
_TITLES = {"book": "New booking", "amend": "Changed booking", "cancel": "Cancelled booking"}


class Mailer:
    """Does nothing unless the environment names a mail server."""

    def __init__(self, database: Database, schema: Callable[[], Schema]) -> None:
        self.smtp = smtp_from_environment()
        self.outbox = Outbox(database)
        self.fault: str | None = None
        """Why the last try failed, until an email is sent."""
        self._schema = schema
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._keep_sending, name="email", daemon=True)

    def start(self) -> None:
        if self.smtp is not None:
            atexit.register(self.close)
            self._thread.start()

    def stop(self) -> None:
        """Ask for one last round, and do not wait for it."""
        self._stopping.set()

    def close(self) -> None:
        self.stop()
        if self._thread.is_alive():
            self._thread.join(_SECONDS_TO_FINISH)

    def send_due(self) -> bool:
        """Whether the store and the mail server could be reached."""
        try:
            if self.smtp is not None and self.outbox.waiting(only_due=True):
                with self.smtp.connected() as session:
                    while letter := self.outbox.take():
                        self._send(self.smtp, session, letter)
        except (OSError, ValueError, StoreError) as error:
            self._report(error)
            return False
        return True

    def _keep_sending(self) -> None:
        failures = 0
        while not self._stopping.is_set():
            failures = 0 if self.send_due() else failures + 1
            self._stopping.wait(_pause(failures))
        self.send_due()
        atexit.unregister(self.close)

    def _send(self, smtp: Smtp, session: smtplib.SMTP, letter: Letter) -> None:
        subject, body = wording(letter.event, self._schema())
        message = smtp.message(subject, body, letter.event["message_id"], letter.created)
        try:
            refused = session.send_message(message)
            if any(code < 500 for code, _ in refused.values()):  # "try again later"
                raise smtplib.SMTPRecipientsRefused(refused)
        except OSError as error:
            self.outbox.put_off(letter, _pause(letter.attempts + 1))
            if not isinstance(error, smtplib.SMTPResponseException | smtplib.SMTPRecipientsRefused):
                raise
            self._report(error)  # one that is refused does not hold up the rest
            return
        self.outbox.remove(letter)
        self.fault = None
        if refused:
            self.fault = f"the mail server refuses to deliver to {', '.join(refused)}"
            logger.warning("An email was sent, but %s", self.fault)

    def _report(self, error: Exception) -> None:
        fault = f"{type(error).__name__}: {error}"
        if fault != self.fault:
            logger.warning("Email to the owner failed, and will be tried again: %r", fault)
        self.fault = fault


def _pause(failures: int) -> float:
    return float(min(POLL_SECONDS * 2 ** min(failures, 20), _LONGEST_PAUSE_SECONDS))


def wording(event: Record, schema: Schema) -> tuple[str, str]:
    """The subject and the body. A change shows what each changed detail was."""
    title, now = _TITLES[event["action"]], facts(event, schema)
    before = facts(event["before"], schema) if "before" in event else now
    lines = [
        f"{label}: {now.get(label, _unsaid(label))}"
        + f" (was {before.get(label, _unsaid(label))})" * (now.get(label) != before.get(label))
        for label in now | before
    ]
    day = f", {event['starts'].replace('T00:00', '').replace('T', ' ')}" if event["starts"] else ""
    subject = f"{title} {event['reference']}: {headline(event, schema)}{day}"
    return subject, "\n".join([title, "", *lines, ""])


def _unsaid(label: str) -> str:
    return "1" if label == "Quantity" else "none"
