"""Both pages in headless Chromium."""

import json
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

import slotwise
from slotwise.assistant.definition import open_definition
from tests import toy
from tests.browser import CHROMIUM, chromium, correct, say
from tests.server.scripted import KEY, TO_READ_BACK

MARKUP = "Bar {One} [Two] & <b>"

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not installed")
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def visit(browser):
    """Opens a page, which may raise no error and ask for nothing from elsewhere."""
    contexts, faults = [], []

    def note(request):
        if not request.url.startswith(("http://127.0.0.1:", "http://localhost:")):
            faults.append(request.url)

    def open_page(url, **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("request", note)
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


def test_the_owner_talks_books_and_sees_the_trace_on_a_phone(serve, visit, park):
    bikes = park / "tables/bike.csv"
    bikes.write_text(bikes.read_text("utf-8").replace("Packhorse", MARKUP), "utf-8")
    phone = {"viewport": {"width": 360, "height": 640}, "is_mobile": True}
    page = visit(serve(key=KEY).url, http_credentials={"username": "", "password": KEY}, **phone)

    assert say(page, TO_READ_BACK[0]) == f"Try {MARKUP}."
    for shown in ("type: cargo", MARKUP, "Try [row.name].", " ms"):
        expect(page.locator("#trace")).to_contain_text(shown)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    say(page, "<img src=x onerror=oops()>")
    expect(page.locator("main img, #log b, td b")).to_have_count(0)
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".turn")).to_have_count(1)

    replies = [say(page, text) for text in (*TO_READ_BACK[1:], "yes")]
    assert replies[-1].startswith(f"I have booked {MARKUP}")
    page.reload()
    expect(page.locator(".turn")).to_have_count(5)
    expect(page.get_by_role("button", name="Correct this turn")).to_be_hidden()


def test_an_imported_log_is_corrected_by_keyboard_alone(serve, visit, park):
    (park / "dialogues").mkdir()
    turns = [{"user": "hello", "system": "Hi."}, {"user": "bye", "system": "Bye."}]
    (park / "dialogues/train.jsonl").write_text(json.dumps({"id": "log", "turns": turns}))
    page = visit(serve(teach=park).url)
    keys = page.keyboard

    def tab_to(target, key="Tab"):
        expect(target).to_be_visible()
        for _ in range(20):
            if target.evaluate("one => one === document.activeElement"):
                return
            keys.press(key)
        pytest.fail("it cannot be reached by keyboard")

    expect(page.locator("#title")).to_contain_text("page-")
    tab_to(page.get_by_role("button", name="Open"), "Shift+Tab")
    keys.press("Enter")
    keys.press("ArrowDown")
    tab_to(page.get_by_role("link", name="hello"))
    keys.press("Enter")
    expect(page.locator(".turn").first).to_be_focused()
    keys.press("ArrowDown")
    keys.press("Enter")
    tab_to(page.locator("#reply"))
    keys.press("Control+A")
    keys.type("Welcome.")
    tab_to(page.get_by_role("button", name="Apply"))
    keys.press("Enter")
    expect(page.locator("#notice")).to_have_text("Saved to the project.")
    expect(page.locator(".turn").last).to_be_focused()
    (saved,) = slotwise.Project(park).dialogues("train")
    assert [turn.system for turn in saved.turns] == ["Hi.", "Welcome."]


def test_a_correction_holds_after_retraining(serve, visit, toy_project, toy_model, tmp_path):
    project = shutil.copytree(toy_project.path, tmp_path / "project")
    asked, right = "i want copper food", "Which area would you like?"

    def page_for(path):
        model = open_definition(path)
        return visit(serve(model, model.engine(), teach=project).url)

    page = page_for(toy_model)
    say(page, asked)
    expect(page.locator("#trace")).not_to_contain_text("food: indian")
    correct(page, {"restaurant food": "indian"}, right)
    page.get_by_role("button", name="Save to project").click()
    expect(page.locator("#notice")).to_contain_text("train.jsonl")

    settings = toy.QUICK | {"evaluations": 0, "learning_rate": 2e-3}
    taught = slotwise.train(
        project, tmp_path / "taught", base=toy_model, steps=120, settings=settings
    )
    page = page_for(taught)
    assert say(page, asked) == right
    expect(page.locator("#trace")).to_contain_text("food: indian")


def test_one_tag_embeds_the_chat_in_a_listed_site(serve, visit, tmp_path):
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        origin = f"http://localhost:{site.server_port}"  # another site than 127.0.0.1
        server = serve(key=KEY, is_public=True, origins=(origin,))
        tag = f'<script src="{server.url}/chat/embed.js" async></script>'
        (tmp_path / "index.html").write_text(f"<h1>The park</h1>{tag}")
        page = visit(origin)
        # As a browser that blocks third-party storage does.
        page.add_init_script("if (parent !== window) delete window.sessionStorage")
        chat, button = page.frame_locator("iframe"), page.get_by_role("button", name="Chat")

        button.click()
        expect(chat.get_by_label("Message")).to_be_focused()
        assert say(chat, "a cargo bike") == "Try Packhorse."
        chat.get_by_label("Message").press("Escape")
        expect(button).to_be_focused()
        page.reload()
        button.click()
        expect(chat.locator(".system")).to_have_text("Assistant: Try Packhorse.")
        site.shutdown()


def test_the_apis_docs_need_no_network(server, visit):
    expect(visit(f"{server.url}/docs").get_by_text("Send A Message")).to_be_visible()
