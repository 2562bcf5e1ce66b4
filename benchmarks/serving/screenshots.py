"""Takes the docs' pictures of the chat and the desk, on the demo's park with the base.

    python -m benchmarks.serving.screenshots [--out docs]

It prints what was said, so that a misreading shows before a picture of it is kept.
"""

import argparse
import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page

import slotwise
from slotwise.assistant.definition import open_definition
from tests.browser import chromium, say
from tests.server.scripted import Server

SEARCH = "A cabin by the lake for 4 people"
BOOKING = ("Book Otter Holt for Saturday, two nights", "Ada Example", "07700 900123")
OTHERS = [
    ("Are dogs allowed?",),
    ("Are dogs allowed in the cabins?", "Can I talk to a person?"),
    ("Where can I park my car?",),
    ("A road bike under £15",),
    ("A hilltop cabin for 8 people",),
    ("I need a cargo bike", "How much is it?"),
]
_PHONE, _GAP = {"width": 390, "height": 680}, 24


def talk(page: Page, *texts: str) -> None:
    for text in texts:
        print(f"> {text}\n{say(page, text)}")


def chat_picture(browser: Browser, url: str) -> Image.Image:
    page = browser.new_page(viewport=_PHONE, has_touch=True, locale="en-GB")
    page.goto(f"{url}/chat")
    width = _PHONE["width"] + _GAP
    sheet = Image.new("RGB", (3 * width + _GAP, _PHONE["height"] + 2 * _GAP), "#dfe3e8")
    for at, texts in enumerate([(), (SEARCH,), BOOKING]):
        talk(page, *texts)
        page.locator("#suggestions button").first.wait_for()
        page.locator("#message").blur()
        sheet.paste(Image.open(io.BytesIO(page.screenshot())), (_GAP + at * width, _GAP))
    talk(page, "Yes")
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("docs"))
    out = parser.parse_args().out
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        demo = Path(slotwise.__file__).parent / "cli/demo_project"
        park = open_definition(shutil.copytree(demo, Path(folder) / "park"))
        server = Server(park, park.engine(), store=f"sqlite:///{folder}/store.sqlite")
        try:
            chat_picture(browser, server.url).save(out / "chat.png", optimize=True)
            for number, texts in enumerate(OTHERS):
                print(f"> {' / '.join(texts)}\n{server.say(f'other-{number}', *texts)['text']}")
            page = browser.new_page(viewport={"width": 1200, "height": 720}, locale="en-GB")
            page.goto(server.url)
            talk(page, "A cabin that sleeps 4, not by the lake, under £150")
            page.screenshot(path=out / "desk.png")
            page.goto(f"{server.url}/#overview")
            page.locator(".counts").wait_for()
            page.screenshot(path=out / "overview.png")
        finally:
            server.stop()


if __name__ == "__main__":
    main()
