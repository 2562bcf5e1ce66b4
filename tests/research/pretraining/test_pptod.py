import json
import logging

import pytest

import slotwise
from slotwise.research.pretraining.pretrain import METHODS
from slotwise.research.pretraining.shards import Shards
from tests.research.pretraining.corpora import QUICK, write_corpus

SHOP = "domains: {shop: {slots: {colour: {use: search}, size: {use: search}, price: }}}"
TALK = [
    {
        "user": "A red one?",
        "state": {"shop": {"colour": "red"}},
        "system": "The red one is £5.",
        "acts": [{"act": "inform", "domain": "shop", "slots": ["price"]}],
        "spans": [
            {"slot": "colour", "start": 4, "end": 7},
            {"slot": "price", "start": 15, "end": 17},
        ],
    },
    {"user": "Large.", "state": {"shop": {"colour": "red", "size": "large"}}},
]


@pytest.fixture
def corpora(tmp_path):
    weather = [[{"user": text, "intent": "get_weather"}] for text in ("Rain?", "Is it sunny?")]
    return [
        write_corpus(tmp_path / "shop", SHOP, train=[TALK], test=[[{"user": "A secret"}]]),
        write_corpus(tmp_path / "intents", "intents: [get_weather]", train=weather),
        write_corpus(tmp_path / "chat", "format: 1", train=[[{"user": "Hi", "system": "Hello"}]]),
    ]


def prepared(sources, folder, **options):
    lines = []
    options |= {"examples": folder, "prepare_only": True, "workers": 1, "echo": lines.append}
    slotwise.pretrain("pptod", sources, **options)
    examples = [METHODS["pptod"].example(one, None) for one in Shards(folder).open()[0]]
    return [(one.source, *(f"{t.prefix} {t.text}" for t in one.targets)) for one in examples], lines


def test_each_corpus_gives_the_tasks_that_it_has_labels_for(corpora, tmp_path):
    examples, lines = prepared(corpora, tmp_path / "examples", recipe="pptod")
    assert [target for _, target in examples] == [
        "<sos_b> [shop] colour red",
        "<sos_a> [shop] [inform] price",
        "<sos_r> the red one is £5 .",
        "<sos_b> [shop] colour red size large",
        "<sos_d> [get_weather]",
        "<sos_d> [get_weather]",
        "<sos_r> hello",
    ]
    assert examples[3][0] == (
        "translate dialogue to belief state: <sos_context> <sos_u> a red one ? <eos_u> "
        "<sos_r> the red one is £5 . <eos_r> <sos_u> large . <eos_u> <eos_context>"
    )
    assert not any("<sos_db>" in source or "secret" in source for source, _ in examples)
    assert [line.split() for line in lines[:4]] == [
        ["Corpus", "NLU", "DST", "POL", "NLG", "Utterances", "Domains", "Examples", "Excluded"],
        ["shop", "-", "yes", "yes", "yes", "3", "1", "4", "-"],
        ["intents", "yes", "-", "-", "-", "2", "-", "2", "-"],
        ["chat", "-", "-", "-", "yes", "2", "-", "1", "-"],
    ]


def test_the_compact_layout_has_changes_and_templates(corpora, tmp_path):
    examples, _ = prepared(corpora[0], tmp_path / "examples")
    assert examples == [
        (
            "general | system:  | user: a red one?",
            "state: shop; colour = red",
            "act: inform: price",
            "reply: The [=colour] one is [price].",
        ),
        (
            "shop; colour = red | system: the red one is £5. | user: large.",
            "state: shop; size = large",
        ),
    ]


def test_the_layout_that_reads_the_schema_has_commands(corpora, tmp_path):
    examples, _ = prepared(corpora, tmp_path / "examples", recipe="compact")
    assert all(source.startswith("table: shop; colour; size") for source, *_ in examples[:2])
    assert [one[1] for one in examples[:3]] == [
        "state: colour = red",
        "state: size = large",
        "intent: get weather",
    ]


