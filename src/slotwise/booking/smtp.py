"""The owner's mail server, as the environment names it."""

import os
import smtplib
import ssl
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from email.message import EmailMessage
from email.utils import formatdate, getaddresses, parseaddr

from slotwise.booking.outbox import HOST_VARIABLE
from slotwise.core.errors import SlotwiseError, unknown

_PORTS = {"starttls": 587, "tls": 465, "none": 25}
_OWN_MACHINE = ("localhost", "127.0.0.1", "::1")
_TIMEOUT_SECONDS = 20


@dataclass(frozen=True)
class Smtp:
    host: str
    port: int
    security: str
    user: str
    password: str = field(repr=False)
    sender: str
    recipients: str

    @contextmanager
    def connected(self) -> Iterator[smtplib.SMTP]:
        """Raises `OSError`, as smtplib does. The certificate is checked."""
        context = None if self.security == "none" else ssl.create_default_context()
        session = (
            smtplib.SMTP_SSL(self.host, self.port, timeout=_TIMEOUT_SECONDS, context=context)
            if self.security == "tls"
            else smtplib.SMTP(self.host, self.port, timeout=_TIMEOUT_SECONDS)
        )
        with closing(session):
            if self.security == "starttls":
                session.starttls(context=context)
            if self.user:
                session.login(self.user, self.password)
            yield session
            with suppress(OSError):  # what was accepted stays accepted
                session.quit()

    def message(self, subject: str, body: str, message_id: str, seconds: float) -> EmailMessage:
        message = EmailMessage()
        message["From"], message["To"] = self.sender, self.recipients
        # A header is parsed as it is set, and "=?" would open an encoded word.
        message["Subject"] = subject.replace("=?", "= ?")
        message["Date"] = formatdate(seconds, localtime=True)
        message["Message-ID"] = f"<{message_id}@{parseaddr(self.sender)[1].rpartition('@')[2]}>"
        message["Auto-Submitted"] = "auto-generated"
        message.set_content(body, cte="quoted-printable")
        return message


def smtp_from_environment() -> Smtp | None:
    """`None` if no email is wanted. Settings that could never work are refused."""

    def setting(name: str) -> str:
        return os.environ.get(f"SLOTWISE_{name}", "").strip()

    host, port, user = setting("SMTP_HOST"), setting("SMTP_PORT"), setting("SMTP_USER")
    recipients, password = setting("EMAIL_TO"), os.environ.get("SLOTWISE_SMTP_PASSWORD", "")
    if not (os.environ.get(HOST_VARIABLE) or recipients):
        return None
    if not (host and recipients):
        raise SlotwiseError(f"email needs both {HOST_VARIABLE} and SLOTWISE_EMAIL_TO")
    if "/" in host or "@" in host or host.count(":") == 1:
        raise SlotwiseError(
            f"{HOST_VARIABLE} takes a name alone, such as smtp.example.org. The port goes in "
            "SLOTWISE_SMTP_PORT"
        )
    if port and not (port.isdecimal() and 0 < int(port) < 2**16):
        raise SlotwiseError(f"SLOTWISE_SMTP_PORT: {port!r} is not a port")
    if bool(user) != bool(password) or not (user + password).isascii():
        raise SlotwiseError("set both SLOTWISE_SMTP_USER and SLOTWISE_SMTP_PASSWORD, in ASCII")
    usual = "tls" if port == "465" else "none" if host in _OWN_MACHINE else "starttls"
    if (security := setting("SMTP_SECURITY").lower() or usual) not in _PORTS:
        raise SlotwiseError(f"SLOTWISE_SMTP_SECURITY: {unknown('value', security, _PORTS)}")
    recipients = recipients.replace(";", ",").strip(", ")
    first = _addresses("SLOTWISE_EMAIL_TO", recipients)[0]
    sender = setting("EMAIL_FROM") or (user if "@" in user else first)
    _addresses("SLOTWISE_EMAIL_FROM", sender)
    return Smtp(host, int(port or _PORTS[security]), security, user, password, sender, recipients)


def _addresses(variable: str, text: str) -> list[str]:
    found = [address for _, address in getaddresses([text])]
    if not (found and text.isprintable() and all("@" in one.strip("@") for one in found)):
        raise SlotwiseError(f"{variable}: {text!r} is not an email address, or a list with commas")
    return found
