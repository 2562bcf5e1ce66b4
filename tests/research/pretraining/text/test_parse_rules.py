import pytest

from slotwise.research.pretraining.text.parse_rules import triples_of
from slotwise.research.pretraining.text.parse_tree import Token, parse_tree, spelling

# Each word is text/tag/role/head.
CASES = {
    "Ada/NNP/nsubj/sold sold/VBD/ROOT/sold salt/NN/dobj/sold and/CC/cc/salt lime/NN/conj/salt": [
        "Ada; sold; salt",
        "Ada; sold; lime",
    ],
    "In/IN/prep/won 1990/CD/pobj/In Ada/NNP/nsubj/won won/VBD/ROOT/won gold/NN/dobj/won": [
        "Ada; won; gold",
        "Ada; won gold In; 1990",
    ],
    "It/PRP/nsubjpass/built was/VBD/auxpass/built built/VBN/ROOT/built by/IN/agent/built "
    "Ada/NNP/pobj/by and/CC/cc/built sold/VBN/conj/built in/IN/prep/sold May/NNP/pobj/in": [
        "It; was built by; Ada",
        "It; was sold in; May",
    ],
    "Ada/NNP/nsubj/rows ,/,/punct/Ada who/WP/nsubj/keeps keeps/VBZ/relcl/Ada bees/NNS/dobj/keeps "
    "rows/VBZ/ROOT/rows daily/RB/advmod/rows": ["Ada; keeps; bees", "Ada; rows; daily"],
    "posts/NNS/ROOT/posts Ada/NNP/nsubj/held held/VBD/relcl/posts": ["Ada; held; posts"],
    "mills/NNS/ROOT/mills built/VBN/acl/mills of/IN/prep/built stone/NN/pobj/of": [
        "mills; built of; stone"
    ],
    "Ada/NNP/ROOT/Ada ,/,/punct/Ada a/DT/det/baker baker/NN/appos/Ada": ["Ada; is; a baker"],
    "It/PRP/nsubj/begin did/VBD/aux/begin not/RB/neg/begin begin/VB/ROOT/begin to/TO/aux/carry "
    "carry/VB/xcomp/begin coal/NN/dobj/carry": ["It; did not begin to carry; coal"],
    "There/EX/expl/are are/VBP/ROOT/are mills/NNS/attr/are between/IN/prep/are "
    "Ayr/NNP/pobj/between and/CC/cc/Ayr Troon/NNP/conj/Ayr": ["mills; are between; Ayr and Troon"],
    "Sell/VB/ROOT/Sell salt/NN/dobj/Sell": [],
    "It/PRP/nsubj/froze froze/VBD/ROOT/froze": [],
}


@pytest.mark.parametrize(("parse", "expected"), CASES.items())
def test_rules(parse, expected):
    rows = [word.split("/") for word in parse.split()]
    texts = [row[0] for row in rows]
    tokens = [Token(f"{text} ", tag, role, texts.index(head)) for text, tag, role, head in rows]
    assert ["; ".join(triple) for triple in triples_of(parse_tree(tokens))] == expected


def test_spelling_keeps_the_spacing_of_neighbours():
    words = parse_tree([Token(text, "", "", 0) for text in ("coal", "-", "fired", ", ", "mills")])
    assert spelling([*words[:3], words[4]]) == "coal-fired mills"
