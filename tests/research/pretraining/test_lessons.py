import json
from random import Random

import pytest

import slotwise
from slotwise.base.folder import BaseFolder
from slotwise.core import commands as c
from slotwise.core.errors import SlotwiseError
from slotwise.core.state import DONTCARE, Comparison
from slotwise.core.text import key
from slotwise.importers.source import Source
from slotwise.research.pretraining.lessons.booking_lines import BookingLines
from slotwise.research.pretraining.lessons.mixture import Mixture
from slotwise.research.pretraining.lessons.schema_guided import SchemaGuided
from slotwise.research.pretraining.lessons.services import nouns_of
from slotwise.research.pretraining.lessons.small_talk import SmallTalk
from tests.toy import SHARED_DATA

SLOTS = {
    "Restaurants_1": "restaurant_name city price_range has_live_music date time party_size",
    "Hotels_1": "hotel_name star_rating phone_number check_in_date number_of_days",
    "Homes_1": "area",
}
REAL = {"schema_guided": 1.0}


def turn(text, *acts, service="Restaurants_1"):
    """An act is its kind, and then its slot, the words said and the value, if it has them."""
    actions = [
        {
            "act": kind,
            "slot": "".join(rest[:1]),
            "values": rest[1:2],
            "canonical_values": rest[1:][-1:],
        }
        for kind, *rest in acts
    ]
    return {"utterance": text, "frames": [{"service": service, "actions": actions}]}


def dialogue(*turns):
    return {"services": sorted({one["frames"][0]["service"] for one in turns}), "turns": turns}


def exchange(text, *acts, service="Restaurants_1"):
    return turn(text, *acts, service=service), turn("Right.", ("REQ_MORE",), service=service)


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(json.dumps(content))
    return folder


def corpus(folder, dialogues, **more):
    schema = [
        {"service_name": name, "slots": [{"name": slot} for slot in slots.split()]}
        for name, slots in SLOTS.items()
    ]
    schemas = {f"{v}train/schema.json": schema for v in ("", "v1/", "v2/", "v3/", "v4/", "v5/")}
    return write(folder, {"train/dialogues_001.json": dialogues, **schemas, **more})


def taught(folder, *turns):
    """What the last user turn teaches under many schemas, with each slot given by its type."""
    source = Source(corpus(folder, [dialogue(*turns)]))
    guided, found = SchemaGuided.read(source, source), set()
    for seed in range(30):
        for lesson in guided.lessons(guided.entries[0], Random(seed)):
            slots = next(iter(lesson.lexicons.values())).domain.slots
            if lesson.user == turns[-2]["utterance"]:
                found.add(tuple(described(one, slots) for one in lesson.commands))
    return found


def described(command, slots):
    match command:
        case c.Set(slot, value):
            return slots[slot].type, value
        case c.Ask(slot):
            return "ask", slots[slot].type
        case c.Name(text) | c.Talk(text) | c.Party(text):
            return type(command).__name__, text
    return type(command).__name__


@pytest.mark.parametrize(
    ("text", "acts", "wanted"),
    [
        ("I'm hungry.", [("INFORM_INTENT", "intent", "FindRestaurants")], ["Find"]),
        (
            "Find a low-cost place with live music",
            [
                ("INFORM", "has_live_music", "True"),
                ("INFORM", "price_range", "inexpensive"),
                ("INFORM_INTENT", "intent", "FindRestaurants"),
            ],
            [("category", "inexpensive"), ("yesno", "yes")],
        ),
        ("No music, please", [("INFORM", "has_live_music", "False")], [("yesno", "no")]),
        ("I don't need music", [("INFORM", "has_live_music", "False")], [("yesno", DONTCARE)]),
        ("Any city", [("INFORM", "city", "dontcare")], [("category", DONTCARE)]),
        ("Is there a band?", [("REQUEST", "has_live_music")], [("ask", "yesno")]),
        ("What else?", [("REQUEST_ALTS",)], ["Another"]),
        ("Try Napa", [("REQUEST_ALTS",), ("INFORM", "city", "Napa")], [("category", "Napa")]),
        (
            "Book Oak Room for the 4th",
            [
                ("INFORM", "date", "the 4th", "2019-03-04"),
                ("INFORM", "restaurant_name", "Oak Room"),
                ("INFORM_INTENT", "intent", "ReserveRestaurant"),
            ],
            ["Book", ("Name", "Oak Room"), ("date", "the 4th")],
        ),
        ("Thanks, bye", [("THANK_YOU",), ("GOODBYE",)], [("Talk", "thanks"), ("Talk", "bye")]),
    ],
)
def test_acts_become_commands_in_the_order_of_the_message(tmp_path, text, acts, wanted):
    assert taught(tmp_path, *exchange(text, *acts)) == {tuple(wanted)}


