from pathlib import Path

import pytest

from slotwise import SlotwiseError
from slotwise.research.sweeps.file import read_sweep

FILE = """\
title: Sizes
settings:
  project: ./shop
  dropout: 0.2
cross:
  seed: [1, 2]
  model:
    plain:
    2.10: {base: ./big, learning_rate: 1e-4, dropout: null}
    once: {seed: 7, score_on: other}
  fraction: [0.10, 1]
"""


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(text, encoding="utf-8", **options):
        Path("s.yaml").write_bytes(text.encode(encoding))
        return read_sweep(Path("s.yaml"), **options)

    return read


def test_axes_are_crossed_in_order_with_seeds_last(read):
    cells = read(FILE).cells
    assert [cell.name for cell in cells] == [
        f"model={model}, fraction={fraction}, seed={seed}"
        for model, seeds in (("plain", "12"), ("2.10", "12"), ("once", "7"))
        for fraction in ("0.10", "1")
        for seed in seeds
    ]
    plain, big, once = cells[0], cells[4], cells[8]
    assert (plain.settings.dropout, plain.settings.fraction) == (0.2, 0.1)
    assert (big.base, big.settings.learning_rate, big.settings.dropout) == ("./big", 1e-4, None)
    assert (plain.score_on, once.project, once.score_on) == tuple(
        map(Path, ("shop", "shop", "other"))
    )


def test_the_command_line_wins_cuts_and_moves(read):
    sweep = read(
        FILE,
        settings={"seed": "5", "learning_rate": "0.5", "dropout": "null"},
        only={"model": "once,2.10", "fraction": "1"},
        use={"shop/": "/data/shop", "big": "/models/big"},
    )
    big, once = sweep.cells
    assert (big.name, once.name) == tuple(
        f"model={m}, fraction=1, seed=5" for m in ("2.10", "once")
    )
    assert (big.project, big.base) == (Path("/data/shop"), "/models/big")
    assert (big.settings.learning_rate, once.settings.dropout) == (0.5, None)
    assert "--use big=/models/big" in sweep.changes


def test_a_preset_gives_way_to_the_file(read):
    preset, own = read("settings: {project: p, preset: opal}\ncross: {batch_size: [~, 3]}").cells
    assert (preset.labels, preset.settings.batch_size) == ({"batch_size": "default"}, 32)
    assert (own.settings.recipe, own.settings.batch_size) == ("opal", 3)


def test_anchors_and_lists_of_tasks(read):
    cells = read(
        "settings: {project: p, typos: 0.3}\n"
        "cross:\n"
        "  tasks: [state, [state, response]]\n"
        "  size:\n"
        "    a: &a {steps: 5, typos: }\n"
        "    b: {<<: *a, steps: 6}\n"
    ).cells
    assert [(c.labels["tasks"], c.settings.steps, c.settings.typos) for c in cells] == [
        (tasks, steps, 0.15) for tasks in ("state", "state+response") for steps in (5, 6)
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_windows_saves_it(read, encoding):
    sweep = read(FILE.replace("Sizes", "Café sizes").replace("\n", "\r\n"), encoding)
    assert (sweep.title, len(sweep.cells)) == ("Café sizes", 10)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("cross:", "cros:", "5: unknown key 'cros'. Did you mean 'cross'"),
        ("title: Sizes", "keep_models: maybe", "1: keep_models: Input should be a valid boolean"),
        ("  project: ./shop\n", "", "2: no project"),
        ("dropout: 0.2", "drop_out:", "4: unknown setting 'drop_out'. Did you mean 'dropout'"),
        ("dropout: 0.2", "dropout: [0, 0.2]", "4: dropout: expected one value.* under cross"),
        ("dropout: 0.2", "recipe: pptodd", "4: unknown recipe 'pptodd'. Did you mean 'pptod'"),
        ("dropout: 0.2", "preset: opall", "4: .*'opall'. Did you mean 'opal'"),
        ("dropout: 0.2", "scorer: generik", "4: unknown scorer 'generik'"),
        ("dropout: 0.2", "split: valid", "4: split: unknown value 'valid'"),
        ("dropout: 0.2", "minutes: 1\n  steps: 2", "4: .*not both"),
        ("dropout: 0.2", "project: again", "4: 'project' is given twice"),
        ("seed: [1, 2]", "seed: [1, 2", "7: not valid YAML"),
        ("seed: [1, 2]", "seeds: [1, 2]", "6: unknown setting 'seeds'. Did you mean 'seed'"),
        ("seed: [1, 2]", "seed: [1, 1]", "6: seed: '1' is given twice"),
        ("seed: [1, 2]", "seed: []", "6: seed: give a list of values"),
        ("seed: [1, 2]", "seed:", "6: seed: give a list of values"),
        ("seed: [1, 2]", "seed: {a: {seed: 1}}", "6: seed: expected a list"),
        ("plain:", "plain: ./big", "8: plain: expected keys with values"),
        ("1e-4", "fast", "9: learning_rate: Input should be a valid number"),
        ("score_on: other", "fraction: 0.5", "11: the axis 'model' sets fraction too"),
        ("[0.10, 1]", "\n  - 0.1\n  - 10", "13: fraction: Input should be less than or equal to 1"),
        ("[1, 2]", str(list(range(2000))), "5: makes more than 10,000 runs"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_refused_with_its_line(read, old, new, message):
    with pytest.raises(SlotwiseError, match=f"^s.yaml:{message}"):
        read(FILE.replace(old, new))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"settings": {"step": "2"}}, "--set: unknown setting 'step'. Did you mean 'steps'"),
        ({"settings": {"steps": "0"}}, "--set: steps: Input should be greater than 0"),
        ({"only": {"modle": "plain"}}, "--only: unknown axis 'modle'. Did you mean 'model'"),
        ({"only": {"seed": "1,3"}}, "--only: unknown value '3' in 'seed'. Available: 1, 2"),
        ({"use": {"shops": "x"}}, "--use: unknown project or base 'shops'. Did you mean 'shop'"),
    ],
)
def test_a_mistake_in_an_option_names_the_option(read, options, message):
    with pytest.raises(SlotwiseError, match=f"^{message}"):
        read(FILE, **options)
