import json

import pytest

from slotwise import Project

CARGO = {"bike": {"type": "cargo"}}
LOG = {"id": "log/1", "turns": [{"user": "for the shopping?", "system": "Take Packhorse."}]}


@pytest.fixture
def server(serve, park):
    return serve(teach=park)


@pytest.fixture
def train_file(park):
    (park / "dialogues").mkdir()
    return park / "dialogues/train.jsonl"


def correct(server, what, turn, **labels):
    return server.client.post(
        f"/v1/teach/{what}/corrections", json={"turn": turn, "labels": labels}
    )


def test_teaching_is_off_unless_asked_for(serve):
    server = serve()
    server.say("ada", "a road bike")
    refused = correct(server, "conversations/ada", 1, state=CARGO)
    assert (refused.status_code, "--teach" in refused.json()["detail"]) == (404, True)


def test_a_conversation_goes_on_from_its_correction_and_is_saved_once(serve, park, store_url):
    server = serve(teach=park, store=store_url)
    server.say("ada", "something for the shopping", "🙂", "a small one")
    review = correct(server, "conversations/ada", 1, state=CARGO, system="Take Packhorse.").json()
    first, second = review["turns"]
    assert (first["template"], first["not_learnt"]) == ("Take [row.name].", None)
    assert second["labels"]["state"] == {"bike": {"size": "small", "type": "cargo"}}
    assert second["not_learnt"]
    assert server.client.post("/v1/conversations/ada/undo").json()["state"] == CARGO
    assert server.say("ada", "how heavy is it?")["rows"][0]["name"] == "Packhorse"

    for _ in range(2):
        server.client.post("/v1/teach/conversations/ada/save").raise_for_status()
    (dialogue,) = Project(park).dialogues("train")
    taught, later = dialogue.turns
    assert (taught.state, taught.domain, taught.action) == (CARGO, "bike", "")
    assert (taught.corrected, taught.automatic, later.corrected) == (("state", "system"), (), ())


def test_a_reply_that_the_check_would_refuse_is_flagged(server):
    server.say("ada", "a road bike")
    review = correct(server, "conversations/ada", 1, system="Sorry, we have none.").json()
    assert "match" in review["turns"][0]["not_learnt"]


def test_a_value_that_no_row_has_is_kept_and_doubted(server):
    server.say("ada", "a road bike")
    review = correct(server, "conversations/ada", 1, state={"bike": {"type": "crago"}}).json()
    assert review["turns"][0]["doubts"] == ["unknown type 'crago'. Did you mean 'cargo'?"]


@pytest.mark.parametrize(
    ("turn", "labels", "reason"),
    [
        (1, {"state": {"bike": {"prize": "9"}}}, "Did you mean 'price'?"),
        (1, {"state": {"bike": {"price": "dear"}}}, "'dear' is not a price"),
        (1, {"state": {"boat": {}}}, "unknown domain 'boat'"),
        (1, {"action": "dance"}, "unknown action"),
        (2, {"system": "Hello."}, "there is no turn 2"),
    ],
)
def test_a_bad_correction_changes_nothing(server, train_file, turn, labels, reason):
    train_file.write_text(json.dumps(LOG))
    state = server.say("ada", "a road bike")["state"]
    for what in ("conversations/ada", "dialogues/log/1"):
        refused = correct(server, what, turn, **labels)
        assert (refused.status_code, reason in refused.json()["detail"]) == (422, True)
    assert server.client.get("/v1/conversations/ada").json()["state"] == state
    assert train_file.read_text() == json.dumps(LOG)


def test_an_imported_log_is_corrected_in_place(server, park, train_file):
    neighbour = '{"turns": [{"user": "café"}],   "id": 7}'
    train_file.write_text(f"{json.dumps(LOG)}\r\n{neighbour}", encoding="utf-8-sig", newline="")
    found = server.client.get("/v1/teach/dialogues", params={"search": "SHOPPING"}).json()
    assert found == [{"id": "log/1", "turns": 1, "opening": "for the shopping?"}]
    (turn,) = correct(server, "dialogues/log/1", 1, state=CARGO).json()["turns"]
    assert (turn["matches"], turn["not_learnt"]) == (len(turn["rows"]), None)
    assert train_file.read_text("utf-8").splitlines()[1] == neighbour
    assert Project(park).dialogues("train")[0].turns[0].state == CARGO
    assert server.client.get("/v1/teach/dialogues/log/1?split=dev").status_code == 404


def test_nothing_is_saved_over_a_file_that_cannot_be_read(server, train_file):
    train_file.write_text(f"{json.dumps(LOG)}\n{{oops")
    server.say("ada", "a road bike")
    refused = server.client.post("/v1/teach/conversations/ada/save")
    assert (refused.status_code, "train.jsonl:2" in refused.json()["detail"]) == (422, True)
    assert train_file.read_text().endswith("{oops")
