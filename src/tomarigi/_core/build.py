"""Whether this installation's engine is compiled, and the one notice when it is not."""

import logging
import threading

from tomarigi._core import state
from tomarigi._core.text import Language, Text

COMPILED = not state.__file__.endswith(".py")

_NOTICE = Text(
    "Tomarigi's engine is not compiled: the rules are the same, but bots are slower. "
    "For full speed, install a C compiler and then install Tomarigi again.",
    "止まり木のエンジンはコンパイルされていません。ルールは同じですが、ボットが遅くなります。"
    "高速にするには、C コンパイラを入れてから止まり木をインストールし直してください。",
)
_unsaid = threading.Lock()


def notice_if_interpreted(language: Language = "en") -> None:
    """Said once, and not by worker processes, whose parent has said it."""
    if COMPILED or not _unsaid.acquire(blocking=False):
        return
    import multiprocessing  # noqa: PLC0415 (slow, and a compiled engine never gets here)

    if multiprocessing.parent_process() is None:
        logging.getLogger("tomarigi").warning(_NOTICE.to(language))
