"""An invented town in MultiWOZ's terms, and short ways to write its dialogues."""

import json

from slotwise.core.dialogue import Dialogue
from slotwise.evaluation.predictions import Predicted

SCHEMA = """\
scorer: standard
domains:
  restaurant:
    table: restaurant.csv
    name_slot: name
    slots:
      name: {use: search}
      food: {type: category, use: search}
      area: {type: category, use: search}
      phone: {}
      bookday: {type: date, use: book}
  hotel:
    table: hotel.csv
    name_slot: name
    slots:
      name: {use: search}
      type: {type: category, use: search}
      stars: {type: number, use: search}
      area: {type: category, use: search}
  train:
    table: train.csv
    name_slot: trainid
    slots:
      trainid: {}
      day: {type: category, use: search}
      leaveat: {type: time, use: search, comparison: at_least}
  taxi:
    slots:
      destination: {use: book}
"""
TABLES = {
    "restaurant": """\
name,food,area,phone
lime leaf,thai,north,01000111111
golden bowl,thai,centre,01000222222
the copper pot,british,north,01000333333
""",
    "hotel": """\
name,type,stars,area
heron lodge,guesthouse,4,north
willow inn,hotel,2,
station rooms,hotel,3,south
""",
    "train": """\
trainid,day,leaveat
TR1,monday,08:00
TR2,monday,12:00
TR3,monday,17:00
TR2,friday,12:00
""",
}


def write_project(path, dialogues=()):
    (path / "dialogues").mkdir(parents=True)
    (path / "assistant.yaml").write_text(SCHEMA)
    for name, table in TABLES.items():
        (path / f"{name}.csv").write_text(table)
    lines = (one.model_dump_json(exclude_defaults=True) + "\n" for one in dialogues)
    (path / "dialogues/test.jsonl").write_text("".join(lines))
    return path


def dialogue(goal, *references, name="d", state=None):
    """One turn for each reference, about the goal's first domain unless it says otherwise."""
    plain = {"template": "Fine.", "domains": list(goal)[:1]}
    turns = [
        {"user": "Hi", "system": "Fine.", "state": state, "acts": [], "reference": plain | one}
        for one in references
    ]
    return Dialogue(id=name, goal=goal, turns=turns)


def said(domain, *turns):
    return [
        Predicted(response=text, state={domain: slots} if slots else {}) for text, slots in turns
    ]


def write_json(path, value):
    path.write_text(json.dumps(value))
    return path
