"""The README's and the tutorial's commands run, and their transcripts are what is said.

After a change of wording or of the base, `python -m tests.manual PAGE` writes them anew.
"""

import re

import pytest

from tests import toy
from tests.manual import Reader

# A booking's reference is random, and its date is counted from today.
VARYING = re.compile(r"\b[0-9A-Z]{5}-[0-9A-Z]{5}\b|\b\w+day,? (\d+ \w+|\w+ \d+)(,? \d{4})?")


@pytest.mark.parametrize("page", ["README.md", "docs/tutorial.md"])
def test_a_pages_commands_run(page, tmp_path):
    text, reader = (toy.ROOT / page).read_text("utf-8"), Reader(tmp_path)
    assert VARYING.sub("", reader.refreshed(text)) == VARYING.sub("", text)
    assert reader.chats
