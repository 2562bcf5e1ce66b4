"""Invented corpora, as projects."""

import json

QUICK = {"train_embeddings": True, "precision": "fp32", "threads": 1, "learning_rate": 4e-3}


def write_corpus(path, schema, **splits):
    """Each split is a list of dialogues, and each of those a list of turns."""
    (path / "dialogues").mkdir(parents=True)
    (path / "assistant.yaml").write_text(schema, encoding="utf-8")
    for split, dialogues in splits.items():
        lines = (
            json.dumps({"id": f"{split}-{n}", "turns": one}) for n, one in enumerate(dialogues)
        )
        (path / f"dialogues/{split}.jsonl").write_text("\n".join(lines), encoding="utf-8")
    return path
