"""Each model and engine that is timed, in a process of its own so that its memory is its own."""

import multiprocessing
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from benchmarks.speed.peers import CTranslate2, Generate
from slotwise.assistant.responder import Responder
from slotwise.assistant.turn import Message, TurnResult
from slotwise.dialogue.context import Context
from slotwise.engines.decoding import Decoder
from slotwise.engines.loading import load_engine
from slotwise.engines.vocabulary import Vocabulary
from slotwise.evaluation.corpus_run import corpus_actor
from slotwise.model_folder.folder import TOKENIZER_FILE, ModelFolder
from slotwise.recipes.registry import recipe_class
from slotwise.tables.sources import open_tables

Turn = tuple[Context, str]


class Contender(NamedTuple):
    model: str
    """`compact`, or one of `models.TABLE_6`."""
    engine: str
    protocol: str = "checked"


OURS = Contender("compact", "slotwise")
PAPERS = Contender("pptod", "generate", "paper")
CTRANSLATE2 = Contender("compact", "ctranslate2")
FLOOR = Contender("compact", "floor")
UNDRAFTED = Contender("compact", "slotwise without drafts")
PPTOD = Contender("pptod", "slotwise", "paper")
TABLE_6 = [PPTOD._replace(model=one) for one in ("pptod-no-db", "cascaded", "cascaded-no-db")]
CONTENDERS = [OURS, UNDRAFTED, FLOOR, CTRANSLATE2, PAPERS, PPTOD, *TABLE_6]


class Timed(NamedTuple):
    seconds: float
    said: list[str]
    """Each turn's state and reply."""


class Player:
    def __init__(self, contender: Contender, path: Path) -> None:
        model = ModelFolder.read(path)
        tables = open_tables(model.schema, path)
        recipe = recipe_class(model.card.recipe)(model.schema, model.learnt)
        self._engine = _engine(contender.engine, model)
        self._responder = Responder(recipe, self._engine, tables, contender.protocol)
        self._actor = corpus_actor(self._responder)

    def respond(self, turns: Sequence[Turn]) -> list[TurnResult]:
        keyed = [Message(*turn, str(time.monotonic_ns()), self._actor) for turn in turns]
        return self._responder.respond(keyed)

    def clock(self) -> float:
        return self._engine.seconds if self._engine.name == FLOOR.engine else time.perf_counter()


def vocabulary_of(model: ModelFolder) -> Vocabulary:
    return Vocabulary.load(model.path / TOKENIZER_FILE, model.tokens)


def _engine(name: str, model: ModelFolder) -> Decoder:
    if peer := {"generate": Generate, "ctranslate2": CTranslate2}.get(name):
        return peer(model.path, vocabulary_of(model))
    engine = load_engine("onnx", model)
    if name == FLOOR.engine:
        from benchmarks.speed.floor import Floor

        return Floor(model.path, engine)
    if name == UNDRAFTED.engine:
        engine.drafts = None
    return engine


class Process:
    def __init__(self, contender: Contender, path: Path) -> None:
        spawning = multiprocessing.get_context("spawn")
        self._pool = ProcessPoolExecutor(1, spawning, _load, (contender, path))

    def time(self, batches: Sequence[Sequence[Turn]]) -> list[Timed]:
        return self._pool.submit(_time, batches).result()

    def peak_megabytes(self) -> float:
        return self._pool.submit(_peak_megabytes).result()

    def close(self) -> None:
        self._pool.shutdown()


_player: Player


def _load(contender: Contender, path: Path) -> None:
    global _player
    _player = Player(contender, path)


def _time(batches: Sequence[Sequence[Turn]]) -> list[Timed]:
    timed = []
    for turns in batches:
        started = _player.clock()
        results = _player.respond(turns)
        seconds = _player.clock() - started
        timed.append(Timed(seconds, [f"{one.reply.state} {one.reply.template}" for one in results]))
    return timed


def _peak_megabytes() -> float:
    # Not getrusage, whose peak a process inherits from its parent.
    status = Path("/proc/self/status").read_text(encoding="ascii")
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
