"""Each rule of Inform and Success, under both scorers."""

import pytest

import slotwise
from slotwise.core.dialogue import Dialogue
from slotwise.evaluation.active_domains import from_placeholders, from_states
from slotwise.evaluation.predictions import Predicted
from slotwise.evaluation.scoring import Scoring
from tests.research.multiwoz import town
from tests.research.multiwoz.town import dialogue, said

THAI, BRITISH, KOREAN = ({"food": food} for food in ("thai", "british", "korean"))
NORTH = THAI | {"area": "north"}
MONDAY = {"day": "monday"}


@pytest.fixture(scope="module")
def scorings(tmp_path_factory):
    project = slotwise.Project(town.write_project(tmp_path_factory.mktemp("town")))
    return [Scoring(project.schema, project.tables, name) for name in ("standard", "legacy")]


def verdicts(scorings, gold, turns):
    return [scoring.verdicts([gold], {"d": turns})["d"] for scoring in scorings]


def compared(op, value):
    return {"op": op, "value": value}


@pytest.mark.parametrize(
    ("domain", "goal", "turns", "standard", "legacy"),
    [
        ("restaurant", NORTH, [("[name]", NORTH)], True, True),
        ("restaurant", NORTH, [("[value_name]s", NORTH | {"bookday": "friday"})], True, True),
        ("restaurant", NORTH, [("[restaurant_name]", NORTH | {"day": "friday"})], True, True),
        ("restaurant", NORTH, [("its name", NORTH)], False, False),
        ("restaurant", NORTH, [("[taxi_name]", NORTH)], False, False),
        ("restaurant", NORTH, [("[id]", NORTH)], False, True),
        ("restaurant", NORTH, [("[name]", {})], False, False),
        # A subset of the goal's rows, or an overlap.
        ("restaurant", THAI, [("[name]", NORTH)], True, True),
        ("restaurant", NORTH, [("[name]", THAI)], False, True),
        # Which offer stands.
        ("restaurant", NORTH, [("[name]", NORTH), ("[name]", THAI)], True, True),
        ("restaurant", NORTH, [("[name]", NORTH), ("[name]", BRITISH)], False, False),
        ("restaurant", NORTH, [("[name]", NORTH), ("[name]", KOREAN)], False, True),
        ("restaurant", NORTH, [("[name]", NORTH), ("bye", BRITISH)], True, True),
        ("restaurant", NORTH, [("[name]", THAI), ("[name]", THAI | {"area": "centre"})], 0, 1),
        # Automatic matches.
        ("restaurant", {"name": "lime leaf"}, [("hm", {})], True, True),
        ("taxi", {"destination": "lime leaf"}, [("hm", {})], True, True),
        ("train", MONDAY, [("[name]", {"day": "sunday"})], True, True),
        # Names and other values.
        ("restaurant", BRITISH, [("[name]", {"name": "Copper Pot"})], True, True),
        ("restaurant", BRITISH, [("[name]", {"name": "the copper pot"} | THAI)], False, True),
        ("restaurant", BRITISH, [("[name]", {"name": "nowhere"} | BRITISH)], False, True),
        ("restaurant", BRITISH, [("[name]", {"food": "english"})], True, False),
        ("restaurant", THAI, [("[name]", THAI | {"area": "do n't care"})], True, True),
        ("restaurant", THAI, [("[name]", THAI | {"area": "none"})], False, False),
        ("restaurant", THAI, [("[name]", THAI | {"stars": "4"})], True, False),
        ("restaurant", THAI, [("[name]", THAI | {"type": "hotel"})], False, False),
        ("hotel", {"stars": "4"}, [("[name]", {"type": "guest house"})], True, True),
        ("hotel", {"stars": "2"}, [("[name]", {"type": "hotel", "area": "west"})], True, False),
        # Times, which the legacy scorer compares the wrong way round.
        ("train", {"leaveAt": "11:00"}, [("[trainid]", {"leave at": "12 : 00"})], True, True),
        ("train", {"leaveAt": "13:00"}, [("[value_id]", {"leave": "09:00"})], False, True),
        ("train", {"leaveAt": "07:00"}, [("[train_id]", {"leaveat": "09:00"})], True, False),
        # Trains that share an id are one.
        ("train", MONDAY, [("[trainid]", {"day": "friday"})], True, True),
        # Our own comparisons, which the leaderboard's evaluator is not shown.
        ("restaurant", THAI, [("[name]", {"food": compared("not", "british")})], False, True),
        ("restaurant", THAI, [("[name]", {"food": compared("not", "thai")})], False, False),
        ("restaurant", THAI, [("[name]", {"food": compared("any_of", ["thai", "british"])})], 0, 1),
        ("hotel", {"stars": "4"}, [("[name]", {"stars": compared("at_least", "4")})], False, True),
        ("hotel", {"stars": "4"}, [("[name]", {"stars": compared("at_most", "3")})], False, False),
        ("hotel", {"type": "hotel"}, [("[name]", {"stars": compared("between", [3, 2])})], 0, 1),
        ("hotel", {"stars": "4"}, [("[name]", {"stars": compared("at_least", "good")})], 0, 0),
    ],
)
def test_inform(scorings, domain, goal, turns, standard, legacy):
    gold = dialogue({domain: {"info": goal}}, *[{}] * len(turns))
    found = verdicts(scorings, gold, said(domain, *turns))
    assert [one.inform for one in found] == [standard, legacy]


