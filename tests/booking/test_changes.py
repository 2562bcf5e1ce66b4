"""Recalling, amending and cancelling a booking that has been made."""

from datetime import timedelta

import pytest

from slotwise.core import commands as c
from tests.booking.customer import APPOINTMENT, NOW, ROWS, YES, Customer, given


@pytest.fixture
def user():
    """Has booked the Tandem from 10 to 11 March."""
    user = Customer()
    assert user.book("2027-03-10") == "booked"
    return user


@pytest.mark.parametrize(
    ("turns", "date", "length"),
    [
        ([[c.Amend(), *given(date="2027-03-19")]], "2027-03-19", "2 days"),
        ([given(date="2027-03-26")], "2027-03-26", "2 days"),
        ([[c.Amend()], given(date="2027-06-12")], "2027-06-12", "2 days"),
        ([[c.Amend("date")], [c.Talk("wait")], given(date="2027-03-12")], "2027-03-12", "2 days"),
        ([[c.Adjust("later", "7 days")]], "2027-03-17", "2 days"),
        ([[c.Adjust("earlier", "1 day")], [c.Adjust("longer", "1 day")]], "2027-03-09", "3 days"),
        ([[c.Adjust("longer", "3 nights")]], "2027-03-10", "5 days"),
        ([[c.Adjust("shorter", "1 day")]], "2027-03-10", "1 day"),
        ([[c.Adjust("longer")], given(length="4 days")], "2027-03-10", "4 days"),
        ([[c.Adjust("later"), *given(date="2027-03-11")]], "2027-03-11", "2 days"),
        ([[c.AskFree(), *given(date="2027-04-01")], [c.Amend()]], "2027-04-01", "2 days"),
    ],
)
def test_a_change_amends_and_never_books_again(user, turns, date, length):
    reference = user.reference
    assert [user.say(*commands) for commands in turns][-1] == "confirm"
    assert user.say(*YES) == "amended"
    (booking,) = user.store.bookings()
    assert (booking.reference, booking.item) == (reference, "Tandem")
    assert (booking.details["date"], booking.details["length"]) == (date, length)
    assert booking.total == f"{30 * int(length[0])}.00"


def test_an_appointment_moves_by_the_hour_and_over_midnight():
    user = Customer(slots=APPOINTMENT)
    user.say(c.Book(), date="2027-01-04", time="23:30", customer="Ada")
    user.say(c.Adjust("later", "1 hour"))
    assert user.progress.details == {"date": "2027-01-05", "time": "00:30", "customer": "Ada"}
    user.say(c.Adjust("longer", "1 hour"))
    assert user.reply.startswith("I can't change how long this booking lasts.")


def test_an_amendment_keeps_its_row_unless_another_is_named(user):
    user.item = "Roadster"
    user.say(c.Amend(), length="3 days")
    assert user.progress.item == "Tandem"
    user.say(c.Name("Roadster"), c.Quantity(2))
    assert user.reply.startswith("The total is £75.00 (2 × 3 days at £12.50). Shall I change")


def test_a_new_name_leaves_the_price_that_was_agreed(user):
    user.reload(rows=[("Tandem", "1", "£99"), *ROWS[1:]])
    user.say(c.Amend(), customer="Bo Example")
    assert user.reply.startswith("The total stays at £60.")
    assert (user.say(*YES), user.store.bookings()[0].total) == ("amended", "60.00")


def test_a_clash_leaves_the_booking_whole(user):
    Customer(user.store).book("2027-03-12")
    before = user.store.bookings()
    assert user.say(c.Adjust("longer", "1 day")) == "unavailable"
    assert (user.say(*YES), user.store.bookings()) == ("unavailable", before)


def test_of_two_amendments_the_later_is_read_back_afresh(user):
    other = Customer(user.store)
    user.say(c.Amend(), length="3 days")
    other.say(c.Amend(), c.Cite(user.reference), date="2027-04-01")
    assert [other.say(*YES), user.say(*YES)] == ["amended", "confirm"]
    assert user.reply.startswith("That booking has just been changed from somewhere else.")
    assert "on Thursday 1 April 2027 for 3 days" in user.reply
    assert user.say(*YES) == "amended"


