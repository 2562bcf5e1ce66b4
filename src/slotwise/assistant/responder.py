"""A recipe, an engine and tables, put together to answer utterances."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from slotwise.assistant.turn import TurnResult, run_turns, take_turn
from slotwise.database.sources import Tables
from slotwise.engines.decoding import Engine
from slotwise.engines.loading import load_engine
from slotwise.grounding.act import Actor
from slotwise.grounding.context import Context
from slotwise.grounding.lexicon import build_lexicons
from slotwise.model_folder.folder import ModelFolder
from slotwise.recipes.base import Recipe
from slotwise.recipes.registry import recipe_class


class Message(NamedTuple):
    context: Context
    text: str
    key: str
    """Unique to the conversation and the turn."""
    actor: Actor


class Responder:
    """Keeps nothing between messages, so any number of conversations can share one."""

    def __init__(self, recipe: Recipe, engine: Engine, tables: Tables) -> None:
        self.recipe = recipe
        self.engine = engine
        self.tables = tables
        self.lexicons = build_lexicons(recipe.schema, tables, recipe.learnt.values)

    @classmethod
    def load(cls, model: ModelFolder, engine: str, tables: Tables) -> Self:
        recipe = recipe_class(model.card.recipe)(model.schema, model.learnt)
        return cls(recipe, load_engine(engine, model), tables)

    def respond(self, messages: Sequence[Message]) -> list[TurnResult]:
        turns = [
            take_turn(self.recipe, self.lexicons, one.actor, one.context, one.text, one.key)
            for one in messages
        ]
        return run_turns(self.engine, turns)
