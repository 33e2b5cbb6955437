"""Tells the C compiler which parts of mypyc's C are not worth optimising.

Most of the generated C runs once at import, converts arguments for Python, or words a sentence.
Left unoptimised, it costs little to compile, and leaves the whole budget for inlining to the rules.
"""

import re

_MARK = """\
#ifdef __GNUC__
#define APART __attribute__((noinline, cold))
struct _object;
APART void CPy_AddTraceback(const char *, const char *, int, struct _object *);
#else
#define APART
#endif
#if defined(__clang__)
#define COLD __attribute__((optnone, noinline))
#elif defined(__GNUC__)
#define COLD __attribute__((optimize("O0", "wrapv"), noinline))
#else
#define COLD
#endif
"""
_WORDING = "text|text_\\w+|prompt|ask|label|declined|enough|refusal|told|why|narrate|worth|goods"
_FUNCTION = re.compile(r"^\w[\w *]*?\b(\w+)\([^;\n]*\)\s\{$", re.MULTILINE)
_COLD = re.compile(
    rf"""
    _top_level__$ | ^(?:CPyGlobalsInit|CPyExec|exec_)  # run at import
    | ^CPyPy_(?!\w*(?:state___|chance___|dealt_table))  # entries from Python, bar the busiest
    | ___(?:{_WORDING})$
    """,
    re.VERBOSE,
)
_INDEX_CHECK = re.compile(r"( (\w+) = \(uint64_t\)\w+ < \(uint64_t\)\w+;\n    if \()\2\)")


def mark_cold_code(code: str) -> str:
    def mark(function: re.Match[str]) -> str:
        if "____grow_" in function[1]:  # a buffer's slow path, which would bloat its fast one
            return f"APART {function[0]}"
        return f"COLD {function[0]}" if _COLD.search(function[1]) else function[0]

    return _MARK + _INDEX_CHECK.sub(r"\1likely(\2))", _FUNCTION.sub(mark, code))
