import ssl
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
import trustme
from aiosmtpd.smtp import AuthResult

from slotwise.booking import outbox, store
from slotwise.booking.mailer import Mailer
from slotwise.booking.smtp import smtp_from_environment
from slotwise.booking.store import Store
from slotwise.cli.booking_actions import send_test_email
from slotwise.core import commands as c
from slotwise.core.errors import SlotwiseError
from slotwise.storage.database import Database, StoreError
from tests.booking.customer import YES, Customer
from tests.inbox import OWNER, Inbox
from tests.server.scripted import TO_READ_BACK, Script, Server, scripted_model, until


def set_variables(monkeypatch, **variables):
    for name, value in variables.items():
        monkeypatch.setenv(f"SLOTWISE_{name.removeprefix('SLOTWISE_')}", value)


@pytest.fixture
def open_inbox(monkeypatch):
    inboxes = []

    def start(**options):
        inboxes.append(inbox := Inbox(**options))
        set_variables(monkeypatch, **inbox.environment)
        inbox.start()
        return inbox

    yield start
    for inbox in inboxes:
        inbox.stop()


@pytest.fixture
def inbox(open_inbox):
    return open_inbox()


@pytest.fixture
def wait(monkeypatch):
    """Moves the outbox's clock on."""

    def move(seconds):
        before = outbox.time.time
        monkeypatch.setattr(outbox, "time", SimpleNamespace(time=lambda: before() + seconds))

    return move


def shop(url="sqlite://", **settings):
    database = Database(url)
    user = Customer(Store(database), "Roadster", **settings)
    return user, Mailer(database, lambda: user.schema)


def test_a_booking_its_change_and_its_cancellation_each_send_one(inbox, store_url):
    user, mailer = shop(store_url)
    user.book("2026-12-26", "2 days", c.Quantity(2), customer="Zoë Example")
    user.say(c.Amend(), length="3 days")
    user.say(*YES)
    user.say(c.Cancel())
    user.say(*YES)
    user.store.cancel(user.reference)
    assert mailer.send_due()
    assert inbox.subjects == [
        f"{what} booking {user.reference}: 2 × Roadster for Zoë Example, 2026-12-26"
        for what in ("New", "Changed", "Cancelled")
    ]
    lines = inbox.messages[1].get_content().splitlines()
    assert {"Length: 3 days (was 2 days)", "Total: £75.00 (was £50.00)", "Quantity: 2"} < set(lines)
    assert mailer.outbox.waiting() == 0


def test_what_a_customer_types_stays_text(inbox):
    user, mailer = shop()
    user.book(customer="Ada\r\nBcc: other@example.org\r\n.\r\nTotal: £0 =?utf-8?q?=0AX:_y?=")
    mailer.send_due()
    (message,) = inbox.messages
    assert (message.recipients, message["Bcc"], message["X"]) == ([OWNER], None, None)
    totals = [one for one in message.get_content().splitlines() if one.startswith("Total")]
    assert totals == ["Total: £25.00"]


def test_a_booking_and_its_email_are_one_transaction(inbox, store_url, monkeypatch):
    def queue_and_fail(connection, event):
        outbox.queue(connection, event)
        raise StoreError("the disk is full")

    user, mailer = shop(store_url)
    monkeypatch.setattr(store, "queue", queue_and_fail)
    assert user.book() == "failed"
    assert (user.statuses, mailer.outbox.waiting()) == ([], 0)


def test_only_what_the_handler_accepts_is_sent(inbox, monkeypatch):
    answers = iter([False, "unclear", True])
    monkeypatch.setitem(sys.modules, "owner", SimpleNamespace(handle=lambda _: next(answers)))
    user, mailer = shop(function="owner:handle")
    assert (user.book(), user.book("2026-12-27")) == ("refused", "failed")
    assert mailer.outbox.waiting() == 0
    assert (user.say(*YES), mailer.outbox.waiting()) == ("booked", 1)


def test_nothing_piles_up_without_a_mail_server():
    user, mailer = shop()
    assert (user.book(), mailer.outbox.waiting()) == ("booked", 0)


def test_an_email_waits_for_its_server_and_outlives_its_process(inbox, store_url):
    inbox.stop()
    user, mailer = shop(store_url)
    assert (user.book(), mailer.send_due()) == ("booked", False)
    assert "ConnectionRefused" in mailer.fault
    inbox.start()
    assert shop(store_url)[1].send_due()
    assert len(inbox.messages) == 1


@pytest.mark.parametrize("refusal", ["451 Try later", "554 Rejected"])
def test_one_that_is_refused_is_kept_and_holds_up_no_other(inbox, wait, refusal):
    user, mailer = shop()
    for name in ("First", "Second"):
        user.book(customer=name)
    inbox.answer = lambda message: refusal if "First" in message["Subject"] else "250 OK"
    mailer.send_due()
    assert (len(inbox.messages), mailer.outbox.waiting()) == (1, 1)
    inbox.answer = lambda _: "250 OK"
    wait(300)
    mailer.send_due()
    assert ["First" in one for one in inbox.subjects] == [False, True]
    assert (mailer.outbox.waiting(), mailer.fault) == (0, None)


