"""The demo's park on the real server, with written commands in place of the base's."""

import re

from slotwise.assistant.definition import open_definition
from slotwise.core.text import key
from tests.server.scripted import Script

TO_READ_BACK = ("Book the Packhorse for tomorrow, 2 days", "Ada Example")
_COMMANDS = {
    "I need a cabin": "cabin; find",
    "I need a bike": "bike; find",
    "a cargo bike": "bike; type = cargo",
    "a road bike": "bike; type = road",
    "a tandem bike": "bike; type = tandem",
    "a lugger bike": "bike; type = lugger",
    "a road bike under £5": "bike; type = road; price: under 5",
    "a cabin by the lake for 4 people": "cabin; setting = lake; party of 4",
    "a cabin that sleeps 4, not by the lake": "cabin; beds = 4; setting: not lake; sauna = yes",
    "Show me a list": "list",
    "Which is the cheapest?": "cabin; lowest price",
    "How much is the Packhorse?": "bike; called packhorse; ask price",
    "Book the Packhorse for tomorrow, 2 days": (
        "bike; called packhorse; book; date = tomorrow; hire = 2 days"
    ),
    "Book it for Saturday, two nights": "cabin; book; date = saturday; stay = two nights",
    "Ada Example": "bike; customer = ada example",
    "Ben Sample": "bike; customer = ben sample",
    "I'm Ada Example, on 07700 900123": "cabin; customer = ada example; phone = 07700 900123",
    "Yes": "yes",
    "No": "no",
    "Cancel it": "cancel",
    "Can I talk to a person?": "person",
    "Are dogs allowed?": "faq",
    "Are dogs allowed here?": "faq",
    "Is there wifi?": "faq",
    "When are you open?": "faq",
}
_BY_KEY = {key(text): commands for text, commands in _COMMANDS.items()}


class Commands(Script):
    def _answer(self, request):
        unmarked = re.sub(r"\[[^]]*\]", " ", request.source.rpartition("user: ")[2])
        return _BY_KEY.get(key(unmarked), "none")


def serve_park(serve, park, **settings):
    return serve(open_definition(park), Commands(), **settings)


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")
