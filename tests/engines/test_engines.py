"""Hugging Face's forward pass is the reference for ours, and ours for ONNX Runtime's."""

from random import Random

import numpy as np
import pytest
import regex
import torch

from slotwise.engines.decoding import Decode, Memory, Output
from slotwise.engines.drafts import Drafts
from slotwise.engines.onnx_graphs import write_engine
from slotwise.engines.onnx_runtime import OnnxEngine
from slotwise.engines.pytorch.backbone import describe, load_model
from slotwise.engines.pytorch.engine import TorchEngine
from slotwise.engines.pytorch.network import Network, dropped
from slotwise.engines.vocabulary import Vocabulary
from slotwise.model_folder.card import TokenLayout

SOURCES = ["i want thai food", "what is the phone number? " * 30, "thanks"]


@pytest.fixture(scope="module", params=["t5", "flan", "bart"])
def setup(request, tiny_bases, tmp_path_factory):
    base = tiny_bases[request.param]
    model = load_model(base).eval()
    start = (model.config.decoder_start_token_id,)
    layout = TokenLayout(source_start=(), decoder_start=start, end=1, head=(1, *range(4, 110)))
    vocabulary = Vocabulary.load(base / "tokenizer.json", layout)
    engines = {"torch": TorchEngine(describe(model), vocabulary)}
    for precision in ("fp32", "int8"):
        folder = tmp_path_factory.mktemp(precision)
        write_engine(describe(model), layout.head, Drafts({}), folder, precision)
        engines[precision] = OnnxEngine(folder, vocabulary)
    return model, vocabulary, engines


@pytest.mark.parametrize(("name", "error"), [("torch", 1e-4), ("fp32", 1e-4), ("int8", 0.1)])
def test_cached_batched_logits_equal_hugging_faces(setup, name, error):
    model, vocabulary, engines = setup
    sources = [vocabulary.source(text) for text in SOURCES]
    encoded = zip(sources, engines[name].encode(sources), strict=True)
    cursor = engines[name].start([Memory(one, vocabulary.copyable(s)) for s, one in encoded])
    tokens = np.random.default_rng(0).integers(4, 100, (3, 6))
    cursor.step(tokens[:, :3])
    cursor.step(tokens[:, [3, 0, 0]])
    cursor.rewind(4)
    cursor.keep([2, 1])
    for row, logits in zip([2, 1], cursor.step(tokens[[2, 1], 4:], scored=2), strict=True):
        columns = [*vocabulary.layout.head, *vocabulary.copyable(sources[row])]
        with torch.no_grad():
            output = model(
                torch.tensor([sources[row]]), decoder_input_ids=torch.tensor(tokens[[row]])
            )
        expected = output.logits[0, -2:][:, columns].numpy()
        assert np.abs(logits[:, : len(columns)] - expected).max() < error * expected.std()


def test_only_a_t5_with_tied_embeddings_scales_its_logits(tiny_bases):
    tied, untied = (describe(load_model(tiny_bases[kind])) for kind in ("t5", "flan"))
    assert tied.output_scale < untied.output_scale == 1


def test_int8_logits_do_not_depend_on_what_shares_their_pass(setup):
    _, vocabulary, engines = setup
    engine, head = engines["int8"], len(vocabulary.layout.head)
    sources = [vocabulary.source(text) for text in SOURCES]
    tokens = np.random.default_rng(0).integers(4, 100, (3, 12))
    together = engine.start([Memory(one, []) for one in engine.encode(sources)])
    at_once = together.step(tokens, scored=12)
    for row, source in enumerate(sources):
        # Twice, since the last product, after which nothing is rounded, differs for a lone row.
        alone = engine.start([Memory(engine.encode([source])[0], [])] * 2)
        for at in range(12):
            logits = alone.step(tokens[[row, row], at : at + 1])
            assert np.array_equal(logits[0, 0, :head], at_once[row, at, :head])


@pytest.mark.parametrize("name", ["torch", "fp32", "int8"])
@pytest.mark.parametrize("share_wrong", [0, 0.3, 1])
def test_drafts_save_passes_and_change_no_word(setup, monkeypatch, name, share_wrong):
    _, vocabulary, engines = setup
    engine, random = engines[name], Random(0)
    requests = [
        Decode(source, prefix, grammar, max_tokens=most, alternative=random.randrange(2))
        for source in SOURCES
        for prefix, grammar, most in [
            ("", "what is the (phone|area) number", 30),
            ("state:", r"\S.{40,}", 13),
            ("reply one new:", "i want (thai|north) food", 30),
        ]
    ]
    passes, start = [], engine.start

    def counting(memories):
        cursor = start(memories)
        step = cursor.step
        cursor.step = lambda *given: passes.append(1) or step(*given)
        return cursor

    monkeypatch.setattr(engine, "start", counting)
    monkeypatch.setattr(engine, "drafts", None)
    expected = [engine.decode([one], {})[0] for one in requests]
    undrafted = len(passes)
    lines = [
        [*vocabulary.opening(request.prefix), *vocabulary.encode(output.text)]
        for request, output in zip(requests, expected, strict=True)
    ]
    engine.drafts = Drafts.learn(
        [[t + 1 if random.random() < share_wrong else t for t in line] for line in lines] * 3
    )
    passes.clear()
    assert [engine.decode([one], {})[0] for one in requests] == expected
    assert share_wrong or len(passes) < undrafted * 0.9
    for size in (2, 3, 5):
        some = random.sample(range(len(requests)), size)
        assert engine.decode([requests[at] for at in some], {}) == [expected[at] for at in some]


