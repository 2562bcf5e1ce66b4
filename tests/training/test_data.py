from random import Random

import pytest

from slotwise import Project
from slotwise.core.dialogue import Dialogue
from slotwise.core.text import locate
from slotwise.recipes.compact import Compact
from slotwise.training.augment import Augmenter
from slotwise.training.data import prepare
from slotwise.training.mixture import mix, real_dialogues, simulates
from slotwise.training.settings import Settings
from tests import toy

STATE = {"restaurant": {"food": "thai"}}


def prepared(project, *turns):
    dialogues = [Dialogue(id="d", turns=turns)]
    return prepare(
        dialogues, [], project.schema, project.tables, Settings(recipe="compact-fixed").tasks
    )


def test_dialogues_are_trained_on_for_the_labels_they_have(toy_project):
    data = prepared(toy_project, {"user": "hi", "intent": "greet"}, {"user": "unlabelled"})
    assert (data.learnt.tasks, len(data.real)) == (("intent",), 1)
    assert prepared(toy_project, {"user": "thai", "state": STATE}).learnt.tasks == ("state",)


@pytest.mark.parametrize(
    ("reply", "template"),
    [
        ("Try Lime Leaf on 01000 111111.", "Try [row.name] on [row.phone]."),
        ("Try Lime Leaf, lunch is £12.", None),
        ("Try Lime Leaf. We will deliver to Mill Lane.", None),
        ("Try Lime Leaf, or Señorío.", None),
        ("Sorry, there are no thai restaurants.", None),
    ],
)
def test_a_reply_with_facts_left_in_it_is_not_learnt(toy_project, reply, template):
    data = prepared(toy_project, {"user": "thai", "state": STATE, "system": reply})
    assert data.real[0][1].template == template
    assert data.replies_left_out == (template is None)


def test_a_swapped_value_is_swapped_in_the_text_and_the_state(toy_project):
    data = prepared(toy_project, {"user": "Some Thai food", "state": STATE})
    augmenter = Augmenter(data.lexicons, Settings(recipe="compact-fixed", swap_values=1, typos=0))
    foods = set()
    for seed in range(30):
        view, labels = augmenter.vary(data.real[0], Random(seed))
        foods.add(food := labels.state["restaurant"]["food"])
        assert view.user == f"Some {food} food"
    assert len(foods) > 3


def test_a_state_is_corrupted_only_where_the_exchange_can_mend_it(toy_project):
    turns = [
        {"user": "thai", "system": s, "state": STATE} for s in ("Thai, then.", "Fine.", "Bye.")
    ]
    data = prepared(toy_project, turns[0], *(turn | {"user": "ok"} for turn in turns[1:]))
    augmenter = Augmenter(
        data.lexicons, Settings(recipe="compact-fixed", swap_values=0, typos=0, corrupt_state=1)
    )
    mendable, other = (
        [augmenter.vary(turn, Random(n)) for n in range(9)] for turn in data.real[1:]
    )
    assert locate("thai", mendable[0][0].history[-1].system)
    assert any(view.state != STATE for view, _ in mendable)
    assert all(view.state == STATE for view, _ in other)
    assert all(labels.state == STATE for _, labels in mendable)


def test_simulation_steps_in_where_dialogues_are_few(toy_project, tmp_path):
    large = Project(toy.write_project(tmp_path, (200, 1, 1)))
    assert simulates(toy_project, Settings(recipe="compact-fixed"))
    assert not simulates(toy_project, Settings(recipe="compact-fixed", simulated=0))
    assert [
        simulates(large, Settings(recipe="compact-fixed", fraction=f)) for f in (1, 0.05, 0)
    ] == [False, False, True]
    assert [
        len(real_dialogues(large, Settings(recipe="compact-fixed", fraction=f)))
        for f in (1, 0.05, 0)
    ] == [200, 10, 0]


@pytest.mark.parametrize(("corrections", "repeats"), [(0, 0), (1, 4), (10, 2), (50, 0)])
def test_corrected_turns_are_repeated_but_do_not_take_over(toy_project, corrections, repeats):
    plain = {"user": "thai", "state": STATE}
    corrected = {"user": "spicy", "state": STATE, "corrected": ["state"]}
    data = prepared(toy_project, *[corrected] * corrections, *[plain] * (200 - corrections))
    said = [view.user for view, _ in mix(data, Settings(recipe="compact-fixed"))[0]]
    assert said.count("spicy") == corrections * (1 + repeats)


def test_a_replys_prompt_lists_what_the_user_has_stated(toy_project):
    data = prepared(toy_project, {"user": "thai", "state": STATE, "system": "Which area?"})

    def prompt(learnt):
        (example,) = Compact(toy_project.schema, learnt).examples(*data.real[0])
        return example.targets[-1].prefix

    assert prompt(data.learnt) == "reply restaurant few new = food:"


@pytest.mark.parametrize(
    ("marked", "unmarked", "habit"), [(4, 2, True), (2, 4, False), (3, 0, None)]
)
def test_whether_the_labels_mark_indifference_is_learnt(toy_project, marked, unmarked, habit):
    states = [{"restaurant": {"food": "thai", "area": "dontcare"}}] * marked + [STATE] * unmarked
    dialogues = [
        Dialogue(id=str(at), turns=[{"user": "thai food in any area", "state": state}])
        for at, state in enumerate(states)
    ]
    data = prepare(dialogues, [], toy_project.schema, toy_project.tables, ("state",))
    assert data.learnt.marks_indifference is habit
