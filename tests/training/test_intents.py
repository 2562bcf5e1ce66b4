"""The sentence encoder as the classifier of intents."""

import json
import shutil

import numpy as np
import pytest
import torch
import transformers

import slotwise
from slotwise.core.dialogue import Dialogue, Turn
from slotwise.engines.onnx_graphs import write_sentence_encoder
from slotwise.engines.pytorch.backbone import describe_bert
from slotwise.meaning.encoder import SentenceEncoder
from slotwise.training.intents import intents_to_match
from slotwise.training.settings import choose_settings
from tests import toy

EXAMPLES = {
    "lost_card": ["my card is gone", "I cannot find my card", "somebody stole my wallet"],
    "checkBalance": ["how much money do I have", "what is left in my account", "show my funds"],
    "opening_hours": ["when do you open", "are you open on Sunday", "what time do you close"],
}


@pytest.fixture(scope="module")
def bank(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bank")
    lines = [f"{text},{intent}" for intent, texts in EXAMPLES.items() for text in texts]
    dialogues = (
        {"id": str(at), "turns": [dict(zip(("user", "intent"), line.split(","), strict=True))]}
        for at, line in enumerate(lines)
    )
    (folder / "dialogues").mkdir()
    (folder / "dialogues" / "train.jsonl").write_text("\n".join(map(json.dumps, dialogues)))
    (folder / "assistant.yaml").write_text("domains: {}\n")
    return folder


@pytest.fixture(scope="module")
def classifier(bank):
    return slotwise.train(bank, bank.parent / "classifier", settings={"threads": 1})


def test_a_model_of_intents_alone_tells_them_with_no_decoder(classifier):
    assert not (classifier / "engine").exists()
    talk = slotwise.Assistant.load(classifier, intent_threshold=0.3).conversation()
    said = ["I have mislaid my debit card", "what's my balance?", "a recipe for leek soup"]
    assert [talk.send(one).intent for one in said] == ["lost_card", "checkBalance", "out_of_scope"]


def test_damaged_examples_are_refused(classifier, tmp_path):
    copy = shutil.copytree(classifier, tmp_path / "copy")
    with (copy / "intents" / "examples.safetensors").open("r+b") as file:
        file.seek(-4, 2)
        file.write(b"oops")
    with pytest.raises(slotwise.SlotwiseError, match="missing or damaged"):
        slotwise.Assistant.load(copy)


def test_the_encoder_tells_intents_beside_a_decoder(toy_project, toy_model, tmp_path):
    settings = toy.QUICK | {"classifier": "encoder", "evaluations": 0, "fraction": 0.1}
    model = slotwise.train(toy_project, tmp_path / "m", base=toy_model, steps=1, settings=settings)
    learnt = json.loads((model / "learnt.json").read_bytes())
    assert learnt["matched_intents"] == ["ask_fact", "find", "leave"]
    reply = slotwise.Assistant.load(model).conversation().send("i want thai food")
    assert (reply.intent, reply.state) == ("find", {"restaurant": {"food": "thai"}})


@pytest.mark.parametrize(
    ("given", "labels", "is_matched"),
    [
        ({}, "a b a", True),
        ({"recipe": "compact-fixed"}, "a b a", True),
        ({}, "a a a", False),
        ({"classifier": "encoder"}, "a a a", True),
        ({"classifier": "generated"}, "a b a", False),
        ({"recipe": "pptod"}, "a b a", False),
        ({"base": "google-t5/t5-small"}, "a b a", False),
        ({"tasks": "state"}, "a b a", False),
    ],
)
def test_what_learns_the_intents(given, labels, is_matched):
    dialogue = Dialogue(id="d", turns=tuple(Turn(user="hi", intent=one) for one in labels.split()))
    assert bool(intents_to_match([dialogue], choose_settings(given))) == is_matched


def test_the_written_encoder_agrees_with_hugging_faces(classifier, tmp_path):
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_attention_heads": 2}
    config = transformers.BertConfig(num_hidden_layers=2, initializer_range=0.2, **sizes)
    model = transformers.BertModel(config).eval()
    write_sentence_encoder(describe_bert(model), tmp_path / "encoder.onnx")
    encoder = SentenceEncoder(classifier / "intents" / "tokenizer.json", tmp_path / "encoder.onnx")
    tokens = torch.tensor([encoder.tokenizer.encode("where is my card?").ids])
    wanted = model(tokens).last_hidden_state[0].mean(0).detach().numpy()
    assert encoder.embed("where is my card?") @ wanted / np.linalg.norm(wanted) > 0.999
