"""What each card is worth in win chance. worth.json is the output of `tomarigi stats`."""

import json
from functools import cache
from importlib import resources

from tomarigi._core.fields import Json
from tomarigi._core.text import Language, Text


@cache
def _study() -> Json:
    study: Json = json.loads(
        (resources.files("tomarigi._games.wingspan.finder") / "worth.json").read_bytes()
    )
    return study


@cache
def worth_of(shelf: str, card: str, language: Language) -> Json | None:
    """None for a card that is never dealt, such as a goal."""
    entries = _study().get(shelf, [])
    for rank, entry in enumerate(entries, start=1):
        if entry["id"] == card:
            worth, (low, high) = entry["worth"] * 100, (end * 100 for end in entry["interval"])
            text = Text(
                f"Being dealt this card changes the chance of winning by {worth:+.1f} percentage "
                f"points (95% interval {low:+.1f} to {high:+.1f}): rank {rank} of {len(entries)}.",
                f"最初にこのカードが配られると、勝率が{worth:+.1f}ポイント変わります"
                f"（95%信頼区間 {low:+.1f}〜{high:+.1f}）。{len(entries)}枚中{rank}位です。",
            )
            return {
                "change": entry["worth"],
                "interval": entry["interval"],
                "text": text.to(language),
                "method": _method().to(language),
            }
    return None


def _method() -> Text:
    games = _study()["games"]
    return Text(
        f"From {games:,} two-player games between hard bots. It compares who was dealt the card, "
        "which is pure chance, not who chose to play it.",
        f"つよいボット同士の2人戦{games:,}ゲームで測りました。プレイしたかどうかではなく、"
        "偶然に配られたかどうかで比べています。",
    )
