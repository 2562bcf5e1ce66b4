from datetime import UTC, datetime

import pytest

from slotwise.booking.store import Store
from tests.booking.front_desk import STOCK, User

TABLE_FOR = {"date": {"type": "date"}, "time": {"type": "time"}, "people": {"type": "number"}}


def test_one_question_at_a_time_with_no_help_from_the_model():
    user = User()
    assert user.say("book it", "book") == "need date"
    assert user.say("next Saturday please") == "need length"
    assert user.say("3") == "need customer"
    assert user.say("my name is Zoë O'Example", "off_topic") == "need phone"
    assert user.say("07700 900123") == "confirm"
    assert user.reply == (
        "Shall I book Tandem on Saturday 2 January 2027 for 3 days in the name of "
        "Zoë O'Example (phone: 07700 900123)?"
    )
    assert user.statuses == []
    assert user.say("yes", "yes") == "booked"
    assert user.step.is_final and user.step.is_committed and user.progress.domain is None
    (booking,) = user.store.bookings()
    assert booking.reference in user.reply
    assert user.step.record["details"] == {
        "date": "2027-01-02",
        "length": "3 days",
        "customer": "Zoë O'Example",
        "phone": "07700 900123",
    }


@pytest.mark.parametrize(
    ("text", "verb", "status"),
    [
        ("yes, book it", "book", "booked"),
        ("ok", "", "booked"),
        ("no", "no", "declined"),
        ("cancel", "cancel", "declined"),
        ("actually no, don't book it", "yes", "declined"),
        ("dont book it", "book", "declined"),
        ("yes, I mean no", "yes", "confirm"),
        ("hmm let me think", "yes", "confirm"),
        ("ok, let me ask my wife", "yes", "confirm"),
        ("one moment", "yes", "confirm"),
        ("my sister loves these", "yes", "confirm"),
        ("absolutely", "yes", "booked"),
        ("yes but for longer", "yes", "confirm"),
        ("yes, on Sunday", "yes", "confirm"),
        ("yes, next monday would be better", "yes", "confirm"),
        ("yes, this one, see you tomorrow, 2 of us", "yes", "booked"),
        ("yes, that's me for the day", "yes", "booked"),
        ("no, Sunday", "no", "confirm"),
        ("I want to change something", "amend", "need change"),
        ("thanks", "thanks", None),
    ],
)
def test_answers_to_the_read_back(text, verb, status):
    user = User()
    user.ask_for()
    assert user.say(text, verb) == status
    assert len(user.statuses) == (status == "booked")


def test_a_search_makes_the_read_back_stale_and_moves_the_item():
    user = User()
    user.ask_for()
    user.item = "Roadster"
    assert user.say("any roadster on monday?", search=True, date="monday") is None
    assert user.say("yes", "yes") == "confirm"
    assert "Roadster on Monday 28 December" in user.reply
    assert user.say("yes", "yes") == "booked"


def test_details_given_with_a_search_are_kept_until_the_item_is_chosen():
    user = User(item=None)
    assert user.say("a bike for sunday", search=True, date="sunday") is None
    assert user.progress.domain is None
    assert user.say("book one", "book") == "need item"
    user.item = "Roadster"
    assert user.say("the roadster", search=True) == "need length"


def test_a_bare_answer_goes_to_the_slot_that_was_asked():
    user = User(slots=TABLE_FOR)
    user.say("book it tomorrow", "book", date="tomorrow")
    assert user.say("7", people="7") == "need people"
    assert user.say("4", time="4") == "confirm"
    assert user.progress.details == {"date": "2026-12-26", "time": "19:00", "people": "4"}


@pytest.mark.parametrize("text", ["why do you need that", "Sunday", "hmm", "12"])
def test_what_is_no_name(text):
    user = User()
    user.say("book it tomorrow for a day", "book", date="tomorrow", length="a day")
    user.say(text)
    assert user.progress.waiting_for == "customer"


def test_a_phone_number_comes_from_the_text_alone():
    user = User(slots={"phone": {"type": "phone", "question": "Your mobile?"}})
    assert user.say("book it", "book", phone="07700 900999") == "need phone"
    assert user.reply == "Your mobile?"
    user.say("07700 900123", phone="7700 90012")
    assert user.progress.details == {"phone": "07700 900123"}


