"""An invented two-domain project, and models small enough to learn it in seconds."""

import json
import os
import re
import shutil
import string
import subprocess
import sys
import tarfile
from pathlib import Path
from random import Random

import slotwise

ROOT = Path(__file__).resolve().parents[1]
SHARED_DATA = ROOT.parent / "shared" / "data"

SCHEMA = """\
domains:
  restaurant:
    table: tables/restaurant.csv
    name_slot: name
    slots:
      name:
      food: {type: category, use: search, aliases: [cuisine], values: [korean, austrian]}
      area: {type: category, use: search, synonyms: {centre: [center]}}
      phone: {label: phone number}
      address:
  hotel:
    table: tables/hotel.csv
    name_slot: name
    slots:
      name:
      area: {type: category, use: search}
      price: {type: price, use: search}
      phone: {label: phone number}
"""
RESTAURANTS = """\
name,food,area,phone,address
Lime Leaf,thai,north,01000 111111,1 Orchard Lane
Golden Bowl,thai,centre,01000 222222,22 Quarry Road Upper Fenby
Pizza Barn Fenby,italian,north,01000 333333,3 Fenby Green
Pizza Barn Old Wharf,italian,south,01000 444444,4 Wharf Street
Café Señorío,spanish,centre,,5 Tanner Row
Bar {One} [Two] & <b>,italian,centre,01000 666666,6 Tanner Row
Ask,indian,south,01000 777777,7 Kiln Yard
The Copper Pot,indian,north,01000 888888,8 Kiln Yard
"""
HOTELS = """\
name,area,price,phone
Heron Lodge,north,£80,01000 121212
Willow Inn,north,£45,01000 131313
Station Rooms,south,£60,01000 141414
"""
FOODS = ("thai", "italian", "spanish", "indian", "korean")
AREAS = ("north", "south", "centre")


def rows(table):
    header, *lines = (line.split(",") for line in table.splitlines())
    return [dict(zip(header, line, strict=True)) for line in lines]


def dialogue(name, random):
    domain = random.choice(("restaurant", "restaurant", "hotel"))
    food, area = random.choice(FOODS), random.choice(AREAS)
    turns, wanted = [], {}

    def say(user, system, intent):
        state = {domain: dict(wanted)}
        turns.append({"user": user, "system": system, "state": state, "intent": intent})

    if domain == "restaurant":
        wanted["food"] = food
        if food == "korean":
            say(f"i want {food} food", "Sorry, there is no match.", "find")
            wanted["food"] = food = random.choice(FOODS[:-1])
        say(f"i want {food} food", "Which area would you like?", "find")
    wanted["area"] = area
    table = rows(RESTAURANTS if domain == "restaurant" else HOTELS)
    found = [row for row in table if wanted.items() <= row.items()]
    user = f"in the {area} please" if domain == "restaurant" else f"i need a hotel in the {area}"
    say(user, f"Try {found[0]['name']}." if found else "Sorry, there is no match.", "find")
    if found and found[0]["phone"]:
        say("what is the phone number?", f"The phone number is {found[0]['phone']}.", "ask_fact")
    say("thanks", "Goodbye.", "leave")
    return {"id": name, "turns": turns}


def write_project(path, sizes=(60, 12, 12)):
    (path / "tables").mkdir(parents=True)
    (path / "dialogues").mkdir()
    (path / "assistant.yaml").write_text(SCHEMA, encoding="utf-8")
    (path / "tables/restaurant.csv").write_text(RESTAURANTS, encoding="utf-8")
    (path / "tables/hotel.csv").write_text(HOTELS, encoding="utf-8")
    random = Random(0)
    for split, size in zip(("train", "dev", "test"), sizes, strict=True):
        lines = (json.dumps(dialogue(f"{split}-{n}", random)) + "\n" for n in range(size))
        (path / f"dialogues/{split}.jsonl").write_text("".join(lines), encoding="utf-8")
    return path


