"""Invented rows in the layout of MultiWOZ's databases."""

import json


def _rows(header, *rows):
    return [dict(zip(header.split("|"), row.split("|"), strict=True)) for row in rows]


DATABASES = {
    "hotel_db.json": _rows(
        "id|name|type|area|pricerange|stars|internet|parking|address|phone|postcode",
        "0|elm guest house|guesthouse|north|cheap|4|yes|yes|1 elm way, fenby|01000111111|cb11aa",
        "1|the marlow hotel|hotel|centre|moderate|3|yes|no|2 saint anne street|01000222222|cb22bb",
    ),
    "attraction_db.json": _rows(
        "id|name|type|area|entrance fee|openhours|address|phone|postcode",
        "0|kite museum|museum|west|free|?|3 kite lane|01000333333|cb33cc",
        "1|fenby lido|swimmingpool|centre|?|?|4 wet road|01000444444|cb44dd",
    ),
    "train_db.json": _rows(
        "trainID|departure|destination|day|leaveAt|arriveBy|duration|price",
        "TR1111|cambridge|ely|monday|09:00|09:17|17 minutes|4.40 pounds",
        "TR2222|cambridge|ely|monday|18:00|18:17|17 minutes|4.40 pounds",
    ),
    "hospital_db.json": '# Telephone: 0100\n[{"department": "urology", "id": 0, "phone": "0101"}]',
    "taxi_db.json": "[ 'not': 'JSON' ]",
}


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str) else json.dumps(content, indent=1)
        (folder / name).write_text(text, encoding="utf-8")
    return folder
