"""In headless Chromium: talk, book, correct a turn, retrain, and see whether the correction holds.

    python -m benchmarks.serving.teach slotwise-demo --out taught

The demo's folder is left as it is. `--out` gets the taught project, its model and the screenshots.
"""

import argparse
import shutil
import sys
from pathlib import Path

from playwright.sync_api import Page

import slotwise
from benchmarks.serving.harness import Server
from tests.browser import chromium, correct, say

BOOKING = (
    "Hi, I need a cabin by the lake with a sauna",
    "Which is the cheapest?",
    "Book it for Saturday, two nights",
    "My name is Test Guest",
    "07700 900123",
    "Yes",
)
ASKED = "I need something to haul the groceries"
RIGHT_STATE = {"bike type": "cargo"}
RIGHT_REPLY = "Packhorse is made for carrying things. Shall I tell you more?"


def talk(page: Page, *texts: str) -> str:
    for text in texts:
        reply = say(page, text)
        print(f"> {text}\n{reply}")
    return reply


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("demo", type=Path, help="the folder that `slotwise demo` wrote")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--steps", type=int, default=150)
    options = parser.parse_args()
    out, model = options.out, options.demo / "model"
    project = shutil.copytree(options.demo / "project", out / "project")
    arguments = ["--teach", project, "--store", f"sqlite:///{out}/store.sqlite"]

    with chromium() as browser:
        page = browser.new_page(viewport={"width": 1100, "height": 850})
        server = Server(model, *arguments)
        try:
            page.goto(server.url)
            talk(page, *BOOKING)
            page.locator(".turn").first.click()
            page.screenshot(path=out / "page.png")
            page.goto(server.url)
            talk(page, ASKED)
            correct(page, RIGHT_STATE, RIGHT_REPLY)
            page.get_by_role("button", name="Save to project").click()
            page.get_by_text("The next train learns it").wait_for()
            page.screenshot(path=out / "corrected.png")
        finally:
            server.kill()

        taught = slotwise.train(
            project, out / "model", base=model, steps=options.steps, tasks="state,response"
        )
        server = Server(taught, *arguments)
        try:
            page.goto(server.url)
            holds = talk(page, ASKED) == RIGHT_REPLY and page.get_by_text("type: cargo").count()
            page.screenshot(path=out / "retrained.png")
            page.goto(server.url)
            talk(page, *BOOKING)
        finally:
            server.kill()
    sys.exit(0 if holds else "The correction did not hold.")


if __name__ == "__main__":
    main()
