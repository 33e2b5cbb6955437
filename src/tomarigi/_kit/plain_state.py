"""`State` for a game that is not compiled with the engine, such as one in another package.

Plain Python cannot subclass a compiled class, and mypyc gives up optimisations in any class that
allows it. So such a game inherits from the same source, interpreted. The compiled networks and
encodings do not take it.
"""

from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from tomarigi._core import state

if TYPE_CHECKING:
    PlainState = state.State
else:
    _source = ModuleType(__name__)
    SourceFileLoader(__name__, str(Path(state.__file__).with_name("state.py"))).exec_module(_source)
    PlainState = _source.State
