"""Published systems' predictions, against the standard evaluator's own verdicts."""

import json

import pytest

from slotwise.evaluation.predictions import read_predictions
from slotwise.evaluation.scoring import Scoring
from slotwise.research.corpora.importing import import_corpus
from tests.toy import SHARED_DATA

ZIP = SHARED_DATA / "multiwoz/multiwoz-2.1-dev-test.zip"
LEADERBOARD = SHARED_DATA / "multiwoz/leaderboard"

pytestmark = pytest.mark.skipif(not ZIP.exists(), reason="needs the MultiWOZ data")


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return import_corpus("multiwoz", ZIP, tmp_path_factory.mktemp("multiwoz") / "project", {})


@pytest.fixture(scope="module")
def standard(project):
    return Scoring(project.schema, project.tables)


@pytest.mark.parametrize("system", ["augpt", "galaxy-e2e", "pptod", "ubar"])
def test_every_verdict_is_the_standard_evaluators(project, standard, system):
    said = read_predictions(LEADERBOARD / f"{system}.json.gz")
    verdicts = standard.verdicts(project.dialogues("test"), said)
    ours = {name: {"inform": one.inform, "success": one.success} for name, one in verdicts.items()}
    assert ours == json.loads((LEADERBOARD / f"{system}.verdicts.json").read_text())


def test_pptod_scores_as_published(project, standard):
    said = read_predictions(LEADERBOARD / "pptod.json.gz")
    result = standard.result(project.dialogues("test"), said, ["response"])
    assert result["bleu"] == pytest.approx(18.2, abs=0.3)
    published = {"mean_length": 12.73, "conditional_entropy": 1.88, "unigrams": 301}
    assert result["richness"].items() >= (published | {"trigrams": 2538}).items()
    assert result["human"] == {"inform": 92.5, "success": 88.8}

    legacy = Scoring(project.schema, project.tables, "legacy")
    scores = legacy.scores(project.dialogues("test"), said, ["response"])
    assert (scores["inform"], scores["success"]) == pytest.approx((89.0, 78.6), abs=1)
    assert scores["bleu"] == pytest.approx(18.62, abs=0.3)