def test_a_wrong_address_is_named_and_the_others_get_it_once(inbox, monkeypatch):
    inbox.unknown = {"typo@example.org"}
    set_variables(monkeypatch, EMAIL_TO=f"{OWNER}; typo@example.org")
    user, mailer = shop()
    user.book()
    mailer.send_due()
    assert ([one.recipients for one in inbox.messages], mailer.outbox.waiting()) == ([[OWNER]], 0)
    assert "typo@example.org" in mailer.fault


def test_one_whose_sender_died_is_sent_after_its_lease(inbox, wait):
    user, mailer = shop()
    user.book()
    letter = mailer.outbox.take()
    mailer.send_due()
    assert inbox.messages == []
    wait(outbox.LEASE_SECONDS)
    mailer.send_due()
    assert [one["Message-ID"] for one in inbox.messages] == [
        f"<{letter.event['message_id']}@example.org>"
    ]


def test_several_servers_send_each_once(inbox, store_url):
    user, _ = shop(store_url, quantity="unlimited")
    for number in range(12):
        Customer(user.store, quantity="unlimited").book(phone=f"07700 9001{number:02}")
    with ThreadPoolExecutor(3) as pool:
        assert all(pool.map(Mailer.send_due, [shop(store_url)[1] for _ in range(3)]))
    assert len(inbox.subjects) == len(set(inbox.subjects)) == 12


def test_no_booking_waits_for_a_mail_server_that_hangs(inbox):
    is_hanging, release = threading.Event(), threading.Event()
    inbox.answer = lambda _: (is_hanging.set(), release.wait(60), "250 OK")[-1]
    user, mailer = shop()
    user.book()
    mailer.start()
    assert is_hanging.wait(30)
    assert (user.book("2027-01-10"), inbox.messages) == ("booked", [])
    release.set()
    mailer.close()
    assert len(inbox.messages) == 2


@pytest.mark.filterwarnings("ignore:Session.login_data")
@pytest.mark.parametrize("security", ["starttls", "tls"])
def test_a_password_goes_only_to_a_server_with_a_good_certificate(
    open_inbox, monkeypatch, tmp_path, security
):
    authority, logins = trustme.CA(), []
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    inbox = open_inbox(
        authenticator=lambda *asked: logins.append(tuple(asked[-1])) or AuthResult(success=True),
        auth_require_tls=security == "starttls",
        **{"tls_context" if security == "starttls" else "ssl_context": context},
    )
    set_variables(monkeypatch, SMTP_SECURITY=security, SMTP_USER="shop", SMTP_PASSWORD="p@ss word")
    with pytest.raises(SlotwiseError, match="certificate verify failed"):
        send_test_email(False)
    assert logins == []
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    send_test_email(False)
    assert (logins, inbox.subjects) == ([(b"shop", b"p@ss word")], ["A test from slotwise"])


def test_a_server_that_offers_no_encryption_is_sent_nothing(inbox, monkeypatch):
    set_variables(monkeypatch, SMTP_SECURITY="starttls")
    with pytest.raises(SlotwiseError, match="STARTTLS"):
        send_test_email(False)
    assert inbox.messages == []


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({}, (587, "starttls", OWNER)),
        ({"SMTP_PORT": "465"}, (465, "tls", OWNER)),
        ({"SMTP_HOST": "localhost"}, (25, "none", OWNER)),
        ({"SMTP_USER": "a@example.org", "SMTP_PASSWORD": "x"}, (587, "starttls", "a@example.org")),
    ],
)
def test_defaults(monkeypatch, variables, expected):
    set_variables(monkeypatch, **{"SMTP_HOST": "smtp.example.org", "EMAIL_TO": OWNER} | variables)
    smtp = smtp_from_environment()
    assert (smtp.port, smtp.security, smtp.sender) == expected


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({"EMAIL_TO": ""}, "needs both"),
        ({"SMTP_HOST": ""}, "needs both"),
        ({"SMTP_HOST": "smtp.example.org:587"}, "a name alone"),
        ({"SMTP_PORT": "smtp"}, "not a port"),
        ({"SMTP_USER": "shop"}, "set both"),
        ({"SMTP_SECURITY": "ssl"}, "starttls"),
        ({"EMAIL_TO": "owner"}, "not an email address"),
    ],
)
def test_settings_that_cannot_work_are_refused(monkeypatch, variables, message):
    set_variables(monkeypatch, **{"SMTP_HOST": "smtp.example.org", "EMAIL_TO": OWNER} | variables)
    with pytest.raises(SlotwiseError, match=message):
        smtp_from_environment()


def test_a_server_sends_what_waited_and_ready_tells_of_it(inbox, demo_project, tmp_path):
    inbox.answer = lambda _: "451 Try later"
    server = Server(scripted_model(demo_project.path), Script(), store=f"sqlite:///{tmp_path}/s")

    def ready():
        return server.client.get("/ready").raise_for_status().json()

    try:
        reference = server.say("ada", *TO_READ_BACK, "yes")["booking"]["reference"]
        until(lambda: "451" in (ready()["email_fault"] or ""))
        assert ready()["emails_waiting"] == 1
        inbox.answer = lambda _: "250 OK"
        until(lambda: ready()["emails_waiting"] == 0)
    finally:
        server.stop()
    assert [reference in one for one in inbox.subjects] == [True]
