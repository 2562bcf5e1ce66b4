"""The ratings here are made by rule, to check the arithmetic. They say nothing of any system."""

import csv
import json
import re
import shutil

import openpyxl
import pytest
from typer.testing import CliRunner

from slotwise.cli.main import app
from slotwise.core.errors import SlotwiseError
from slotwise.research.study.export import export_study
from slotwise.research.study.key import read_key
from slotwise.research.study.results import score_study

FORMULA = '=HYPERLINK("x");+1'


@pytest.fixture(scope="module")
def systems(toy_project, tmp_path_factory):
    folder = tmp_path_factory.mktemp("systems")
    replies = {"alpha": {"response": "[value_name] suits ."}, "beta": {"text": FORMULA}}
    for name, reply in replies.items():
        predictions = {
            dialogue.id: [{"state": turn.state} | reply for turn in dialogue.turns]
            for dialogue in toy_project.dialogues("test")
        }
        (folder / f"{name}.json").write_text(json.dumps(predictions))
    return {name: folder / f"{name}.json" for name in replies}


@pytest.fixture(scope="module")
def blank(toy_project, systems, tmp_path_factory):
    out = tmp_path_factory.mktemp("blank")
    export_study(toy_project, systems, out, dialogues=6, turns=2, graders=2)
    return out


@pytest.fixture
def study(blank, tmp_path):
    """Both graders give the reference 2 and beta 0; alpha gets 1 from one and 2 from the other."""
    out = shutil.copytree(blank, tmp_path / "study")
    key = read_key(out)
    for path in out.glob("*/*.csv"):
        header, *rows = read(path)
        scales = sum("(0-2)" in heading for heading in header)
        for row in rows:
            grader, _, item = key.rows[row[0]]
            rating = {"reference": 2, "alpha": grader, "beta": 0}[key.items[item].systems[0]]
            row[-scales:] = [rating] * scales
        write(path, [header, *rows])
    return out


def sheet(study, grader=1, round_=1):
    return study / f"round-{round_}" / f"grader-{grader}-round-{round_}.csv"


def read(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def write(path, rows, encoding="utf-8", **dialect):
    with path.open("w", encoding=encoding, errors="replace", newline="") as file:
        csv.writer(file, **dialect).writerows(rows)


def test_sheets_are_blind_filled_in_and_shuffled(blank):
    assert sheet(blank).read_bytes().startswith(b'\xef\xbb\xbf"id","earlier turns","user","reply"')
    first, second = (read(sheet(blank, grader))[1:] for grader in (1, 2))
    assert len(first) == 6 * 2 * 3
    assert [row[1:] for row in first] != [row[1:] for row in second]
    assert sorted(row[1:] for row in first) == sorted(row[1:] for row in second)
    assert not re.search("alpha|beta|reference|test-|value_", str(read(sheet(blank))))
    assert all(row[3] == row[3].lower() for row in first)
    assert "heron lodge suits." in [row[3] for row in first]


def test_no_context_shows_a_human_reply_before_it_is_rated(blank):
    depths = [row[1].count("Assistant: ") for row in read(sheet(blank))[1:]]
    assert depths == sorted(depths)
    assert depths[0] < depths[-1]


def test_truthfulness_is_rated_beside_the_reference_and_not_for_it(blank):
    header, *rows = read(sheet(blank, round_=2))
    assert header[3:] == ["reference", "reply", "truthfulness (0-2)"]
    assert len(rows) == 6 * 2 * 2
    assert all(row[3] and row[3] != row[4] for row in rows)


def test_text_never_becomes_a_formula(blank):
    cells = [cell for path in blank.glob("*/*.csv") for row in read(path) for cell in row]
    assert "'=hyperlink(\"x\");'+1." in cells
    assert not any(cell.startswith(("=", "+", "-", "@")) for cell in cells)


def test_a_reply_of_two_systems_is_rated_once(toy_project, systems, tmp_path):
    twins = {"one": systems["alpha"], "other": systems["alpha"]}
    counts = export_study(toy_project, twins, tmp_path, dialogues=3, turns=1, graders=1)
    assert counts["rows"] == [6, 3]
    assert {item.systems for item in read_key(tmp_path).items} == {("one", "other"), ("reference",)}


def test_the_seed_decides_the_study(toy_project, systems, blank, tmp_path):
    for seed in (0, 1):
        out = tmp_path / str(seed)
        export_study(toy_project, systems, out, dialogues=6, turns=2, graders=2, seed=seed)
        assert (read(sheet(out)) == read(sheet(blank))) == (seed == 0)


def test_export_overwrites_nothing(toy_project, systems, study):
    before = sheet(study).read_bytes()
    with pytest.raises(SlotwiseError, match="already exists"):
        export_study(toy_project, systems, study)
    assert sheet(study).read_bytes() == before


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("Reference", {"test-0": ["hi"]}, "call none of them 'reference'"),
        ("a", {"dev-0": ["hi"]}, "none of its dialogues"),
        ("a", {"test-0": [{"intent": "find"}]}, "has no replies to rate"),
    ],
)
def test_export_explains_what_it_cannot_use(toy_project, tmp_path, name, content, cause):
    (tmp_path / "p.json").write_text(json.dumps(content))
    with pytest.raises(SlotwiseError, match=cause):
        export_study(toy_project, {name: tmp_path / "p.json"}, tmp_path / "study")


