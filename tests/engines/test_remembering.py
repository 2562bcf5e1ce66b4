from slotwise.engines.decoding import Decode, Output
from slotwise.engines.remembering import RememberingEngine


class Echo:
    name = "echo"

    def __init__(self):
        self.asked = []

    def decode(self, requests, _):
        self.asked += [one.source for one in requests]
        return [Output(f"{one.source} {one.grammar}", True) for one in requests]


def test_only_the_very_same_request_is_spared_and_the_oldest_is_forgotten():
    engine = RememberingEngine(echo := Echo(), most=2)
    for sources in ("ab", "ba", "c", "ab"):
        outputs = engine.decode([Decode(one) for one in sources], {})
        assert [one.text for one in outputs] == [f"{one} None" for one in sources]
    assert engine.decode([Decode("b", grammar="x")], {})[0].text == "b x"
    assert "".join(echo.asked) == "abcbb"