def test_a_bound_that_the_corpus_leaves_out_is_taught(tmp_path):
    turns = exchange("4 stars or more", ("INFORM", "star_rating", "4"), service="Hotels_1")
    assert taught(tmp_path, *turns) == {(("number", Comparison(op="at_least", value="4")),)}


def test_a_party_is_a_slot_only_where_one_counts_people(tmp_path):
    turns = exchange("We are two", ("INFORM", "party_size", "2"))
    assert taught(tmp_path, *turns) == {(("number", "2"),), (("Party", 2),)}


def test_a_label_that_the_message_does_not_bear_out_is_not_taught(tmp_path):
    assert taught(tmp_path, *exchange("Go on", ("INFORM", "city", "dontcare"))) == set()


@pytest.mark.parametrize(
    ("reply", "wanted"),
    [
        (turn("Oak Room is in Napa.", ("OFFER", "city", "Napa")), ("Affirm",)),
        (turn("In Napa?", ("REQUEST", "city", "Napa")), ("Affirm", ("category", "Napa"))),
    ],
)
def test_a_yes_takes_a_suggested_value_and_never_an_offered_rows(tmp_path, reply, wanted):
    opening = turn("Food?", ("INFORM_INTENT", "intent", "FindRestaurants"))
    assert taught(tmp_path, opening, reply, *exchange("Yes", ("AFFIRM",))) == {wanted}


def test_held_out_services_and_splits_cannot_get_in(tmp_path):
    wish = ("INFORM", "city", "Napa")
    kept = [dialogue(*exchange(f"Napa {number}", wish)) for number in range(3)]
    secret = exchange("secret in Napa", wish)
    touching = [
        dialogue(*secret, *exchange("secret", ("INFORM", "area", "x"), service=service))
        for service in ("Homes_1", "Homes_2", "Travel_1")
    ]
    others = {f"{split}/dialogues_001.json": [dialogue(*secret)] for split in ("dev", "test")}
    mixture = Mixture.read([corpus(tmp_path, kept + touching, **others)], REAL)
    assert {one.user for one in mixture.draw(50, Random(0))} == {"Napa 1", "Napa 2"}
    assert {one.user for one in mixture.draw(5, Random(0), is_held_out=True)} == {"Napa 0"}
    assert not nouns_of("Homes_1") and not nouns_of("Travel_1")


def test_the_end_of_restaurants_8k_is_kept_for_dev(tmp_path):
    label = {"slot": "time", "valueSpan": {"endIndex": 3}}
    entries = [{"userInput": {"text": f"7pm {n}"}, "labels": [label]} for n in range(20)]
    source = Source(write(tmp_path, {"train.json": entries}))
    lines = BookingLines.of_restaurants(source, {"Restaurants_1": None})
    assert [one.text for one in lines.entries] == [f"7pm {n}" for n in range(17)]


@pytest.mark.skipif(not SHARED_DATA.exists(), reason="needs the public corpora")
def test_no_text_of_banking77_is_learnt_from_clinc():
    banking = {
        key(line.rpartition(",")[0])
        for file in (SHARED_DATA / "banking77").glob("*.csv")
        for line in file.read_text().splitlines()
    }
    learnt = {key(text) for text, _ in SmallTalk.read(Source(SHARED_DATA / "clinc150.zip")).entries}
    assert len(banking) > 12_000
    assert len(learnt) > 5000
    assert not banking & learnt


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({}, "no source holds Restaurants-8k"),
        ({"prepare_only": True}, "prepares no examples"),
        ({"settings": {"rank": -1}}, "rank"),
    ],
)
def test_a_run_that_cannot_work_is_refused(tmp_path, options, cause):
    with pytest.raises(SlotwiseError, match=cause):
        slotwise.pretrain("lessons", corpus(tmp_path / "sgd", []), tmp_path / "base", **options)


