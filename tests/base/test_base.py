"""A base's files, and the engines that are built from them."""

import shutil
import socket
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from tokenizers import Tokenizer

import slotwise
from slotwise.base import engine as building
from slotwise.base.change import Change, Factors
from slotwise.base.engine import base_engine, cached_engine
from slotwise.base.folder import SHIPPED, BaseFolder
from slotwise.core.notation import Notation
from slotwise.engines.decoding import Memory
from slotwise.engines.vocabulary import Vocabulary
from slotwise.training.base_model import load_checkpoint
from tests import toy

MEBIBYTE = 2**20


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache/slotwise/engines"


def test_a_change_survives_rounding_whatever_the_sizes_of_its_factors(tmp_path):
    random, sizes = np.random.default_rng(0), np.logspace(-3, 3, 8)
    up, down = random.normal(size=(40, 8)) * sizes, random.normal(size=(8, 30)) / sizes[:, None]
    norm, weight = np.arange(4, dtype=np.float32) / 7, np.ones((40, 30), np.float32)
    Change({"encoder.q": Factors(up, down)}, {"decoder.norm": norm}).write(tmp_path)
    change = Change.read(tmp_path)
    error = change.applied("encoder.q", weight) - weight - up @ down
    assert np.linalg.norm(error) < 0.02 * np.linalg.norm(up @ down)
    assert np.array_equal(change.applied("decoder.norm", norm * 0), norm)
    assert change.applied("shared", weight) is weight


def logits(engine):
    source = engine.vocabulary.source("i want thai food in the north " * 20)
    memory = Memory(engine.encode([source])[0], engine.vocabulary.copyable(source))
    return engine.start([memory]).step(np.array([[0, 7, 8, 9]]), scored=4)


def test_the_engine_built_with_numpy_agrees_with_torch(tiny_base, tiny_bases, cache, tmp_path):
    base = BaseFolder.read(tiny_base)
    other = BaseFolder.read(toy.write_changed_base(tmp_path / "other", tiny_bases["t5"], seed=1))
    expected = logits(base_engine("torch", base))
    errors = [abs(logits(base_engine("onnx", one)) - expected).max() for one in (base, other)]
    assert errors[0] < 0.1 * expected.std() < errors[1] / 3


def test_an_engine_is_built_once_and_never_left_half_written(tiny_base, cache, monkeypatch):
    base, builds, build = BaseFolder.read(tiny_base), [], building._build
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(building.shutil, "copyfile", lambda *_: 1 / 0)
        cached_engine(base)
    assert not [path for path in cache.iterdir() if path.is_dir()]
    monkeypatch.setattr(building, "_build", lambda *given: builds.append(build(*given)))
    with ThreadPoolExecutor(3) as pool:
        assert len(set(pool.map(cached_engine, [base] * 3))) == len(builds) == 1


def test_damage_is_named(tiny_base, tiny_bases, cache, tmp_path):
    damaged = shutil.copytree(tiny_base, tmp_path / "damaged")
    (damaged / "encoder.npz").write_bytes(b"half")
    origin = shutil.copytree(tiny_bases["t5"], tmp_path / "origin")
    moved_on = toy.write_changed_base(tmp_path / "moved on", origin, seed=1)
    (origin / "model.safetensors").write_bytes(b"newer")
    for folder, message in [(damaged, "is damaged"), (moved_on, "not the file that the base was")]:
        with pytest.raises(slotwise.SlotwiseError, match=message):
            cached_engine(BaseFolder.read(folder))
    (cached_engine(BaseFolder.read(tiny_base)) / "decoder.onnx").write_text("half")
    with pytest.raises(slotwise.SlotwiseError, match="Delete this folder"):
        base_engine("onnx", BaseFolder.read(tiny_base))


def test_the_shipped_base_is_whole_small_and_credited():
    base, sizes = BaseFolder.read(SHIPPED), [file.stat().st_size for file in SHIPPED.iterdir()]
    assert sum(sizes) <= 20_000_000 and max(sizes) < 16 * MEBIBYTE
    assert len(base.change().factors) == 6 * 6 + 6 * 10
    assert base.card.licence and all(credit.licence for credit in base.card.credits)


@pytest.mark.parametrize(
    ("source", "written"),
    [
        ("crimson/teal", "colour: either crimson | teal"),
        ("a cabin (lakeside)", "wish lakeside"),
        ("under £1,250.50 or 2kg", "price: under 1250.5; take 2; about kg"),
        ("fifteen hundred", "price: at most 1500"),
        ('"o\'brien-smith",tomorrow', "called o'brien-smith; later by tomorrow"),
    ],
)
def test_the_head_can_write_any_command_and_any_word_of_the_source(demo_project, source, written):
    base, notation = BaseFolder.read(), Notation(demo_project.schema)
    tokenizer = Tokenizer.from_file(str(cached_engine(base) / "tokenizer.json"))
    vocabulary = Vocabulary(tokenizer, base.tokens)
    names = [*notation.names, *(name for some in notation.names.values() for name in some.values())]
    tokens = vocabulary.source(f"colour; x; {'; '.join(names)} | user: {source}")
    needed = {token for text in (written, *notation.phrases()) for token in vocabulary.encode(text)}
    missing = needed - {*base.tokens.head, *vocabulary.copyable(tokens)}
    assert [tokenizer.id_to_token(token) for token in missing] == []


def test_once_cached_nothing_touches_the_network(demo_project, monkeypatch):
    slotwise.Assistant.load(demo_project.path)
    BaseFolder.read().origin_folder()
    asked = []
    monkeypatch.setattr(socket, "getaddrinfo", lambda *given, **_: asked.append(given) or 1 / 0)
    monkeypatch.setattr(socket.socket, "connect", lambda *given: asked.append(given) or 1 / 0)
    reply = slotwise.Assistant.load(demo_project.path).conversation().send("When are you open?")
    load_checkpoint("google-t5/t5-small")
    assert ("8 am" in reply.text, asked) == (True, [])