@pytest.mark.parametrize(
    ("asked", "replies", "standard", "legacy"),
    [
        ({"reqt": ["phone", "postcode"]}, ["[phone]", "[value_postcode]", ""], True, True),
        ({"reqt": ["phone", "postcode"]}, ["[phone]", "[address]", ""], False, False),
        ({"reqt": ["area", "food"]}, ["", "", ""], True, True),
        ({"book": {"people": "2"}}, ["[reference]", "", ""], False, False),
        ({"book": {"people": "2"}}, ["", "[reference]", ""], True, True),
        ({"book": {"people": "2"}}, ["", "", "[ref]"], True, False),
    ],
)
def test_success(scorings, asked, replies, standard, legacy):
    booked = {"booked": ["restaurant"]}
    gold = dialogue({"restaurant": {"info": NORTH} | asked}, {}, booked | {"books": True}, booked)
    turns = said("restaurant", *((f"[name] {reply}", NORTH) for reply in replies))
    assert [one.success for one in verdicts(scorings, gold, turns)] == [standard, legacy]


def test_without_acts_a_new_booking_lets_a_legacy_reference_count(scorings):
    gold = dialogue({"taxi": {"book": {"people": "2"}}}, *[{"booked": ["taxi"]}] * 2).model_dump()
    gold = Dialogue(**gold | {"turns": [turn | {"acts": None} for turn in gold["turns"]]})
    for replies, success in ((["[ref]", ""], True), (["", "[ref]"], False)):
        turns = said("taxi", *((reply, {}) for reply in replies))
        assert verdicts(scorings, gold, turns)[1].success is success


def test_a_requested_train_id_ends_the_automatic_match(scorings):
    gold = dialogue({"train": {"info": MONDAY, "reqt": ["trainID", "price"]}}, {})
    for reply, outcome in (("[price]", False), ("[train_trainID]", True)):
        found = verdicts(scorings, gold, said("train", (reply, MONDAY)))
        assert {(one.inform, one.success) for one in found} == {(outcome, outcome)}


def test_given_domains_are_used_only_if_every_turn_has_them(scorings):
    gold = dialogue({"restaurant": {"info": NORTH}}, {}, {})
    offer = Predicted(response="[name]", state={"restaurant": NORTH}, active_domains=["hotel"])
    for last, standard in (({"active_domains": []}, False), ({}, True)):
        found = verdicts(scorings, gold, [offer, Predicted(response="", **last)])
        assert [one.inform for one in found] == [standard, True]


def test_a_verdict_names_the_turn_and_the_cause(scorings):
    goal = {"restaurant": {"info": NORTH, "reqt": ["phone"]}}
    gold = dialogue(goal, {}, {"template": "[value_name]"}, {"template": "[value_phone]"})
    for first, turn, cause in (
        (("[name]", THAI), 0, "the offer does not meet the goal (food thai, area north)"),
        (("[name]", KOREAN), 0, "no row matches the state"),
        (("hm", NORTH), 1, "no reply names one"),
        (("[name]", NORTH), 2, "no reply that counts gives the phone"),
    ):
        found = verdicts(scorings, gold, said("restaurant", first))[0]
        assert (found.turn, found.cause) == (turn, f"restaurant: {cause}")


