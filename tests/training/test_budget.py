import pytest

from slotwise.training.budget import Budget


def run(time_of_step, minutes=7.5):
    budget, steps, spent, left = Budget(minutes, dev_cost=0, dev_period=None), 0, 0.0, 1
    while left:
        steps, took = steps + 1, time_of_step(spent)
        spent += took
        left = budget.steps_left(spent, took, 1)
    return steps, spent


@pytest.mark.parametrize(
    ("time_of_step", "least_steps"),
    [
        (lambda spent: 1.0, 420),
        (lambda spent: 6.0 if spent < 60 else 1.0, 370),
        (lambda spent: 60.0 if spent < 60 else 1.0, 360),
        (lambda spent: 1.0 if spent < 200 else 4.0, 245),
    ],
    ids=["steady", "busy at first", "one very slow step", "busy later"],
)
def test_a_busy_spell_costs_only_its_own_time(time_of_step, least_steps):
    steps, spent = run(time_of_step)
    assert steps >= least_steps
    assert 0.85 * 450 < spent < 450


def test_a_run_with_no_time_ends_at_once():
    assert run(lambda spent: 5.0, minutes=0.01) == (1, 5.0)
