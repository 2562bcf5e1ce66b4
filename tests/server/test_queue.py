from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.scripted import KEY, OWNER, until


@pytest.fixture
def flood(serve):
    """Gives a public server whose model is stuck, and a way to send it visitors' messages."""
    server = serve(key=KEY, is_public=True)
    server.engine.open.clear()
    with ThreadPoolExecutor(80) as pool:

        def send(headers, text="a road bike"):
            body = {"message": text}
            return pool.submit(
                server.client.post, "/webhooks/rest/webhook", json=body, headers=headers
            )

        yield server, send
        server.engine.open.set()


def at(number):
    return {"X-Forwarded-For": f"192.0.2.{number}"}


def has_at_work(server, count):
    return f"slotwise_queue_length {count}.0" in server.client.get("/metrics", headers=OWNER).text


def test_one_address_takes_four_places_however_much_it_sends(flood):
    server, send = flood
    sent = [send(at(1), "word " * 200) for _ in range(64)]
    until(lambda: sum(one.done() for one in sent) == 32 and has_at_work(server, 4))
    owners = [server.client.get("/v1/conversations", headers=OWNER) for _ in range(40)]
    others = [send(at(2)), send(OWNER)]
    until(lambda: has_at_work(server, 6))
    server.engine.open.set()
    assert {one.status_code for one in owners} == {200}
    assert [one.result().status_code for one in others] == [200, 200]
    assert sorted(one.result().status_code for one in sent) == [200] * 32 + [429] * 32
    assert send(at(1)).result().status_code == 200


def test_many_addresses_leave_the_owner_a_quarter(flood):
    server, send = flood
    sent = [send(at(number)) for number in range(64)]
    until(lambda: sum(one.done() for one in sent) == 16 and has_at_work(server, 48))
    assert {one.result().status_code for one in sent if one.done()} == {429}
    assert server.client.get("/v1/conversations", headers=OWNER).status_code == 200