def write_base(path, kind):
    """A randomly initialised `t5`, `flan` (gated, untied) or `bart`, with its tokenizer."""
    import torch
    import transformers
    from tokenizers import Tokenizer, decoders, models, pre_tokenizers

    random = Random(0)
    text = " ".join(json.dumps(dialogue("", random)) for _ in range(50))
    text += " general reply act state none one few many new seen inform request nooffer bye"
    text += " translate dialogue to belief action response context value db"
    known = sorted(set(re.findall(r"[A-Za-z]+", text)))
    pieces = [("<pad>", 0.0), ("</s>", 0.0), ("<unk>", 0.0), ("<s>", 0.0), ("▁", -5.0)]
    pieces += [(character, -9.0) for character in string.printable[:94]]
    pieces += [(start + word, -3.0) for word in known for start in ("▁", "") if word[1:] or start]
    tokenizer = Tokenizer(models.Unigram(pieces, unk_id=2))
    tokenizer.pre_tokenizer, tokenizer.decoder = pre_tokenizers.Metaspace(), decoders.Metaspace()
    transformers.PreTrainedTokenizerFast(
        tokenizer_object=tokenizer,
        pad_token="<pad>",
        eos_token="</s>",
        unk_token="<unk>",
        bos_token="<s>",
    ).save_pretrained(path)

    torch.manual_seed(0)
    shared = {"vocab_size": len(pieces), "d_model": 64, "pad_token_id": 0, "eos_token_id": 1}
    if kind == "bart":
        sizes = {"layers": 2, "attention_heads": 4, "ffn_dim": 128}
        both = {f"{side}_{name}": n for side in ("encoder", "decoder") for name, n in sizes.items()}
        config = transformers.BartConfig(
            **shared, **both, bos_token_id=3, decoder_start_token_id=1, init_std=0.1
        )
    else:
        gated = {"feed_forward_proj": "gated-gelu", "tie_word_embeddings": False}
        config = transformers.T5Config(
            **shared,
            **(gated if kind == "flan" else {}),
            d_kv=16,
            d_ff=128,
            num_layers=2,
            num_heads=4,
            decoder_start_token_id=0,
        )
    model = transformers.AutoModelForSeq2SeqLM.from_config(config)
    if kind == "flan":
        model.lm_head.weight = torch.nn.Parameter(torch.randn_like(model.shared.weight) / 8)
    model.save_pretrained(path)
    return path


def write_changed_base(path, origin, seed=0):
    import numpy as np
    from safetensors.numpy import load_file
    from tokenizers import Tokenizer

    from slotwise.base import folder
    from slotwise.base.change import Change, Factors
    from slotwise.base.head import base_layout

    random, weights = np.random.default_rng(seed), load_file(origin / "model.safetensors")
    factors = {
        name: Factors(random.normal(0, 0.1, (len(one), 2)), random.normal(0, 0.1, (2, len(one.T))))
        for name, one in weights.items()
        if one.ndim == 2 and ".block." in name and "relative" not in name
    }
    whole = {name: one * 0.9 for name, one in weights.items() if one.ndim == 1}
    layout = base_layout(Tokenizer.from_file(str(origin / "tokenizer.json")), ["none"])
    digest = folder.sha256(origin / "model.safetensors")
    card = folder.BaseCard(origin=folder.Origin(name=str(origin), sha256=digest))
    return folder.write_base(path, Change(factors, whole), layout, card).path


# A model from nothing has to learn its embeddings, and is too small to gain from bf16 or threads.
QUICK = {
    "train_embeddings": True,
    "precision": "fp32",
    "threads": 1,
    "learning_rate": 4e-3,
    "evaluations": 1,
    "simulated": 0,
    "swap_values": 0,
    "typos": 0,
}


def with_and_without_labels(model, project, folder, **options):
    """The predictions for the test split, and those when each dialogue is cut after each turn,
    that turn's reply is hidden and every label is blanked."""
    slotwise.evaluate(model, project, predictions=folder / "whole.json", **options)
    whole = json.loads((folder / "whole.json").read_text(encoding="utf-8"))
    blanked = shutil.copytree(project.path, folder / "blanked")
    lines, expected = [], {}
    for one in project.dialogues("test"):
        for at, turn in enumerate(one.turns):
            earlier = [{"user": said.user, "system": said.system} for said in one.turns[:at]]
            name = f"{one.id}/{at}"
            lines.append(json.dumps({"id": name, "turns": [*earlier, {"user": turn.user}]}))
            expected[name] = whole[one.id][: at + 1]
    (blanked / "dialogues/test.jsonl").write_text("\n".join(lines))
    slotwise.evaluate(model, blanked, predictions=folder / "blanked.json", **options)
    return expected, json.loads((folder / "blanked.json").read_text(encoding="utf-8"))


def unpack_release(folder):
    """A project, a model and a store, as release 0.1.0 wrote them."""
    with tarfile.open(ROOT / "tests/released/0.1.0.tar.xz") as archive:
        archive.extractall(folder, filter="data")


def command(*arguments):
    return [sys.executable, "-m", "slotwise", *map(str, arguments)]


def run(*arguments, typed=""):
    return subprocess.run(
        command(*arguments),
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"PYTHONUTF8": "1"},
        timeout=600,
        check=False,
    )


def as_options(settings):
    return [part for name, value in settings.items() for part in ("--set", f"{name}={value}")]
