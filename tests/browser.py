"""The machine's own Chromium, headless, and kept from calling home."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_QUIET)
        yield browser
        browser.close()


def say(page, text):
    """Type a message, and give the reply."""
    replies = page.locator(".system")
    before = replies.count()
    page.get_by_label("Message").fill(text)
    page.get_by_label("Message").press("Enter")
    return replies.nth(before).text_content().removeprefix("Assistant: ")


def correct(page, slots, reply):
    """Correct the chosen turn: `slots`, from "domain slot" to value, is its whole state."""
    page.get_by_role("button", name="Correct this turn").click()
    while (remove := page.get_by_role("button", name="Remove")).count():
        remove.first.click()
    for name, value in slots.items():
        page.get_by_label("Slot to add").select_option(name)
        page.get_by_role("button", name="Add", exact=True).click()
        page.get_by_label(name, exact=True).fill(value)
    page.locator("#reply").fill(reply)
    page.get_by_role("button", name="Apply").click()
    page.locator("#editor").wait_for(state="hidden")
