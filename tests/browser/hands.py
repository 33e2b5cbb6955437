"""Ways to work a control. Each takes a locator, so one game can be played with any."""

import time

MOST_PRESSES = 80

# Which key leads towards the target; none once it has the focus.
WAY_TO = """(target) => {
    if (target === document.activeElement) return null;
    if (document.querySelector("dialog[open]")) return "Tab";
    if (target.matches(".board button.lit")) return "n";
    return target.closest(".prompt-bar") ? "p" : "Tab";
}"""


def mouse(target):
    target.click()


def finger(target):
    target.tap()


def keyboard(target):
    """By real key presses only, and the focus must show."""
    keys = target.page.keyboard
    for _ in range(MOST_PRESSES):
        if not (key := target.evaluate(WAY_TO)):
            assert target.evaluate("(it) => getComputedStyle(it).outlineStyle") != "none"
            keys.press("Enter" if target.evaluate("(it) => it.type") == "button" else "Space")
            return
        keys.press(key)
    raise AssertionError(f"The keyboard never reached {target}.")


def double_tap(target):
    """Twice on one spot, whatever comes to lie there, 150 ms apart on a machine of any speed."""
    target.hover()
    box, began = target.bounding_box(), time.time() - 0.2
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2, "button": "left"}
    browser = target.page.context.new_cdp_session(target.page)
    for count, after in ((1, 0), (2, 0.15)):
        for kind in ("mousePressed", "mouseReleased"):
            event = {**spot, "type": kind, "clickCount": count, "timestamp": began + after}
            browser.send("Input.dispatchMouseEvent", event)
    browser.detach()