def test_tasks_and_another_projects_dialogues_can_be_left_out(corpora, tmp_path):
    benchmark = write_corpus(tmp_path / "benchmark", "format: 1", test=[[{"user": "is it SUNNY"}]])
    examples, lines = prepared(corpora, tmp_path / "examples", tasks="intent", exclude=benchmark)
    assert examples == [("general | system:  | user: rain?", "intent: get weather")]
    assert lines[2].split()[-2:] == ["1", "1"]


@pytest.fixture(scope="module")
def base(toy_project, tiny_bases, tmp_path_factory):
    out = tmp_path_factory.mktemp("pretrained") / "base"
    options = {"base": tiny_bases["t5"], "steps": 120, "settings": QUICK, "workers": 1}
    return out, slotwise.pretrain("pptod", toy_project.path, out, **options)


def test_a_base_learns_and_what_it_learnt_carries_over(base, toy_project, tiny_bases, tmp_path):
    before, after = (scores["loss"] for scores in base[1]["held_out_scores"])
    assert after < before / 5
    accuracy = []
    for start in (base[0], tiny_bases["t5"]):
        settings = QUICK | {"evaluations": 0, "simulated": 0, "learning_rate": 1e-3}
        options = {"base": start, "steps": 5, "tasks": "state", "overwrite": True}
        model = slotwise.train(toy_project, tmp_path / "model", settings=settings, **options)
        accuracy.append(slotwise.evaluate(model, toy_project, protocol="paper")["jga"])
    assert accuracy[0] > accuracy[1] + 30
    with pytest.raises(slotwise.SlotwiseError, match=r"pre-trained base.*--recipe compact-fixed"):
        slotwise.Assistant.load(base[0])


def test_test_dialogues_that_a_base_saw_are_named(base, toy_project, tmp_path, caplog, monkeypatch):
    monkeypatch.setattr(logging.getLogger("slotwise"), "propagate", True)
    copy = [
        {"user": f" {turn.user.upper()} !", "intent": "a"}
        for turn in toy_project.dialogues("train")[0].turns
    ]
    own, new = ([{"user": text, "intent": "a"}] for text in ("my own", "never seen"))
    project = write_corpus(tmp_path / "other", "intents: [a]", train=[own], test=[copy, new, own])
    model = slotwise.train(project, tmp_path / "model", base=base[0], steps=1, settings=QUICK)

    card = json.loads((model / "card.json").read_text())
    stages = [(one["name"], one["stage"], one["dialogues"]) for one in card["trained_on"]]
    assert stages == [("project", "pptod", 60), ("other", "train", 1)]
    result = slotwise.evaluate(model, project)
    assert result["seen_in_training"] == ["test-0", "test-2"]
    assert "|seen:2|" in result["signature"]
    assert (
        "2 of the 3 test dialogues were seen in training (1 in project, 1 in other)" in caplog.text
    )

    clean = write_corpus(tmp_path / "clean", "intents: [a]", test=[new])
    assert "seen_in_training" not in slotwise.evaluate(model, clean)


@pytest.mark.parametrize(
    ("method", "options", "message"),
    [
        ("ptod", {}, "Did you mean 'pptod'"),
        ("pptod", {"recipe": "opal"}, "Available: compact-fixed, compact, pptod"),
        ("pptod", {"settings": {"shots": 3}}, "unknown key 'shots'"),
        ("pptod", {"triples": "a.tsv"}, "for opal-text only"),
        ("pptod", {"part": "3/2"}, "write it as I/N"),
        ("opal-dialogue", {"tasks": "state"}, "Available: triples, next-text"),
        ("opal-dialogue", {"preset": "pptod"}, "Available: opal"),
    ],
)
def test_mistakes_are_refused_before_any_work(toy_project, tmp_path, method, options, message):
    with pytest.raises(slotwise.SlotwiseError, match=message):
        slotwise.pretrain(method, toy_project.path, tmp_path / "base", **options)
    assert not any(tmp_path.iterdir())