def test_outputs_packed_in_one_row_do_not_see_each_other(setup):
    model, vocabulary, _ = setup
    source = torch.tensor([vocabulary.source(SOURCES[1])])
    first, second, real = [0, 7, 8], [0, 9, 10, 11], torch.ones_like(source, dtype=torch.bool)
    network = Network(describe(model))
    with torch.no_grad():
        hidden = network.decode(
            torch.tensor([[*first, *second, 0]]),
            torch.tensor([[0, 1, 2, 0, 1, 2, 3, 0]]),
            torch.tensor([[1, 1, 1, 2, 2, 2, 2, 0]]),
            network.encode(source, real),
            real,
        )
        alone = [
            model(source, decoder_input_ids=torch.tensor([t])).logits[0] for t in (first, second)
        ]
        assert torch.allclose(hidden @ model.lm_head.weight.T, torch.cat(alone), atol=1e-3)


def test_both_engines_say_the_same_alone_and_in_a_batch(setup):
    prefixes = ("", "state:", "reply one new:")
    requests = [Decode(s, p, r"\S.{20,}", max_tokens=8) for s in SOURCES for p in prefixes]
    engines = setup[2]
    reference = engines["torch"].decode(requests, {})
    assert engines["fp32"].decode(requests, {}) == reference
    assert [engines["fp32"].decode([one], {})[0] for one in requests] == reference


@pytest.mark.parametrize(
    "grammar", ["thai|north", r"(ask phone|ask area)(; drop food)?", r"\[name\] ok\."]
)
def test_even_an_untrained_model_keeps_to_the_grammar(setup, grammar):
    outputs = setup[2]["int8"].decode([Decode(source, "", grammar) for source in SOURCES], {})
    assert all(output.is_whole and regex.fullmatch(grammar, output.text) for output in outputs)


def test_alternatives_open_differently(setup):
    requests = [Decode("thanks", "", "[a-z]{9,}", max_tokens=1, alternative=n) for n in range(4)]
    outputs = setup[2]["fp32"].decode(requests, {})
    assert len({output.text for output in outputs}) >= 3
    assert not any(output.is_whole for output in outputs)


def test_an_end_penalty_decides_where_the_grammar_leaves_it_open(setup):
    requests = [Decode("thanks", "", "thai( food)?", end_penalty=one) for one in (-1e4, 1e4)]
    assert [one.text for one in setup[2]["int8"].decode(requests, {})] == ["thai", "thai food"]


def test_a_batch_dealt_out_to_the_cores_says_what_each_request_says_alone(setup):
    engine = setup[2]["int8"]
    sources = [f"{source} {more}" for source in SOURCES for more in ("thai", "north", "phone")]
    requests = [Decode(one, prefix, max_tokens=6) for prefix in ("", "state:") for one in sources]
    alone = [engine.decode([one], {})[0] for one in requests]
    assert len(set(alone)) > 1
    assert engine.decode(requests, {}) == alone


def test_a_stop_token_ends_the_output(setup):
    (output,) = setup[2]["fp32"].decode([Decode("thanks", "", "thai", stop="thanks")], {})
    assert output == Output("thai", True)


@pytest.mark.parametrize("name", ["torch", "fp32"])
def test_choices_are_ranked_by_hugging_faces_probabilities(setup, name):
    model, vocabulary, engines = setup
    choices = ("1", "1 2", "1 2 3", "7")
    outputs = engines[name].decode([Decode(one, choices=choices) for one in SOURCES], {})
    for text, output in zip(SOURCES, outputs, strict=True):
        source = vocabulary.source(text)
        columns = [*vocabulary.layout.head, *vocabulary.copyable(source)]
        expected = {}
        for choice in choices:
            tokens = [*vocabulary.opening(choice), vocabulary.layout.end]
            with torch.no_grad():
                logits = model(
                    torch.tensor([source]), decoder_input_ids=torch.tensor([tokens[:-1]])
                )
            chances = logits.logits[0][:, columns].double().softmax(1)
            picked = [chances[at, columns.index(token)] for at, token in enumerate(tokens[1:])]
            expected[choice] = float(np.prod(picked))
        assert dict(output.ranking) == pytest.approx(expected, rel=1e-2, abs=0)
        assert [one for one, _ in output.ranking] == sorted(expected, key=expected.get)[::-1]
        assert output.text == output.ranking[0][0]


@pytest.mark.parametrize("share", [0.1, 0.5])
def test_dropout_drops_its_share_of_cells_independently_and_keeps_the_mean(share):
    torch.manual_seed(0)
    cells = dropped(torch.ones(333, 999), share).flatten()
    gone = cells == 0
    assert gone.float().mean() == pytest.approx(share, abs=0.005)
    assert (gone[1:] & gone[:-1]).float().mean() == pytest.approx(share**2, abs=0.005)
    assert cells.mean() == pytest.approx(1, abs=0.01)
