"""Every Wingspan bird has a portrait of its own."""

DRAW_ALL = """async () => {
  const main = document.querySelector("script[type=module]").src;
  const { drawing } = await import(new URL("wingspan/web/portraits/index.js", main));
  const { birds } = await (await fetch("/api/v1/games/wingspan")).json();
  // Ids differ from copy to copy, so only shapes and colours are compared.
  const shapes = (id) => [...drawing(id).querySelectorAll("path")]
    .map((path) => [path.getAttribute("d"), path.getAttribute("fill")?.replace(/^url.*/, "")])
    .join();
  const drawings = [...Object.keys(birds), "unknown_bird"].map((id) => [id, shapes(id)]);
  const owners = new Map(drawings.map(([id, drawn]) => [drawn, id]));
  return {
    count: Object.keys(birds).length,
    alike: drawings.filter(([id, drawn]) => owners.get(drawn) !== id).map(([id]) => id),
    broken: drawings.filter(([, drawn]) => /NaN|undefined/.test(drawn)).map(([id]) => id),
  };
}"""

DRAW_TWICE = """async () => {
  const main = document.querySelector("script[type=module]").src;
  const { drawing } = await import(new URL("wingspan/web/portraits/index.js", main));
  return [drawing("blue_jay"), drawing("blue_jay")].map((picture) => ({
    ids: [...picture.querySelectorAll("[id]")].map(({ id }) => id),
    links: [...picture.outerHTML.matchAll(/url\\(#(.+?)\\)/g)].map((link) => link[1]),
  }));
}"""


def test_no_bird_looks_like_another_or_like_the_stand_in_for_an_unknown_one(page):
    assert page.evaluate(DRAW_ALL) == {"count": 180, "alike": [], "broken": []}


def test_copies_of_a_portrait_depend_on_nothing_in_each_other(page):
    first, second = page.evaluate(DRAW_TWICE)

    assert first["ids"]
    assert set(first["ids"]).isdisjoint(second["ids"])
    assert set(first["links"]) == set(first["ids"])
    assert set(second["links"]) == set(second["ids"])
