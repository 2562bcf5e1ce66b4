"""Every recipe from training to a conversation, on tiny models."""

import json
import shutil

import pytest
import torch
import transformers

import slotwise
from slotwise.engines.vocabulary import Vocabulary
from slotwise.model_folder.folder import ModelFolder
from slotwise.research.recipes.pptod import Pptod
from slotwise.training import collation
from tests import toy

PAPERS = {
    "pptod": ("t5", {"tasks": "state,response", "steps": 420}),
    "pptod-cascaded": ("bart", {"tasks": "state,act,response", "steps": 420}),
    "opal": ("bart", {"steps": 300}),
}


@pytest.fixture(scope="module", params=PAPERS)
def model(request, train_once):
    kind, settings = PAPERS[request.param]
    settings = toy.QUICK | {"evaluations": 0, "dropout": 0} | settings
    return train_once(request.param, kind, recipe=request.param, settings=settings)


@pytest.mark.parametrize("engine", ["onnx", "torch"])
def test_it_learns_with_no_rule_to_help(model, toy_project, engine):
    result = slotwise.evaluate(model, toy_project, engine=engine, protocol="paper")
    assert "protocol:paper|oracle:none" in result["signature"]
    assert result["jga"] >= 75 and result["bleu"] >= 60
    assert result["fallback"] == 0


def test_it_chats(model):
    conversation = slotwise.Assistant.load(model).conversation()
    texts = ["i want thai food", "in the north please", "what is the phone number?"]
    _, offer, answer = map(conversation.send, texts)
    assert offer.state == {"restaurant": {"food": "thai", "area": "north"}}
    assert "Lime Leaf" in offer.text
    assert (answer.text, answer.fallback) == ("The phone number is 01000 111111.", False)


@pytest.mark.parametrize("protocol", ["checked", "paper"])
def test_no_label_reaches_a_prediction(model, toy_project, tmp_path, protocol):
    whole, blanked = toy.with_and_without_labels(model, toy_project, tmp_path, protocol=protocol)
    assert blanked == whole


def test_the_oracle_is_read_and_signed(toy_model, toy_project, tmp_path):
    project = shutil.copytree(toy_project.path, tmp_path / "project")
    turn = {"user": "i want thai food", "domain": "hotel"}
    (project / "dialogues/test.jsonl").write_text(json.dumps({"id": "a", "turns": [turn]}))
    for protocol in ("checked", "paper"):
        for oracle, domain in (("none", "restaurant"), ("domain", "hotel")):
            file = tmp_path / "said.json"
            options = {"protocol": protocol, "oracle": oracle, "predictions": file}
            result = slotwise.evaluate(toy_model, project, **options)
            assert f"protocol:{protocol}|oracle:{oracle}" in result["signature"]
            assert json.loads(file.read_text())["a"][0]["active_domains"] == [domain]


@pytest.fixture
def train(toy_project, tiny_bases, tmp_path):
    def run(name="model", base=tiny_bases["t5"], **settings):
        chosen = {"threads": 1, "precision": "fp32", "simulated": 0, "evaluations": 0} | settings
        return ModelFolder.read(
            slotwise.train(toy_project, tmp_path / name, base=base, settings=chosen)
        )

    return run


def embeddings(path):
    return transformers.AutoModelForSeq2SeqLM.from_pretrained(path).shared.weight


def test_a_base_that_has_the_released_tokens_keeps_them(train, tiny_bases, tmp_path):
    """As PPTOD's code makes one: the tokens added in another order, the embeddings resized."""
    markers = sorted(Pptod.framing.markers)
    tokenizer = transformers.AutoTokenizer.from_pretrained(tiny_bases["t5"])
    base = transformers.AutoModelForSeq2SeqLM.from_pretrained(tiny_bases["t5"])
    tokenizer.add_tokens(markers)
    base.resize_token_embeddings(len(tokenizer), mean_resizing=False)
    for part in (tokenizer, base):
        part.save_pretrained(tmp_path / "official")

    model = train(base=tmp_path / "official", recipe="pptod", steps=1)
    vocabulary = Vocabulary.load(model.path / "tokenizer.json", model.tokens)
    assert vocabulary.encode(" ".join(markers)) == tokenizer.convert_tokens_to_ids(markers)
    assert torch.equal(embeddings(model.path), base.shared.weight)
    assert vocabulary.opening("<sos_b>") == tokenizer.convert_tokens_to_ids(["<sos_b>"])

    source = vocabulary.source(f"hotel <sos_context> {'thai ' * 2000} north <eos_context> food")
    assert vocabulary.decode(source[:3]).split() == ["hotel<sos_context>", "thai"]
    assert vocabulary.decode(source[-3:]).split() == ["north<eos_context>", "food"]
    assert len(source) == 900 + 4


