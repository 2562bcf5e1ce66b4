import re

import pytest

from slotwise.core.dialogue import Dialogue, Span, Turn
from slotwise.evaluation.predictions import Predicted
from slotwise.project.folder import Project
from slotwise.research.study.filling import filled_replies
from slotwise.research.study.typography import level

THAI = {"restaurant": {"food": "thai"}}
BOOKED = Turn(
    user="book", system="It is AB12CD34.", spans=[Span(slot="reference", start=6, end=14)]
)


def filled(project, response, state=THAI, turn=BOOKED, **more):
    predicted = Predicted(response=response, state=state, **more)
    return filled_replies(Dialogue(id="d", turns=[turn]), [predicted], project, "seed")[0]


@pytest.mark.parametrize(
    ("response", "state", "reply"),
    [
        ("[value_name] is on [restaurant_phone]", THAI, "Lime Leaf is on 01000 111111"),
        (
            "[value_choice]: [name] ([area]) or [name] ([area])",
            THAI,
            "two: Lime Leaf (north) or Golden Bowl (centre)",
        ),
        ("[food] or [food]?", {"restaurant": {"area": "north"}}, "thai or italian?"),
        ("[count] [food] places", {"restaurant": {"food": "korean"}}, "no korean places"),
        ("try [name]", {"restaurant": {"area": "south", "food": "x"}}, "try Pizza Barn Old Wharf"),
        ("[name] costs [value_price]", {"hotel": {"area": "south"}}, "Station Rooms costs £60"),
        ("[hotel_name]", THAI, "Heron Lodge"),
        (
            "at the [name], a [food] place",
            {"restaurant": {"food": "indian", "area": "north"}},
            "at The Copper Pot, an indian place",
        ),
        ("[phone]", {"restaurant": {"food": "spanish"}}, "unknown"),
        ("[value_address] , [value_address]", THAI, "1 Orchard Lane"),
        ("a [venue] at [value_leave] , [value_na", THAI, "a venue at unknown , "),
        ("quote [value_reference]", THAI, "quote AB12CD34"),
    ],
)
def test_placeholders_come_from_the_state_and_its_rows(toy_project, response, state, reply):
    assert filled(toy_project, response, state) == reply


def test_a_type_agrees_with_its_number(tmp_path):
    (tmp_path / "sights.csv").write_text("name,type\nAbbey,church\nMinster,church\n")
    (tmp_path / "assistant.yaml").write_text(
        "domains: {sight: {table: sights.csv, name_slot: name, slots: {name: {}, type: {}}}}"
    )
    reply = filled(Project(tmp_path), "[choice] old [type] ; 2 [type] -s ; 4 star [type]", {})
    assert level(reply) == "two old churches; two churches; four star church."


def test_a_reference_never_has_a_telling_form(toy_project):
    assert filled(toy_project, "", text="Quote 7KQ2M-X9D4T.") == "Quote AB12CD34."
    assert re.fullmatch(r"\w{8}", filled(toy_project, "[ref]", turn=Turn(user="book")))


@pytest.mark.parametrize(
    ("written", "tokenised", "levelled"),
    [
        (
            "I don’t know, it's Bob's!",
            "i do n't know , it 's bob 's !",
            "i don't know, it's bob's!",
        ),
        ("Two churches", "2 church -s .", "two churches."),
        ("Moderately priced hotels.", "moderate -ly priced hotel-s", "moderately priced hotels."),
        ("A 4-star (£5) at 9:15", "a four - star ( £ 5 ) at 09 : 15", "a four-star (£5) at 09:15."),
        ("Yes.It is\n 3.50,sorry..", "yes . it is 3.50 , sorry .", "yes. it is 3.50, sorry."),
        ('I cannot say "no".', 'i can not say " no " .', 'i cannot say "no".'),
        ("5 Mill Road, C.B 2, 1 A.B", "5 mill road , c.b 2 , 1 a.b", "5 mill road, c.b 2, 1 a.b."),
    ],
)
def test_case_and_tokenisation_leave_no_trace(written, tokenised, levelled):
    assert level(written) == level(tokenised) == levelled
