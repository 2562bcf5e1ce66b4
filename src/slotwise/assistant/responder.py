"""A recipe, an engine and tables, put together to answer utterances."""

from collections.abc import Sequence

from slotwise.assistant.turn import Message, Setup, TurnResult, run_turns, take_turn
from slotwise.core.errors import SlotwiseError, unknown
from slotwise.engines.decoding import Decoder
from slotwise.meaning import acts, encoder
from slotwise.meaning.answers import FixedAnswers
from slotwise.meaning.intents import IntentClassifier
from slotwise.meaning.topics import topics
from slotwise.recipes.base import Recipe
from slotwise.tables.lexicon import build_lexicons
from slotwise.tables.sources import Tables

PROTOCOLS = ("checked", "paper")


class Responder:
    """Keeps nothing between messages, so any number of conversations can share one."""

    def __init__(
        self,
        recipe: Recipe,
        engine: Decoder,
        tables: Tables,
        protocol: str = "checked",
        intent_threshold: float | None = None,
        intents: IntentClassifier | None = None,
    ) -> None:
        if protocol not in PROTOCOLS:
            raise SlotwiseError(unknown("protocol", protocol, PROTOCOLS))
        threshold = recipe.learnt.intent_threshold if intent_threshold is None else intent_threshold
        if not 0 <= threshold <= 1:
            raise SlotwiseError(f"the intent threshold is from 0 to 1, not {threshold}")
        self.recipe = recipe
        self.engine = engine
        self.tables = tables
        self.lexicons = build_lexicons(recipe.schema, tables, recipe.learnt.values)
        answers = FixedAnswers(recipe.schema.answers) if recipe.schema.answers else None
        is_checked = protocol == "checked"
        self.setup = Setup(recipe, self.lexicons, answers, is_checked, threshold, intents)

    def prepare(self) -> None:
        """Load what matches by meaning now, so that no download falls into a conversation."""
        encoder.load()
        topics()
        acts.fitted()
        if self.setup.answers:
            self.setup.answers.prepare()

    def respond(self, messages: Sequence[Message]) -> list[TurnResult]:
        turns = [take_turn(self.setup, one) for one in messages]
        return run_turns(self.engine, turns)
