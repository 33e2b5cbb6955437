"""Finds Wingspan's birds, bonus cards and goals. The browser and the terminal share this search."""

import difflib
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from tomarigi._core.fields import Json, refuse
from tomarigi._core.names import fold
from tomarigi._core.text import Language, same
from tomarigi._games.wingspan.finder.vocabulary import FILTERS, KINDS, readings
from tomarigi._games.wingspan.interface import RULES
from tomarigi._games.wingspan.words.lexicon import BIRD_NAMES, BONUS_NAMES, GOAL_NAMES
from tomarigi._kit.finder import Found

LONGEST_QUERY = 100
_SHELVES = {"bird": "birds", "bonus": "bonus", "goal": "goals"}
_NAMES = {"bird": BIRD_NAMES, "bonus": BONUS_NAMES, "goal": GOAL_NAMES}
_MOST_NEAR = 5


class _Words:
    """Some names or sentences, ready to be searched."""

    def __init__(self, texts: Iterable[str]) -> None:
        self.texts = [_split(text) for text in texts]
        self.whole = {"".join(words) for words in self.texts}
        self._tails = ["".join(words[at:]) for words in self.texts for at in range(len(words))]

    def begins(self, term: str) -> bool:
        """Whether a word begins so. Japanese has no spaces, so there any part counts."""
        if term.isascii():
            return any(tail.startswith(term) for tail in self._tails)
        return any(term in text for text in self.whole)

    def ends(self, term: str) -> bool:
        return any(word.endswith(term) for words in self.texts for word in words)


class _Card(NamedTuple):
    kind: str
    id: str
    names: _Words
    text: _Words
    rulings: _Words


def find(query: str, filters: Mapping[str, str | None], language: Language) -> Found:
    """`filters` has keys of FILTERS, and any name for each value."""
    if len(query) > LONGEST_QUERY:
        refuse(
            same(query[:20] + "…"),
            f"a search can have up to {LONGEST_QUERY} characters.",
            f"検索できるのは{LONGEST_QUERY}文字までです。",
        )
    wanted = {
        key: FILTERS[key].ids[FILTERS[key].read(name, same(key))]
        for key, name in filters.items()
        if name
    }
    cards = [card for card in _cards(language) if not wanted or _passes(card, wanted, language)]
    terms = _split(query)
    if query.strip() and not terms:
        return Found([], near=False)
    goal = GOAL_NAMES.id_of(query)
    ranks = {card: rank for card in cards if (rank := _rank(card, terms)) is not None}
    if 0 in ranks.values():  # someone who gives a whole name wants names alone
        ranks = {card: rank for card, rank in ranks.items() if rank <= 2}
    # A goal's words may come in any order, and may also describe birds.
    # One English word, such as "brown", is more likely part of a name.
    place = 2 if len(terms) == 1 and terms[0].isascii() else 0
    ranks |= {card: min(place, ranks.get(card, place)) for card in cards if card.id == goal}
    kin = _kinship(ranks, terms[-1]) if terms else {}
    best = sorted(ranks, key=lambda card: (ranks[card], -kin.get(card, 0)))
    best = best or _nearest(cards, "".join(terms))
    return Found([(card.kind, card.id) for card in best], near=bool(best) and not ranks)


def details(kind: str, card: str, language: Language) -> Json:
    """All that is printed on a card."""
    return {"id": card, "kind": kind, **printed(language)[_SHELVES[kind]][card]}


@cache
def printed(language: Language) -> Json:
    return RULES.catalogue(language)


@lru_cache(maxsize=2048)  # many cards share a ruling or a term
def _split(text: str) -> list[str]:
    # Composed first, or a separate voicing mark would end a word.
    words = re.split(r"[\s_/,、・‐-―-]+", unicodedata.normalize("NFKC", text))
    return [word for word in map(fold, words) if word]


@cache
def _cards(language: Language) -> list[_Card]:
    """Birds, bonus cards and goals, each in the order of their names."""
    cards = []
    for kind, shelf in _SHELVES.items():
        shown = printed(language)[shelf]
        for card in sorted(shown, key=lambda card: fold(shown[card]["name"])):
            both = [details(kind, card, "en"), details(kind, card, "ja")]
            names = _NAMES[kind].names[_NAMES[kind].ids.index(card)]
            text = [one.get(key, "") for one in both for key in ("power_plain", "text_plain")]
            for key, lexicon in FILTERS.items():
                if key not in ("bonus", "set"):
                    traits = _traits(both[0], key)
                    text += [name for all_ in lexicon.names if all_[0] in traits for name in all_]
            rulings = [ruling for one in both for ruling in one["rulings"]]
            cards.append(_Card(kind, card, _Words(names), _Words(text), _Words(rulings)))
    return cards


def _traits(card: Json, key: str) -> list[str]:
    """The values of a filter that a card passes. All but `kind` and `set` describe birds."""
    if key == "kind":
        return [card["kind"]]
    if key == "set":
        return ["base" if card["set"] == "swift_start" else card["set"]]
    if card["kind"] != KINDS.ids[0]:
        return []
    if key == "nest":
        is_star = card["nest"] == "star"  # W5
        return [nest for nest in FILTERS[key].ids if nest != "none"] if is_star else [card["nest"]]
    if key == "power":
        return [card["timing"], *(mark for mark in ("predator", "flocking") if card[mark])]
    traits: list[str] = card[{"habitat": "habitats", "food": "cost", "bonus": "bonus"}[key]]
    return traits


def _passes(card: _Card, wanted: Mapping[str, str], language: Language) -> bool:
    facts = details(card.kind, card.id, language)
    return all(value in _traits(facts, key) for key, value in wanted.items())


def _rank(card: _Card, terms: list[str]) -> int | None:
    """0 for a whole name; otherwise, the worst place in which any term had to be looked for."""
    if terms and card.names.whole & set(readings("".join(terms))):
        return 0
    places: list[Callable[[str], bool]] = [
        card.names.begins,
        card.names.ends,
        card.text.begins,
        card.rulings.begins,
    ]
    worst = 1
    for term in terms:
        forms = readings(term)
        found = (rank for rank, has in enumerate(places, start=1) if any(map(has, forms)))
        if (rank := next(found, None)) is None:
            return None
        worst = max(worst, rank)
    return worst


def _kinship(cards: Iterable[_Card], term: str) -> dict[_Card, int]:
    """How surely each bird is what the word means. A name ends with the kind of bird.

    A Japanese one may be borrowed, as the dippers' カワガラス is, so the commonest genus leads.
    """
    birds, forms = printed("en")["birds"], readings(term)
    genera = {
        card: "" if term.isascii() else birds[card.id]["scientific_name"].split()[0]
        for card in cards
        if card.kind == "bird" and any(name.endswith(forms) for name in card.names.whole)
    }
    sizes = Counter(genera.values())
    return {card: sizes[genus] for card, genus in genera.items()}


def _nearest(cards: list[_Card], typed: str) -> list[_Card]:
    by_name: dict[str, list[_Card]] = {}
    for card in cards:
        for name in {*card.names.whole, *(word for text in card.names.texts for word in text)}:
            by_name.setdefault(name, []).append(card)
    close = difflib.get_close_matches(typed, by_name, n=_MOST_NEAR, cutoff=0.72)
    return list(dict.fromkeys(card for name in close for card in by_name[name]))[:_MOST_NEAR]
