"""Who may become a player, and who may lay a table."""

import hmac
import time
import unicodedata
from dataclasses import dataclass

import sqlalchemy as sa

from tomarigi._core.errors import InvalidInput
from tomarigi._core.text import Text
from tomarigi._server.people import tokens
from tomarigi._server.people.tokens import Bearer
from tomarigi._server.problems import Problem
from tomarigi._server.storage.schema import invitations
from tomarigi._server.storage.store import Store

SHORTEST_PASSPHRASE, LONGEST_PASSPHRASE = 6, 200
_HIRAGANA = {letter: letter - 0x60 for letter in range(ord("ァ"), ord("ヶ") + 1)}


@dataclass(frozen=True)
class Door:
    closed: bool = False  # to all but players, and those with an invitation or the passphrase
    passphrase_hash: str | None = None

    @classmethod
    def of(cls, passphrase: str | None, invite_only: bool) -> "Door":
        if passphrase is None:
            return cls(invite_only)
        if invite_only:
            raise InvalidInput(
                Text(
                    "Give a passphrase or --invite-only, not both. Invitations work with either.",
                    "合言葉と --invite-only は同時に指定できません。招待はどちらでも使えます。",
                )
            )
        least, most = SHORTEST_PASSPHRASE, LONGEST_PASSPHRASE
        if len(_plain(passphrase)) < least or len(passphrase) > most:
            raise InvalidInput(
                Text(
                    f"The passphrase needs from {least} to {most} characters, besides spaces.",
                    f"合言葉は、空白を除いて{least}〜{most}文字にしてください。",
                )
            )
        return cls(True, tokens.hashed(_plain(passphrase)))

    async def admit(self, store: Store, given: str) -> None:
        """Raises unless `given` lets someone become a player. It uses up an invitation."""
        if not self.closed:
            return
        if hmac.compare_digest(tokens.hashed(_plain(given)), self.passphrase_hash or ""):
            return
        code = given.strip().rpartition("/")[2]  # the whole link may be pasted
        use = invitations.update().filter_by(code_hash=tokens.hashed(code))
        use = use.where(invitations.c.uses > 0, invitations.c.expires > time.time())
        use = use.values(uses=invitations.c.uses - 1).returning(invitations.c.uses)
        if not (code and await store.run(use)):
            raise Problem(403, *self._why_not(bool(code)))

    def require_member(self, who: Bearer) -> None:
        if self.closed and who.player is None:
            raise Problem(
                403,
                "Only this club's players can lay a table. Become one on your own page first.",
                "テーブルを作れるのは、このクラブのプレイヤーだけです。先に名前を登録してください。",
            )

    def _why_not(self, tried: bool) -> Text:
        if self.passphrase_hash is None:
            if tried:
                return Text(
                    "That invitation is not whole, is used up or has expired. Ask for a new one.",
                    "その招待は、途中で切れているか、使用済みか、期限切れです。",
                )
            return Text("This club needs an invitation.", "このクラブに入るには招待が必要です。")
        if tried:
            return Text(
                "That is not the club's passphrase, or an invitation that is still good.",
                "合言葉が違うか、招待が無効になっています。",
            )
        return Text("This club needs its passphrase.", "このクラブに入るには合言葉が必要です。")


OPEN = Door()


def _plain(passphrase: str) -> str:
    """It is passed on by mouth and typed on phones, so case, width, spaces and kana are let go."""
    return "".join(unicodedata.normalize("NFKC", passphrase).casefold().split()).translate(
        _HIRAGANA
    )


async def invite(store: Store, uses: int, seconds: float) -> str:
    code, now = tokens.new_id(), time.time()
    spent = sa.or_(invitations.c.uses == 0, invitations.c.expires < now)
    await store.run(invitations.delete().where(spent))
    row = {"code_hash": tokens.hashed(code), "uses": uses, "expires": now + seconds}
    await store.run(invitations.insert(), row)
    return code


async def end_invitations(store: Store) -> None:
    await store.run(invitations.delete())
