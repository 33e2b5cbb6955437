"""A window of WebKit or Firefox, worked by real clicks and keys."""

import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.common import exceptions

PATIENCE = 90  # seconds
SIZES = {"laptop": (1366, 657), "upright": (360, 600), "sideways": (780, 340)}
# The page may redraw between finding a thing and clicking it.
REDRAWN = (
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)
FIRST_SHOWN = """return arguments[0]
    .flatMap((selector) => [...document.querySelectorAll(selector)])
    .find((element) => element.getClientRects().length > 0)"""
PAINTED = "requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(arguments[0], 400)))"
SCROLLS_SIDEWAYS = """return [...document.querySelectorAll("html, .page, .board")]
    .some((element) => element.scrollWidth > element.clientWidth + 1)"""


def key(name: str) -> str:
    return f'[data-key="{name}"]'


@dataclass
class Window:
    name: str
    driver: Any
    set_size: Callable[[int, int], object]
    folder: Path
    narrowest: int = 0

    def run(self, script: str, *arguments: object) -> Any:
        return self.driver.execute_script(script, *arguments)

    def errors(self) -> str:
        """What `listen.js` has heard since the window opened, a line each."""
        return str(self.run("return sessionStorage.errors ?? ''"))

    def fail_on_errors(self) -> None:
        if errors := self.errors():
            raise SystemExit(f"Pages had errors in {self.name}:\n{errors}")

    def reload(self) -> None:
        self.run("window.leaving = true")  # which cuts short whatever was being fetched ahead
        self.driver.refresh()

    def until(self, what: str, attempt: Callable[[], Any]) -> Any:
        give_up = time.monotonic() + PATIENCE
        while time.monotonic() < give_up:
            with suppress(*REDRAWN):
                if found := attempt():
                    return found
            time.sleep(0.05)
        self.driver.save_screenshot(self.folder / f"{self.name}-failed.png")
        raise SystemExit(f"{self.name} waited in vain for {what}. Errors: {self.errors()}")

    def find(self, *selectors: str) -> Any:
        """What is shown of the first selector that has anything shown."""
        return self.until(" or ".join(selectors), lambda: self.run(FIRST_SHOWN, selectors))

    def has(self, selector: str) -> bool:
        return bool(self.run(FIRST_SHOWN, [selector]))

    def click(self, *selectors: str) -> None:
        def attempt() -> bool:
            target = self.find(*selectors)
            try:
                target.click()
            except REDRAWN:
                # A driver does not scroll to what lies under a sticky heading.
                self.run("arguments[0].scrollIntoView({ block: 'center' })", target)
                return False
            return True

        self.until(f"a click on {selectors}", attempt)

    def type(self, selector: str, text: str) -> None:
        self.until(f"typing in {selector}", lambda: self.find(selector).send_keys(text) or True)

    def expect(self, selector: str, text: str) -> None:
        read = "return document.querySelector(arguments[0])?.textContent ?? ''"
        self.until(f"'{text}' in {selector}", lambda: text in self.run(read, selector))

    def resize(self, size: str) -> None:
        width, height = SIZES[size]
        width = max(width, self.narrowest)
        self.set_size(width, height)
        self.until(f"a window {width} wide", lambda: self.run("return innerWidth") == width)

    def photograph(self, screen: str, then: str) -> None:
        """At every size, none of which may scroll sideways. `then` is the size to go on in."""
        for size in sorted(SIZES, key=lambda size: size == then):
            self.resize(size)
            self.driver.execute_async_script(PAINTED)
            self.driver.save_screenshot(self.folder / f"{self.name}-{screen}-{size}.png")
            if self.run(SCROLLS_SIDEWAYS):
                raise SystemExit(f"In {self.name}, {screen} scrolls sideways when {size}.")


@contextmanager
def webkit(folder: Path) -> Iterator[Window]:
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    with webdriver.WebKitGTK(options=options, service=service) as driver:

        def set_size(width: int, height: int) -> None:
            frame = driver.get_window_size()
            across, down = driver.execute_script("return [innerWidth, innerHeight]")
            driver.set_window_size(frame["width"] + width - across, frame["height"] + height - down)

        # Its toolbar keeps it wider than a phone, though still within the phone's layout.
        yield Window("webkit", driver, set_size, folder, narrowest=460)


@contextmanager
def firefox(folder: Path) -> Iterator[Window]:
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or ""
    options.add_argument("--headless")
    options.enable_bidi = True  # its window cannot be as narrow as a phone, but its viewport can
    service = webdriver.FirefoxService(shutil.which("geckodriver"))
    with webdriver.Firefox(options=options, service=service) as driver:

        def set_size(width: int, height: int) -> None:
            driver.browsing_context.set_viewport(
                context=driver.current_window_handle, viewport={"width": width, "height": height}
            )

        yield Window("firefox", driver, set_size, folder)
