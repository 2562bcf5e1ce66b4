"""A mail server of the tests' own, on a free loopback port."""

import email
import email.policy

from aiosmtpd.controller import Controller

from tests.postgres import free_port

OWNER = "owner@example.org"


class Inbox:
    def __init__(self, **options):
        self.messages, self.port, self._options = [], free_port(), options
        self.answer = lambda message: "250 OK"
        self.unknown = set()
        self._server = None

    @property
    def environment(self):
        return {
            "SLOTWISE_SMTP_HOST": "127.0.0.1",
            "SLOTWISE_SMTP_PORT": str(self.port),
            "SLOTWISE_EMAIL_TO": OWNER,
        }

    @property
    def subjects(self):
        return [str(one["Subject"]) for one in self.messages]

    def start(self):
        self._server = Controller(
            self, "127.0.0.1", self.port, server_hostname="inbox", ready_timeout=30, **self._options
        )
        self._server.start()

    def stop(self):
        if self._server:
            self._server.stop()
        self._server = None

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address in self.unknown:
            return "550 No such user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        message.recipients = envelope.rcpt_tos
        if (answer := self.answer(message)).startswith("250"):
            self.messages.append(message)
        return answer
