"""A loaded model with its tables."""

import os
from collections.abc import Mapping, Sequence
from typing import Self

from slotwise.assistant.conversation import Conversation
from slotwise.assistant.turn import TurnResult, run_turns, take_turn
from slotwise.database.sources import Tables, open_tables
from slotwise.engines.decoding import Engine
from slotwise.engines.loading import load_engine
from slotwise.grounding.context import Context
from slotwise.grounding.lexicon import build_lexicons
from slotwise.model_folder.folder import ModelFolder
from slotwise.recipes.base import Recipe
from slotwise.recipes.registry import recipe_class


class Responder:
    """Internal. Answers utterances, and keeps nothing between them."""

    def __init__(self, recipe: Recipe, engine: Engine, tables: Tables) -> None:
        self.recipe = recipe
        self.engine = engine
        self.lexicons = build_lexicons(recipe.schema, tables, recipe.learnt.values)

    @classmethod
    def load(cls, model: ModelFolder, engine: str, tables: Tables) -> Self:
        recipe = recipe_class(model.card.recipe)(model.schema, model.learnt)
        return cls(recipe, load_engine(engine, model), tables)

    def respond(self, utterances: Sequence[tuple[Context, str]]) -> list[TurnResult]:
        turns = [take_turn(self.recipe, self.lexicons, *utterance) for utterance in utterances]
        return run_turns(self.engine, turns)


class Assistant:
    """A model ready to talk. One assistant can hold many conversations, on many threads."""

    def __init__(self, responder: Responder) -> None:
        """Internal; use `Assistant.load`."""
        self._responder = responder

    @classmethod
    def load(
        cls,
        path: str | os.PathLike[str],
        *,
        tables: Mapping[str, str | os.PathLike[str]] | None = None,
        engine: str = "onnx",
    ) -> Self:
        """Open a model folder. `tables` gives a domain newer rows, from a file or a URL."""
        model = ModelFolder.read(path)
        return cls(Responder.load(model, engine, open_tables(model.schema, model.path, tables)))

    def conversation(self) -> Conversation:
        return Conversation(lambda context, text: self._responder.respond([(context, text)])[0])
