import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from slotwise import SlotwiseError
from slotwise.server.rates import Rate
from slotwise.server.settings import MOST_BODY_BYTES, Settings
from tests.server.scripted import KEY, OWNER, until

SITE = "https://www.example.org"
UNDOCUMENTED = ("/", "/chat", "/docs", "/openapi.json", "/desk/desk.js", "/chat/embed.js", "/nope")


def every_route(server):
    paths = server.client.get("/openapi.json", headers=OWNER).json()["paths"]
    routes = [(method, re.sub("{.*}", "x", path)) for path in paths for method in paths[path]]
    return routes + [("get", path) for path in UNDOCUMENTED]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"host": "0.0.0.0"}, "--host 0.0.0.0 needs an owner's key"),
        ({"host": "::"}, "needs an owner's key"),
        ({"host": ""}, "needs an owner's key"),
        ({"host": "localhost.example.org"}, "needs an owner's key"),
        ({"is_public": True}, "--public needs an owner's key"),
        ({"key": "short"}, "16 or more"),
        ({"origins": ("*",)}, "name one site"),
        ({"origins": ("https://example.org; script-src *",)}, "name one site"),
    ],
)
def test_unsafe_settings_are_refused(settings, message):
    with pytest.raises(SlotwiseError, match=message):
        Settings(Path("model"), **settings)


def test_a_key_guards_every_route(serve):
    server = serve(key=KEY, visitor_rate=1000)
    routes = every_route(server)
    assert len(routes) > 25
    for headers in ({}, {"Authorization": f"Bearer {KEY}x"}, {"Authorization": "Basic é".encode()}):
        answers = {server.client.request(*route, headers=headers).status_code for route in routes}
        assert answers == {401}
    for way in ({"headers": OWNER}, {"auth": ("anyone", KEY)}, {"params": {"token": KEY}}):
        assert server.client.get("/health", **way).status_code == 200


def test_public_opens_only_the_chat(serve):
    server = serve(key=KEY, is_public=True)
    routes = [*every_route(server), ("get", "/chatter"), ("get", "/chat/%2e%2e/v1/conversations")]
    statuses = {path: server.client.request(method, path).status_code for method, path in routes}
    assert {path: status for path, status in statuses.items() if status != 401} == {
        "/chat": 200,
        "/chat/embed.js": 200,
        "/chat/greeting": 200,
        "/chat/visitors": 201,
        "/chat/messages": 422,
        "/webhooks/rest/webhook": 422,
        "/chat/%2e%2e/v1/conversations": 404,
    }


def test_a_visitor_reaches_their_own_conversation_and_no_trace(serve):
    server = serve(key=KEY, is_public=True)
    client = server.client
    first, second = (
        {"Visitor-Token": client.post("/chat/visitors").json()["token"]} for _ in range(2)
    )
    reply = client.post("/chat/messages", json={"text": "a cargo bike"}, headers=first)
    assert reply.json()["text"] == "Try Packhorse."
    assert reply.json().keys() == {"text", "cards", "suggestions", "booking"}
    assert client.get("/chat/messages", headers=first).json() == [
        reply.json() | {"user": "a cargo bike", "key": None}
    ]
    assert client.get("/chat/messages", headers=second).json() == []
    failed = client.post("/chat/messages", json={"text": "crash"}, headers=first)
    assert (failed.status_code, failed.json()) == (500, {"detail": "the server failed"})

    for stored in client.get("/v1/conversations", headers=OWNER).json():
        assert first["Visitor-Token"] not in stored["id"]
        guess = {"Visitor-Token": stored["id"]}
        assert client.post("/chat/messages", json={"text": "hi"}, headers=guess).status_code == 404