def test_a_domain_succeeds_only_in_a_dialogue_that_is_informed(scorings):
    goal = {"restaurant": {"info": NORTH}, "taxi": {"info": {}}, "message": ["Eat."], "hotel": {}}
    golds = [dialogue(goal, {}, name=name) for name in "abc"]
    turns = {"a": said("restaurant", ("[name]", NORTH)), "b": said("restaurant", ("[cat]", THAI))}
    result = scorings[0].result(golds, turns, ["response"])
    assert result["domains"] == {
        "restaurant": {"inform": 50, "success": 50, "dialogues": 2},
        "taxi": {"inform": 100, "success": 50, "dialogues": 2},
    }
    assert (result["inform"], result["dialogues"]) == (50, 2)
    assert result["unknown_placeholders"] == ["[cat]"]


def test_without_spans_or_goals_bleu_comes_from_derived_templates(scorings):
    turn = {"user": "thai, north", "system": "You could try lime leaf for dinner tonight."}
    golds = [Dialogue(id="plain", turns=[turn | {"state": {"restaurant": NORTH}}])]
    turns = {"plain": said("restaurant", ("you could try [value_name] for dinner tonight .", {}))}
    for scoring in scorings:
        assert scoring.scores(golds, turns, ["response"]) == {"bleu": 100}
        assert scoring.about(golds, turns, ["response"])["references"] == "derived"


@pytest.mark.parametrize(
    ("restaurant", "train", "jga", "slot_accuracy"),
    [
        ({"bookday": "friday", "area": "dontcare"}, {"leaveat": "09:15"}, 100, 100),
        ({"day": "friday", "area": "do n't care"}, {"leave": "9 : 15", "day": "none"}, 100, 100),
        ({"book day": "Friday", "area": "dont care"}, {"train-leaveAt": "0915"}, 100, 100),
        ({"day": "friday"}, {"leave": "09:15", "day": "friday"}, 0, 81.82),
    ],
)
def test_joint_accuracy_reads_other_systems_slots(scorings, restaurant, train, jga, slot_accuracy):
    state = {"restaurant": {"bookday": "friday", "area": "dontcare"}, "train": {"leaveat": "09:15"}}
    turn = Predicted(response="", state={"restaurant": restaurant, "train": train})
    scores = scorings[0].scores([dialogue({}, {}, state=state)], {"d": [turn]}, ["state"])
    assert scores == {"jga": jga, "slot_accuracy": slot_accuracy}


@pytest.mark.parametrize(
    ("states", "domains"),
    [
        ([{}, {"a": "x"}, {"a": "x"}], ["", "a", "a"]),
        ([{"a": "x"}, {"a": "x", "b": "x"}, {"b": "x"}], ["a", "b", "b"]),
        ([{"a": "xy", "b": "x"}, {"a": "xy", "b": "x"}, {"a": "x", "b": "x"}], ["a", "b", "b"]),
        ([{"a": "x", "b": "xy"}, {"a": "xy", "b": "xyz"}], ["b", "b"]),
        ([{"a": "x", "b": "x"}, {"a": "x"}], ["a", "a"]),
    ],
)
def test_the_active_domain_follows_the_state(states, domains):
    filled = [{d: dict.fromkeys(slots, "1") for d, slots in state.items()} for state in states]
    assert ["".join(one) for one in from_states(filled)] == domains


def test_placeholders_can_tell_the_domains():
    reply = "[Hotel_name], [value_area], [taxi_phone], [hotel_phone]"
    assert from_placeholders(reply, ["taxi", "hotel"]) == ("hotel", "taxi")


def test_another_corpus_is_refused(demo_project):
    with pytest.raises(slotwise.SlotwiseError, match="need a MultiWOZ project"):
        Scoring(demo_project.schema, demo_project.tables, "legacy")
