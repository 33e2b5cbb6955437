"""Draws birds.png, the contact sheet of every Wingspan portrait.

It needs Playwright, Pillow and Chromium.
To study some birds closely: draw_birds.py blue_jay killdeer --width 480 --out close.png
"""

import argparse
import csv
import io
import shutil
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

HERE = Path(__file__).resolve().parent
PACKAGE = HERE.parents[1] / "src" / "tomarigi"
ORIGIN = "http://localhost"  # Every request is answered from the package's files.
PAGE = """<!doctype html><style>
body {{ display: grid; grid-template-columns: repeat({columns}, {width}px); gap: 8px 6px;
       width: max-content; margin: 0; padding: 12px; background: {paper}; color: {ink};
       font: 10px/1.1 Georgia, serif; text-align: center }}
svg {{ display: block }}
</style><body>"""
DRAW = """async (birds) => {
  const { portrait } = await import("/wingspan/web/portraits/index.js");
  for (const bird of birds) {
    const cell = document.body.appendChild(document.createElement("div"));
    cell.append(portrait(bird.id, bird), bird.name_en);
  }
}"""


def file_at(url: str) -> Path:
    name = url.removeprefix(f"{ORIGIN}/")
    return PACKAGE / ("_games" if "/web/" in name else "_web") / name


def screenshot(birds: list[dict[str, str]], html: str) -> bytes:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 100, "height": 100})
        page.route(f"{ORIGIN}/", lambda route: route.fulfill(body=html, content_type="text/html"))
        page.route(
            f"{ORIGIN}/**/*.js", lambda route: route.fulfill(path=file_at(route.request.url))
        )
        page.goto(ORIGIN)
        page.evaluate(DRAW, birds)
        page.wait_for_selector("bird-portrait:empty", state="detached", strict=False)
        return page.screenshot(full_page=True, timeout=300_000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("birds", nargs="*", help="ids from birds.csv (default: all)")
    parser.add_argument("--width", type=int, default=108, help="of one portrait, in pixels")
    parser.add_argument("--columns", type=int, default=12)
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--out", type=Path, default=HERE / "birds.png")
    options = parser.parse_args()

    rows = {
        row["id"]: row
        for table in PACKAGE.glob("_games/wingspan/sets/*/birds.csv")
        for row in csv.DictReader(table.read_text(encoding="utf-8").splitlines())
    }
    if unknown := [bird for bird in options.birds if bird not in rows]:
        parser.error(f"no such bird: {', '.join(unknown)}")
    birds = [rows[bird] for bird in options.birds or sorted(rows)]
    paper, ink = ("#262a26", "#f0eadb") if options.dark else ("#f7f1e2", "#2b2820")
    html = PAGE.format(columns=options.columns, width=options.width, paper=paper, ink=ink)
    sheet = Image.open(io.BytesIO(screenshot(birds, html))).convert("RGB")
    # 256 colours make the file small; this method keeps the rare, bright ones.
    sheet.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=3).save(options.out, optimize=True)


if __name__ == "__main__":
    main()
