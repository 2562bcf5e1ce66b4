import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from slotwise.core.dialogue import Act
from slotwise.core.move import Move, actions
from slotwise.core.state import Comparison, difference
from slotwise.engines.decoding import Output
from slotwise.model_folder.card import Learnt
from slotwise.recipes.base import Labels, Outcome, View
from slotwise.recipes.fixed_schema import FixedSchema

LEARNT = Learnt(
    tasks=("intent", "state", "act", "response"),
    intents=("Card-lost", "card_lost", "reverted_payment?"),
    acts=("inform", "req_more"),
    has_actions=True,
)
word = st.sampled_from(["thai", "modern european", "ask phone", "any", "not", "hotel", "17:00"])
category = st.one_of(
    word,
    st.just("dontcare"),
    st.builds(Comparison, op=st.sampled_from(["not", "any_of"]), value=st.tuples(word, word)),
)
price = st.sampled_from(
    ["20", Comparison(op="at_most", value="9.5"), Comparison(op="between", value=("1", "2"))]
)
states = st.fixed_dictionaries(
    {},
    optional={
        "restaurant": st.fixed_dictionaries({"food": category}, optional={"area": category}),
        "hotel": st.fixed_dictionaries({"price": price}, optional={"area": category}),
    },
)


def answer(requests, example):
    """What a model that had learnt `example` by heart would say."""
    learnt = {target.prefix: target.text for target in example.targets}
    texts = [learnt[request.prefix] for request in requests]
    for request, text in zip(requests, texts, strict=True):
        assert request.source == example.source
        assert text in request.choices or regex.fullmatch(request.grammar, text)
    return [Output(text, True) for text in texts]


@given(states, states, st.sampled_from(["restaurant", "hotel"]), st.data())
def test_what_is_trained_on_is_what_is_read_back(toy_project, before, after, domain, data):
    recipe = FixedSchema(toy_project.schema, LEARNT)
    action = data.draw(st.sampled_from([None, *actions(toy_project.schema, domain)]))
    outcome = Outcome(Move(domain, ("phone",), action), matches=2)
    acts = (
        Act(act="inform", domain=domain, slots=("name", "area")),
        Act(act="req_more", domain=domain),
    )
    template = "[count] in the [state.area]: [row.name], [row2.name]."
    labels = Labels(outcome, after, data.draw(st.sampled_from(LEARNT.intents)), acts, template)
    view = View(before, None, (), "hello")
    (example,) = recipe.examples(view, labels)

    prediction = recipe.predict(view)
    lookup = prediction.send(answer(next(prediction), example))
    assert (lookup.change, lookup.move) == (difference(before, after), outcome.move)
    with pytest.raises(StopIteration) as finished:
        prediction.send(answer(prediction.send(outcome), example))
    draft = finished.value.value
    assert (draft.intents, draft.acts) == (((labels.intent, None),), acts)
    assert recipe.template(draft.reply[1].text) == template


@pytest.mark.parametrize(
    "text",
    [
        "taxi",
        "hotel; food = thai",
        "hotel; ask address",
        "hotel; do fly",
        "restaurant; food: at most 3",
    ],
)
def test_the_grammar_knows_only_the_schemas_names(toy_project, text):
    (request, _) = next(FixedSchema(toy_project.schema, LEARNT).predict(View({}, None, (), "hi")))
    assert regex.fullmatch(request.grammar, "hotel; area = anything at all")
    assert not regex.fullmatch(request.grammar, text)


def test_a_turn_is_trained_on_the_labels_that_it_has(toy_project):
    recipe, view = FixedSchema(toy_project.schema, LEARNT), View({}, None, (), "hi")
    (example,) = recipe.examples(view, Labels(Outcome(Move()), intent="card_lost"))
    assert [target.prefix for target in example.targets] == ["intent:"]
    assert not recipe.examples(view, Labels(Outcome(Move())))
