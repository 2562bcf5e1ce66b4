"""The visitor's page."""

import html
import re

import pytest
from playwright.sync_api import expect

from tests.browser import box, button, check_access, replies, say, send
from tests.server.park import TO_READ_BACK, edit
from tests.server.scripted import KEY, until

OWNER = {"Authorization": f"Bearer {KEY}"}
MARKUP = "<img src=x onerror=oops()> & <b>"
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="16" height="9"/>'


@pytest.fixture
def public(start):
    return lambda **settings: start(key=KEY, is_public=True, **settings)


def owners(server, path):
    return server.client.get(path, headers=OWNER).raise_for_status().json()


def held_on_its_way(page, text):
    """Sends a message, and gives its request's route. Later ones pass."""
    held = []
    page.route("**/messages", lambda route: route.continue_() if held else held.append(route))
    send(page, text)
    until(lambda: page.wait_for_timeout(10) or held)
    return held[0]


def test_it_opens_as_the_owner_set_it_and_books_by_buttons(public, visit, park):
    edit(
        park / "assistant.yaml",
        'Cabins and bikes at the park, colour: "#1f6b52"',
        'Park <b>, colour: "#fd0"',
    )
    server = public()
    page = visit(f"{server.url}/chat")
    expect(page).to_have_title("Park <b>")
    expect(page.get_by_role("heading")).to_have_text("Park <b>")
    expect(page.locator("header")).to_have_css("background-color", "rgb(255, 221, 0)")
    expect(page.locator("#opening")).to_contain_text("welcome to the park")
    expect(button(page, "When are you open?")).to_be_visible()
    button(page, "I need a bike").click()
    expect(replies(page)).to_have_count(1)

    say(page, *TO_READ_BACK)
    summary = page.get_by_role("group", name="Please check")
    expect(summary).to_contain_text(re.compile("Packhorse.*2 days.*Ada Example.*Total£56"))
    expect(page.locator("#suggestions button")).to_have_text(["Yes", "No"])
    button(page, "Contact").click()
    expect(page.locator("#contact")).to_have_text("You can reach reception on 01632 960001.")
    expect(page.locator("#contact")).to_be_in_viewport()
    check_access(page)
    button(page, "Yes").dblclick()
    expect(page.get_by_role("group", name="Booked")).to_be_visible()
    (booking,) = owners(server, "/v1/bookings")

    button(page, "Start again").click()
    expect(page.get_by_role("dialog")).to_contain_text(booking["reference"])
    button(page, "Keep the chat").click()
    expect(replies(page)).to_have_count(4)
    button(page, "Start again").click()
    button(page.get_by_role("dialog"), "Start again").click()
    expect(replies(page)).to_have_count(0)
    page.reload()
    expect(page.get_by_role("list", name="Your bookings")).to_contain_text(booking["reference"])


def test_cells_stay_text_and_only_web_addresses_are_followed(public, visit, park):
    site = "http://localhost:9/shop"  # answered below, in the browser
    (park / "tables/bike.csv").write_text(
        "name,type,size,electric,price,weight,stock,photo,page\n"
        f"Packhorse,cargo,large,no,£30,20 kg,1,{site}/a.svg,{site}/packhorse\n"
        f"{html.escape(MARKUP)},road,small,no,£22,9 kg,1,data:text/html;x,javascript:oops()\n",
        "utf-8",
    )
    slots = "      photo: {type: picture}\n      page: {type: link}\n      weight: {}"
    edit(park / "assistant.yaml", "      weight: {}", slots)
    edit(park / "assistant.yaml", ", synonyms: {mountain: [mtb, off-road]}", "")
    page = visit(f"{public().url}/chat", color_scheme="dark")
    page.route(f"{site}/*", lambda route: route.fulfill(body=PICTURE, content_type="image/svg+xml"))

    say(page, "a cargo bike")
    card = page.locator(".card").last
    expect(card).to_contain_text(re.compile("Packhorse.*£30"))
    expect(card.locator("img")).to_have_js_property("naturalWidth", 16)
    expect(card.get_by_role("link")).to_have_attribute("href", f"{site}/packhorse")
    assert MARKUP in say(page, "a road bike")
    expect(card.locator("strong")).to_have_text(MARKUP)
    say(page, MARKUP)
    expect(page.locator("#log img, #log a, #log b")).to_have_count(2)
    check_access(page)


def test_messages_outlast_a_stopped_server_and_a_reload(public, visit):
    server = public()
    page = visit(f"{server.url}/chat")
    say(page, "I need a bike")
    port = server.client.base_url.port
    server.stop()
    send(page, "a cargo bike")
    send(page, "a road bike")
    box(page).fill("half typed")
    failed = page.locator(".failed")
    expect(failed).to_contain_text(["a cargo bikeNot sent", "a road bikeNot sent"])
    expect(box(page)).to_have_value("half typed")
    check_access(page)

    public(port=port)
    page.reload()
    for left in (1, 0):
        button(page, "Retry").first.click()
        expect(page.locator("#outbox .turn")).to_have_count(left)
    expect(page.locator(".user bdi")).to_have_text(["I need a bike", "a cargo bike", "a road bike"])


def test_a_request_times_out_and_its_retry_books_once(public, visit):
    server = public()
    page = visit(f"{server.url}/chat")
    say(page, *TO_READ_BACK)
    page.clock.install()
    first = held_on_its_way(page, "Yes")
    first.fetch()  # it books, and the answer is lost
    page.clock.fast_forward(31_000)
    expect(page.locator(".failed")).to_contain_text("Not sent. The server took too long")
    with page.expect_request("**/messages") as second:
        button(page, "Retry").click()
    expect(replies(page).last).to_contain_text("I have booked")
    assert first.request.headers["idempotency-key"] == second.value.headers["idempotency-key"]
    assert [one["turns"] for one in owners(server, "/v1/conversations")] == [3]


def test_starting_again_drops_a_pending_reply_but_not_its_reference(public, visit):
    server = public()
    page = visit(f"{server.url}/chat")
    say(page, *TO_READ_BACK)
    pending = held_on_its_way(page, "Yes")
    button(page, "Start again").click()
    pending.fulfill(response=pending.fetch())
    expect(page.get_by_role("list", name="Your bookings")).to_contain_text("Packhorse")
    expect(page.locator(".turn")).to_have_count(0)

    say(page, "a road bike")
    latest = owners(server, "/v1/conversations")[0]
    assert latest["turns"] == 1
    server.client.delete(f"/v1/conversations/{latest['id']}", headers=OWNER)
    send(page, "a cargo bike")
    expect(replies(page)).to_have_text([re.compile("Packhorse")])
    expect(page.locator("#notice")).to_contain_text("has ended")


def test_the_last_reply_stays_in_view_through_turning_and_reloading(public, visit):
    page = visit(f"{public().url}/chat")
    say(page, "I need a bike", "a road bike", "Show me a list", "a cargo bike")
    for width, height in ((640, 320), (320, 640)):
        page.set_viewport_size({"width": width, "height": height})
        expect(replies(page).last).to_be_in_viewport(ratio=0.9)
    page.reload()
    expect(replies(page).nth(3)).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("size", ["phone"])
def test_thirty_reloads_leave_the_chat_working(public, visit):
    page = visit(f"{public().url}/chat")
    say(page, "a road bike")
    for _ in range(30):
        page.reload()
    expect(replies(page)).to_have_count(1)
    assert "Packhorse" in say(page, "a cargo bike")
