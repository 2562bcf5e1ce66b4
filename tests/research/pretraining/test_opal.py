from random import Random

import pytest

import slotwise
from slotwise.model_folder.provenance import Provenance
from slotwise.research.pretraining.pretrain import METHODS
from slotwise.research.pretraining.settings import OpalSettings
from slotwise.research.pretraining.shards import Shards
from slotwise.research.recipes.opal_masking import masked_example, objects_recovered
from tests import toy
from tests.research.pretraining.corpora import QUICK, write_corpus

TRAVEL = """
domains:
  bus:
    slots:
      from_city: {type: category, use: search, values: [York, New York, Leeds]}
      to_city: {type: category, use: search, values: [York, New York, Leeds]}
      seats: {type: category, use: search, values: ["1", "2"]}
      fare_class: {type: category, use: search, values: [economy]}
  hotel:
    slots:
      city: {type: category, use: search, values: [Leeds]}
"""


def test_triples_come_from_both_speakers_and_not_from_the_state(tmp_path):
    wrong = {"domain": "bus", "state": {"bus": {"seats": "1"}}}
    turns = [
        {"user": "A bus to New York, on day 2", "system": "New York in economy?", **wrong},
        {"user": "Yes, from Leeds. I need 2 seats", "system": "Booked.", **wrong},
        {"user": "Thanks", **wrong},
    ]
    project = write_corpus(tmp_path / "travel", TRAVEL, train=[turns])
    options = {"examples": tmp_path / "examples", "prepare_only": True, "workers": 1}
    assert (
        slotwise.pretrain("opal-dialogue", project, **options)["corpora"]["travel"]["triples"] == 5
    )
    first, second = (
        METHODS["opal-dialogue"].example(record, OpalSettings())
        for record in Shards(tmp_path / "examples").open()[0]
    )
    assert first.source == (
        "bus to city: <mask> <sos_context> user: a bus to new york, on day 2 <eos_context>"
    )
    assert second.targets[0].text == (
        "bus to city: new york; bus fare class: economy; bus from city: leeds; bus seats: 2 "
        "<eos_b> <sos_r> booked."
    )


TRIPLES = [("Curie", "found", "radium")]


@pytest.mark.parametrize(
    ("triples", "next_text", "source", "output"),
    [
        (
            TRIPLES,
            "It <EOS_R> glows.",
            "curie found: <mask> <sos_context> a mask . <mask> <eos_context>",
            " curie found: radium <eos_b> <sos_r> it eos_r glows. <eos_r>",
        ),
        (
            TRIPLES,
            None,
            "curie found: <mask> <sos_context> a mask . <eos_context>",
            " curie found: radium <eos_b>",
        ),
        (
            None,
            "It glows.",
            "<sos_context> a mask . <mask> <eos_context>",
            "<eos_b> <sos_r> it glows. <eos_r>",
        ),
    ],
)
def test_either_objective_can_be_switched_off(triples, next_text, source, output):
    example = masked_example(triples, "A <mask>.", next_text, is_prose=True)
    ((prefix, text, _, stop),) = example.targets
    assert (example.source, f"{prefix} {text} {stop}") == (source, output)


@pytest.mark.parametrize(
    ("missed", "recovered"),
    [(None, [1, 1]), (" a", [1, 1]), ("30", [0, 1]), (";", [0, 1]), ("<eos_b>", [1, 0])],
)
def test_an_object_is_recovered_only_whole_and_ended(missed, recovered):
    pieces = [" a", ":", " 9", ":", "30", ";", " b", ":", " c", "<eos_b>", " d", ":", " e", ";"]
    assert list(objects_recovered((one, one != missed) for one in pieces)) == recovered


def test_both_phases_learn_and_lead_to_an_assistant(toy_project, tiny_bases, tmp_path):
    random, documents, rows = Random(0), [], set()
    for number in range(400):
        food, area = random.choice(toy.FOODS), random.choice(toy.AREAS)
        text = " ".join([f"The hotel offers {food} in the {area}.", *["The food is good."] * 3])
        documents.append(f'{{"id": "{number}", "text": "{text}"}}')
        rows.add(f"The hotel offers {food} in the {area}.\thotel\toffers\t{food}")
    (tmp_path / "text.jsonl").write_text("\n".join(documents))
    (tmp_path / "triples.tsv").write_text("\n".join(sorted(rows)))

    options = {"settings": QUICK | {"batch_size": 8}, "workers": 1}
    first, second = tmp_path / "first", tmp_path / "second"
    text = {"base": tiny_bases["bart"], "triples": tmp_path / "triples.tsv", "steps": 150}
    results = [
        slotwise.pretrain("opal-text", tmp_path / "text.jsonl", first, **text, **options),
        slotwise.pretrain(
            "opal-dialogue", toy_project.path, second, base=first, steps=150, **options
        ),
    ]
    for result in results:
        before, after = (scores["triple_recovery"] for scores in result["held_out_scores"])
        assert after >= before + 25
    options = {"recipe": "opal", "base": second, "steps": 1, "simulated": 0}
    model = slotwise.train(toy_project, tmp_path / "model", settings={"evaluations": 0}, **options)
    assert slotwise.Assistant.load(model).conversation().send("i want thai food").text
    assert [one.stage for one in Provenance.read(model).sources] == [
        "opal-text",
        "opal-dialogue",
        "train",
    ]


def test_preparing_no_example_is_an_error(tmp_path):
    project = write_corpus(tmp_path / "travel", TRAVEL, train=[[{"user": "Hello"}]])
    options = {"examples": tmp_path / "examples", "prepare_only": True, "workers": 1}
    with pytest.raises(slotwise.SlotwiseError, match="give no example"):
        slotwise.pretrain("opal-dialogue", project, **options)
