import pytest
from hypothesis import given
from hypothesis import strategies as st

from slotwise.core.state import Comparison, apply, as_json, difference

values = st.sampled_from(["a", "b", "dontcare", Comparison(op="not", value=("a",))])
states = st.dictionaries(
    st.sampled_from("xyz"), st.dictionaries(st.sampled_from("pqr"), values, min_size=1)
)


@given(states, states)
def test_applying_the_difference_gives_the_later_state(before, after):
    assert apply(before, difference(before, after)) == after


@given(states)
def test_no_difference_is_an_empty_change(state):
    assert difference(state, state) == {}


@pytest.mark.parametrize(
    "written",
    [
        {"op": "not", "value": "a"},
        {"op": "any_of", "value": ["a"]},
        {"op": "between", "value": ["1", "2"]},
    ],
)
def test_a_comparison_is_written_as_it_was_read(written):
    assert as_json({"d": {"s": Comparison(**written)}}) == {"d": {"s": written}}


def test_between_needs_two_values():
    with pytest.raises(ValueError, match="takes 2"):
        Comparison(op="between", value="1")
