import json

import pytest
import yaml

from slotwise.assistant.definition import open_definition
from slotwise.booking.store import Store
from tests import toy
from tests.server.park import Commands
from tests.server.scripted import KEY, OWNER, TO_READ_BACK

WEBHOOK = "/webhooks/rest/webhook"
SITE = "https://www.example.org"
RANDOM = "3f2b8c1e-9a4d-4e7b-8c55-0d6f1a2b3c4d"


@pytest.mark.parametrize(
    ("sent", "recipient"),
    [
        ({"sender": "default"}, "default"),
        ({"sender": 447700900123}, "447700900123"),
        ({"sender": "team/ada", "metadata": {"a": 1}, "input_channel": "web"}, "team/ada"),
    ],
)
def test_the_rest_channel(server, sent, recipient):
    form = {"Content-Type": "application/x-www-form-urlencoded"}  # as `curl -d` sends
    body = json.dumps(sent | {"message": "a cargo bike"})
    answer = server.client.post(WEBHOOK, content=body, headers=form)
    assert answer.json() == [{"recipient_id": recipient, "text": "Try Packhorse."}]
    assert server.said(recipient) == ["a cargo bike"]


def test_restart_forgets_the_state_and_keeps_the_log(server):
    server.say("default", "a cargo bike")
    assert (
        server.client.post(WEBHOOK, json={"sender": "default", "message": "/restart"}).json() == []
    )
    assert server.client.post("/v1/conversations/default/undo").status_code == 409
    assert server.say("default", "a small one")["state"] == {"bike": {"size": "small"}}
    assert len(server.client.get("/v1/dialogues").text.splitlines()) == 2


def test_a_stream_is_one_object_a_line(server):
    answer = server.client.post(
        WEBHOOK, json={"sender": "default", "message": "a cargo bike"}, params={"stream": "true"}
    )
    assert answer.text == '{"recipient_id":"default","text":"Try Packhorse."}\n'
    assert server.client.get("/webhooks/rest/").json() == {"status": "ok"}


def test_entities_point_at_the_words_and_hold_the_tables_spelling(server):
    text = "An MTB under 30"
    assert server.client.post("/model/parse", json={"text": text, "message_id": "1"}).json() == {
        "text": text,
        "intent": {"name": None, "confidence": 0.0},
        "intent_ranking": [],
        "entities": [
            {"start": 3, "end": 6, "value": "mountain", "entity": "type"},
            {"start": 13, "end": 15, "value": "30", "entity": "price"},
        ],
    }
    state = server.client.post("/v1/parse", json={"text": text}).json()["state"]
    assert state == {"bike": {"type": "mountain", "price": {"op": "under", "value": "30"}}}
    assert server.engine.batches == [1, 1]  # no reply was decoded
    assert server.client.get("/v1/conversations").json() == []


def test_a_trained_model_ranks_intents(serve, toy_model):
    model = open_definition(toy_model)
    client = serve(model, model.engine()).client
    parsed = client.post("/model/parse", json={"text": "i want thai food"}).json()
    assert parsed["intent"] == parsed["intent_ranking"][0]
    assert (parsed["intent"]["name"], len(parsed["intent_ranking"])) == ("find", 3)
    assert parsed["entities"] == [{"start": 7, "end": 11, "value": "thai", "entity": "food"}]


@pytest.fixture
def widget(serve):
    """Gives a public server, and a way to speak to it as a widget on a listed site does."""
    server = serve(key=KEY, is_public=True, origins=(SITE,))

    def say(sender, message, address="192.0.2.1"):
        headers = {"Origin": SITE, "X-Forwarded-For": address}
        body = {"sender": sender, "message": message}
        answer = server.client.post(WEBHOOK, json=body, headers=headers).raise_for_status()
        assert answer.headers["Access-Control-Allow-Origin"] == SITE
        return answer.json()[0]

    return server, say


def turn_counts(server):
    listed = server.client.get("/v1/conversations", headers=OWNER).json()
    return sorted(one["turns"] for one in listed)


def test_a_widget_books_with_no_key_by_the_buttons(widget):
    server, say = widget
    asking = {"Access-Control-Request-Method": "POST", "Origin": SITE}
    asking["Access-Control-Request-Headers"] = "content-type"
    assert server.client.options(WEBHOOK, headers=asking).status_code == 200
    *_, read_back = (say("user", text) for text in TO_READ_BACK)
    yes, no = read_back["buttons"]
    assert (yes["title"], no["title"]) == ("Yes", "No")
    answer = say("user", yes["payload"])["text"]
    (booking,) = Store(server.service.database).bookings()
    assert booking.reference in answer
    elsewhere = {"Origin": "https://example.net"}
    assert server.client.post(WEBHOOK, json={"message": "hi"}, headers=elsewhere).status_code == 403


