"""A sample of each kind of decision that the expansions bring, and a search for its moves."""

import random
import re

import tomarigi
from tomarigi._games.wingspan.interface import RULES

EVERY_SET = ["base", "european", "oceania", "asia"]
CATALOGUE = RULES.catalogue("en")
FOOD = dict.fromkeys(["invertebrate", "seed", "fish", "fruit", "rodent", "nectar"], 1)
ACTIONS = {"forest": "gain food", "grassland": "lay eggs", "wetland": "draw cards"}

# Mounts the real board, taps all that can be tapped, and returns the legal moves never sent.
UNREACHED = """async (samples) => {
    const { loadGame, loadCatalogue } = await import(
        new URL("shell/games.js", document.querySelector("script[type=module]").src));
    const [module, catalogue] = [await loadGame("wingspan"), await loadCatalogue("wingspan")];
    const [root, bar] = [document.createElement("div"), document.createElement("div")];
    document.body.replaceChildren(root, bar);
    root.hidden = true; // so that nothing is laid out
    let board;
    const buttons = () => [...root.querySelectorAll(".lit"), ...bar.querySelectorAll("button")];
    let decision = 0;

    return JSON.parse(samples).flatMap(({ view, moves }) => {
        const unsent = new Set(moves);
        let redrawn = false;
        const start = (taps) => {
            board?.unmount();
            board = module.mount(root);
            board.draw({
                table: { view, decision: ++decision, habits: {}, news: [], log: [] },
                catalogue,
                names: [..."ABCDEFG"],
                legal: new Map(moves.map((move) => [move, move])),
                play: (move) => unsent.delete(move),
                playAll() {},
                notify() {},
                setBar({ buttons }) {
                    bar.replaceChildren(...[buttons].flat(3).filter(Boolean));
                    redrawn = true;
                },
            });
            for (const key of taps) buttons().find((each) => each.dataset.key === key).click();
            redrawn = false;
        };
        const [paths, seen] = [[[]], new Set()];
        while (paths.length && unsent.size) {
            const taps = paths.shift();
            start(taps);
            for (const key of buttons().map((each) => each.dataset.key)) {
                buttons().find((each) => each.dataset.key === key).click();
                const sheet = document.querySelector("dialog");
                sheet?.querySelectorAll(".choice button").forEach((choice) => choice.click());
                sheet?.remove();
                if (!unsent.size) break;
                if (!redrawn) continue;
                const state = buttons().map((each) => each.dataset.move).join();
                if (!seen.has(state)) paths.push([...taps, key]);
                seen.add(state);
                start(taps);
            }
        }
        return [...unsent].map((move) => `${view.decision.kind}: ${move}`);
    });
}"""


def _position(name, rivals):
    """The bird's power is due in the game's last turn, on a mat that gives it much to work on."""
    bird = CATALOGUE["birds"][name]
    home = bird["habitats"][0]
    me = {
        "forest": [{"bird": "eastern_screech_owl", "eggs": 2}, {"bird": "coal_tit", "cached": 1}],
        "grassland": ["eastern_bluebird"],
        "wetland": ["anhinga"],
        "hand": ["house_finch", "mallard"],
        "food": FOOD,
        "bonus": ["falconer", "ecologist"],
        "bonus_discards": ["rodentologist"],
    }
    if name == "coal_tit":
        me["forest"].pop()
    if bird["timing"] == "white":
        me |= {"hand": [*me["hand"], name], "food": dict.fromkeys(FOOD, 3)}
    else:
        me[home].append({"bird": name, "cached": 1, "cache": {"fish": 1}})
    rival = {"forest": ["northern_cardinal"], "grassland": ["killdeer"], "wetland": ["osprey"]}
    rival |= {"food": FOOD, "hand": ["barn_owl"], "bonus": ["oologist"]}
    position = {"game": "wingspan", "sets": EVERY_SET, "round": 4, "discard": ["bushtit"]}
    others = [{**(rival if at == 0 else {}), "turns_left": 0} for at in range(rivals)]
    position |= {"players": [{**me, "turns_left": 1}, *others]}
    if rivals == 0:
        position["automa"] = "eagle"
    if rivals == 1:
        position["duet"], position["players"][0]["duet_resets"] = True, 1
    return position, f"play {name} {home}" if bird["timing"] == "white" else ACTIONS[home]


def _shapes(view, moves):
    """Moves are alike if they differ only in which card of one place, or which food, they name."""
    me = view["players"][view["seat"]]
    places = {"pack": view["pack"], "tray": view["tray"], "hand": me["hand"]}
    places["mat"] = [perch["bird"] for row in ACTIONS for perch in me[row]]
    names = {card: place for place, cards in places.items() for card in cards}
    names |= dict.fromkeys(CATALOGUE["bonus"], "bonus")

    def blank(word):
        return names.get(word[0], "bird" if word[0] in CATALOGUE["birds"] else word[0])

    for move in moves:
        shape = re.sub(rf"\b({'|'.join([*FOOD, *ACTIONS])})\b|\d", "", re.sub(r"\w+", blank, move))
        yield view["decision"]["kind"], re.sub(r"\++", "+", shape)


def samples(rivals=(0, 1), seed=1):
    """Every bird of the expansions is tried with each number of rivals."""
    found, choose = {}, random.Random(seed).choice
    for name, bird in CATALOGUE["birds"].items():
        for count in rivals if bird["set"] in EVERY_SET[1:] else ():
            position, first = _position(name, count)
            game = tomarigi.from_position(position, seed)
            while not game.is_over:
                moves = game.legal_moves()
                view = game.view(game.to_move).to_dict() if len(moves) > 1 else None
                for shape in _shapes(view, moves) if view else ():
                    if shape not in found or len(moves) < len(found[shape]["moves"]):
                        found[shape] = {"view": view, "moves": moves}
                wanted = [move for move in moves if not move.startswith(("skip", "spend"))]
                game.apply(first if first in moves else choose(wanted or moves))
    return list({id(sample["view"]): sample for sample in found.values()}.values())