def test_the_past_is_refused_in_the_owners_zone():
    user = User(slots=TABLE_FOR, timezone="Pacific/Auckland")
    assert user.say("book 2026-12-25", "book", date="2026-12-25") == "invalid date"
    assert user.say("today") == "need time"
    assert user.say("3am") == "invalid time"
    assert user.reply == "That time has passed. What time would you like?"


def test_a_time_that_passes_before_the_yes_is_asked_again():
    user = User(slots=TABLE_FOR)
    user.say("book today at 4pm for 2", "book", date="today", time="4pm", people="2")
    user.now = datetime(2026, 12, 25, 17, tzinfo=UTC)
    assert user.say("yes", "yes") == "invalid time"


def test_an_end_date_follows_its_start():
    user = User(slots={"first": {"type": "date"}, "last": {"type": "date"}})
    user.say("book from 5 January", "book", first="5 January")
    assert user.say("tomorrow") == "invalid last"
    assert user.say("thursday", first="thursday") == "confirm"
    assert user.progress.details == {"first": "2027-01-05", "last": "2027-01-07"}


def test_choices_notes_and_a_no_that_is_an_answer():
    size = {"type": "category", "values": ["small", "large"]}
    user = User(slots={"size": size, "helmet": {"type": "yesno"}, "reason": {"type": "text"}})
    user.say("book it", "book")
    assert user.reply == "Which size would you like: small or large?"
    assert user.say("a large one") == "need helmet"
    assert user.say("no", "no") == "need reason"
    assert user.say("a [booking.item] tour") == "confirm"
    assert user.reply.endswith("(size: large, helmet: no, reason: a [booking.item] tour)?")


def test_stock_is_counted_by_peak_and_by_name():
    store = Store("sqlite://")
    assert User(store, "Roadster").book("1 January", "2 days") == "booked"
    assert User(store, "Roadster").book("3 January", "2 days") == "booked"
    assert User(store, "Roadster").book("1 January", "4 days") == "booked"
    late = User(store, "Roadster", stock=STOCK[::-1][1:])
    assert late.book("4 January", "2 days") == "refused"
    assert "fully booked" in late.reply
    assert late.say("how about 5 January") == "confirm"
    assert late.say("yes", "yes") == "booked"


def test_a_row_with_no_quantity_is_not_available():
    assert User(item="Unicycle").book() == "refused"


def test_the_same_key_books_once():
    user = User(item="Roadster")
    user.ask_for()
    before = user.progress
    user.say("yes", "yes", key="k")
    first, user.progress = user.reply, before
    user.say("yes", "yes", key="k")
    assert (user.reply, user.statuses) == (first, ["confirmed"])


def test_booking_again_remembers_who_it_is_for():
    user = User(item="Roadster")
    user.book()
    assert user.say("yes", "yes") is None
    assert user.say("again, monday for 1 day", "book", date="monday", length="1 day") == "confirm"
    assert "Ada Example (phone: 07700 900123)" in user.reply


def test_an_amendment_keeps_its_reference_and_item():
    user = User()
    user.book()
    reference, user.item = user.step.values["reference"], "Roadster"
    assert user.say("change my booking", "amend") == "need change"
    assert user.say("make it 3 days", length="3 days") == "confirm"
    assert user.say("yes", "yes") == "amended"
    (booking,) = user.store.bookings()
    assert (booking.reference, booking.item) == (reference, "Tandem")
    assert booking.details["length"] == "3 days"


def test_a_refused_amendment_leaves_the_booking_whole():
    user = User()
    User(user.store).book("5 January")
    user.book()
    before = user.store.bookings()
    user.say("move it to 6 January", "amend", date="6 January")
    assert user.say("yes", "yes") == "refused"
    assert user.store.bookings() == before


def test_cancelling_by_reference_frees_the_stock():
    first = User()
    first.book()
    typed = first.step.values["reference"].lower().replace("-", "")
    user = User(first.store)
    assert user.say("cancel my booking", "cancel", domain=None) == "need reference"
    assert user.say("BBBB2-CCCC3") == "unknown reference"
    assert user.say(f"it's {typed}", "off_topic") == "confirm cancel"
    assert user.say("no, don't", "yes") == "declined"
    assert user.say(f"cancel {typed}", "cancel") == "confirm cancel"
    assert user.say("yes, cancel it", "cancel") == "cancelled"
    assert user.book() == "booked"


