"""Collecting details, reading them back, and consent."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from pydantic import TypeAdapter

from slotwise.booking.turn import Progress
from slotwise.core import commands as c
from tests.booking.customer import APPOINTMENT, NOW, ROWS, YES, Customer, given

READ_BACK = (
    "The total is £60 (2 days at £30). Shall I book Tandem on Saturday 26 December 2026 for 2 days "
    "in the name of Ada Example (phone: 07700 900123)?"
)


@pytest.fixture
def user():
    """Has just been read a booking back."""
    user = Customer()
    assert (user.ask_for(), user.reply) == ("confirm", READ_BACK)
    return user


def test_one_question_at_a_time():
    user = Customer()
    assert (user.say(c.Book()), user.reply) == ("need date", "Which day would you like?")
    assert user.progress.scene_parts() == {"booking": "open", "question": "slot", "slot": "date"}
    assert (user.say(date="2027-01-02"), user.reply) == ("need length", "For how many days?")
    assert user.say(length="1 days") == "need customer"
    assert user.say(customer="Zoë [booking.item] {x}") == "need phone"
    assert user.say(phone="07700 900123") == "confirm"
    assert "for 1 day in the name of Zoë [booking.item] {x} (phone" in user.reply
    assert (user.progress.scene_parts()["question"], user.statuses) == ("confirm", [])
    assert user.say(*YES) == "booked"
    assert user.step.is_final and user.step.is_committed
    assert user.progress.scene_parts() == {"booking": "made", "question": "", "slot": None}
    (booking,) = user.store.bookings()
    assert user.reply.endswith(f"Your reference is {booking.reference}. The total is £30.")
    assert (user.step.record["details"]["length"], booking.total) == ("1 day", "30.00")


@pytest.mark.parametrize(
    ("commands", "status"),
    [
        ([c.Consent()], "booked"),
        ([*YES, c.Book(), c.Talk("thanks")], "booked"),
        ([c.Affirm()], "confirm"),
        ([c.Book()], "confirm"),
        ([], "confirm"),
        ([c.AskTotal()], "confirm"),
        ([c.Recall()], "confirm"),
        ([*YES, *given(date="2026-12-27")], "confirm"),
        ([*YES, c.Talk("wait")], "confirm"),
        ([*YES, c.Ask("price")], "confirm"),
        ([*YES, c.Cancel()], "declined"),
        ([*YES, c.Deny()], "need change"),
        ([c.Deny(), *given(date="2026-12-27")], "confirm"),
        ([c.Amend()], "need change"),
        ([c.Amend("date")], "need date"),
        ([c.Talk("wait")], None),
        ([c.Ask("price")], None),
        ([c.Talk("restart")], None),
    ],
)
def test_answers_to_the_read_back(user, commands, status):
    assert user.say(*commands) == status
    assert len(user.statuses) == (status == "booked")


def test_a_bare_yes_is_asked_for_a_plain_one(user):
    user.say(c.Affirm())
    assert user.reply == f"{READ_BACK} Please say yes or no."
    assert user.say(*YES) == "booked"


def test_consent_holds_only_straight_after_the_question(user):
    user.say(c.Talk("faq"))
    assert user.progress.scene_parts()["question"] == ""
    aside = user.progress
    assert (user.say(*YES), user.statuses) == ("confirm", [])
    user.progress = aside
    user.hear_the_question_again()
    assert user.reply == f"{READ_BACK} Please say yes or no."
    assert user.say(*YES) == "booked"


def test_a_no_loses_no_details_and_a_second_gives_up(user):
    assert user.say(c.Deny()) == "need change"
    assert user.say(length="3 days") == "confirm"
    assert "for 3 days in the name of Ada Example" in user.reply
    assert [user.say(c.Deny()), user.say(c.Deny())] == ["need change", "declined"]
    assert user.progress == Progress()


def test_a_read_back_lapses(user):
    user.now += timedelta(minutes=31)
    assert user.say(*YES) == "confirm"
    assert user.reply == f"It has been a while, so let me check again. {READ_BACK}"
    assert user.say(*YES) == "booked"


def test_a_new_price_is_read_back(user):
    user.reload(rows=[("Tandem", "1", "£35"), *ROWS[1:]])
    assert (user.say(*YES), user.statuses) == ("confirm", [])
    assert user.reply.startswith("The price has changed since I asked. The total is £70")


def test_a_row_that_has_gone_is_not_booked(user):
    user.reload(rows=ROWS[1:])
    assert user.say(*YES) == "need item"
    assert user.reply == "Sorry, Tandem is no longer listed. Which bike would you like to book?"


def test_a_search_pauses_the_booking_and_its_offer_can_be_taken(user):
    user.item = "Roadster"
    assert user.say(c.Another(), search=True, date="2026-12-28") is None
    assert user.hear_the_question_again() is None
    assert user.say(*YES) == "confirm"
    assert "Roadster on Monday 28 December" in user.reply


def test_neither_a_question_nor_an_answer_changes_the_row():
    user = Customer()
    user.say(c.Book(), date="2026-12-26")
    assert user.say(c.Name("Roadster"), c.Ask("price")) is None
    assert user.hear_the_question_again() == "need length"
    user.say(c.Choose(2), length="2 days")
    user.say(c.Name("Roadster"), search=True, customer="Tom Roadster")
    assert (user.progress.item, user.progress.waiting_for) == ("Tandem", "phone")
    user.say(c.Name("Roadster"))
    assert user.progress.item == "Roadster"


def test_details_given_with_a_search_are_kept_until_the_row_is_chosen():
    user = Customer(item=None)
    assert user.say(c.Find(), search=True, date="2026-12-27") is None
    assert user.progress.domain is None
    assert user.say(c.Book()) == "need item"
    assert user.say(c.Name("Roadster")) == "need length"


def test_a_detail_for_the_row_in_focus_starts_a_booking():
    assert Customer().say(date="2026-12-27") == "need length"


@pytest.mark.parametrize(
    ("give", "reply"),
    [
        (c.Give("date", "soon"), "Sorry, I didn't get that. Which day would you like?"),
        (c.Give("date", "", ("nonsense",)), "Sorry, I didn't get that. Which day would you like?"),
        (c.Give("date", "3/4", doubt="Which month?"), "Which month? Which day would you like?"),
        (c.Give("date", "", ("2026-12-24",)), "That date has passed. Which day would you like?"),
        (c.Give("length", "", ("3 hours",)), "We book by the day. For how many days?"),
        (c.Give("length", "", ("0 days",)), "The shortest booking is 1 day. For how many days?"),
    ],
)
def test_a_detail_that_cannot_be_taken(give, reply):
    user = Customer()
    assert (user.say(c.Book(), give), user.reply) == (f"invalid {give.slot}", reply)


def test_the_past_is_refused_in_the_owners_zone():
    user = Customer(slots=APPOINTMENT, schema={"timezone": "Pacific/Auckland"})
    assert user.say(c.Book(), date="2026-12-25") == "invalid date"
    assert user.say(date="2026-12-26") == "need time"
    assert user.say(time="03:00") == "invalid time"
    assert user.reply == "That time has passed. What time would you like?"


def test_a_time_that_passes_before_the_yes_is_asked_again():
    user = Customer(slots=APPOINTMENT)
    user.say(c.Book(), date="2026-12-25", time="15:10", customer="Ada")
    user.now = datetime(2026, 12, 25, 15, 20, tzinfo=UTC)
    assert user.say(*YES) == "invalid time"


def test_a_booking_with_no_date_says_that_it_is_for_today():
    user = Customer(slots={"time": {"type": "time"}})
    user.say(c.Book(), time="09:00")
    assert user.reply.startswith("That time has passed, and I can only book for today.")
    user.say(time=["06:00", "18:00"])
    assert user.reply == "The price is £30. Shall I book Tandem today at 6 pm?"


def test_an_end_date_follows_its_start():
    slots = {"check_in": {"type": "date"}, "check_out": {"type": "date"}}
    user = Customer(slots=slots, schema={"date_style": "month_first"})
    user.say(c.Book(), check_in="2027-01-05")
    assert user.say(check_out="2026-12-26") == "invalid check_out"
    user.say(check_out="2027-01-07")
    assert user.reply == (
        "The total is £60 (2 nights at £30). Shall I book Tandem from Tuesday, January 5, 2027 "
        "to Thursday, January 7, 2027?"
    )
    user.say(check_in="2027-01-12")
    assert user.progress.details == {"check_in": "2027-01-12", "check_out": "2027-01-14"}


def test_choices_notes_and_a_no_that_is_an_answer():
    size = {"type": "category", "values": ["small", "large"]}
    extras = {"type": "text", "question": "Anything else?"}
    user = Customer(slots={"size": size, "confirm": {"type": "yesno"}, "reason": extras})
    user.say(c.Book())
    assert user.reply == "Which size would you like: small or large?"
    user.say(size="huge")
    assert user.reply.startswith("The choices are small and large.")
    assert user.say(size="LARGE") == "need confirm"
    assert user.progress.scene_parts()["slot"] == "confirm"
    assert user.say(c.Deny()) == "need reason"
    assert user.say(c.Deny()) == "confirm"
    assert user.reply.endswith("(size: large, confirm: no, reason: none)?")


def test_the_same_key_books_once_even_long_after(user):
    before = user.progress
    user.say(*YES, key="k")
    first, user.progress, user.now = user.reply, before, NOW + timedelta(hours=2)
    user.say(*YES, key="k")
    assert (user.reply, user.statuses) == (first, ["confirmed"])


def test_booking_again_remembers_who_it_is_for(user):
    user.say(*YES)
    assert user.say(*YES) is None
    assert user.say(c.Book(), date="2026-12-28", length="1 day") == "confirm"
    assert "Ada Example (phone: 07700 900123)" in user.reply
    assert (user.say(*YES), user.statuses) == ("booked", ["confirmed"] * 2)


def test_a_domain_without_booking_slots_has_no_steps():
    user = Customer(item=None)
    assert user.say(c.Book(), domain="route") is None
    assert user.say(c.Cancel(), domain="route") is None


def test_an_owner_rewords_a_sentence(user):
    user.reload(schema={"sentences": {"booking_confirm": "{Item}, {when}: all right?"}})
    user.say(c.Book())
    assert "Tandem, on Saturday 26 December 2026 for 2 days: all right?" in user.reply


def test_a_read_back_that_a_released_store_holds_is_made_again(user):
    stored = {
        "domain": "bike", "waiting_for": "confirm", "item": "Tandem", "noted_for": "bike",
        "details": dict(user.progress.details), "in_focus": "Tandem", "original": {},
    }  # fmt: skip
    user.progress = TypeAdapter(Progress).validate_python(stored)
    assert (user.say(*YES), user.reply) == ("confirm", READ_BACK)
    adapter, progress = TypeAdapter(Progress), replace(user.progress, adjustment=("later", "1 day"))
    assert adapter.validate_json(adapter.dump_json(progress)) == progress
