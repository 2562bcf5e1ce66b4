"""The machine's own Chromium, headless, and kept from calling home."""

import shutil
from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
SIZES = {
    "phone": {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True},
    "desktop": {"viewport": {"width": 1200, "height": 800}},
}
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]

expect.set_options(timeout=20_000)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_QUIET)
        yield browser
        browser.close()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def box(page):
    return page.get_by_role("textbox", name="Message")


def replies(page):
    return page.locator("#turns .system bdi")


def send(page, text):
    box(page).fill(text)
    box(page).press("Enter")


def say(page, *texts):
    """Type each message, and give the last reply."""
    for text in texts:
        box(page).wait_for()
        reply = replies(page).nth(replies(page).count())
        send(page, text)
        expect(reply).to_be_attached()
    return reply.text_content()


def correct(page, slots=None, reply=None):
    """Correct the chosen turn. `slots` gives values by "domain slot", and the others stay."""
    button(page, "Correct this turn").click()
    form = page.get_by_role("dialog")
    form.wait_for()
    for name, value in (slots or {}).items():
        if not form.get_by_label(name, exact=True).count():
            form.get_by_label("Slot to add").select_option(name)
            button(form, "Add").click()
        form.get_by_label(name, exact=True).fill(value)
    if reply:
        form.locator("#reply").fill(reply)
    button(form, "Apply").click()
    expect(form).to_be_hidden()


def check_access(page):
    """axe-core finds no serious fault, and the page does not scroll sideways."""
    found = Axe().run(page).response["violations"]
    serious = [one for one in found if one["impact"] in ("serious", "critical")]
    assert [(one["id"], one["nodes"][0]["html"]) for one in serious] == []
    assert page.evaluate(
        "[...document.querySelectorAll('html, #view, #log, #conversation, dialog')]"
        ".every((one) => one.scrollWidth <= one.clientWidth)"
    )
