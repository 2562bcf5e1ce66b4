"""Correcting turns at the desk, and what is saved to the project."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

import slotwise
from slotwise.assistant.definition import open_definition
from slotwise.labelling.labels import label_turns
from slotwise.tables.lexicon import build_lexicons
from slotwise.training.replies import why_not_learnt
from tests import toy
from tests.browser import box, button, check_access, correct, replies, say
from tests.server.park import TO_READ_BACK, edit


@pytest.fixture
def server(start, park):
    return start(teach=park)


def saved(park):
    (dialogue,) = slotwise.Project(park).dialogues("train")
    return dialogue


def save(page):
    button(page, "Save to project").click()
    expect(page.locator("#notice")).to_contain_text("train.jsonl")


def test_a_corrected_name_is_booked_even_with_a_broken_table(server, visit, park):
    page = visit(server.url)
    say(page, *TO_READ_BACK)
    correct(page, {"bike customer": "Ida Example"})
    (park / "tables/bike.csv").write_text('name,type\n"Packhorse')
    assert re.match("I have booked .*Ida Example", say(page, "Yes"))
    expect(page.locator("#warnings")).to_contain_text("bike.csv")
    expect(box(page)).to_have_value("")
    expect(page.locator(".failed")).to_have_count(0)
    (booking,) = server.client.get("/v1/bookings").json()
    assert booking["details"]["customer"] == "Ida Example"


def test_a_bad_between_gets_a_plain_message(server, visit):
    page = visit(server.url)
    say(page, "a road bike under £5")
    button(page, "Correct this turn").click()
    form = page.get_by_role("dialog")
    form.get_by_label("bike price: comparison").select_option("is between")
    for upper, message in [
        ("", "Sorry, “between” needs two values for bike price, one in each box."),
        ("dear", "Sorry, price 'dear' is not a price."),
    ]:
        form.get_by_label("bike price: upper bound").fill(upper)
        button(form, "Apply").click()
        expect(form.get_by_role("alert")).to_have_text(message)
    check_access(page)
    form.get_by_label("bike price: upper bound").fill("23")
    button(form, "Apply").click()
    expect(page.locator("#trace")).to_contain_text("price is between 5 and 23")


def test_a_reply_that_cannot_be_learnt_can_become_a_fixed_answer(server, visit):
    page = visit(server.url)
    say(page, "Is there wifi?")
    correct(page, reply="There is wifi in 12 cabins.")
    notice = page.locator("#notice")
    expect(notice).to_contain_text("will not be learnt")
    save(page)
    expect(notice).not_to_contain_text("learns it")
    button(notice, "Make it a fixed answer").click()
    button(page.get_by_role("dialog"), "Save").click()
    expect(notice).to_contain_text("works now")
    assert say(page, "Is there wifi?") == "There is wifi in 12 cabins."


def test_a_saved_copy_keeps_its_corrections_and_outlasts_a_new_price(server, visit, park):
    page = visit(server.url)
    price = re.search(r"£\d+", say(page, "How much is the Packhorse?"))[0]
    correct(page, reply=f"Packhorse is yours for {price}.")
    say(page, "a road bike")
    save(page)
    stored = page.url

    page.goto(f"{server.url}/#dialogue={saved(park).id}")
    expect(page.get_by_text("a dialogue of the project")).to_be_visible()
    page.locator(".turn .user").last.click()
    correct(page, {"bike size": "small"})
    edit(park / "tables/bike.csv", price, "£99")
    page.goto(stored)
    say(page, "I need a cabin")
    save(page)

    project, dialogue = slotwise.Project(park), saved(park)
    assert [turn.state["bike"].get("size") for turn in dialogue.turns] == [None, "small", "small"]
    first = next(label_turns(dialogue, build_lexicons(project.schema, project.tables, {})))
    assert (first.template, why_not_learnt(first)) == ("[row.name] is yours for [row.price].", None)


def test_deleting_a_conversation_takes_its_test_and_its_copy_too(server, visit, park):
    def files_with_the_name():
        files = (one for one in park.rglob("*") if one.is_file())
        return sorted(one.suffix for one in files if b"Ben Sample" in one.read_bytes())

    server.say("ben", TO_READ_BACK[0], "Ben Sample", "Yes")
    page = visit(f"{server.url}/#conversation=ben")
    button(page, "Save as a test").click()
    expect(page.locator("#notice")).to_contain_text("It passes")
    save(page)
    expect(page.locator("#title")).to_contain_text("Saved")
    assert files_with_the_name() == [".jsonl", ".yaml"]

    button(page, "Delete").click()
    expect(page.get_by_label("Also delete what was saved")).to_be_checked()
    button(page.get_by_role("dialog"), "Delete").click()
    expect(page.get_by_text("no conversations here")).to_be_visible()
    assert files_with_the_name() == []


def test_an_imported_log_is_corrected_by_keyboard_alone(server, visit, park):
    (park / "dialogues").mkdir()
    turns = [{"user": "hello", "system": "Hi."}, {"user": "bye", "system": "Bye."}]
    (park / "dialogues/train.jsonl").write_text(json.dumps({"id": "log", "turns": turns}))
    page = visit(server.url)
    keys = page.keyboard

    def tab_to(target, key="Tab"):
        expect(target).to_be_visible()
        for _ in range(20):
            if target.evaluate("one => one === document.activeElement"):
                return
            keys.press(key)
        pytest.fail("it cannot be reached by keyboard")

    expect(box(page)).to_be_visible()
    tab_to(page.get_by_role("link", name="Conversations"), "Shift+Tab")
    keys.press("Enter")
    tab_to(page.get_by_label("Source"))
    keys.press("ArrowDown")
    tab_to(page.get_by_role("link", name="hello"))
    keys.press("Enter")
    expect(page.locator(".turn").first).to_be_focused()
    keys.press("ArrowDown")
    keys.press("Enter")
    tab_to(page.locator("#reply"))
    keys.press("Control+A")
    keys.type("Welcome.")
    tab_to(button(page, "Apply"))
    keys.press("Enter")
    expect(replies(page).last).to_have_text("Welcome.")
    expect(page.locator(".turn").last).to_be_focused()
    assert [turn.system for turn in saved(park).turns] == ["Hi.", "Welcome."]


@pytest.mark.parametrize("size", ["desktop"])
def test_a_correction_holds_after_retraining(serve, visit, toy_project, toy_model, tmp_path):
    project = shutil.copytree(toy_project.path, tmp_path / "project")
    asked, right = "i want copper food", "Which area would you like?"

    def page_for(path):
        model = open_definition(path)
        return visit(serve(model, model.engine(), teach=project).url)

    page = page_for(toy_model)
    assert say(page, asked) != right
    correct(page, {"restaurant food": "indian"}, right)
    save(page)
    expect(page.locator("#notice")).to_contain_text("The next train learns it")

    settings = toy.QUICK | {"evaluations": 0, "learning_rate": 2e-3}
    taught = slotwise.train(
        project, tmp_path / "taught", base=toy_model, steps=120, settings=settings
    )
    page = page_for(taught)
    assert say(page, asked) == right
    expect(page.locator("#trace")).to_contain_text("food is indian")
