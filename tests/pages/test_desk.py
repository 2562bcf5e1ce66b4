"""The owner's desk, without `--teach`."""

import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser import box, button, check_access, replies, say, send
from tests.server.park import TO_READ_BACK
from tests.server.scripted import KEY


def test_the_trace_tells_commands_rules_and_comparisons(start, visit):
    page = visit(start(key=KEY).url, http_credentials={"username": "", "password": KEY})
    say(page, "a cabin that sleeps 4, not by the lake")
    for shown in ("Set(beds, 4)", "- Set(sauna, yes)", "beds is at least 4", "setting is not lake"):
        expect(page.locator("#trace")).to_contain_text(shown)
    expect(button(page, "Correct this turn")).to_be_hidden()
    check_access(page)

    say(page, "a road bike", "a cargo bike")
    button(page, "Undo").dblclick(delay=60)
    expect(replies(page)).to_have_count(2)
    page.reload()
    expect(replies(page)).to_have_count(2)


def test_bookings_are_listed_by_day_found_cancelled_and_blocked(start, visit):
    server = start()
    ada = server.say("ada", *TO_READ_BACK, "Yes")["booking"]["reference"]
    stay = ("Which is the cheapest?", "Book it for Saturday, two nights")
    server.say("stay", *stay, "I'm Ada Example, on 07700 900123", "Yes")
    tomorrow = date.fromisoformat(server.client.get("/v1/desk").json()["today"]) + timedelta(1)
    page = visit(f"{server.url}/#bookings")
    items, form = page.locator(".item"), page.get_by_role("dialog")
    expect(items).to_have_count(2)
    expect(page.locator("h3").first).to_contain_text(f"{tomorrow.day} {tomorrow:%B}")
    page.get_by_label("Search").fill("packhorse ada")
    expect(items).to_contain_text([ada])
    expect(items).to_have_count(1)

    button(page, "Block a time").click()
    form.get_by_label("Or only this one").fill("Packhors")
    form.get_by_label("First day").fill(str(tomorrow))
    button(form, "Block").click()
    expect(form.get_by_role("alert")).to_contain_text("Did you mean 'Packhorse'?")
    check_access(page)
    form.get_by_label("Or only this one").fill("Packhorse")
    button(form, "Block").click()
    expect(page.locator(".done")).to_contain_text(f"unless you cancel: {ada}")

    button(page, f"Cancel {ada}").click()
    button(form, "Cancel the booking").click()
    expect(items.last).to_contain_text("Cancelled")
    check_access(page)
    assert server.say("ben", TO_READ_BACK[0])["booking"]["status"] == "unavailable"
    button(page, "Lift the block of Packhorse").click()
    expect(items).to_have_count(1)
    assert server.say("cy", *TO_READ_BACK, "Yes")["booking"]["status"] == "booked"


def test_conversations_are_found_read_and_never_written_in(start, visit):
    server = start()
    server.say("ada", *TO_READ_BACK, "Yes")
    server.say("ben", "Can I talk to a person?")
    server.say("cy", "a road bike")
    page = visit(f"{server.url}/#conversations")
    items = page.locator(".item")
    expect(items).to_contain_text(["cy", "Needs attentionAsked for a person", "Booked"])
    check_access(page)
    page.get_by_label("Search").fill("EXAMPLE")
    expect(items).to_have_text([re.compile("ada · 3 turns")])
    page.get_by_label("Search").fill("")
    page.get_by_label("Mark").select_option("Needs attention")
    expect(items).to_have_text([re.compile("ben · 1 turn")])

    items.click()
    expect(page.get_by_text("you cannot write in it")).to_be_visible()
    expect(box(page)).to_be_hidden()
    expect(button(page, "Undo")).to_be_hidden()
    button(page, "Mark as handled").click()
    expect(page.locator("#title")).not_to_contain_text("Needs attention")
    page.go_back()
    expect(page.get_by_text("No conversation matches.")).to_be_visible()

    for gone in ("nobody", "page-0123"):
        page.goto(f"{server.url}/#conversation={gone}")
        expect(page.locator("#view")).to_contain_text("no longer stored")
        expect(box(page)).to_be_hidden()


def test_a_question_becomes_an_answer_and_a_word_a_synonym_at_once(start, visit, park):
    server = start()
    for at, text in enumerate(["Are dogs allowed?", "Are dogs allowed here?", "a lugger bike"]):
        server.say(f"v{at}", text)
    page = visit(f"{server.url}/#overview")
    form = page.get_by_role("dialog")
    questions = page.get_by_role("region", name="Unanswered questions")
    wishes = page.get_by_role("region", name="Unmatched wishes")
    expect(page.locator(".tile")).to_have_text(["3 Conversations", "0 Booked", "3 Needs attention"])
    expect(questions.locator(".item")).to_have_text([re.compile("dogs.*2 times")])
    check_access(page)

    questions.get_by_role("button").click()
    form.get_by_label("Answer").fill("Dogs are welcome: £5 a night.")
    button(form, "Save").click()
    expect(questions).to_contain_text("None")
    assert server.say("later", "Are dogs allowed?")["text"] == "Dogs are welcome: £5 a night."

    wishes.get_by_role("button").click()
    form.get_by_label("Means").fill("cargo")
    button(form, "Save").click()
    expect(wishes).to_contain_text("None")
    assert server.say("later", "a lugger bike")["state"] == {"bike": {"type": "cargo"}}
    assert (park / "assistant.yaml").read_text("utf-8").startswith("# An invented holiday park")


def test_messages_stay_in_the_conversation_they_were_typed_in(start, visit):
    server = start()
    page = visit(server.url)
    server.engine.open.clear()
    send(page, "a road bike")
    send(page, "a cargo bike")
    first = page.url
    button(page, "New").click()
    expect(page.locator(".turn")).to_have_count(0)
    server.engine.open.set()
    say(page, "I need a cabin")
    expect(page.locator(".user bdi")).to_have_text(["I need a cabin"])
    page.goto(first)
    expect(page.locator("#turns .user bdi")).to_have_text(["a road bike", "a cargo bike"])


@pytest.mark.parametrize("size", ["desktop"])
def test_the_apis_docs_need_no_network(start, visit):
    expect(visit(f"{start().url}/docs").get_by_text("Send A Message")).to_be_visible()