@pytest.fixture
def twice():
    """A user who has booked the Tandem, and then the Roadster."""
    user = User()
    user.book()
    user.item = "Roadster"
    user.book()
    return user


@pytest.mark.parametrize(
    ("text", "verb", "item"),
    [
        ("cancel the tandem", "cancel", "Tandem"),
        ("cancel it", "cancel", "Roadster"),
        ("change the tandem booking", "amend", "Tandem"),
        ("change it to the tandem", "amend", "Roadster"),
    ],
)
def test_a_booking_is_recalled_by_its_row(twice, text, verb, item):
    twice.item = None
    twice.say(text, verb)
    assert twice.store.get(twice.progress.reference).item == item


def test_a_row_that_was_not_booked_here_needs_its_reference(twice):
    twice.item = "Unicycle"
    assert twice.say("cancel the unicycle", "cancel", search=True) == "need reference"


def test_a_booking_with_no_date_says_that_it_is_for_today():
    user = User(slots={"time": {"type": "time"}})
    user.say("book it for 9am", "book", time="9am")
    assert user.reply.startswith("That time has passed, and I can only book for today.")
    user.say("6pm")
    assert user.reply == "Shall I book Tandem today at 6 pm?"


def test_a_mistyped_reference_does_not_fall_back_on_the_last_booking():
    user = User()
    user.book()
    assert user.say("cancel AB12345", "cancel") == "unknown reference"


def test_a_domain_without_booking_slots_has_no_steps():
    user = User(item=None)
    assert user.say("book it", "book", domain="route") is None
    assert user.say("cancel it", "cancel", domain="route") is None


@pytest.mark.parametrize("given", [{"date": "may"}, {"customer": "may"}, {}])
def test_a_name_is_taken_whole(given):
    user = User()
    user.say("book it", "book")
    assert user.say("I would like it on Sunday if possible") == "need length"
    assert user.say("I think 3 days should do") == "need customer"
    assert user.say("May Example", **given) == "need phone"
    assert user.progress.details == {
        "date": "2026-12-27",
        "length": "3 days",
        "customer": "May Example",
    }


@pytest.mark.parametrize(
    "when",
    [
        "from 13 January to 16 January",
        "13-16 January",
        "from the 13th to the 16th of January",
        "January 13 until January 16",
    ],
)
def test_a_range_gives_the_first_day_and_the_length(when):
    user = User()
    assert user.say(f"book it {when}", "book", date="16 january") == "need customer"
    assert user.progress.details == {"date": "2027-01-13", "length": "4 days"}


def test_a_day_that_the_model_missed_is_taken_from_the_request():
    user = User()
    user.say("book Tandem tomorrow for 2 days", "book", length="2 days", search=True)
    assert user.progress.details == {"date": "2026-12-26", "length": "2 days"}


def test_an_order_is_not_taken_for_a_name():
    user = User()
    user.say("book it tomorrow for 2 days", "book", date="tomorrow", length="2 days")
    assert user.say("book it", "book", customer="book") == "need customer"
    assert user.say("3", customer="3") == "invalid customer"


def test_a_change_just_after_booking_amends_it():
    user = User()
    user.book()
    assert user.say("can I change it from tomorrow to Monday?", date="monday") == "confirm"
    assert user.say("yes", "yes") == "amended"
    assert [one.details["date"] for one in user.store.bookings()] == ["2026-12-28"]


def test_a_change_that_the_model_missed_amends_too():
    user = User()
    user.book()
    assert user.say("make it 3 days instead", "off_topic") == "confirm"
    assert user.step.record["details"]["length"] == "3 days"


def test_my_booking_means_the_stored_one_while_another_is_under_way():
    user = User()
    user.book()
    user.say("book it again", "book")
    assert user.say("cancel my booking", "cancel") == "confirm cancel"
    assert user.say("hmm let me think", "yes") == "confirm cancel"
    assert user.say("yes", "yes") == "cancelled"
