"""The chat on another site's page."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.browser import box, button, check_access, replies, say
from tests.server.scripted import KEY

PAGE = """<!doctype html><html lang="en"><title>The park</title>
<meta name="viewport" content="width=device-width"><h1>The park</h1>
<script src="{url}/chat/embed.js" async></script>"""


@pytest.fixture
def site(tmp_path):
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://localhost:{server.server_port}"  # another site than 127.0.0.1
        server.shutdown()


def test_one_tag_embeds_the_chat_and_it_recovers_from_an_outage(start, visit, site, tmp_path):
    settings = {"key": KEY, "is_public": True, "origins": (site,)}
    server = start(**settings)
    (tmp_path / "index.html").write_text(PAGE.format(url=server.url))
    page = visit(site)
    # As a browser that blocks third-party storage does.
    page.add_init_script("if (parent !== window) delete window.sessionStorage")
    chat, opener = page.frame_locator("iframe"), button(page, "Chat")
    expect(opener).to_have_css("background-color", "rgb(31, 107, 82)")

    port = server.client.base_url.port
    server.stop()
    opener.click()
    expect(page.get_by_role("status")).to_have_text("The chat cannot be reached just now.")
    check_access(page)
    button(page, "Close").click()
    start(port=port, **settings)
    opener.click()
    expect(chat.locator(":focus")).to_be_visible()
    assert "Packhorse" in say(chat, "a cargo bike")

    box(chat).press("Escape")
    expect(opener).to_be_focused()
    page.reload()
    opener.click()
    expect(replies(chat)).to_contain_text(["Packhorse"])
