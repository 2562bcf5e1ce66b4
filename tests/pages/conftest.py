"""Each test that opens a page runs at a phone's size and at a desktop's."""

from functools import partial

import pytest

from tests.browser import CHROMIUM, SIZES, chromium
from tests.server.conftest import park, serve  # noqa: F401
from tests.server.park import serve_park


@pytest.fixture(scope="module")
def browser():
    if CHROMIUM is None:
        pytest.skip("Chromium is not installed")
    with chromium() as launched:
        yield launched


@pytest.fixture
def start(serve, park):  # noqa: F811
    """Starts a server on the park as it then is."""
    return partial(serve_park, serve, park)


@pytest.fixture(params=SIZES)
def size(request):
    return request.param


@pytest.fixture
def visit(browser, size):
    """Opens a page, which may raise no error and ask for nothing from elsewhere."""
    contexts, faults = [], []

    def note(request):
        if not request.url.startswith(("http://127.0.0.1:", "http://localhost:")):
            faults.append(request.url)

    def open_page(url, **options):
        contexts.append(browser.new_context(locale="en-GB", **SIZES[size], **options))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("request", note)
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