def test_means_kappa_and_sign_tests(study):
    scales = score_study(study)["scales"]
    assert list(scales) == ["understanding", "truthfulness", "coherency", "fluency"]
    for scale in scales.values():
        assert scale["means"] == {"alpha": 1.5, "beta": 0, "reference": 2}
    # Agreement is 2/3 against 14/36 by chance; without the reference, 1/2 against 6/16.
    assert (scales["fluency"]["kappa"], scales["truthfulness"]["kappa"]) == (0.455, 0.2)
    assert [tuple(test.values()) for test in scales["fluency"]["sign_tests"]] == [
        ("alpha", "beta", 6, 0, 0, 2 / 64),
        ("alpha", "reference", 0, 6, 0, 2 / 64),
        ("beta", "reference", 0, 6, 0, 2 / 64),
    ]
    assert len(scales["truthfulness"]["sign_tests"]) == 1


@pytest.mark.parametrize(
    ("encoding", "delimiter", "form"),
    [("cp1252", ";", "{},0"), ("utf-16", "\t", "{}.0"), ("utf-8-sig", ",", " {} ")],
)
def test_a_sheet_is_read_as_people_save_it(study, encoding, delimiter, form):
    expected = score_study(study)
    header, *rows = read(sheet(study))
    rows = [["a note", *row[:4], *map(form.format, row[4:])] for row in reversed(rows)]
    sheet(study).unlink()
    header = ["Notes", *map(str.upper, header)]
    write(study / "round-1" / "mine.csv", [header, *rows], encoding, delimiter=delimiter)
    assert score_study(study) == expected


def test_a_workbook_is_read_beside_its_blank_sheet_and_lock_file(study, blank):
    expected = score_study(study)
    book = openpyxl.Workbook()
    for row in read(sheet(study)):
        book.active.append([float(cell) if cell.isdigit() else cell for cell in row])
    book.save(sheet(study).with_suffix(".xlsx"))
    shutil.copy(sheet(blank), sheet(study))
    (study / "round-1" / "~$grader-1-round-1.xlsx").write_bytes(b"\0")
    assert score_study(study) == expected


@pytest.mark.parametrize(
    ("column", "text", "cause"),
    [
        (6, "3", ":2: fluency is '3'. Write 0, 1 or 2"),
        (6, "1.5", ":2: fluency is '1.5'"),
        (4, "", ":2: understanding is empty"),
        (0, "", ":2: the row has no id"),
        (0, "other-1-1-0001", ":2: this study has no row with the id 'other-1-1-0001'"),
        (3, "goodbye.", ":2: the reply is not the one that"),
    ],
)
def test_a_bad_cell_is_named_by_file_and_line(study, column, text, cause):
    rows = read(sheet(study))
    rows[1][column] = text
    write(sheet(study), rows)
    with pytest.raises(SlotwiseError, match=re.escape(f"{sheet(study)}{cause}")):
        score_study(study)


def test_lost_rows_and_columns_are_refused(study):
    rows = read(sheet(study))
    write(sheet(study), rows[:-12])
    with pytest.raises(SlotwiseError, match=r"(?s)-1-1-0025 is missing.*\nand 2 more$"):
        score_study(study)
    write(sheet(study), [row[:-1] for row in rows])
    with pytest.raises(SlotwiseError, match="no column is headed 'fluency'"):
        score_study(study)


def test_two_copies_of_a_sheet_must_agree(study):
    rows = read(sheet(study))
    rows[1][-1] = (int(rows[1][-1]) + 1) % 3
    write(study / "round-1" / "later.csv", rows)
    with pytest.raises(SlotwiseError, match=r"later.csv:2: fluency is \d, but \d at .*-1.csv:2"):
        score_study(study)


def test_sheets_that_are_not_back_are_left_out(study, blank):
    with pytest.raises(SlotwiseError, match="no sheet has any ratings yet"):
        score_study(blank)
    scales = score_study(blank, [sheet(study, grader=2)])["scales"]
    assert "truthfulness" not in scales
    fluency = scales["fluency"]
    assert (fluency["graders"], fluency["kappa"], fluency["means"]["alpha"]) == (1, None, 2)


def test_the_commands(toy_project, systems, study, tmp_path):
    def run(*arguments):
        return (
            CliRunner().invoke(app, ["study", *map(str, arguments)], catch_exceptions=False).stdout
        )

    options = ["--system", f"a={systems['alpha']}", "--out", tmp_path / "new", "--json"]
    counts = json.loads(run("export", toy_project.path, *options))
    assert (counts["dialogues"], counts["graders"]) == (12, 5)
    assert json.loads(run("score", study, "--json")) == score_study(study)
    lines = [" ".join(line.split()) for line in run("score", study).splitlines()]
    assert "Fleiss' kappa 0.455 0.200 0.455 0.455" in lines
    assert "Truthfulness alpha against beta 6-0-0 p = 0.0312" in lines
