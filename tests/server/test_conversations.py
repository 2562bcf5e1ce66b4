"""The API over both kinds of store, with the server's rows of the known faults."""

import json
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest

from slotwise.booking.store import Store
from slotwise.project.dialogue_files import checked_dialogue
from tests.server.scripted import TO_READ_BACK, until

# The scripted model always offers the row, and a repair adds the fact that was asked for.
WEIGHED = "Try Swiftlet 1. It weighs 8.9 kg."


@pytest.fixture
def server(serve, store_url):
    return serve(store=store_url)


def bookings(server):
    return [(one.item, one.status) for one in Store(server.service.database).bookings()]


def waiting(server):
    with server.service.database.reading() as connection:
        query = "SELECT count(*) FROM slotwise_events WHERE status = 'waiting'"
        return connection.exec_driver_sql(query).scalar()


def test_a_conversation_is_sent_read_undone_and_deleted(server):
    client = server.client
    reply = server.say("ada", "a road bike", "a small one")
    assert list(reply) == [
        *("text", "state", "intent", "domain", "matches", "rows"),
        *("booking", "template", "fallback", "ms", "cards", "suggestions"),
    ]
    assert (reply["text"], reply["state"]) == (
        "Try Swiftlet 1.",
        {"bike": {"type": "road", "size": "small"}},
    )
    stored = client.get("/v1/conversations/ada", params={"last": 1}).json()
    (turn,) = stored["turns"]
    assert (turn["reply"], turn["trace"]["query"]) == (reply, stored["state"]["bike"])
    assert [
        (one["id"], one["turns"], one["opening"]) for one in client.get("/v1/conversations").json()
    ] == [("ada", 2, "a road bike")]

    assert client.post("/v1/conversations/ada/undo").json()["state"] == {"bike": {"type": "road"}}
    assert client.post("/v1/conversations/ada/undo").json() == {
        "id": "ada",
        "state": {},
        "turns": [],
    }
    assert client.post("/v1/conversations/ada/undo").status_code == 409
    assert client.delete("/v1/conversations/ada").status_code == 204
    for method, path in (("GET", "ada"), ("DELETE", "ada"), ("POST", "ada/undo")):
        assert client.request(method, f"/v1/conversations/{path}").status_code == 404


def test_any_server_goes_on_with_a_booking_and_undo_does_not_cross_it(server, serve, store_url):
    servers = [server, serve(store=store_url)]
    for at, text in enumerate([*TO_READ_BACK, "yes"]):
        reply = servers[at % 2].say("ada", text)
    assert reply["booking"]["details"]["customer"] == "Zoë O'Test"
    assert bookings(server) == [("Packhorse", "confirmed")]
    refused = server.client.post("/v1/conversations/ada/undo")
    assert (refused.status_code, "cancelled" in refused.json()["detail"]) == (409, True)


def test_an_id_used_again_after_a_delete_does_not_get_the_old_booking(server):
    first = server.say("ada", *TO_READ_BACK, "yes")
    server.client.delete("/v1/conversations/ada")
    again = server.say("ada", *TO_READ_BACK, "yes")
    assert (first["booking"]["status"], again["booking"]["status"]) == ("booked", "unavailable")


def test_a_retry_gets_the_first_answer_and_stores_nothing_twice(server, serve, store_url):
    servers = [server, serve(store=store_url)] * 3
    server.say("ada", *TO_READ_BACK)
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda one: one.post("ada", "yes", "key 1").json(), servers))
    assert answers == [answers[0]] * 6
    assert answers[0]["booking"]["status"] == "booked"
    assert (server.said("ada"), len(bookings(server))) == ([*TO_READ_BACK, "yes"], 1)
    assert server.post("ada", "no", "key 1").status_code == 422
    assert server.post("another", "no", "key 1").status_code == 200


def test_a_retried_undo_takes_back_one_turn(server):
    server.say("ada", "a road bike", "a small one")
    for _ in range(2):
        server.client.post("/v1/conversations/ada/undo", headers={"Idempotency-Key": "u"})
    assert server.said("ada") == ["a road bike"]


def test_requests_at_once_for_one_conversation_run_in_order_of_arrival(server, serve, store_url):
    other, texts = serve(store=store_url), ["a road bike", "a small one", "how heavy is it?"]
    server.engine.open.clear()
    with ThreadPoolExecutor(3) as pool:
        sent = []
        for one, text in zip((server, other, server), texts, strict=True):
            sent.append(pool.submit(one.say, "ada", text))
            until(lambda: waiting(server) == len(sent))
        assert other.engine.batches == []
        server.engine.open.set()
    assert server.said("ada") == texts
    assert sent[2].result()["text"] == WEIGHED


