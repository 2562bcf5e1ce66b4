"""Whole turns on the example projects. Each message comes with what a model would write for it."""

from datetime import datetime

import pytest

from slotwise.assistant.conversation import Conversation
from slotwise.assistant.definition import open_definition
from slotwise.dialogue.rehearsal import rehearsal
from slotwise.engines.decoding import Output
from tests.toy import ROOT

EXAMPLES = ROOT / "examples" / "bookings"
NOW = datetime(2026, 12, 30, 8)  # a Wednesday
WHO = "name Ada Example, phone 07700 900123"


class Visitor:
    def __init__(self, project):
        definition = open_definition(project)
        tables = definition.tables(None)
        form = rehearsal(definition.schema, tables, now=lambda: NOW)
        self.conversation = Conversation(definition.responder(self, tables), form)

    def decode(self, requests, memories):
        return [Output(self.written, True) for _ in requests]

    def say(self, text, written="none"):
        self.written = written
        self.reply = self.conversation.send(text)
        return self.reply.text

    @property
    def details(self):
        return self.reply.booking["details"]


@pytest.fixture
def patient():
    return Visitor(EXAMPLES / "clinic")


@pytest.fixture
def guest():
    return Visitor(EXAMPLES / "holiday_let")


@pytest.mark.parametrize(
    ("when", "times"),
    [
        ("in the morning", "9 am to 11:40 am, every 20 minutes"),
        ("after 4", "4 pm, 4:20 pm or 4:40 pm"),
        ("before 9:30", "9 am or 9:20 am"),
        ("between 2 and 2:30 pm", "2 pm or 2:20 pm"),
    ],
)
def test_a_rough_time_narrows_the_times_offered(patient, when, times):
    reply = patient.say(f"Book Dr Alder tomorrow {when}", "called dr alder; book")
    assert reply.endswith(f"at these times: {times}. What time would you like?")
    assert "time" not in patient.details


def test_a_greeting_is_no_time(patient):
    assert "4:40 pm" in patient.say("Morning! Book Dr Alder tomorrow", "called dr alder; book")


def test_a_part_of_the_day_with_nothing_free_is_told_with_what_is(patient):
    reply = patient.say("Book Dr Fir tomorrow evening", "called dr fir; book")
    assert reply.startswith("Sorry, Dr Fir isn't free then. The free times that day are 9 am")


def test_a_rough_day_and_time_leave_the_rows_that_are_free_then(patient):
    patient.say("a dermatologist next week in the evening", "speciality = dermatology")
    assert [row["name"] for row in patient.reply.rows] == ["Dr Elm"]
    assert "Monday 4 January or Tuesday 5 January. Which day" in patient.say("yes", "yes")


def test_a_weekday_is_one_of_the_days_offered(patient):
    patient.say("Is Dr Fir free next week?", "called dr fir; free")
    patient.say("Thursday")
    assert patient.details == {"date": "2027-01-07"}


def test_a_pick_among_times_keeps_the_row(patient):
    patient.say("list the doctors", "list")
    patient.say("Book Dr Fir tomorrow", "called dr fir; book")
    patient.say("the last one", "pick last")
    assert (patient.reply.booking["item"], patient.details["time"]) == ("Dr Fir", "12:30")


@pytest.mark.parametrize("written", ["any time", "next free", "book; next free"])
def test_any_time_is_the_first_that_is_free(patient, written):
    patient.say("Book Dr Elm on Monday", "called dr elm; book")
    assert "next free on Monday 4 January 2027 at 1 pm" in patient.say("any time", written)
    patient.say("yes", "yes")
    assert patient.details["time"] == "13:00"


def test_the_free_days_of_a_month_leave_out_what_is_booked(guest):
    guest.say(f"Book Gull Cottage on 10 March for 4 nights, {WHO}", "called gull cottage; book")
    guest.say("yes")
    reply = guest.say("Is Gull Cottage free for 3 nights in March?", "called gull cottage; free")
    assert "Monday 1 March to Sunday 7 March or Sunday 14 March to Wednesday 31 March" in reply


@pytest.mark.parametrize(
    ("when", "said"), [("in March 2020", "has passed"), ("in March 2035", "ahead")]
)
def test_a_month_that_cannot_be_booked_is_refused_by_its_rule(guest, when, said):
    assert said in guest.say(f"Book Gull Cottage {when}", "called gull cottage; book")


@pytest.mark.parametrize(
    ("project", "row", "when", "details"),
    [
        ("holiday_let", "gull cottage", "this weekend", ["2027-01-01", "2 nights"]),
        ("holiday_let", "gull cottage", "next weekend for 3 nights", ["2027-01-08", "3 nights"]),
        ("hire_shop", "rotavator", "this weekend", ["2027-01-02", "2 days"]),
    ],
)
def test_a_weekend_is_a_stay(project, row, when, details):
    visitor = Visitor(EXAMPLES / project)
    visitor.say(f"Book {row} {when}", f"called {row}; book")
    assert list(visitor.details.values()) == details


