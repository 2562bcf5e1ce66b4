"""A message that is wholly the answer to the form's question does not wait for the model."""

import pytest

from tests.server.park import TO_READ_BACK, serve_park

AT_THE_NAME = TO_READ_BACK[:1]


@pytest.mark.parametrize(
    ("before", "text", "is_asked"),
    [
        (AT_THE_NAME, "My name is Cleo Sample", False),
        (AT_THE_NAME, "manager", True),
        (AT_THE_NAME, "Cleo Sample, and make it a road bike", True),
        (AT_THE_NAME, "Cleo Sample?", True),
        (TO_READ_BACK, "Yes", False),
        (TO_READ_BACK, "Yes, but for 3 days", True),
        (TO_READ_BACK, "No", True),
        (["a cargo bike"], "Yes", True),
    ],
)
def test_the_model_is_asked_unless_rules_would_overrule_it(serve, park, before, text, is_asked):
    server = serve_park(serve, park)
    server.say("ada", *before)
    server.engine.batches.clear()
    reply = server.say("ada", text)
    assert bool(server.engine.batches) == is_asked
    if not is_asked:
        assert reply["booking"]["details"]["customer"] in ("Cleo Sample", "Ada Example")
        assert (reply["booking"]["status"] == "booked") == (text == "Yes")
