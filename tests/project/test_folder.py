import json
import re

import pytest

from slotwise.core.dialogue import Dialogue, Turn
from slotwise.core.errors import ProjectError
from slotwise.project.folder import Project, create_project

SCHEMA = """\
domains:
  hotel:
    slots:
      parking: {type: yesno, use: search, values: [yes, no]}
      opens: {type: time, use: search, values: [17:00, 010]}
      phone:
"""


def project(folder, schema=SCHEMA, lines=()):
    (folder / "dialogues").mkdir()
    (folder / "assistant.yaml").write_text(schema)
    (folder / "dialogues" / "train.jsonl").write_text("\n".join(map(json.dumps, lines)))
    return Project(folder)


def test_words_may_be_listed_without_brackets(tmp_path):
    schema = project(tmp_path, SCHEMA + "    aliases: inn, guest house\n").schema
    assert schema.domains["hotel"].aliases == ("inn", "guest house")


def test_a_missing_table_names_its_line(tmp_path):
    with pytest.raises(ProjectError, match=r"yaml:7: domains\.hotel\.table: there is no file"):
        project(tmp_path, SCHEMA + "    table: hotels.csv\n").check()


def test_synonyms_for_a_value_that_no_row_has_are_pointed_out(tmp_path, caplog):
    (tmp_path / "t.csv").write_text("area\nforest\nlake\n")
    slot = "{type: category, use: search, synonyms: {forrest: woods, lake: water}}"
    project(tmp_path, f"domains: {{cabin: {{table: t.csv, slots: {{area: {slot}}}}}}}").check()
    assert "'forrest'" in caplog.text and "'lake'" not in caplog.text


def test_yaml_scalars_stay_as_typed(tmp_path):
    slots = project(tmp_path).schema.domains["hotel"].slots
    assert (slots["parking"].values, slots["opens"].values) == (("yes", "no"), ("17:00", "010"))


@pytest.mark.parametrize(
    ("schema", "message"),
    [
        (SCHEMA.replace("type: time", "typ: time"), ":5: domains.hotel.slots.opens: unknown key"),
        (SCHEMA.replace("time", "tiem"), "opens.type: unknown value 'tiem'. Did you mean 'time'?"),
        (SCHEMA + "      phone:\n", ":7: 'phone' is given twice"),
        (SCHEMA + "\tx: 1\n", ":7: not valid YAML"),
        (SCHEMA + "    name_slot: nmae\n", ":7: domains.hotel.name_slot: unknown slot 'nmae'"),
        ("format: 99\nnovelty: 1\n", "project format 99 is newer"),
        ("a: " + "[" * 30 + "]" * 30, "nested more than 20 deep"),
        ("a: &a [*a]", "nested more than 20 deep"),
        ("", "the file is empty"),
    ],
)
def test_schema_faults(tmp_path, schema, message):
    with pytest.raises(ProjectError, match=rf"assistant\.yaml.*{re.escape(message)}"):
        project(tmp_path, schema)


@pytest.mark.parametrize(
    ("labels", "message"),
    [
        ({"state": {"hotl": {}}}, "unknown domain 'hotl'. Did you mean 'hotel'?"),
        ({"state": {"hotel": {"parkin": "no"}}}, "unknown slot 'parkin' in 'hotel'"),
        ({"state": {"hotel": {"parking": True}}}, 'write "yes" or "no" in quotes'),
        ({"state": {"hotel": {"opens": "soon"}}}, "opens 'soon' is not a time"),
        ({"state": {"hotel": {"phone": "1"}}}, "needs `use: search`"),
        ({"state": {"hotel": {"opens": {"op": "between", "value": "9"}}}}, "takes 2 value(s)"),
        ({"template": "[row.fax]"}, "unknown placeholder '[row.fax]'"),
        ({"sytem": "hi"}, "Did you mean 'system'?"),
    ],
)
def test_dialogue_faults(tmp_path, labels, message):
    lines = [{"id": 1, "turns": [{"user": "hi"}]}, {"id": 2, "turns": [{"user": "hi"} | labels]}]
    with pytest.raises(ProjectError, match=rf"train\.jsonl:2: .*{re.escape(message)}"):
        project(tmp_path, lines=lines).check()


def test_a_project_is_written_whole_or_not_at_all(tmp_path):
    schema = project(tmp_path).schema
    good = Dialogue(id="a", turns=[Turn(user="hi", state={"hotel": {"opens": "after 5pm"}})])
    with pytest.raises(ProjectError, match=r"new.dialogues.dev\.jsonl:2: the id 'a' is also on"):
        create_project(tmp_path / "new", schema, {}, {"dev": [good, good]})
    assert sorted(path.name for path in tmp_path.iterdir()) == ["assistant.yaml", "dialogues"]
    created = create_project(tmp_path / "new", schema, {}, {"dev": [good]})
    assert (created.schema.model_dump(), created.dialogues("dev")) == (schema.model_dump(), [good])