def test_a_slow_turn_keeps_its_lease(serve, store_url, monkeypatch):
    monkeypatch.setattr("slotwise.conversations.store.LEASE_SECONDS", 1.0)
    slow, other = serve(store=store_url), serve(store=store_url)
    slow.engine.open.clear()
    with ThreadPoolExecutor(2) as pool:
        first = pool.submit(slow.post, "ada", "a road bike", "key")
        until(lambda: waiting(slow))
        retry = pool.submit(other.post, "ada", "a road bike", "key")
        with pytest.raises(TimeoutError):
            retry.result(1.6)
        slow.engine.open.set()
    assert (retry.result().json(), other.engine.batches) == (first.result().json(), [])


def test_concurrent_turns_share_a_batch_and_no_state(server):
    kinds = ["road", "cargo"] * 4
    server.engine.open.clear()
    with ThreadPoolExecutor(9) as pool:
        sent = []
        for at, kind in enumerate(kinds):
            sent.append(pool.submit(server.post, at, f"a {kind} bike"))
            # The first two hold a stream each, so the rest have to wait together.
            until(lambda: len(server.engine.batches) >= min(len(sent), 2))
        broken = pool.submit(server.post, "broken", "crash")
        until(lambda: server.service._engine._orders.qsize() + sum(server.engine.batches) == 9)
        server.engine.open.set()
    assert max(server.engine.batches) > 4
    assert [one.result().json()["state"]["bike"]["type"] for one in sent] == kinds
    assert broken.result().status_code == 500


def test_a_failure_has_a_status_and_a_reason_and_does_not_stick(server, caplog):
    failed = server.post("ada", "crash \x1b[2J", "key")
    assert failed.status_code == 500
    assert "RuntimeError: cannot decode" in failed.json()["detail"]
    assert r"cannot decode\ncrash \x1b[2j" in caplog.text
    assert server.post("ada", "a road bike", "key").status_code == 200
    assert server.said("ada") == ["a road bike"]


@pytest.mark.parametrize("text", ["", "   ", "🙂"])
def test_a_message_without_words_changes_nothing(serve, text):
    server = serve()
    before, reply = server.say("ada", "a road bike"), server.say("ada", text)
    assert (reply["state"], bool(reply["text"])) == (before["state"], True)
    assert server.say("ada", "how heavy is it?")["text"] == WEIGHED


def test_ids_and_texts_stay_text(server):
    name, text = "a/b'; DROP TABLE slotwise_events; -- é%", "'); DELETE FROM x; -- \x00 %s {0} <b>"
    server.say(quote(name, safe=""), text)
    half = server.client.post("/v1/conversations/half/messages", content=rb'{"text": "a \ud83d"}')
    assert (half.status_code, server.said("half")) == (200, ["a ?"])
    assert server.said(quote(name, safe="")) == [text]
    assert server.post("a%00b", "hi").status_code == 422


def test_a_long_conversation_keeps_its_state_and_a_bounded_context(serve):
    server = serve()
    keeper = server.service.keeper
    keeper.send("ada", "a road bike", None)
    for _ in range(299):
        reply = keeper.send("ada", "how heavy is it?", None)
    assert (reply["state"], reply["text"]) == ({"bike": {"type": "road"}}, WEIGHED)
    contexts = keeper.store.contexts(keeper.store.summary("ada").uid, 300)
    assert contexts[299] == contexts[40]


def test_conversations_export_as_a_projects_dialogues(server, demo_project):
    server.say("ada@example.org", *TO_READ_BACK, "🙂", "yes")
    server.say("other", "a road bike", "a small one")
    server.client.post("/v1/conversations/other/undo")
    exported = server.client.get("/v1/dialogues").text
    booked, other = (
        checked_dialogue(json.loads(line), demo_project.schema, "")
        for line in exported.splitlines()
    )
    assert [turn.user for turn in booked.turns] == [*TO_READ_BACK, "yes"]
    assert (booked.turns[-1].booking, booked.turns[-1].template) == ("booked", "")
    (turn,) = other.turns
    assert (turn.state, turn.template) == ({"bike": {"type": "road"}}, "Try [row.name].")
    assert "state" in turn.automatic
    assert "ada@" not in exported


def test_metrics_count_turns_and_name_no_conversation(serve):
    server = serve()
    server.say("ada", *TO_READ_BACK, "yes")
    text = server.client.get("/metrics").text
    assert 'requests_total{route="/v1/conversations/{id}/messages",status="200"} 5.0' in text
    assert 'slotwise_booking_steps_total{status="booked"} 1.0' in text
    assert "ada" not in text
    assert server.client.get("/health").json() == {"status": "ok"}


def test_a_database_that_is_down_gives_503_and_then_recovers(serve, cluster):
    server = serve(store=cluster.new_database())
    server.say("ada", *TO_READ_BACK)
    cluster.stop()
    try:
        down = server.post("ada", "yes", "key")
        statuses = [server.client.get(path).status_code for path in ("/ready", "/health")]
    finally:
        cluster.start()
    assert (down.status_code, down.headers["Retry-After"], statuses) == (503, "2", [503, 200])
    assert server.client.get("/ready").status_code == 200
    assert server.post("ada", "yes", "key").json()["booking"]["status"] == "booked"
    assert (server.said("ada"), len(bookings(server))) == ([*TO_READ_BACK, "yes"], 1)