def test_other_origins_are_refused_unless_listed(serve):
    server = serve(origins=("HTTPS://www.example.org:443/",))

    def sent_from(origin):
        body = '{"message": "a road bike"}'
        return server.client.post(
            "/webhooks/rest/webhook", content=body, headers={"Origin": origin}
        )

    for origin in ("https://example.net", "null", "http://127.0.0.1:1", f"{SITE}.example.net"):
        assert sent_from(origin).status_code == 403
    assert server.client.get("/v1/conversations").json() == []
    assert sent_from(server.url).status_code == 200
    assert sent_from(SITE).headers["Access-Control-Allow-Origin"] == SITE
    framing = {
        path: server.client.get(path).headers["Content-Security-Policy"] for path in ("/", "/chat")
    }
    assert framing["/"].endswith("frame-ancestors 'none'")
    assert framing["/chat"].endswith(f"frame-ancestors 'self' {SITE}")


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:5005", 200), ("[::1]:5005", 200), ("[::1]", 200), ("rebound.example.org", 403)],
)
def test_without_a_key_only_loopback_names_are_answered(server, host, status):
    assert server.client.get("/health", headers={"Host": host}).status_code == status


def test_large_and_malformed_bodies_are_refused_with_a_reason(server):
    def sent(content):
        answer = server.client.post("/v1/conversations/ada/messages", content=content)
        return answer.status_code, answer.json()["detail"]

    assert sent(b" " * (MOST_BODY_BYTES + 1)) == (413, "the body is over 65,536 bytes")
    assert sent(iter([b" " * MOST_BODY_BYTES, b"{}"]))[0] == 413
    assert sent(b'{"text": ')[1].startswith("the body is not valid JSON")
    assert sent(b'{"txet": "hi"}') == (
        422,
        "body.text: Field required; body.txet: Extra inputs are not permitted",
    )
    assert "at most 1000 characters" in sent(b'{"text": "%s"}' % (b"a" * 1001))[1]
    assert server.client.get("/v1/conversations").json() == []


def test_a_full_queue_refuses_at_once_and_health_still_answers(serve):
    server = serve(queue=2)
    server.engine.open.clear()
    with ThreadPoolExecutor(2) as pool:
        held = [pool.submit(server.post, name, "a road bike") for name in "ab"]
        until(lambda: "slotwise_queue_length 2.0" in server.client.get("/metrics").text)
        refused, ready = server.post("c", "a road bike"), server.client.get("/ready")
        server.engine.open.set()
    assert (refused.status_code, refused.headers["Retry-After"], ready.status_code) == (
        429,
        "1",
        200,
    )
    assert [one.result().status_code for one in held] == [200, 200]
    assert server.post("c", "a road bike").status_code == 200


def test_visitors_over_their_rate_do_not_lock_the_owner_out(serve):
    client = serve(key=KEY, is_public=True, visitor_rate=2, rate=3).client
    assert [client.post("/chat/visitors").status_code for _ in range(3)] == [201, 201, 429]
    answers = [client.get("/health", headers=OWNER) for _ in range(4)]
    assert [one.status_code for one in answers] == [200, 200, 200, 429]
    assert 0 < int(answers[-1].headers["Retry-After"]) <= 60


def test_page_loads_have_a_rate_of_their_own_and_a_refusal_that_can_be_read(serve):
    client = serve(key=KEY, is_public=True, visitor_rate=2).client
    *loads, refused = (client.get("/chat", headers={"Accept": "text/html"}) for _ in range(21))
    assert {one.status_code for one in loads} == {200}
    assert (refused.status_code, "<h1>One moment</h1>" in refused.text) == (429, True)
    assert client.post("/chat/visitors").status_code == 201


def test_a_rate_is_for_each_client_and_each_minute():
    now = [0.0]
    rate = Rate(1, lambda: now[0])
    clients = ["192.0.2.1", "192.0.2.2", "::ffff:192.0.2.1", "2001:db8::1", "2001:db8::2"]
    assert [rate.seconds_to_wait(one) for one in clients] == [0, 0, 60, 0, 60]
    now[0] = 60.0
    assert rate.seconds_to_wait("192.0.2.1") == 0
