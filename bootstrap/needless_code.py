"""Drops reference counts and checks for errors from mypyc's C, where they can have no effect.

mypyc counts a reference around most uses of a `vec`, which costs more than the use itself, and
asks after every call whether it raised. What is not recognised here is left as it is.
"""

import re
from collections.abc import Callable

_FUNCTION = re.compile(r"(?ms)^(?!COLD)\w[^\n;]*?\b(CPyDef_\w+)\([^\n;]*\) \{\n(.*?)^\}$")
_TAKES = re.compile(r"    (?:VEC_\w+|CPy)_INCREF(?:_NO_IMM)?\((cpy_r_\w+)\);")
_GIVES_BACK = r"    (?:VEC_\w+_DECREF|CPy_DECREF(?:_NO_IMM)?|CPy_DecRef)\({}\);"
_CALL = re.compile(r"\b(\w+) ?\(")
_INERT = re.compile(r"if|likely|unlikely|\w+_INCREF\w*|PyErr_Occurred|CPy_AddTraceback")
_RAISING = frozenset(["PyErr_SetNone", "PyErr_SetString", "CPy_AttributeError", "CPy_Unreachable"])
_CHECK = re.compile(r"(= (CPyDef_\w+)\(.*\);\n+    \w+ = )\w+ == (?:-113|239);")


class _Function:
    def __init__(self, body: str) -> None:
        self.lines = body.split("\n")
        self.labels = {line[:-3]: at for at, line in enumerate(self.lines) if line.endswith(": ;")}
        self.calls = [
            {name for name in _CALL.findall(line) if not _INERT.fullmatch(name)}
            for line in self.lines
        ]

    def calls_only(self, names: frozenset[str]) -> bool:
        return all(calls <= names for calls in self.calls)

    def borrow(self, harmless: frozenset[str]) -> None:
        """Stop counting each reference that only `harmless` calls could outlive."""
        for at, line in enumerate(self.lines):
            if taken := _TAKES.fullmatch(line):
                for needless in self._needless(at, taken[1], harmless):
                    self.lines[needless], self.calls[needless] = "", set()

    def _needless(self, taken: int, name: str, harmless: frozenset[str]) -> set[int]:
        """The lines that count this reference, if nothing can be freed before its last use."""
        gives_back = re.compile(_GIVES_BACK.format(name))
        mention = re.compile(rf"\b{name}\b")
        only_read = re.compile(rf"{name}\.(?:len|items)\b|\*\){name}\)->|= CPyDef_\w+\(.*\);")
        counting, seen, ahead = {taken}, set(), [(taken + 1, False)]
        while ahead:
            at, at_risk = step = ahead.pop()
            if step in seen:
                continue
            seen.add(step)
            line = self.lines[at]
            if gives_back.fullmatch(line):
                counting.add(at)
                continue
            at_risk = at_risk or not self.calls[at] <= harmless
            if mention.search(line) and (at_risk or mention.search(only_read.sub("", line))):
                return set()
            ahead += [(following, at_risk) for following in self._after(at)]
        # The name must stand for this one reference, or a line might give back another too.
        every = {at for at, line in enumerate(self.lines) if gives_back.fullmatch(line)}
        sources = sum(line.lstrip().startswith(f"{name} = ") for line in self.lines)
        takes = self.lines.count(self.lines[taken])
        return counting if every and counting > every and sources <= takes == 1 else set()

    def _after(self, at: int) -> list[int]:
        """The lines that may run next. Those in braces are taken both to run and not to."""
        line = self.lines[at]
        if line.startswith(("    return ", "    CPy_Unreachable")):
            return []
        if jump := re.search(r"goto (\w+);", line):
            always = line.startswith("    goto") or self.lines[at - 1] == "    } else"
            return [self.labels[jump[1]], *([] if always else [at + 1])]
        return [at + 1]


def _closure(names: frozenset[str], more: Callable[[frozenset[str]], set[str]]) -> frozenset[str]:
    while found := more(names) - names:
        names |= found
    return names


def drop_needless_code(code: str) -> str:
    functions = {found[1]: _Function(found[2]) for found in _FUNCTION.finditer(code)}

    def calling_only(names: frozenset[str]) -> set[str]:
        return {name for name, function in functions.items() if function.calls_only(names)}

    def freeing_nothing(harmless: frozenset[str]) -> set[str]:
        for function in functions.values():
            function.borrow(harmless)
        return calling_only(harmless)

    _closure(_RAISING, freeing_nothing)
    never_raising = _closure(frozenset(), calling_only)

    def rewritten(found: re.Match[str]) -> str:
        head = code[found.start() : found.start(2)]
        return head + "\n".join(functions[found[1]].lines) + "}"

    def checked(found: re.Match[str]) -> str:
        return f"{found[1]}0;" if found[2] in never_raising else found[0]

    return _CHECK.sub(checked, _FUNCTION.sub(rewritten, code))
