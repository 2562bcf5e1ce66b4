import pytest

from slotwise.core.errors import ProjectError
from slotwise.core.state import as_json
from slotwise.importers.source import Options
from slotwise.research.corpora.importing import read_corpus, write_corpus

DOMAIN = """\
intents: [no, {travel: {use_entities: []}}, unused]
entities: [{city: {roles: [to, via]}}, seatClass]
slots:
  city: {type: text, mappings: [{type: from_entity, entity: city}]}
  destination: {type: text, mappings: [{type: from_entity, entity: city, role: to}]}
  confirmed: {type: categorical, values: [yes, no], mappings: [{type: custom}]}
responses: {utter_hi: [{text: Hi}]}
actions: [utter_hi, action_book]
"""
NLU = """\
nlu:
- intent: travel
  examples: |
    - from [NYC](city) to [Roma]{"entity": "city", "role": "to", "value": "Rome"}
    - by [Oslo][{"entity": "city", "role": "via"}] in [1st](seatClass:first)
- intent: no
  examples:
  - text: no
- synonym: New York
  examples: |
    - NYC
    - Big Apple
- lookup: city
  examples: |
    - Paris
- regex: code
  examples: |
    - \\d+
stories: [{story: one, steps: []}]
"""


def read(folder, nlu=NLU, domain_file="domain.yml"):
    for name, text in {domain_file: DOMAIN, "data/more/nlu.yml": nlu}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return read_corpus("rasa", folder, Options(domain="trip"))


@pytest.mark.parametrize("domain_file", ["domain.yml", "domain/main.yaml"])
def test_a_rasa_project(tmp_path, domain_file):
    corpus = read(tmp_path / "bot", domain_file=domain_file)
    project = write_corpus(corpus, tmp_path / "project")
    turns = [dialogue.turns[0] for dialogue in project.dialogues("train")]
    assert [(turn.user, turn.intent, as_json(turn.state)) for turn in turns] == [
        ("from NYC to Roma", "travel", {"trip": {"city": "New York", "destination": "Rome"}}),
        ("by Oslo in 1st", "travel", {"trip": {"city": "Oslo", "seat_class": "first"}}),
        ("no", "no", {}),
    ]
    slots = project.schema.domains["trip"].slots
    assert project.schema.intents == ("no", "travel", "unused")
    assert {name: (slot.entity, slot.role) for name, slot in slots.items()} == {
        "city": (None, None),
        "destination": ("city", "to"),
        "confirmed": (None, None),
        "seat_class": ("seatClass", None),
    }
    assert slots["confirmed"].values == ("yes", "no")
    assert slots["city"].values == ("Paris",)
    assert slots["city"].synonyms == {"New York": ("NYC", "Big Apple")}
    assert corpus.left_out == dict.fromkeys(
        ("stories", "responses", "custom_actions", "slot_mappings", "regexes", "roles"), 1
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"value": "Rome"', "value: Rome", "nlu.yml:4: .* is not valid JSON"),
        ("    - by", "    by", "nlu.yml:5: an example starts with"),
        ("- lookup:", "- lokup:", "nlu.yml:13: expected a named intent"),
        ("- intent: no", "- intent: no: x", "nlu.yml:6: not valid YAML"),
    ],
)
def test_faults_are_named(tmp_path, old, new, message):
    with pytest.raises(ProjectError, match=message):
        read(tmp_path, NLU.replace(old, new))


def test_another_folder_is_refused(tmp_path):
    with pytest.raises(ProjectError, match="not a Rasa project"):
        read_corpus("rasa", tmp_path, Options())
