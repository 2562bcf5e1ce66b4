import math

import pytest

from slotwise.core.dialogue import Dialogue
from slotwise.core.schema import Schema, Slot
from slotwise.evaluation.bleu import token_bleu
from slotwise.evaluation.predictions import Predicted
from slotwise.evaluation.scoring import Scoring
from slotwise.tables.sources import embed
from slotwise.tables.table_files import sheet_of_records
from tests import toy

THAI = {"food": "thai"}
NORTH = {"food": "thai", "area": "north"}


def gold(*turns, name="d"):
    keys = ("user", "system", "state", "requests")
    turns = [(user, system, {"restaurant": state}, asked) for user, system, state, asked in turns]
    return Dialogue(id=name, turns=[dict(zip(keys, turn, strict=True)) for turn in turns])


def said(*turns):
    return [
        Predicted(response=response, state={"restaurant": state}, active_domains=["restaurant"])
        for response, state in turns
    ]


DIALOGUE = gold(
    ("thai in the north", "Lime Leaf serves thai food.", NORTH, []),
    ("phone?", "It is 01000 111111.", NORTH, ["phone"]),
    ("thanks", "Bye.", NORTH, []),
)


@pytest.mark.parametrize(
    ("wanted", "predicted", "jga"),
    [
        (NORTH, {"area": "North", "food": "thai"}, 100),
        (THAI, THAI | {"name": "Lime Leaf"}, 100),
        (THAI | {"area": "dontcare"}, THAI, 0),
        (THAI, NORTH, 0),
        (THAI, {"food": {"op": "not", "value": "thai"}}, 0),
    ],
)
def test_joint_accuracy(toy_project, wanted, predicted, jga):
    dialogues = [gold(("", "", wanted, []))]
    scoring = Scoring(toy_project.schema, toy_project.tables)
    assert scoring.scores(dialogues, {"d": said(("", predicted))}, ["state"])["jga"] == jga


@pytest.fixture(scope="module")
def camrest(toy_project):
    domain = toy_project.schema.domains["restaurant"]
    slots = domain.slots | {"pricerange": Slot(type="category", use="search")}
    schema = Schema(domains={"restaurant": {"name_slot": "name", "slots": slots}})
    rows = [row | {"pricerange": "cheap"} for row in toy.rows(toy.RESTAURANTS)]
    tables = {"restaurant": embed(schema.domains["restaurant"], sheet_of_records("", rows))}
    return Scoring(schema, tables, "camrest")


@pytest.mark.parametrize(
    ("turns", "inform", "success"),
    [
        (
            [("[name] serves [food] food.", NORTH), ("It is [phone].", NORTH), ("Bye.", {})],
            100,
            100,
        ),
        (
            [("[name]", NORTH), ("[phone]", NORTH | {"pricerange": "dontcare"}), ("Bye.", {})],
            100,
            66.67,
        ),
        ([("[name] in the north", NORTH), ("[phone] [food]", THAI), ("Bye.", NORTH)], 0, 80),
        ([("Hm.", {}), ("Hm.", {}), ("Bye.", NORTH)], 100, 0),
    ],
)
def test_camrest_inform_and_success(camrest, turns, inform, success):
    scores = camrest.scores([DIALOGUE], {"d": said(*turns)}, ["response"])
    assert (scores["inform"], scores["success"]) == (inform, success)
    assert scores["combined"] == pytest.approx((inform + success) / 2 + scores["bleu"], abs=0.011)


def test_camrest_references_are_delexicalised_like_predictions(camrest):
    turns = [("[name] serves [food] food.", NORTH), ("It is [phone].", NORTH), ("Bye.", NORTH)]
    assert camrest.scores([DIALOGUE], {"d": said(*turns)}, ["response"])["bleu"] == 100


def test_token_bleu_penalises_brevity():
    # 5/5, 3/4, 2/3 and 1/2 n-grams match.
    expected = 100 * math.exp(1 - 6 / 5) * (3 / 4 * 2 / 3 * 1 / 2) ** 0.25
    assert token_bleu([[("<abc>", "<abcd>")]]).score == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize(
    ("turns", "inform", "success"),
    [
        ([("Try [name].", NORTH), ("[phone]", NORTH), ("Bye.", NORTH)], 100, 100),
        ([("Try [name].", NORTH), ("[address]", NORTH), ("Bye.", NORTH)], 100, 0),
        ([("Try [name].", THAI), ("[phone]", NORTH), ("Bye.", NORTH)], 0, 0),
        ([("Hm.", NORTH), ("[phone]", NORTH), ("Bye.", NORTH)], 0, 0),
    ],
)
def test_generic_inform_and_success(toy_project, turns, inform, success):
    scoring = Scoring(toy_project.schema, toy_project.tables)
    scores = scoring.scores([DIALOGUE], {"d": said(*turns)}, ["response"])
    assert (scores["inform"], scores["success"]) == (inform, success)
    assert scoring.human_scores([DIALOGUE]) == {"inform": 100, "success": 100}


@pytest.mark.parametrize(
    ("turns", "turn", "cause"),
    [
        ([("Hm.", NORTH)] * 3, 0, "restaurant: no reply names one"),
        ([("Hm.", THAI), ("[name]", THAI)], 1, "restaurant: the state at the last offer"),
        ([("[name]", NORTH)] * 3, 1, "restaurant: no reply gives [phone]"),
    ],
)
def test_generic_verdicts_say_where_and_why(toy_project, turns, turn, cause):
    scoring = Scoring(toy_project.schema, toy_project.tables)
    verdict = scoring.verdicts([DIALOGUE], {"d": said(*turns)})["d"]
    assert verdict.turn == turn
    assert verdict.cause.startswith(cause)


def test_generic_estimates_the_domains_that_a_file_lacks(toy_project):
    turns = [Predicted(response="[name] [phone]", state={"restaurant": NORTH})]
    scoring = Scoring(toy_project.schema, toy_project.tables)
    assert scoring.verdicts([DIALOGUE], {"d": turns})["d"].success is True


@pytest.mark.parametrize(
    ("turns", "turn", "cause"),
    [
        (
            [("[food]", THAI)],
            0,
            "the state has food thai, and the user wants food thai, area north",
        ),
        ([("[food]", NORTH)], 1, "no reply gives [phone]"),
        ([("[food] [phone] [area]", NORTH)], 0, "a reply gives [area], which no human reply does"),
        ([], 0, "there is no reply"),
    ],
)
def test_camrest_verdicts_say_where_and_why(camrest, turns, turn, cause):
    verdict = camrest.verdicts([DIALOGUE], {"d": said(*turns)})["d"]
    assert (verdict.success, verdict.turn, verdict.cause) == (False, turn, cause)


def test_intent_accuracy_counts_the_labelled_turns(toy_project):
    turns = [{"user": "", "intent": intent} for intent in ("ask", "bye", None)]
    predicted = {"d": [Predicted(response="", intent="ask")] * 3}
    scoring = Scoring(toy_project.schema, toy_project.tables)
    assert scoring.result([Dialogue(id="d", turns=turns)], predicted, ["intent", "state"]) == {
        "intent_accuracy": 50,
        "intervals": {"intent_accuracy": [50, 50]},
        "dialogues": 1,
        "turns": 3,
    }
