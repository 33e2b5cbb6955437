"""Ids, and the tokens of seats, hosts and players. Only a token's hash is ever stored."""

import base64
import hashlib
import hmac
import re
import secrets
from typing import NamedTuple

_ID_LENGTH = 22
_ID = re.compile(rf"[A-Za-z0-9_-]{{{_ID_LENGTH}}}")
_PLAYERS = "p."  # no other token has a dot, so a seat's move needs no look at the players


class Bearer(NamedTuple):
    """Whoever sent a token. A player's names them, and which of their devices it is."""

    token: str | None = None
    player: str | None = None
    device: str | None = None


NOBODY = Bearer()


def new_id() -> str:
    return secrets.token_urlsafe(16)


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def new_token() -> str:
    return secrets.token_urlsafe(32)


def new_players_token() -> str:
    return _PLAYERS + new_token()


def is_players(token: str) -> bool:
    return token.startswith(_PLAYERS)


def derived_token(secret: str, purpose: str) -> str:
    """The same token each time, so that a repeated request can be given the first answer."""
    digest = hmac.digest(secret.encode(), purpose.encode(), "sha256")
    return base64.urlsafe_b64encode(digest).decode().rstrip("=")


def derived_id(secret: str, purpose: str) -> str:
    return derived_token(secret, purpose)[:_ID_LENGTH]


def hashed(token: str) -> str:
    # A token has 256 random bits, so a slow or salted hash would add nothing.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
