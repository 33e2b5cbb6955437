"""The card tables, read without the engine's help, so that tests can work out what to expect."""

import csv
import re
from importlib.resources import files

FOODS = ["invertebrate", "seed", "fish", "fruit", "rodent"]
SPLIT = "invertebrate/seed"
HABITATS = ["forest", "grassland", "wetland"]
NESTS = ["bowl", "cavity", "ground", "platform"]


def _read(name, box="base"):
    text = (files("tomarigi") / "_games/wingspan/sets" / box / name).read_text(encoding="utf-8")
    return {
        row["id"]: {key: int(cell) if cell.isdigit() else cell for key, cell in row.items()}
        for row in csv.DictReader(text.splitlines())
    }


BIRDS = _read("birds.csv")
BONUS_CARDS = _read("bonus_cards.csv")
GOALS = _read("goals.csv")
BASE_BIRDS = [name for name, card in BIRDS.items() if card["set"] == "base"]

EXPANSIONS = ["european", "oceania", "asia"]
NEW_BIRDS = {name: card for box in EXPANSIONS for name, card in _read("birds.csv", box).items()}
EVERY_BIRD = BIRDS | NEW_BIRDS
DUET_MAP = _read("duet_map.csv", "asia")


def read_cell(cell):
    """`kind(n=2, then=other())` as ("kind", {"n": 2, "then": "other()"})."""
    kind, inside = re.fullmatch(r"(\w+)\((.*)\)", cell).groups()
    pairs = re.findall(r"(\w+)=(\w+\(.*\)|[\w|]+)", inside)
    return kind, {key: int(value) if value.isdigit() else value for key, value in pairs}


def homes(bird):
    return EVERY_BIRD[bird]["habitats"].split("|")


def symbols(bird):
    return [symbol for symbol in re.split("[+/]", EVERY_BIRD[bird]["cost"]) if symbol != "none"]


def has_nest(bird, nest):
    return nest is None or EVERY_BIRD[bird]["nest"] in (nest, "star")
