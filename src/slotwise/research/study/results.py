"""What the filled sheets of a study come to."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from pathlib import Path
from typing import Any

from slotwise.research.study.key import REFERENCE, Key, read_key, round_folder
from slotwise.research.study.ratings import read_ratings
from slotwise.research.study.scales import BLIND_ROUND, ROUNDS, SCALES, TOP_RATING, Scale
from slotwise.research.study.statistics import fleiss_kappa, sign_test


def score_study(study: Path, sheets: Sequence[Path] = ()) -> dict[str, Any]:
    """Means, agreement and sign tests for each scale that has ratings.

    `sheets` are files or folders; the study's own round folders if there are none.
    """
    key = read_key(study)
    own = [folder for round_ in ROUNDS if (folder := round_folder(study, round_)).is_dir()]
    ratings = read_ratings(sheets or own or [round_folder(study, BLIND_ROUND)], key)
    return {
        "scales": {
            scale.name: _scale_result(scale, ratings[scale.name], key)
            for scale in SCALES
            if scale.name in ratings
        },
        "dialogues": len({item.dialogue for item in key.items}),
        "turns": len({(item.dialogue, item.turn) for item in key.items}),
        "signature": key.signature,
    }


def _scale_result(
    scale: Scale, ratings: Mapping[int, Mapping[int, int]], key: Key
) -> dict[str, Any]:
    is_blind = scale.round == BLIND_ROUND
    systems = [*key.systems, REFERENCE] if is_blind else list(key.systems)
    points = {system: Counter[str]() for system in systems}
    counts: Counter[str] = Counter()
    for position, by_grader in ratings.items():
        item = key.items[position]
        for system in points.keys() & item.systems:
            points[system][item.dialogue] += sum(by_grader.values())
            counts[system] += len(by_grader)
    means = {system: round(points[system].total() / counts[system], 3) for system in systems}
    kappa = fleiss_kappa([list(by_grader.values()) for by_grader in ratings.values()])
    return {
        "graders": len(next(iter(ratings.values()))),
        # The reference cannot conflict with itself, so it is not rated and not tested.
        "means": means if is_blind else means | {REFERENCE: float(TOP_RATING)},
        "kappa": None if kappa is None else round(kappa, 3),
        # The dialogue is what was sampled; its turns and their ratings are not independent.
        "sign_tests": [
            {"first": first, "second": second}
            | sign_test(
                (points[first][one], points[second][one]) for one in points[first]
            )._asdict()
            for first, second in combinations(systems, 2)
        ],
    }
