"""The pass over mypyc's C drops only what can have no effect. The samples are in mypyc's style."""

import runpy
from pathlib import Path

import pytest

drop_needless_code = runpy.run_path(
    str(Path(__file__).parents[2] / "bootstrap" / "needless_code.py")
)["drop_needless_code"]

HELPERS = """\
int64_t CPyDef_double(int64_t cpy_r_x) {
    cpy_r_r0 = cpy_r_x * 2;
    return cpy_r_r0;
}

int64_t CPyDef_fail(int64_t cpy_r_x) {
    PyErr_SetNone(PyExc_IndexError);
    return -113;
}

int64_t CPyDef_fail_too(int64_t cpy_r_x) {
    cpy_r_r0 = CPyDef_fail(cpy_r_x);
    return cpy_r_r0;
}

char CPyDef_empty(PyObject *cpy_r_self) {
    VEC_I64_DECREF(((Table *)cpy_r_self)->_steps);
    return 1;
}

char CPyDef_empty_too(PyObject *cpy_r_self) {
    cpy_r_r0 = CPyDef_empty(cpy_r_self);
    return 1;
}

"""
GIVE_BACK = "    VEC_I64_DECREF(cpy_r_r0);"
EITHER = "    if (cpy_r_x) {\n        goto CPyL1;\n    } else\n        goto CPyL2;"
READ = "    cpy_r_r2 = cpy_r_r0.items;"
EMPTY = "    cpy_r_r1 = CPyDef_empty(cpy_r_self);"


def passed(*lines):
    code = "\n".join(["char CPyDef_sample(PyObject *cpy_r_self) {", *lines, "    return 1;", "}"])
    return drop_needless_code(HELPERS + code).removeprefix(HELPERS)


def counts_left(*between):
    code = passed(
        "    cpy_r_r0 = ((Table *)cpy_r_self)->_steps;",
        "    VEC_I64_INCREF(cpy_r_r0);",
        *between,
        GIVE_BACK,
    )
    return code.count("INCREF(cpy_r_r0)"), code.count("DECREF(cpy_r_r0)")


@pytest.mark.parametrize(
    "between",
    [
        [READ],
        ["    cpy_r_r1 = CPyDef_double(1);", READ],
        ["    cpy_r_r1 = CPyDef_fail_too(1);", READ],
        [READ, EMPTY],
        [
            "    if (cpy_r_x) goto CPyL1;",
            GIVE_BACK,
            "    return 2;",
            "CPyL1: ;",
            READ,
        ],
    ],
)
def test_a_reference_is_borrowed_if_nothing_is_freed_before_its_last_use(between):
    assert counts_left(*between) == (0, 0)


@pytest.mark.parametrize(
    "between",
    [
        [EMPTY, READ],
        ["    cpy_r_r1 = CPyDef_empty_too(cpy_r_self);", READ],
        ["    cpy_r_r1 = PyObject_Call(cpy_r_self);", READ],
        ["    CPy_DECREF(cpy_r_self);", READ],
        ["CPyL1: ;", READ, EMPTY, "    if (cpy_r_x) goto CPyL1;"],
        [
            "    if (cpy_r_x) {",
            "        goto CPyL1;",
            "    } else",
            "        goto CPyL2;",
            "CPyL2: ;",
            EMPTY,
            "CPyL1: ;",
            READ,
        ],
        ["    cpy_r_r1 = CPyDef_empty(cpy_r_r0);"],
        ["    cpy_r_r1 = VecI64Api.append(cpy_r_r0, 1);"],
        ["    cpy_r_kept = cpy_r_r0;"],
        ["    ((Table *)cpy_r_self)->_kept = cpy_r_r0;"],
        ["    if (cpy_r_x) goto CPyL1;", "    return cpy_r_r0;", "CPyL1: ;"],
    ],
)
def test_a_reference_stays_counted_if_it_may_be_freed_or_is_handed_on(between):
    assert counts_left(*between) == (1, 1)


@pytest.mark.parametrize(
    ("called", "checked"),
    [("double", False), ("fail", True), ("fail_too", True), ("unknown", True)],
)
def test_only_a_call_that_cannot_raise_loses_its_check(called, checked):
    code = passed(f"    cpy_r_r0 = CPyDef_{called}(1);", "    cpy_r_r1 = cpy_r_r0 == -113;")
    assert ("== -113" in code) == checked
