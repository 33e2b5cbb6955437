"""What every screen must pass: axe-core in both themes, no sideways scroll, and one language."""

from functools import cache
from pathlib import Path

import needs
from browser.screens import scrolls_sideways

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"

RUN_AXE = """async () => {
    const root = document.documentElement;
    const chosen = root.dataset.theme;
    const options = {
        preload: false,
        resultTypes: ["violations"],
        rules: { "label-content-name-mismatch": { enabled: true } },
    };
    const found = [];
    for (const theme of ["light", "dark"]) {
        root.dataset.theme = theme;
        // A theme changes only colours, so the second needs only the rules about those.
        const only = theme === "dark" ? { runOnly: ["color-contrast", "link-in-text-block"] } : {};
        const { violations } = await axe.run(document, { ...options, ...only });
        for (const { id, impact, nodes } of violations) {
            if (!["serious", "critical"].includes(impact)) continue;
            found.push(...nodes.map((n) => `${theme} ${id} ${n.target}: ${n.failureSummary}`));
        }
    }
    root.dataset.theme = chosen;
    return found;
}"""

# Words in the other language, unless they are marked as such, and blanks that were never filled.
STRAY_WORDS = r"""() => {
    const language = document.documentElement.lang;
    const foreign = language === "ja" ? /[A-Za-z]{3,}/ : /[\u3040-\u30ff\u4e00-\u9fff]/;
    const unfilled = /\b(undefined|null|NaN)\b|[{[]\w+[ |\]}]/;
    const names = /Tomarigi|Aoi|Esc|Elizabeth Hargrave|Giampaolo Razzino|（[\w ]+ Games）/g;
    return [...document.body.querySelectorAll(":not(noscript, script)")].flatMap((element) => {
        const texts = [...element.childNodes].flatMap((node) => node.data ?? []);
        for (const name of ["aria-label", "title", "placeholder", "alt"]) {
            texts.push(element.getAttribute(name) ?? "");
        }
        const native = element.closest("[lang]").lang === language;
        return texts.filter(
            (text) => unfilled.test(text) || (native && foreign.test(text.replace(names, ""))),
        );
    });
}"""


@cache
def axe_source():
    return AXE.read_text("utf-8") if AXE.exists() else needs.missing("axe-core (npm install)")


def glance(page):
    """The checks that are cheap enough for every move."""
    assert not scrolls_sideways(page), "It scrolls sideways."
    stray = page.evaluate(STRAY_WORDS)
    assert not stray, stray


def audit(page):
    glance(page)
    if not page.evaluate("'axe' in window"):
        page.evaluate(axe_source())
    findings = page.evaluate(RUN_AXE)
    assert not findings, "\n".join(findings)


def audit_sheets(page, *keys):
    """The sheet that each of these buttons opens."""
    for key in keys:
        page.locator(f'[data-key="{key}"]').click()
        page.locator("dialog[open]").wait_for()
        audit(page)
        page.keyboard.press("Escape")
