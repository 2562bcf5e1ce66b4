"""The recipes by name."""

from slotwise.core.errors import SlotwiseError, unknown
from slotwise.recipes.base import Recipe
from slotwise.recipes.compact import Compact

RECIPES: dict[str, type[Recipe]] = {"compact": Compact}


def recipe_class(name: str) -> type[Recipe]:
    if name not in RECIPES:
        raise SlotwiseError(unknown("recipe", name, RECIPES))
    return RECIPES[name]
