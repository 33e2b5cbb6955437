"""Every Wingspan bird has a portrait of its own, which faces the way its card does."""

PRELUDE = """
  const main = document.querySelector("script[type=module]").src;
  const { portrait } = await import(new URL("wingspan/web/portraits/index.js", main));
  const draw = (id, bird) => new Promise((resolve) => {
    const holder = portrait(id, bird);
    new MutationObserver(() => resolve(holder.firstChild)).observe(holder, { childList: true });
    document.body.append(holder);
  });
  // Ids differ from copy to copy, so only shapes and colours are compared.
  const shapes = (picture) => [...picture.querySelectorAll("path")]
    .map((path) => [path.getAttribute("d"), path.getAttribute("fill")?.replace(/^url.*/, "")])
    .join();
"""

DRAW_ALL = """
  const { birds } = await (await fetch("/api/v1/games/wingspan")).json();
  const drawings = [];
  document.body.hidden = true;
  for (const id of [...Object.keys(birds), "unknown_bird"]) {
    drawings.push([id, shapes(await draw(id, { beak: "right" }))]);
  }
  const owners = new Map(drawings.map(([id, drawn]) => [drawn, id]));
  return {
    count: Object.keys(birds).length,
    alike: drawings.filter(([id, drawn]) => owners.get(drawn) !== id).map(([id]) => id),
    broken: drawings.filter(([, drawn]) => /NaN|undefined/.test(drawn)).map(([id]) => id),
  };
"""

FIND_EYES = """
  const found = {};
  for (const beak of ["left", "right", "both", "none"]) {
    const picture = await draw("common_loon", { beak });
    const { x, width } = picture.getBoundingClientRect();
    found[beak] = [...picture.querySelectorAll('[fill="#0e0d10"]')]
      .map((pupil) => (pupil.getBoundingClientRect().x < x + width / 2 ? "left" : "right"));
  }
  return found;
"""

COUNT_FETCHES = """
  const fetched = () => performance.getEntriesByType("resource")
    .filter(({ name }) => name.endsWith("plumage/oceania.js")).length;
  performance.clearResourceTimings();
  await draw("blue_jay", { beak: "left" });
  const before = fetched();
  const emu = await draw("emu", { beak: "left" });
  const stranger = await draw("unknown_bird", { beak: "left" });
  return { before, after: fetched(), known: shapes(emu) !== shapes(stranger) };
"""

DRAW_TWICE = """
  const pictures = await Promise.all([1, 2].map(() => draw("blue_jay", { beak: "left" })));
  return pictures.map((picture) => ({
    ids: [...picture.querySelectorAll("[id]")].map(({ id }) => id),
    links: [...picture.outerHTML.matchAll(/url\\(#(.+?)\\)/g)].map((link) => link[1]),
  }));
"""


def run(page, script):
    return page.evaluate(f"async () => {{ {PRELUDE} {script} }}")


def test_no_bird_looks_like_another_or_like_the_stand_in_for_an_unknown_one(page):
    drawn = run(page, DRAW_ALL)

    assert drawn.pop("count") >= 180
    assert drawn == {"alike": [], "broken": []}


def test_a_bird_looks_left_or_right_or_at_us_or_has_a_chick_that_looks_the_other_way(page):
    assert run(page, FIND_EYES) == {
        "left": ["left"],
        "right": ["right"],
        "both": ["left", "right"],
        "none": ["right", "right"],
    }


def test_the_plumage_of_the_expansions_is_fetched_only_for_one_of_their_birds(page):
    assert run(page, COUNT_FETCHES) == {"before": 0, "after": 1, "known": True}


def test_copies_of_a_portrait_depend_on_nothing_in_each_other(page):
    first, second = run(page, DRAW_TWICE)

    assert first["ids"]
    assert set(first["ids"]).isdisjoint(second["ids"])
    assert set(first["links"]) == set(first["ids"])
    assert set(second["links"]) == set(second["ids"])
