"""Why a request is refused: a status and a sentence in both languages."""

from tomarigi._core.text import Text


class Problem(Exception):
    def __init__(
        self, status: int, english: str, japanese: str, retry_after: int | None = None
    ) -> None:
        super().__init__(english)
        self.status = status
        self.text = Text(english, japanese)
        self.retry_after = retry_after


def no_table() -> Problem:
    return Problem(
        404,
        "There is no such table on this server. Check the link.",
        "このサーバーにそのテーブルはありません。リンクを確認してください。",
    )


def no_token() -> Problem:
    return Problem(
        401,
        "This needs your seat's token, sent as 'Authorization: Bearer TOKEN'.",
        "席のトークンが必要です（'Authorization: Bearer TOKEN' で送ります）。",
    )


def wrong_token() -> Problem:
    return Problem(
        403,
        "That token does not belong to a seat at this table.",
        "そのトークンは、このテーブルの席のものではありません。",
    )


def stale() -> Problem:
    return Problem(
        409,
        "The table has moved on since that decision. Look again and choose.",
        "テーブルの状況が変わりました。最新の状況を見て、選び直してください。",
    )


def not_started() -> Problem:
    return Problem(
        409,
        "The game starts when every seat is taken.",
        "全員が席に着くとゲームが始まります。",
    )


def storage_failed(cause: Text) -> Problem:
    return Problem(
        503,
        f"{cause.en} Every move that was confirmed is safe. Try again in a moment.",
        f"{cause.ja}確定した手はすべて保存されています。少し待ってからやり直してください。",
        retry_after=2,
    )


def no_route() -> Problem:
    return Problem(404, "There is nothing at this address.", "このアドレスには何もありません。")


def no_player() -> Problem:
    return Problem(
        401,
        "This needs a player's token, sent as 'Authorization: Bearer TOKEN'.",
        "プレイヤーのトークンが必要です（'Authorization: Bearer TOKEN' で送ります）。",
    )


def locked_out() -> Problem:
    return Problem(
        401,
        "This device or link has been locked out, or is not known on this server.",
        "この端末またはリンクは、無効にされたか、このサーバーに登録されていません。",
    )


def empty_seat() -> Problem:
    return Problem(404, "Nobody sits in that seat.", "その席には誰も座っていません。")


def sealed() -> Problem:
    return Problem(
        403,
        "This deal stays secret until every table of its round is over.",
        "この節の全テーブルが終わるまで公開されません。",
    )
