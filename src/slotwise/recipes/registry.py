"""The recipes by name, and a researcher's own by `module:Class`."""

import inspect
import pkgutil

from slotwise.core.errors import SlotwiseError, unknown
from slotwise.recipes.base import Recipe
from slotwise.recipes.compact import Compact
from slotwise.research.recipes.opal import Opal
from slotwise.research.recipes.pptod import CascadedPptod, Pptod

RECIPES: dict[str, type[Recipe]] = {
    "compact": Compact,
    "pptod": Pptod,
    "pptod-cascaded": CascadedPptod,
    "opal": Opal,
}


def recipe_class(name: str) -> type[Recipe]:
    if name in RECIPES:
        return RECIPES[name]
    if ":" not in name:
        raise SlotwiseError(unknown("recipe", name, [*RECIPES, "MODULE:CLASS"]))
    try:
        found = pkgutil.resolve_name(name)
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
