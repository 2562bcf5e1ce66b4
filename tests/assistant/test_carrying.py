import pytest

from tests.assistant.test_turn import Talk


@pytest.fixture
def talk(toy_project):
    """Has been shown Station Rooms, in the south, without having asked for an area."""
    talk = Talk(toy_project)
    talk("the hotel Station Rooms", "hotel", "That is [name].")
    return talk


@pytest.mark.parametrize("tracked", ["restaurant", "restaurant; area = north"])
def test_the_same_area_is_that_of_the_row_shown_whatever_the_model_guessed(talk, tracked):
    reply = talk("a restaurant in the same area as the hotel", tracked)
    assert reply.state["restaurant"] == {"area": "south"}


@pytest.mark.parametrize(
    "said",
    [
        "a restaurant, but not in the same area",
        "a restaurant with the same food as in that area",
    ],
)
def test_nothing_else_is_carried_over(talk, said):
    assert "restaurant" not in talk(said, "restaurant").state
