from random import Random

import pytest

from slotwise.core import commands as c
from slotwise.core.scene import Scene
from slotwise.core.schema import Schema
from slotwise.model_folder.card import Learnt
from slotwise.recipes.compact import Compact
from slotwise.recipes.schema_text import MOST_COLUMNS
from slotwise.simulation.lesson import Lesson
from slotwise.tables.lexicon import build_lexicons


def example(lexicons, user, commands=(), random=None, **setting):
    recipe = Compact(next(iter(lexicons.values())).schema, Learnt(tasks=("state",)))
    found = recipe.lesson_example(Lesson(lexicons, user, commands, **setting), random)
    return found.source, found.targets[0].text


def shop(**slots):
    return build_lexicons(Schema(domains={"tent": {"slots": slots}}), {}, {})


def searched(kind, **more):
    return {"type": kind, "use": "search", **more}


def test_the_source_holds_schema_state_scene_and_spans():
    lexicons = shop(
        season=searched("category", values="summer, winter", synonyms={"winter": "snow"}),
        price=searched("price"),
        start={"type": "date", "use": "book"},
    )
    source, _ = example(
        lexicons,
        "For snow; under twenty quid | user: Friday",
        state={"tent": {"price": "90"}},
        domain="tent",
        scene=Scene(shown=1, booking="open", question="slot", slot="start"),
    )
    assert source == (
        "table: tent; season: summer, winter; price: money | booking: start: date"
        " | state: price = 90 | one shown; booking open; asked start | user: for snow"
        " [ season = winter ] under twenty quid [ under 20 money ] user: friday [ date ]"
    )


@pytest.mark.parametrize("random", [None, Random(0)])
def test_of_a_wide_table_the_columns_that_the_turn_points_to_are_shown(random):
    lexicons = shop(**{f"extra_{at}": searched("yesno") for at in range(50)})
    state = {"tent": {"extra_48": "yes"}}
    source, _ = example(lexicons, "with extra 49", random=random, state=state, domain="tent")
    schema = source.partition(" | ")[0]
    assert schema.count("yes or no") == MOST_COLUMNS
    assert "extra 48:" in schema and "extra 49:" in schema


@pytest.mark.parametrize(("count", "taught"), [(3, "colour = shade 2"), (30, "colour = dusky")])
def test_a_value_out_of_sight_is_taught_in_the_users_words(count, taught):
    lexicons = shop(colour=searched("category", values=[f"shade {at}" for at in range(count)]))
    wish = c.Set("colour", "shade 2", domain="tent", words="dusky")
    assert example(lexicons, "a dusky one", (wish,))[1] == taught