def test_how_many_are_free():
    builder = Visitor(EXAMPLES / "hire_shop")
    builder.say(f"Book a cement mixer on Monday for a day, {WHO}", "called cement mixer; book")
    builder.say("yes")
    reply = builder.say(
        "how many cement mixers are free on Monday?", "called cement mixer; count; free"
    )
    assert "2 of Cement Mixer are free on Monday 4 January" in reply


@pytest.mark.parametrize(
    ("text", "quantity"),
    [
        ("Book 3 cement mixers", 3),
        ("book 2x cement mixer", 2),
        ("book two of the cement mixers for Monday", 2),
        ("Book the cement mixer, three of them", 3),
        ("Book the cement mixer for 3", 1),
        ("Book for 4 January cement mixer", 1),
    ],
)
def test_a_count_of_the_row_is_never_dropped(text, quantity):
    builder = Visitor(EXAMPLES / "hire_shop")
    builder.say(text, "called cement mixer; book")
    assert builder.reply.booking.get("quantity", 1) == quantity


def test_a_day_is_for_the_booking_and_not_for_the_column_of_hours(patient):
    patient.say("Book Dr Hazel on Monday", "called dr hazel; book; hours = monday")
    assert patient.details == {"date": "2027-01-04"}


def test_a_search_by_dates_leaves_the_row_just_booked(guest):
    guest.say(f"Book Bramble Barn on 10 March for 4 nights, {WHO}", "called bramble barn; book")
    guest.say("yes")
    guest.say("one in Highmoor with a hot tub on 11 March", "village = highmoor; hot tub = yes")
    assert [row["name"] for row in guest.reply.rows] == ["The Old Forge"]


def test_a_cancellation_keeps_to_the_domain_that_it_names():
    visitor = Visitor(ROOT / "src" / "slotwise" / "cli" / "demo_project")
    visitor.say(f"Book Otter Holt on Friday for 2 nights, {WHO}", "cabin; called otter holt; book")
    visitor.say("yes")
    assert visitor.say("cancel my bike", "bike; cancel") == "What is your booking reference?"
    visitor.say("Book the Ibex Trail", "bike; called ibex trail; book")
    assert "Otter Holt" in visitor.say("cancel my cabin", "cabin; cancel")
    assert visitor.reply.booking["status"] == "confirm cancel"


def test_a_day_of_the_month_is_near_the_booking(guest):
    guest.say(f"Book Gull Cottage on 5 June for 2 nights, {WHO}", "called gull cottage; book")
    guest.say("yes")
    guest.say("I need to change the date", "amend date")
    guest.say("the 12th")
    assert guest.details["date"] == "2027-06-12"


def test_an_end_time_gives_the_length(tmp_path):
    (tmp_path / "rooms.csv").write_text("name\nThe Loft\n")
    (tmp_path / "assistant.yaml").write_text(
        "domains: {room: {table: rooms.csv, name_slot: name, slots: {name: {use: search}, "
        "date: {use: book, type: date}, time: {use: book, type: time}, "
        "length: {use: book, type: duration, unit: hours}}}}"
    )
    visitor = Visitor(tmp_path)
    visitor.say("Book The Loft tomorrow at 2 pm", "called the loft; book")
    visitor.say("until 5")
    assert visitor.details == {"date": "2026-12-31", "time": "14:00", "length": "3 hours"}


@pytest.mark.parametrize(
    ("answer", "is_booked"),
    [
        ("yes, book the cottage", True),
        ("Yes please, book Gull Cottage", True),
        ("yes, book Mill Race", False),
        ("book a cottage", False),
        ("the cottage is fine", False),
    ],
)
def test_consent_may_name_what_was_read_back(guest, answer, is_booked):
    guest.say(f"Book Gull Cottage on 5 June for 3 nights, {WHO}", "called gull cottage; book")
    guest.say(answer, "yes; book")
    assert (guest.reply.booking["status"] == "booked") == is_booked


def test_a_year_is_not_a_rooms_number(tmp_path):
    (tmp_path / "rooms.csv").write_text("name\nRoom 2026\nRoom 2027\n")
    (tmp_path / "assistant.yaml").write_text(
        "domains: {room: {table: rooms.csv, name_slot: name, slots: {name: {use: search}, "
        "date: {use: book, type: date}}}}"
    )
    visitor = Visitor(tmp_path)
    visitor.say("a room on 9 March 2027", "find; date = 9 march 2027")
    assert visitor.reply.matches == 2


