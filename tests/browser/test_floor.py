"""`npm run lint` names what the oldest supported browsers lack. No Safari 16 is here to say so."""

import re
import subprocess
from pathlib import Path

import needs

ROOT = Path(__file__).parents[2]
# Each line, and the name under which it is refused, if it is.
STYLES = {
    "a { color: light-dark(red, blue); }": "light-dark()",
    "a { --ink: light-dark(red, blue); }": "light-dark()",
    "a { color: rgb(from red r g b); }": "rgb(from …)",
    "a { b { color: red; } }": "a nested rule that starts with an element's name",
    "a { & b { color: red; } color: blue; }": "a declaration after a nested rule",
    "a:popover-open { color: red; }": ":popover-open",
    "@starting-style { a { color: red; } }": "@starting-style",
    "a { user-select: none; }": "user-select",
    "a { align-items: safe center; }": "align-items: safe",
    "a { width: 1rcap; }": "the unit rcap",
    "a { -webkit-user-select: none; user-select: none; }": None,
    "a { align-items: start; align-items: safe center; }": None,
    "@media (width < 9px) { a:has(b) { & b { color: color-mix(in srgb, red, blue); } } }": None,
}
SCRIPTS = {
    "AbortSignal.any([]);": "any",
    "Promise.withResolvers();": "withResolvers",
    "Object.groupBy([], String);": "groupBy",
    "new Set().union(new Set());": "union",
    "new Map().keys().toArray();": "toArray",
    "document.querySelector('button')?.showPopover();": "showPopover",
    "document.body.checkVisibility();": "checkVisibility",
    "document.body.ariaControlsElements = [];": "ariaControlsElements",
    "const { size } = new URLSearchParams();": "size",
    "requestIdleCallback(() => {});": "requestIdleCallback",
    "AbortSignal.timeout([1].toSorted().at(0));": None,
}


def test_what_is_too_new_is_refused_by_name_and_line(tmp_path):
    node = needs.program("node")
    if not (ROOT / "node_modules" / "@mdn").exists():
        needs.missing("The client's checks (npm install)")
    expected = []
    for name, lines in (("style.css", STYLES), ("script.js", SCRIPTS)):
        (tmp_path / name).write_text("\n".join(lines), encoding="utf-8")
        numbered = enumerate(lines.values(), start=1)
        expected += [f"{tmp_path / name}:{line}: {what}" for line, what in numbered if what]

    command = [node, ".ci/floor/check.js", tmp_path]
    check = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)

    assert check.returncode == 1
    assert [line.split(" is not in ")[0] for line in check.stderr.splitlines()] == expected


def test_only_the_theme_sets_the_switches_that_stand_in_for_light_dark():
    """Anywhere else, such a name would spoil every colour below it."""
    sheets = (ROOT / "src" / "tomarigi").rglob("*.css")
    setters = [it.name for it in sheets if re.search(r"--(light|dark):", it.read_text("utf-8"))]
    assert setters == ["tokens.css"]
