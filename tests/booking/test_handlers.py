import sys
import threading
from datetime import timedelta
from types import SimpleNamespace

import pytest

from slotwise.core import commands as c
from tests.booking.customer import NOW, YES, Customer

FUNCTION = "owners_module:handle"


@pytest.fixture
def owner(monkeypatch):
    def handle(event):
        module.events.append(event)
        return module.answer(event)

    module = SimpleNamespace(events=[], answer=lambda event: None, handle=handle)
    monkeypatch.setitem(sys.modules, "owners_module", module)
    return module


def crash(event):
    raise RuntimeError("the diary is locked")


def test_the_handler_hears_everything_with_no_lock_held(owner):
    user, seen = Customer(function=FUNCTION), []
    owner.answer = lambda event: seen.append(user.statuses)
    user.book()
    user.say(c.Amend(), date="2026-12-27")
    assert user.say(*YES) == "amended"
    user.say(c.Cancel())
    assert user.say(*YES) == "cancelled"
    assert [event["action"] for event in owner.events] == ["book", "amend", "cancel"]
    assert len({event["key"] for event in owner.events}) == 3
    assert seen == [["pending"], ["confirmed"], ["confirmed"]]


def test_the_user_hears_a_refusal_and_the_stock_is_freed(owner):
    owner.answer = lambda event: {"ok": False, "reason": "we are closed that day"}
    user = Customer(function=FUNCTION)
    assert user.book() == "refused"
    assert "We are closed that day." in user.reply
    assert Customer(user.store).book() == "booked"


def test_refused_changes_leave_the_booking(owner):
    user = Customer(function=FUNCTION)
    user.book()
    before, owner.answer = user.store.bookings(), lambda event: False
    user.say(c.Amend(), date="2026-12-27")
    assert user.say(*YES) == "refused"
    user.say(c.Cancel())
    assert user.say(*YES) == "refused"
    assert user.store.bookings() == before


@pytest.mark.parametrize("answer", [crash, lambda event: "full", lambda event: {"error": "x"}])
def test_a_second_yes_reconciles_under_the_same_key(owner, answer):
    user, owner.answer = Customer(function=FUNCTION), answer
    assert user.book() == "failed"
    assert user.step.is_committed
    owner.answer = lambda event: {"ok": True}
    assert user.say(*YES) == "booked"
    assert owner.events[0] == owner.events[1]
    assert user.statuses == ["confirmed"]


def test_a_handler_that_hangs_holds_stock_only_for_a_while(owner):
    release = threading.Event()
    owner.answer = lambda event: release.wait()
    user = Customer(function=FUNCTION, timeout=0.05)
    assert user.book() == "failed"
    release.set()
    assert Customer(user.store).book() == "unavailable"
    assert Customer(user.store, now=NOW + timedelta(hours=1)).book() == "booked"


def test_a_lapsed_hold_is_not_confirmed_over_another_booking(owner):
    user, owner.answer = Customer(function=FUNCTION), crash
    user.book()
    user.now, owner.answer = NOW + timedelta(hours=1), lambda event: None
    Customer(user.store, now=user.now).book()
    assert user.say(*YES) == "refused"
    assert (owner.events[-1]["action"], user.statuses) == ("cancel", ["cancelled", "confirmed"])


def test_an_attempt_in_doubt_is_taken_back_before_another_is_made(owner):
    user, owner.answer = Customer(function=FUNCTION), crash
    user.book()
    user.say(date="2026-12-28")
    assert user.say(*YES) == "failed"
    owner.answer = lambda event: None
    assert user.say(*YES) == "booked"
    assert [event["action"] for event in owner.events] == ["book", "cancel", "cancel", "book"]
    assert user.statuses == ["cancelled", "confirmed"]


def test_giving_up_admits_the_doubt(owner):
    user, owner.answer = Customer(function=FUNCTION), crash
    user.book()
    assert user.say(c.Cancel()) == "declined"
    assert "can't be sure" in user.reply


def test_a_function_may_be_asynchronous(owner):
    async def refuse(event):
        return {"ok": False, "reason": f"No {event['item']} today."}

    user, owner.answer = Customer(function=FUNCTION), refuse
    assert (user.book(), user.step.reason) == ("refused", "No Tandem today.")