@pytest.mark.parametrize("text", ["can we stay until the 16th?", "we'll check out on the 16th"])
def test_a_last_day_changes_the_length_of_a_stay(guest, text):
    guest.say(f"Book Gull Cottage on 10 March for 2 nights, {WHO}", "called gull cottage; book")
    guest.say("yes")
    guest.say(text, "amend; date = the 16th")
    assert (guest.details["date"], guest.details["duration"]) == ("2027-03-10", "6 nights")


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("cancel my 10 March booking", "cancel"),
        ("cancel the one in March", "cancel"),
        ("cancel the first one", "cancel; pick 1"),
        ("make my 10 March booking 3 nights", "amend; date = 10 march; duration = 3 nights"),
    ],
)
def test_a_booking_is_told_by_its_day_or_its_place(guest, text, written):
    for day in ("10 March", "1 April"):
        guest.say(f"Book Gull Cottage on {day} for 2 nights, {WHO}", "called gull cottage; book")
        guest.say("yes")
    guest.say(text, written)
    assert guest.reply.booking["status"].startswith("confirm")
    assert guest.details["date"] == "2027-03-10"


def test_earlier_asks_for_that_days_earlier_times(patient):
    patient.say(f"Book Dr Fir tomorrow at 10 am, {WHO}", "called dr fir; book")
    patient.say("yes")
    assert "these times: 9 am or 9:30 am." in patient.say("can I come earlier?", "earlier")


def test_a_contact_that_is_refused_loses_nothing(guest):
    guest.say("Book Gull Cottage on 10 March for 2 nights", "called gull cottage; book")
    for _ in range(2):
        assert guest.say("no", "no").startswith("I can't book without that.")
    assert guest.reply.booking["status"] == "invalid customer"


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("is it free on 10 March?", "available"),
        ("do you have availability next week", "available"),
        ("when is it available?", "available"),
        ("what's the earliest date I can have it?", "available"),
        ("how much for 3 nights?", "total"),
        ("what would it come to?", "total"),
        ("is parking available?", None),
        ("is the hot tub free?", None),
        ("does it have free wifi?", None),
        ("can I cancel for free?", None),
    ],
)
def test_plain_questions_need_no_model(guest, text, status):
    guest.say("Tell me about Mill Race", "called mill race; describe")
    guest.say(text)
    assert (guest.reply.booking or {}).get("status") == status


@pytest.mark.parametrize(
    ("text", "written", "date", "nights"),
    [
        ("can we stay an extra night?", "another", "03-10", 5),
        ("2 more nights", "duration = 2 nights", "03-10", 6),
        ("extend it by 3 nights", "amend; duration = 3 nights", "03-10", 7),
        ("extend it to 6 nights", "amend; duration = 6 nights", "03-10", 6),
        ("one night less", "none", "03-10", 3),
        ("we'll leave a day later", "later", "03-10", 5),
        ("could you push it back a week", "wait", "03-17", 4),
        ("bring it forward 2 days", "none", "03-08", 4),
    ],
)
def test_plain_changes_need_no_model(guest, text, written, date, nights):
    guest.say(f"Book Gull Cottage on 10 March for 4 nights, {WHO}", "called gull cottage; book")
    guest.say("yes")
    guest.say(text, written)
    assert (guest.details["date"], guest.details["duration"]) == (
        f"2027-{date}",
        f"{nights} nights",
    )


@pytest.mark.parametrize(
    "written",
    ["book; duration = tomorrow; duration = 3 nights", "book; minimum stay = 3 nights", "cancel"],
)
def test_a_day_and_a_length_go_to_their_own_slots(guest, written):
    guest.say("Book Mill Race for tomorrow, 3 nights", written)
    assert guest.details == {"date": "2026-12-31", "duration": "3 nights"}


def test_the_price_of_a_stay_comes_with_its_total(guest):
    guest.say("Is Mill Race free from 3 to 7 April?", "called mill race; free")
    assert "£540" in guest.say("how much?", "ask price per night")


def test_a_time_from_now(patient):
    patient.say("Book Dr Hazel in three hours", "called dr hazel; book")
    assert patient.details == {"date": "2026-12-30", "time": "11:00"}


def test_a_name_in_the_wrong_place_loses_no_detail(patient):
    patient.say("Book Dr Hazel", "called dr hazel; book")
    patient.say("tomorrow, under the name Ada Example", "date = under; called ada example")
    assert patient.details == {"date": "2026-12-31", "customer": "Ada Example"}
    assert patient.reply.booking["item"] == "Dr Hazel"


def test_a_count_of_rows_is_no_party():
    builder = Visitor(EXAMPLES / "hire_shop")
    builder.say("Book the cement mixer", "called cement mixer; book")
    builder.say("2 of them on Monday", "party of 2; date = monday")
    assert builder.reply.booking["quantity"] == 2


def test_a_no_is_no_cancellation(guest):
    guest.say("forget it", "cancel")
    assert guest.reply.booking is None
    guest.say("Book Gull Cottage on 10 March for 2 nights, name Ada Example", "book")
    assert guest.say("i dont have a phone", "cancel").startswith("I can't book without that.")
    assert guest.say("forget it", "cancel") == "All right, I won't book it."


def test_ten_years_are_refused(guest):
    assert "21 nights" in guest.say("Book Gull Cottage on 10 March for 3,660 nights", "book")
