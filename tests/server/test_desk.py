"""The desk's routes. tests/pages uses them as an owner does."""

import pytest

import slotwise.conversations.finding
from slotwise import Project
from tests.server.park import TO_READ_BACK, edit, serve_park
from tests.server.scripted import until

ANSWER = {"questions": ["Are dogs allowed?"], "text": 'yes: "on a lead" # {always} [ok]'}
SYNONYM = {"domain": "bike", "slot": "type", "value": "Cargo", "word": "lugger"}


@pytest.fixture
def server(serve, park):
    return serve_park(serve, park, teach=park)


def found(server, **query):
    listed = server.client.get("/v1/desk/conversations", params=query).raise_for_status().json()
    return [one["id"] for one in listed]


def test_marks_search_and_counts(serve, park, store_url, monkeypatch):
    monkeypatch.setattr(slotwise.conversations.finding, "_SEARCHED_AT_ONCE", 2)
    server = serve_park(serve, park, store=store_url)
    talks = {
        "booked": (*TO_READ_BACK, "Yes"),
        "not_understood": ("Café: 100% sure?",),
        "no_match": ("a road bike under £5",),
        "asked_for_a_person": ("Can I talk to a person?",),
        "gave_up": ("Which is the cheapest?", "Book it for Saturday, two nights", "Cancel it"),
    }
    for mark, texts in talks.items():
        server.say(mark, *texts)
    server.say("silent", "Which is the cheapest?", "Book it for Saturday, two nights")
    assert {mark: found(server, mark=mark) for mark in talks} == {mark: [mark] for mark in talks}
    assert found(server, search="SURE cafe") == found(server, search="%") == ["not_understood"]
    assert found(server, limit=2, offset=3) == ["no_match", "not_understood"]

    monkeypatch.setattr(slotwise.conversations.finding, "SILENCE_SECONDS", 0)
    assert found(server, mark="gave_up") == ["silent", "gave_up"]
    server.client.post("/v1/desk/conversations/silent/handled").raise_for_status()
    server.client.post("/v1/conversations/no_match/undo").raise_for_status()
    overview = server.client.get("/v1/desk/overview").json()
    totals = [sum(day["counts"].get(name, 0) for day in overview["days"]) for name in talks]
    assert (totals, overview["wishes"]) == ([1, 1, 0, 1, 2], [])
    assert found(server, mark="needs_attention") == [
        "gave_up",
        "asked_for_a_person",
        "not_understood",
    ]
    server.say("silent", "Can I talk to a person?")
    assert "silent" in found(server, mark="needs_attention")


def test_an_answer_is_said_as_written_and_the_file_keeps_the_rest(server, park):
    before = (park / "assistant.yaml").read_text("utf-8")
    for _ in range(2):
        server.client.post("/v1/desk/answers", json=ANSWER).raise_for_status()
        server.client.post("/v1/desk/synonyms", json=SYNONYM).raise_for_status()
    assert server.say("ada", "Are dogs allowed?")["text"] == ANSWER["text"]
    after = (park / "assistant.yaml").read_text("utf-8")
    (changed,) = set(before.splitlines()) - set(after.splitlines())
    assert ("mtb" in changed, after.count("lugger"), after.count("Are dogs")) == (True, 1, 1)


def test_a_bad_addition_is_explained_and_changes_nothing(server, park):
    before = (park / "assistant.yaml").read_bytes()
    for path, body, reason in [
        ("answers", ANSWER | {"questions": ["when are you open"]}, "already has the answer"),
        ("synonyms", SYNONYM | {"value": "crago"}, "Did you mean 'cargo'?"),
        ("synonyms", SYNONYM | {"word": "mtb"}, "already means"),
        ("synonyms", SYNONYM | {"word": "road"}, "already means"),
        ("synonyms", SYNONYM | {"slot": "price"}, "unknown slot"),
    ]:
        refused = server.client.post(f"/v1/desk/{path}", json=body)
        assert (refused.status_code, reason in refused.json()["detail"]) == (422, True)
    assert (park / "assistant.yaml").read_bytes() == before


def test_a_bare_table_has_a_chat_and_a_desk_but_nowhere_to_save(serve, park):
    server = serve_park(serve, park / "tables/bike.csv")
    assert "<title>Bikes</title>" in server.client.get("/chat").text
    assert server.client.get("/v1/desk").json()["project"] is None
    refused = server.client.post("/v1/desk/answers", json=ANSWER)
    assert (refused.status_code, "slotwise init" in refused.json()["detail"]) == (409, True)


def test_a_corrected_length_is_priced_again_before_it_is_booked(server):
    state = server.say("ada", *TO_READ_BACK)["state"]

    def correct(**slots):
        labels = {"state": {"bike": state["bike"] | slots}}
        path = "/v1/teach/conversations/ada/corrections"
        return server.client.post(path, json={"turn": 2, "labels": labels})

    assert "cannot be read" in correct(hire="ages").json()["detail"]
    correct(hire="3 days").raise_for_status()
    assert server.say("ada", "Yes")["booking"]["status"] == "confirm"
    assert server.say("ada", "Yes")["booking"]["details"]["hire"] == "3 days"


def test_the_later_of_two_corrections_stands_and_a_copy_can_be_deleted_alone(server, park):
    def correct(what, size):
        labels = {"state": {"bike": {"type": "road", "size": size}}}
        body = {"turn": 1, "labels": labels}
        server.client.post(f"/v1/teach/{what}/corrections", json=body).raise_for_status()

    def save():
        name = server.client.post("/v1/teach/conversations/ada/save").json()["id"]
        return name, Project(park).dialogues("train")[0].turns[0].state["bike"]["size"]

    server.say("ada", "a road bike")
    correct("conversations/ada", "small")
    name, _ = save()
    correct(f"dialogues/{name}", "medium")
    assert save() == (name, "medium")
    correct("conversations/ada", "large")
    assert save() == (name, "large")

    server.client.delete("/v1/conversations/ada").raise_for_status()
    statuses = [server.client.delete(f"/v1/teach/dialogues/{name}").status_code for _ in range(2)]
    assert (statuses, (park / "dialogues/train.jsonl").read_text()) == ([204, 404], "")


def test_a_refused_file_is_a_warning_on_the_desk(server, park):
    edit(park / "tables/bike.csv", "name,type", "title,kind")
    until(lambda: server.client.get("/v1/desk").json()["warnings"])
    assert "bike.csv" in server.client.get("/v1/desk").json()["warnings"][0]


def test_bad_requests_about_bookings_are_explained(server):
    for method, path, status in [
        ("GET", "/v1/bookings?during=soon", 422),
        ("POST", "/v1/bookings/ABCDE-FGHJK/cancel", 404),
        ("DELETE", "/v1/blocks/7", 404),
    ]:
        assert server.client.request(method, path).status_code == status
    past = server.client.post("/v1/blocks", json={"during": "yesterday"})
    assert (past.status_code, "is past" in past.json()["detail"]) == (422, True)