def test_a_change_waits_for_its_reference(user):
    other = Customer(user.store, item=None)
    assert other.say(c.Adjust("later", "7 days"), customer="Bo Example") == "need reference"
    assert other.say(c.Cite(user.reference)) == "confirm"
    assert "Wednesday 17 March 2027 for 2 days in the name of Bo Example" in other.reply


def test_cancelling_by_reference_frees_the_stock(user):
    typed, other = user.reference.lower().replace("-", ""), Customer(user.store)
    assert other.say(c.Cancel(), domain=None) == "need reference"
    assert other.say(c.Cite("BBBB2-CCCC3")) == "unknown reference"
    assert other.say(c.Cite(typed)) == "confirm cancel"
    assert other.say(c.Deny()) == "declined"
    assert other.say(c.Cancel(), c.Cite(typed)) == "confirm cancel"
    assert [other.say(c.Affirm()), other.say(c.Cancel())] == ["confirm cancel"] * 2
    assert other.reply.endswith("Please say yes or no.")
    assert other.say(*YES, c.Cancel()) == "cancelled"
    assert other.book("2027-03-10") == "booked"
    assert (user.say(c.Cancel()), user.reply[-27:]) == ("refused", "has already been cancelled.")


def test_a_question_about_cancelling_cancels_nothing(user):
    assert [user.say(c.Talk("faq")), user.say(*YES), user.statuses] == [None, None, ["confirmed"]]


def test_the_question_to_cancel_lapses(user):
    user.say(c.Cancel())
    user.now += timedelta(days=50)
    assert (user.say(*YES), user.statuses) == ("confirm cancel", ["confirmed"])


def test_a_stay_that_has_begun_keeps_its_start_and_a_finished_one_stands(user):
    user.now = NOW.replace(2027, 3, 11)
    assert user.say(c.Adjust("later", "7 days")) == "need change"
    assert [user.say(c.Adjust("longer", "1 day")), user.say(*YES)] == ["confirm", "amended"]
    user.now += timedelta(days=2)
    assert (user.say(c.Cancel()), user.statuses) == ("refused", ["confirmed"])
    assert "is over" in user.reply


def test_cancel_in_mid_booking_gives_up_only_that(user):
    user.say(c.Book(), c.Name("Roadster"))
    assert [user.say(c.Cancel()), user.say(*YES), user.statuses] == [
        "declined",
        None,
        ["confirmed"],
    ]
    user.say(c.Book())
    assert user.say(c.Cancel(), c.Name("Tandem")) == "confirm cancel"


@pytest.mark.parametrize(
    ("commands", "item"),
    [
        ([c.Cancel(), c.Name("Tandem")], "Tandem"),
        ([c.Cancel()], "Roadster"),
        ([c.Amend(), c.Name("Tandem")], "Tandem"),
        ([c.Amend(), c.Name("Unicycle")], "Roadster"),
        ([c.Cancel(), c.Name("Unicycle")], None),
        ([c.Cancel(), c.Cite("AB12345")], None),
    ],
)
def test_which_booking_is_meant(user, commands, item):
    user.item = "Roadster"
    user.book()
    user.say(*commands)
    booking = user.store.get(user.progress.reference or "")
    assert (booking and booking.item) == item


def test_what_was_booked_and_what_it_costs(user):
    told = (
        "You have booked Tandem on Wednesday 10 March 2027 for 2 days in the name of Ada Example "
        f"(phone: 07700 900123). Your reference is {user.reference}. The total is £60."
    )
    for command in (c.Recall(), c.AskTotal()):
        assert (user.say(command), user.reply) == ("reminded", told)
    other = Customer(user.store)
    assert [other.say(c.Recall()), other.say(c.Cite(user.reference))] == [
        "need reference",
        "reminded",
    ]
    assert other.say(c.Cancel()) == "confirm cancel"


def test_wrong_guesses_are_limited_by_conversation_and_by_address(user):
    def guess(times, address="192.0.2.1", now=NOW):
        other = Customer(user.store, address=address, now=now)
        for _ in range(times):
            assert other.say(c.Cancel(), c.Cite("BBBB2-CCCC3")) == "unknown reference"
        return other.say(c.Cancel(), c.Cite(user.reference))

    assert [guess(4), guess(5), guess(1), guess(0)] == ["confirm cancel", *["refused"] * 3]
    assert guess(0, "192.0.2.2") == guess(0, now=NOW + timedelta(hours=2)) == "confirm cancel"