def test_a_preset_scores_every_epoch_and_gives_way_to_settings(train):
    options = {"epochs": 2, "fraction": 0.2, "batch_size": 16, "dev_dialogues": 1}
    card = train(preset="pptod-state", **options).card
    assert (card.recipe, card.settings["optimizer"]) == ("pptod", "adafactor")
    assert (card.settings["learning_rate"], card.settings["batch_size"]) == (1e-3, 16)
    assert [scores["epoch"] for scores in card.dev_scores] == [1, 2]
    assert "jga" in card.dev_scores[0] and "bleu" not in card.dev_scores[0]


def test_a_step_in_parts_is_the_same_step(train, monkeypatch):
    options = {"steps": 2, "dropout": 0, "train_embeddings": True, "optimizer": "adafactor"}
    whole = train("whole", **options)
    monkeypatch.setattr(collation, "_MOST_SOURCE_CELLS", 60)
    parts = train("parts", **options)
    assert torch.allclose(embeddings(whole.path), embeddings(parts.path), atol=1e-5)


def test_intents_are_ranked_and_may_be_out_of_scope(toy_model, toy_project):
    opening = "i want thai food"
    reply = slotwise.Assistant.load(toy_model).conversation().send(opening)
    names, confidences = zip(*(one.values() for one in reply.intent_ranking), strict=True)
    assert (reply.intent, names[0], set(names)) == ("find", "find", {"leave", "find", "ask_fact"})
    assert list(confidences) == sorted(confidences, reverse=True)
    assert confidences[0] > 0.8 and sum(confidences) <= 1.001
    assert reply.to_dict()["intent_ranking"] == reply.intent_ranking

    strict = slotwise.Assistant.load(toy_model, intent_threshold=1).conversation().send(opening)
    assert (strict.intent, strict.intent_ranking) == ("out_of_scope", reply.intent_ranking)
    result = slotwise.evaluate(toy_model, toy_project, intent_threshold=1)
    assert result["intent_accuracy"] == 0 and "threshold:1|" in result["signature"]


def test_shots_are_drawn_for_each_intent(tiny_bases, tmp_path):
    project = tmp_path / "project"
    (project / "dialogues").mkdir(parents=True)
    (project / "assistant.yaml").write_text("intents: [a, b]")
    turns = [{"user": f"hotel {n}", "intent": "ab"[n > 1]} for n in range(12)]
    lines = (json.dumps({"id": str(n), "turns": [turn]}) for n, turn in enumerate(turns))
    (project / "dialogues/train.jsonl").write_text("\n".join(lines))
    options = {"base": tiny_bases["t5"], "steps": 1, "shots": 3, "tasks": ["intent"]}
    model = ModelFolder.read(slotwise.train(project, tmp_path / "m", recipe="pptod", **options))
    assert (model.card.data["dialogues"], model.learnt.tasks) == (2 + 3, ("intent",))
    assert slotwise.Assistant.load(model.path).conversation().send("hi").intent in ("a", "b")


def test_the_recipe_in_the_docs_trains_and_talks(train, tmp_path, monkeypatch):
    manual = (toy.ROOT / "docs/recipes.md").read_text(encoding="utf-8")
    code = next(one for one in manual.split("```python\n")[1:] if "(Recipe)" in one)
    (tmp_path / "my_recipe.py").write_text(code.split("```")[0])
    monkeypatch.syspath_prepend(tmp_path)
    model = train(recipe="my_recipe:LastTurn", **toy.QUICK | {"evaluations": 0, "steps": 80})
    assert model.learnt.tasks == ("intent",)
    assert slotwise.Assistant.load(model.path).conversation().send("thanks").intent == "leave"


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"recipe": "no_such_module:Mine"}, "No module named 'no_such_module'"),
        ({"recipe": "json:loads"}, "no subclass"),
        ({"recipe": "slotwise.recipes:Recipe"}, "lacks examples, predict"),
        ({"recipe": "opal", "tasks": "act"}, "has the tasks intent, state, response"),
        ({"preset": "pptodd"}, "Did you mean 'pptod'"),
        ({"db_token": False}, "compact has no DB token"),
        ({"shots": 2, "fraction": 0.5}, "not both"),
    ],
)
def test_mistakes_are_refused(train, settings, message):
    with pytest.raises(slotwise.SlotwiseError, match=message):
        train(**settings)
