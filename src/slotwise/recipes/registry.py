"""The recipes by name, and a researcher's own by `module:Class`."""

import inspect
import pkgutil

from slotwise.core.errors import SlotwiseError, unknown
from slotwise.recipes.base import Recipe

# By name, so that a chat imports no more than the recipe that it uses.
RECIPES = {
    "compact": "slotwise.recipes.compact:Compact",
    "compact-fixed": "slotwise.recipes.fixed_schema:FixedSchema",
    "pptod": "slotwise.research.recipes.pptod:Pptod",
    "pptod-cascaded": "slotwise.research.recipes.pptod:CascadedPptod",
    "opal": "slotwise.research.recipes.opal:Opal",
}


def recipe_class(name: str) -> type[Recipe]:
    if name not in RECIPES and ":" not in name:
        raise SlotwiseError(unknown("recipe", name, [*RECIPES, "MODULE:CLASS"]))
    try:
        found = pkgutil.resolve_name(RECIPES.get(name, name))
    except (ImportError, AttributeError, ValueError) as error:
        raise SlotwiseError(
            f"recipe {name!r}: {error}. Its module must be installed or on PYTHONPATH"
        ) from error
    if not (inspect.isclass(found) and issubclass(found, Recipe)):
        raise SlotwiseError(f"recipe {name!r}: is no subclass of slotwise.recipes.Recipe")
    if inspect.isabstract(found):
        raise SlotwiseError(
            f"recipe {name!r}: lacks {', '.join(sorted(found.__abstractmethods__))}"
        )
    return found
