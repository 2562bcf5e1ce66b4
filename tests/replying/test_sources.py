import pytest

from slotwise.core.state import Comparison
from slotwise.replying.sources import with_sources


@pytest.mark.parametrize(
    ("state", "bare", "template"),
    [
        ({"food": "thai"}, "[name] is [food], [area]", "[row.name] is [state.food], [row.area]"),
        (
            {"food": "thai"},
            "[count]: [name] ([area]), [name] ([area])",
            "[count]: [row.name] ([row.area]), [row2.name] ([row2.area])",
        ),
        ({"food": "spanish"}, "[name]. [name]: [phone]", "[row.name]. [row.name]: [row.phone]"),
        ({"food": "korean"}, "No [food] food", "No [state.food] food"),
        ({"food": "dontcare"}, "[food]", "[row.food]"),
        ({"food": Comparison(op="not", value="thai")}, "[food]", "[row.food]"),
        ({"food": "thai"}, "[reference] [row2.name]", "[booking.reference] [row2.name]"),
    ],
)
def test_each_placeholder_gets_its_source(facts_for, state, bare, template):
    assert with_sources(bare, facts_for(state)) == template