def test_a_stopped_run_leaves_a_base_and_resumes_to_the_same_weights(tmp_path, tiny_bases):
    wishes = [dialogue(*exchange(f"Napa {n}", ("INFORM", "city", "Napa"))) for n in range(3)]
    shares = {"simulated": 0, "restaurants": 0, "hotels": 0, "clinc": 0}
    settings = shares | {"batch_size": 4, "rank": 2, "stages": 2, "held_out": 4, "threads": 1}

    def run(name, **options):
        sources, base = corpus(tmp_path / "sgd", wishes), tiny_bases["t5"]
        options |= {"base": base, "steps": 6, "settings": settings, "workers": 1}
        return slotwise.pretrain("lessons", sources, tmp_path / name, **options)

    def stop(_):
        raise KeyboardInterrupt

    scores = run("whole")["held_out_scores"]
    assert scores[1]["loss"] < scores[0]["loss"]
    with pytest.raises(KeyboardInterrupt):
        run("stopped", echo=stop)
    halfway = BaseFolder.read(tmp_path / "stopped")
    assert halfway.card.run["steps"] == 3
    assert all(one.up.any() for one in halfway.change().factors.values())
    with pytest.raises(SlotwiseError, match="unfinished"):
        run("stopped")
    run("stopped", resume=True)
    whole, resumed = (BaseFolder.read(tmp_path / name).card for name in ("whole", "stopped"))
    assert resumed.checksum == whole.checksum != halfway.card.checksum
    assert [one.name for one in whole.credits] == ["T5-small", "Schema-Guided Dialogue", "SGD-X"]
    assert not (tmp_path / "stopped.training").exists()


def test_a_run_goes_on_from_a_base(tmp_path, tiny_bases):
    wishes = [dialogue(*exchange(f"Napa {n}", ("INFORM", "city", "Napa"))) for n in range(3)]
    shares = {"simulated": 0, "restaurants": 0, "hotels": 0, "clinc": 0}
    settings = shares | {"batch_size": 4, "rank": 2, "stages": 1, "held_out": 4, "threads": 1}

    def loss(name, base, steps, **more):
        options = {"base": base, "steps": steps, "settings": settings | more, "workers": 1}
        run = slotwise.pretrain(
            "lessons", corpus(tmp_path / "sgd", wishes), tmp_path / name, **options
        )
        return run["held_out_scores"][0]["loss"]

    first = loss("first", tiny_bases["t5"], 8, learning_rate=0.05)
    assert first < loss("untrained", tiny_bases["t5"], 1, learning_rate=1e-9) - 0.1
    for rank in (2, 0):
        unmoved = loss(f"rank-{rank}", tmp_path / "first", 1, learning_rate=1e-9, rank=rank)
        assert unmoved == pytest.approx(first, abs=0.02)
    runs = BaseFolder.read(tmp_path / "rank-2").card.runs()
    assert [one["run"]["steps"] for one in runs] == [8, 1]
    with pytest.raises(SlotwiseError, match="rank=2"):
        loss("other", tmp_path / "first", 1, rank=3)


def test_the_base_that_is_written_is_the_model_that_was_trained(tiny_bases):
    import torch

    from slotwise.base.pytorch import apply_change
    from slotwise.engines.pytorch.backbone import load_model
    from slotwise.research.pretraining.lessons.low_rank import attach_change, change_of

    tokens = {"input_ids": torch.tensor([[5, 9, 7]]), "decoder_input_ids": torch.tensor([[0, 8]])}
    for rank in (0, 3):
        trained, plain = load_model(tiny_bases["t5"]), load_model(tiny_bases["t5"])
        attach_change(trained, rank)
        for weight in (one for one in trained.parameters() if one.requires_grad):
            torch.nn.init.normal_(weight, std=0.1)
        assert not torch.allclose(trained(**tokens).logits, plain(**tokens).logits, atol=1e-2)
        apply_change(plain, change_of(trained))
        assert torch.allclose(trained(**tokens).logits, plain(**tokens).logits, atol=1e-4)
