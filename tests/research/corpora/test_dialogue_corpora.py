import json
import shutil
import zipfile
from pathlib import Path

import pytest

from slotwise.core.errors import ProjectError
from slotwise.core.state import as_json
from slotwise.importers.source import Options
from slotwise.research.corpora.importing import read_corpus, write_corpus, written_counts
from tests.research.corpora.invented import write_files
from tests.toy import SHARED_DATA


def read(form, path):
    return read_corpus(form, Path(path), Options())


def imported(form, tmp_path, files):
    """The corpus, once it has passed as a project."""
    corpus = read(form, write_files(tmp_path / "source", files))
    project = write_corpus(corpus, tmp_path / "project")
    assert written_counts(corpus, project) == project.check()
    return corpus


def sizes(corpus):
    return {split: len(some) for split, some in corpus.splits.items()}


def acts(turn):
    return [(act.act, *act.slots) for act in turn.acts]


def spans(turn):
    return [(span.slot, turn.system[span.start : span.end]) for span in turn.spans]


def zipped(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return path


def chat(name, *turns, domain="BIKE_REPAIR"):
    return json.dumps({"id": name, "domain": domain, "turns": ["Hello", *turns]}) + "\r\n"


def test_metalwoz_keeps_every_dialogue_with_a_user(tmp_path):
    lines = chat("a", "It squeaks", "Oil it", "OK") + chat("a", "Hi", "", "Anyone?", "Yes")
    files = {"dialogues/BIKE_REPAIR.txt": lines + chat("b"), "tasks.txt": '{"task_id": "t"}'}
    corpus = imported("metalwoz", tmp_path, files)
    assert {
        one.id: [(turn.user, turn.system) for turn in one.turns] for one in corpus.splits["train"]
    } == {
        "metalwoz-a": [("It squeaks", "Oil it"), ("OK", None)],
        "metalwoz-a~2": [("Hi Anyone?", "Yes")],
    }
    turn = corpus.splits["train"][0].turns[0]
    assert (turn.domain, turn.state, turn.acts) == ("bike_repair", None, None)
    assert corpus.left_out == {
        "opening_agent_messages": 3,
        "empty_messages": 1,
        "conversations_without_a_user": 1,
    }
    for inside in ("tasks.txt", "dialogues", "dialogues/BIKE_REPAIR.txt"):
        assert read("metalwoz", tmp_path / "source" / inside) == corpus


def test_metalwoz_test_set_is_a_zip_in_a_zip(tmp_path):
    held_out = zipped(tmp_path / "held.zip", {"dialogues/SKI.txt": chat("t", "Snow?")})
    other = zipped(tmp_path / "other.zip", {"dialogues/hotel.txt": chat("m", "A room")})
    folder = write_files(tmp_path / "both", {"dialogues/BIKE.txt": chat("a", "Hi")})
    zipped(folder / "metalwoz-v1.zip", {"dialogues/BIKE.txt": chat("a", "Hi")})
    inner = {"dstc8_metalwoz_heldout.zip": held_out, "dstc8_multiwoz2.0.zip": other}
    zipped(folder / "metalwoz-test-v1.zip", {name: one.read_bytes() for name, one in inner.items()})
    assert sizes(read("metalwoz", folder)) == {"train": 1, "test": 1}


def test_dev_has_the_papers_share_whatever_the_order(tmp_path):
    def dev(name, lines):
        folder = write_files(tmp_path / name, {"dialogues/A.txt": "".join(lines)})
        return {one.id for one in read("metalwoz", folder).splits["dev"]}

    lines = [chat(number, f"Wheel {number}") for number in range(100)]
    assert len(dev("one", lines)) == 9
    assert dev("one", lines) == dev("other", lines[::-1])


HEADER = "\ufeffsession.ID\tMessage.ID\tMessage.Timestamp\tMessage.From\tMessage.Text\tActs\t\t\r\n"


def rows(*messages):
    return HEADER + "".join(f"{session}\t1\t2016\t{rest}\r\n" for session, rest in messages)


MSR = {
    "data/movie_all.tsv": rows(
        (1, 'user\t"Night Ferry, 2 seats\tgreeting(greeting=Hi) \t\trequest(ticket;moviename=Night'
            " Ferry (3D);numberofpeople=2;date={today#Friday })\t\t"),
        (1, "agent\tNo.\tDeny()\tinform(result={};theaterOdeon 5)"),
        (1, "agent\tWhen?\trequest(starttime) request(date\tsee above"),
        (1, "user\tWhenever\tinform(starttime=I do not care))"),
        (1, "agent\tDone"),
        (1, "user"),
        (2, "user\tHello"),
    ),
    "data/taxi_all.tsv": rows(
        (1, 'user\t"To ""Pier #7"", please"\t"request(taxi;dropoff_location=Pier #7)"')
    ),
}  # fmt: skip


def test_msr_e2e_survives_stray_quotes_ragged_rows_and_slips(tmp_path):
    corpus = imported("msr-e2e", tmp_path, MSR)
    movie, _, taxi = corpus.splits["train"]
    first, second = movie.turns
    assert (first.user, first.system) == ('"Night Ferry, 2 seats', "No. When?")
    assert as_json(second.state)["movie"] == {
        "movie_name": "Night Ferry (3D)",
        "number_of_people": "2",
        "date": {"op": "any_of", "value": ["today", "Friday"]},
        "start_time": "dontcare",
    }
    assert (first.requests, second.acts) == (("ticket",), None)
    assert acts(first) == [("deny",), ("inform", "result"), ("request", "start_time", "date")]
    assert taxi.turns[0].user == 'To "Pier #7", please'
    assert taxi.turns[0].state == {"taxi": {"dropoff_location": "Pier #7"}}
    assert corpus.left_out == {
        "unreadable_rows": 1,
        "values_that_are_no_wishes": 1,
        "unknown_slots": 1,
        "unreadable_acts": 1,
    }
    assert sizes(read("msr-e2e", tmp_path / "source/data/taxi_all.tsv")) == {"train": 1}


def frames_turn(author, text, *shipped):
    labelled = [{"name": name, "args": arguments} for name, *arguments in shipped]
    return {"author": author, "text": text, "labels": {"acts": labelled}}


def test_frames_tells_slots_from_references(tmp_path):
    def arg(name, *value):
        return {"key": name, "val": value[0]} if value else {"key": name}

    earlier = arg("ref", [{"frame": 1, "annotations": [arg("gst_rating")]}])
    wishes = [arg("dst_city", "Porto"), arg("budget", "-1"), arg("wifi", True), arg("seat", None)]
    turns = [
        frames_turn("user", "Porto,\nany price", ("inform", *wishes, arg("ref_anaphora", "it"))),
        frames_turn(
            "wizard",
            "Two. From where?",
            ("inform", arg("count", "2"), arg("write", [{"frame": 2}])),
            ("no_result", earlier, arg("price", "9")),
            ("request", arg("or_city")),
        ),
        frames_turn("user", "Its rating?", ("request", earlier), ("inform", arg("n_adults", "2"))),
    ]
    corpus = imported("frames", tmp_path, {"Frames/frames.json": [{"id": "f", "turns": turns}]})
    first, second = corpus.splits["train"][0].turns
    assert first.user == "Porto, any price"
    assert acts(first) == [("inform", "count"), ("no_result",), ("request", "origin_city")]
    assert second.requests == ("guest_rating",)
    assert second.state == {
        "booking": {"destination_city": "Porto", "budget": "dontcare", "number_of_adults": "2"}
    }
    assert corpus.left_out == {"references_to_frames": 4, "values_that_are_not_text": 1}


def test_kvret_takes_labels_from_the_reply(tmp_path):
    def entry(*messages):
        turns = [{"turn": who, "data": {"utterance": text} | more} for who, text, more in messages]
        return {"dialogue": turns, "scenario": {"uuid": "u", "task": {"intent": "navigate"}}}

    labels = {"slots": {"poi_type": "cafe "}, "requested": {"poi_type": True, "address": True}}
    talk = entry(("driver", "A cafe?", {}), ("assistant", "1 Elm St", labels), ("driver", "Ta", {}))
    lists = {"train": [talk, entry()], "dev": [talk], "test": []}
    corpus = imported("kvret", tmp_path, {f"kvret_{k}_public.json": v for k, v in lists.items()})
    first, last = corpus.splits["train"][0].turns
    assert first.state == {"navigate": {"point_of_interest_type": "cafe"}}
    assert (first.requests, first.acts, last.state) == (("address",), None, None)
    assert sizes(corpus) == {"train": 1, "dev": 1}
    assert corpus.left_out == {"conversations_without_a_user": 1}


def sgd_frame(service, text, marked, **more):
    slots = [
        {"slot": slot, "start": text.index(value), "exclusive_end": text.index(value) + len(value)}
        for slot, value in marked.items()
    ]
    return {"service": service, "slots": slots, **more}


def sgd_user(text, marked, states, asked=()):
    frames = [
        sgd_frame(service, text, marked if service == "RentalCars_1" else {})
        | {"state": {"slot_values": values, "requested_slots": asked}}
        for service, values in states.items()
    ]
    return {"speaker": "USER", "utterance": text, "frames": frames}


def sgd_system(service, text, marked, *shipped):
    actions = [{"act": act, "slot": slot} for act, slot in shipped]
    frame = sgd_frame(service, text, marked, actions=actions)
    return {"speaker": "SYSTEM", "utterance": text, "frames": [frame]}


def sgd_files(split, city):
    cars = {"city": [city, "Alias"], "type": ["Compact"]}
    turns = [
        sgd_user(f"A compact in {city}", {"city": city}, {"RentalCars_1": cars}, ["price"]),
        sgd_system(
            "RentalCars_1",
            "3 cars, from $9. Book?",
            {"price": "$9"},
            ("INFORM_COUNT", "count"),
            ("OFFER", "price"),
            ("OFFER_INTENT", "intent"),
        ),
        sgd_user("No. Rain?", {}, {"RentalCars_1": {"city": ["Alias", city]}, "Weather_1": {}}),
        sgd_system("Weather_1", "Anything else?", {}, ("REQ_MORE", "")),
    ]
    slots = [{"name": "type", "possible_values": ["Compact", "Van"]}, {"name": "city"}]
    return {
        f"{split}/dialogues_001.json": [{"dialogue_id": "1_00000", "turns": turns}],
        f"{split}/schema.json": [{"service_name": "RentalCars_1", "slots": slots}],
    }


def test_sgd_gives_labels_and_the_training_splits_values(tmp_path):
    files = sgd_files("train", "Oslo") | sgd_files("dev", "Rome")
    corpus = imported("sgd", tmp_path, files | sgd_files("sgd_x/data/v1/train", "Bern"))
    assert sizes(corpus) == {"train": 1, "dev": 1}
    first, second = corpus.splits["train"][0].turns
    assert first.state == second.state == {"rental_cars": {"city": "Oslo", "type": "Compact"}}
    assert (first.domain, second.domain, first.intent) == ("rental_cars", "weather", None)
    assert (first.requests, spans(first)) == (("price",), [("price", "$9")])
    assert acts(first) == [("inform_count", "count"), ("offer", "price"), ("offer_intent",)]
    assert acts(second) == [("reqmore",)]
    slots = corpus.schema.domains["rental_cars"].slots
    assert {name: (slot.type, slot.use, slot.values) for name, slot in slots.items()} == {
        "city": ("category", "search", ("Oslo",)),
        "price": ("category", "fact", ("$9",)),
        "type": ("category", "search", ("Compact", "Van")),
    }
    source = tmp_path / "source"
    assert read("sgd", shutil.make_archive(tmp_path / "sgd", "zip", source)) == corpus
    assert read("sgd", source / "dev/schema.json") == corpus
    assert sizes(read("sgd", source / "dev/dialogues_001.json")) == {"dev": 1}


def utterance(speaker, text, *marked):
    segments = [
        {
            "start_index": text.index(value),
            "end_index": text.index(value) + len(value),
            "text": value,
            "annotations": [{"name": name}, {"name": "second.opinion"}],
        }
        for value, name in marked
    ]
    return {"speaker": speaker, "text": text} | ({"segments": segments} if segments else {})


def test_taskmaster_reads_both_releases(tmp_path):
    def entry(name, instructions, *utterances):
        return {"conversation_id": name, "instruction_id": instructions, "utterances": utterances}

    film, start = "movie_ticket.name.movie.accept", "movie_ticket.time.start"
    tickets = entry(
        "a",
        "movie-tickets-1",
        utterance("USER", "Night Ferry, at 7 p.m.", ("Night Ferry,", film), ("7 p.m.", start)),
        utterance("ASSISTANT", "Booked ", ("Booked", "movie_ticket.accept")),
        utterance("ASSISTANT", "(deleted)"),
        utterance("ASSISTANT", " for 7 pm.", ("7 pm.", start), ("7", start)),
    )
    unannotated = entry("b", "restaurant-preferences-1", utterance("USER", "I like soup"))
    beds = entry("c", "hotel-2", utterance("USER", "Two beds", ("Two", "hotel_search. num.beds")))
    files = {
        "TM-1-2019/self-dialogs.json": [tickets, unannotated, entry("d", "uber-lyft-1")],
        "TM-1-2019/train-dev-test/test.csv": "b,\n",
        "TM-2-2020/data/hotels.json": [beds],
        "TM-2-2020/ontology/hotels.json": {"hotels": []},
    }
    corpus = imported("taskmaster", tmp_path, files)
    (film_turn,), (hotel_turn,) = (one.turns for one in corpus.splits["train"])
    wanted = {"movie_name": "Night Ferry", "start_time": "7 p.m."}
    assert (film_turn.state, film_turn.acts) == ({"movie_ticket": wanted}, None)
    assert (film_turn.system, spans(film_turn)) == ("Booked for 7 pm.", [("start_time", "7 pm")])
    assert hotel_turn.state == {"hotels": {"number_of_beds": "Two"}}
    assert corpus.schema.domains["movie_ticket"].slots["movie_name"].values == ("Night Ferry",)
    (turn,) = corpus.splits["test"][0].turns
    assert (turn.domain, turn.state) == ("restaurant_reservation", None)
    assert corpus.left_out == {
        "spans_without_a_slot": 1,
        "deleted_messages": 1,
        "overlapping_spans": 1,
        "conversations_without_a_user": 1,
    }


@pytest.mark.parametrize(
    ("form", "files", "message"),
    [
        ("metalwoz", {"dialogues/A.txt": chat("a", "Hi") + "{"}, r"A.txt:2: not valid JSON"),
        ("metalwoz", {"dialogues/A.txt": '\n{"id": 1}'}, r"A.txt:2: .* no key 'turns'"),
        ("metalwoz", {"tasks.txt": ""}, r"has no file dialogues/\*.txt"),
        ("metalwoz", {"dialogues/A.txt": ""}, "holds nothing that a user said"),
        ("msr-e2e", {"taxi_all.tsv": "a,b\n1,2"}, r"taxi_all.tsv:1: expected a session"),
        ("sgd", {"train/dialogues_001.json": []}, "has no file train/schema.json"),
        ("taskmaster", {"ontology/music.json": {}}, "has no file self-dialogs.json"),
        (
            "frames",
            {"frames.json": [{"id": "f", "turns": [frames_turn("witch", "Hi")]}]},
            r"frames.json: dialogue 1: .* unknown speaker 'witch'",
        ),
    ],
)
def test_a_fault_is_named_with_its_place(tmp_path, form, files, message):
    with pytest.raises(ProjectError, match=message):
        read(form, write_files(tmp_path, files))


@pytest.mark.skipif(not SHARED_DATA.exists(), reason="needs the shared data")
@pytest.mark.parametrize(
    ("form", "source", "dialogues", "domains"),
    [
        ("kvret", "kvret.zip", {"train": 2424, "dev": 302, "test": 304}, 3),
        ("taskmaster", "taskmaster-samples.zip", {"train": 42, "dev": 3}, 11),
        ("metalwoz", "format-samples/metalwoz", {"train": 2}, 1),
        ("msr-e2e", "format-samples/msr-e2e", {"train": 2}, 2),
        ("frames", "format-samples/frames/frames.json", {"train": 1}, 1),
    ],
)
def test_the_shared_files(form, source, dialogues, domains):
    corpus = read(form, SHARED_DATA / source)
    assert (sizes(corpus), len(corpus.schema.domains)) == (dialogues, domains)
