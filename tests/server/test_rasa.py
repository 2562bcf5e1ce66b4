import json

import pytest

from slotwise.assistant.definition import open_definition

WEBHOOK = "/webhooks/rest/webhook"


@pytest.mark.parametrize(
    ("sent", "recipient"),
    [
        ({}, "default"),
        ({"sender": None}, "default"),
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
    assert server.client.post(WEBHOOK, json={"message": "/restart"}).json() == []
    assert server.client.post("/v1/conversations/default/undo").status_code == 409
    assert server.say("default", "a small one")["state"] == {"bike": {"size": "small"}}
    assert len(server.client.get("/v1/dialogues").text.splitlines()) == 2


def test_a_stream_is_one_object_a_line(server):
    answer = server.client.post(
        WEBHOOK, json={"message": "a cargo bike"}, params={"stream": "true"}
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