def test_a_widget_cannot_name_another_conversation(widget):
    server, say = widget
    server.client.post(WEBHOOK, json={"sender": RANDOM, "message": "hi"}, headers=OWNER)
    token = server.client.post("/chat/visitors").json()["token"]
    server.client.post("/chat/messages", json={"text": "hi"}, headers={"Visitor-Token": token})
    say("ada", "hi")
    stored = [one["id"] for one in server.client.get("/v1/conversations", headers=OWNER).json()]
    for sender in (token, *stored):
        say(sender, "hi")
    assert turn_counts(server) == [1] * 7


@pytest.mark.parametrize(
    ("sender", "counts"),
    [("user", [1, 1]), ("customer-number-000000001", [1, 1]), (RANDOM, [2]), (None, [1, 1])],
)
def test_only_a_random_sender_is_followed_to_another_address(widget, sender, counts):
    server, say = widget
    say(sender, "a road bike", "192.0.2.1")
    say(sender, "a small one", "192.0.2.2")
    assert turn_counts(server) == counts


@pytest.mark.parametrize("sent", [{}, {"sender": None}, {"sender": ""}])
def test_a_message_with_no_sender_gets_a_conversation_of_its_own(server, sent):
    first, second = (
        server.client.post(WEBHOOK, json=sent | {"message": text}).json()[0]["recipient_id"]
        for text in ("a cargo bike", "a road bike")
    )
    server.client.post(WEBHOOK, json={"sender": first, "message": "a small one"})
    assert server.said(first) == ["a cargo bike", "a small one"]
    assert server.said(second) == ["a road bike"]


def test_a_widgets_opening_payload_gets_the_greeting(widget):
    server, say = widget
    assert "cabin" in say("user", "/get_started")["text"]
    assert turn_counts(server) == []


@pytest.mark.parametrize(
    ("cell", "images"),
    [("https://www.example.org/a.jpg", ["https://www.example.org/a.jpg"]), ("javascript:a()", [])],
)
def test_a_cards_picture_is_an_image(serve, park, cell, images):
    change_bikes(park, photo={"type": "picture"})
    table = park / open_definition(park).schema.domains["bike"].table
    header, *rows = table.read_text("utf-8").splitlines()
    table.write_text("\n".join([f"{header},photo", *(f"{row},{cell}" for row in rows)]), "utf-8")
    _, *rest = serve().client.post(WEBHOOK, json={"sender": "a", "message": "a cargo bike"}).json()
    assert rest == [{"recipient_id": "a", "image": one} for one in images]


def test_parse_gives_the_names_that_an_import_kept(serve, park):
    change_bikes(park, type={"entity": "bikeKind", "role": "wanted"})
    client, body = serve().client, {"text": "a road bike"}
    (ours,), (rasas,) = (
        client.post(path, json=body).json()["entities"] for path in ("/v1/parse", "/model/parse")
    )
    assert ours == {"start": 2, "end": 6, "value": "road", "entity": "type"}
    assert rasas == ours | {"entity": "bikeKind", "role": "wanted"}


def test_an_imported_project_gives_its_intents_with_no_training(serve, tmp_path):
    (tmp_path / "rasa/data").mkdir(parents=True)
    (tmp_path / "rasa/domain.yml").write_text("intents: [checkBalance, card/lost]")
    examples = {
        "checkBalance": "- how much money do I have\n- show my balance\n",
        "card/lost": "- my card was stolen\n- I cannot find my card\n",
    }
    nlu = [{"intent": name, "examples": texts} for name, texts in examples.items()]
    (tmp_path / "rasa/data/nlu.yml").write_text(yaml.safe_dump({"nlu": nlu}))
    toy.run("import", "rasa", tmp_path / "rasa", "--out", tmp_path / "bank").check_returncode()
    client = serve(open_definition(tmp_path / "bank"), Commands(), intent_threshold=0.4).client
    texts = ("what's my account balance?", "somebody took my card", "a recipe for lemon cake")
    parsed = [client.post("/model/parse", json={"text": text}).json() for text in texts]
    assert [one["intent"]["name"] for one in parsed] == [*examples, "out_of_scope"]


def change_bikes(park, **slots):
    schema = yaml.safe_load((park / "assistant.yaml").read_text("utf-8"))
    for name, keys in slots.items():
        schema["domains"]["bike"]["slots"].setdefault(name, {}).update(keys)
    (park / "assistant.yaml").write_text(yaml.safe_dump(schema, sort_keys=False), "utf-8")
