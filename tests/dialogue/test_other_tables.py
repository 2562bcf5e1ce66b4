# ruff: noqa: E501 - a reply is easiest to read on one line
import pytest

from slotwise.conversations.contexts import as_stored, restored
from slotwise.core import commands as c
from slotwise.meaning import passages
from tests.dialogue.talking import Talker, project_of

CLASSES = """\
name,day,level,room,description
Yoga,Monday,beginner,Loft,A slow and quiet hour. Mats are provided.
Yoga,Thursday,advanced,Hall,A fast flow for those who know it. Bring your own mat.
Acoustic Guitar,Monday,intermediate,,Strum along to songs with the group.
Electric Guitar,Friday,advanced,Cellar,Loud riffs and solos for the brave.
"""
SEARCHED = {"type": "category", "use": "search"}
SLOTS = {"day": SEARCHED, "level": SEARCHED}


@pytest.fixture
def talker(tmp_path, monkeypatch):
    """Long texts are matched by their words here, so that no encoder is needed."""

    def quote(table, row, topic):
        return next((one for one in row.values["description"].split(". ") if topic in one), None)

    def rank(table, wish, wishes):
        found = ((row, quote(table, row, wish)) for row in table.find(wishes))
        return [(row, text) for row, text in found if text]

    monkeypatch.setattr(passages, "quote", quote)
    monkeypatch.setattr(passages, "rank", rank)
    return Talker(project_of(tmp_path, "course", CLASSES, SLOTS))


@pytest.mark.parametrize(
    ("messages", "reply"),
    [
        ("called yoga", "I have 2 courses called Yoga:\n1. Yoga – on Monday, at beginner level, room: Loft\n2. Yoga – on Thursday, at advanced level, room: Hall\nWhich one would you like?"),
        ("called yoga / pick 2 / ask room", "The room for Yoga (Thursday) is Hall."),
        ("called yoga / day = Thursday; ask room", "The room for Yoga (Thursday) is Hall."),
        ("called guitar / lowest level; ask day", "Of all the courses with “guitar” in the name, Acoustic Guitar has the lowest level. It is at intermediate level and is on Monday."),
        ("called acoustic guitar; ask room", "I have no information on the room for Acoustic Guitar."),
        ("room = loft", "Sorry, I can't search by the room, but you can ask me about it for any course. What else matters to you?"),
        ("wish riffs", "Going by the descriptions, Electric Guitar comes closest. It is on Friday and is at advanced level. The room is Cellar. The description says: “Loud riffs and solos for the brave.”"),
        ("wish riffs / about parking", "The description of Electric Guitar doesn't seem to mention “parking”."),
        ("called yoga / pick 2; about mat", "The description of Yoga (Thursday) says: “Bring your own mat.”"),
        ("about riffs / ask day", "Electric Guitar is on Friday."),
        ("called acoustic guitar / book", "Sorry, I can't take bookings for courses."),
        ("person", "Sorry, I'm an automated assistant, and I have no contact details for a person."),
    ],
)  # fmt: skip
def test_the_reply(talker, messages, reply):
    assert talker.follow(messages) == reply


def test_a_wish_that_no_text_meets_is_said(talker):
    assert talker.say("day = Friday; wish candles").startswith(
        "I can find nothing about “candles” in the descriptions of courses on Friday. Electric"
    )


def test_a_fixed_answer_stands_in_for_the_contact(tmp_path):
    answers = {
        "parking": {"text": "Yes.", "questions": ["Can someone park here?"]},
        "desk": {"text": "Ring 0123.", "questions": ["Can I talk to a person?"]},
    }
    talker = Talker(project_of(tmp_path, "course", CLASSES, SLOTS, answers=answers))
    assert talker.say("person") == talker.say("person", c.Answer("desk")) == "Ring 0123."


def test_a_stored_context_loses_a_slot_that_is_now_hidden(tmp_path):
    talker = Talker(project_of(tmp_path / "a", "course", CLASSES, SLOTS))
    talker.say("level = advanced; list")
    hidden = Talker(
        project_of(tmp_path / "b", "course", CLASSES, SLOTS | {"level": {"public": False}})
    )
    context = restored(as_stored(talker.context), hidden.lexicons)
    assert context.state == {}
    assert [sorted(row.values) for row in context.focus["course"].listed] == [
        ["day", "description", "name", "room"]
    ] * 2
