// A Wingspan position's fields, for the analysis board. The server says what is impossible.

import { h } from "../../shared/dom.js";
import { glyph } from "../../shared/glyphs.js";
import { t } from "./editor-words.js";
import { icon } from "./icons.js";
import { HABITATS } from "./pieces.js";
import { portrait } from "./portraits/index.js";
import { t as board, term as iconName } from "./words.js";

/** @import { Choice, Fields, Part, Position } from "../../analysis/types.js" */
/** @import { Child } from "../../shared/dom.js" */

export const scope = "wingspan";

const OPTIONS = ["sets", "duet", "edition", "goal_side", "swift_start", "banned", "automa"];
const FIRST_GROUP = 3;
const MOST = 30;

/** @param {string} id of a food or a habitat */
const term = (id) => iconName(/** @type {Parameters<typeof iconName>[0]} */ (id));

/**
 * @param {boolean} draft
 * @returns {Position}
 */
export function newPosition(draft) {
  const own = draft ? {} : { food: {} };
  return { game: "wingspan", ...(draft && { draft }), players: [own, newPlayer({ draft })] };
}

/** @param {Part} position */
export function newPlayer({ draft }) {
  return draft ? {} : { hand: 0, bonus: 1, food: {} };
}

/** @param {Position} position */
export function optionsOf(position) {
  return Object.fromEntries(Object.entries(position).filter(([key]) => OPTIONS.includes(key)));
}

/** @param {Position} position */
export function settle(position) {
  if (position.players.length > 1 || !position.automa) {
    for (const key of ["automa", "automubon", "automa_holds"]) delete position[key];
  }
  if (!isFlock(position)) delete position.second_group;
  for (const player of position.players) player.goal_counts?.splice((position.round ?? 1) - 1);
}

/** @param {Position} position */
const isFlock = ({ players }) => players.length >= 2 * FIRST_GROUP;

/**
 * @param {Position} position
 * @param {string} set
 */
const has = (position, set) => (position.sets ?? ["base"]).includes(set);

/**
 * The cards of the sets in play, and any that the position already holds.
 * @param {Position} position
 * @param {Record<string, any>} shelf
 * @returns {Choice[]}
 */
function cardsOf(position, shelf) {
  const written = JSON.stringify(position);
  return Object.entries(shelf)
    .filter(([id, card]) => {
      const set = card.set === "swift_start" ? "base" : card.set;
      return written.includes(`"${id}"`) || (has(position, set) && !card.automas_own);
    })
    .map(([id, card]) => ({
      id,
      name: card.name,
      also: `${card.name_en ?? ""} ${card.name_ja ?? ""}`,
      picture: card.habitats && (() => portrait(id, card)),
    }));
}

/**
 * @param {Child} heading
 * @param {Child[]} content
 */
const group = (heading, ...content) =>
  h("div", { class: "edit-group" }, h("h4", {}, heading), ...content);

/** @param {Child[]} content */
const line = (...content) => h("div", { class: "edit-line" }, ...content);

/**
 * @param {Fields} fields
 * @param {Position} position
 * @param {any} catalogue
 */
export function table(fields, position, catalogue) {
  /** @type {[number, string][]} */
  const rounds = catalogue.turns.map((/** @type {number} */ _, /** @type {number} */ n) => [
    n + 1,
    `${n + 1}`,
  ]);
  /** @type {[number, string][]} */
  const seats = position.players.map(({ name }, seat) => [seat, name || `${seat + 1}`]);
  const goals = cardsOf(position, catalogue.goals).filter(
    ({ id }) => id.startsWith("duet") === Boolean(position.duet) || position.goals?.includes(id),
  );
  /** @type {[unknown, string][]} */
  const goalNames = [
    [null, t("any")],
    ...goals.map(({ id, name }) => /** @type {[string, string]} */ ([id, name])),
  ];
  const goalMenus = rounds.map(([n]) => {
    const one = {
      get id() {
        return position.goals?.[n - 1] ?? null;
      },
      set id(id) {
        position.goals = rounds.map(([at]) => (at === n ? id : (position.goals?.[at - 1] ?? null)));
      },
    };
    return fields.one(t("goal", { n }), one, "id", goalNames);
  });
  /** @type {[unknown, string][]} */
  const levels = [
    [null, t("none")],
    .../** @type {const} */ (["eaglet", "eagle", "eagle_eyed"]).map(
      (id) => /** @type {[string, string]} */ ([id, t(id)]),
    ),
  ];
  return [
    !position.draft && fields.one(t("round"), position, "round", rounds),
    !position.draft && fields.one(t("first"), position, "first_player", seats),
    fields.one(t("blue"), position, "goal_side", [
      ["green", board("green")],
      ["blue", board("blue")],
    ]),
    fields.one(t("edition"), position, "edition", [
      ["en", t("english")],
      ["ja", t("japanese")],
    ]),
    seats.length === 1 && fields.one(t("automa"), position, "automa", levels),
    group(
      t("sets"),
      line(setFlags(fields, position, catalogue), fields.flag(t("duet"), position, "duet")),
    ),
    ...goalMenus,
    ...supplies(fields, position, catalogue),
    position.automa && !position.draft && automa(fields, position, catalogue),
  ];
}

/**
 * @param {Fields} fields
 * @param {Position} position
 * @param {any} catalogue
 */
function setFlags(fields, position, { sets }) {
  return Object.keys(sets).map((id) => {
    const box = {
      get on() {
        return has(position, id);
      },
      set on(wanted) {
        position.sets = Object.keys(sets).filter((set) =>
          set === id ? wanted : has(position, set),
        );
      },
    };
    return fields.flag(sets[id], box, "on");
  });
}

/**
 * @param {Fields} fields
 * @param {Position} position
 * @param {any} catalogue
 */
function supplies(fields, position, catalogue) {
  const plain = !has(position, "oceania") || isFlock(position) ? catalogue.feeder.faces : [];
  const ids = new Set([...plain, ...(has(position, "oceania") ? catalogue.nectar_faces : [])]);
  const faces = [...ids].map((id) => ({ id, name: id.split("/").map(term).join(" / ") }));
  const parts = isFlock(position) ? [position, (position.second_group ??= {})] : [position];
  return parts.flatMap((part, index) => {
    const label = (/** @type {string} */ what) => (index ? t("second", { what }) : what);
    return [
      fields.cards(
        label(t("tray")),
        part,
        "tray",
        cardsOf(position, catalogue.birds),
        catalogue.tray_size,
      ),
      fields.cards(label(t("feeder")), part, "feeder", faces, catalogue.feeder.dice, {
        copies: true,
      }),
    ];
  });
}

/**
 * @param {Fields} fields
 * @param {Position} position
 * @param {any} catalogue
 */
function automa(fields, position, catalogue) {
  const holds = (position.automa_holds ??= {});
  const counts = /** @type {const} */ (["face_down", "eggs", "cubes"]).map((key) =>
    fields.count(`${t("automa")}: ${t(key)}`, holds, key, MOST),
  );
  return [
    fields.cards(t("faceUp"), holds, "face_up", cardsOf(position, catalogue.birds), MOST),
    group(t("automa"), line(counts)),
    ...results(fields, position, holds, catalogue),
  ];
}

/**
 * @param {Fields} fields
 * @param {Position} position
 * @param {number} seat
 * @param {any} catalogue
 */
export function player(fields, position, seat, catalogue) {
  const own = position.players[seat];
  const birds = cardsOf(position, catalogue.birds);
  const held = [
    fields.cards(t("hand"), own, "hand", birds, position.draft ? 5 : MOST, {
      unknown: !position.draft,
    }),
    fields.cards(
      t("bonus"),
      own,
      "bonus",
      cardsOf(position, catalogue.bonus),
      position.draft ? 2 : 9,
      {
        unknown: !position.draft,
      },
    ),
  ];
  if (position.draft) return held;
  const turns = catalogue.turns[(position.round ?? 1) - 1];
  const foods = [...catalogue.feeder.faces.filter((/** @type {string} */ id) => !id.includes("/"))];
  if (has(position, "oceania")) foods.push("nectar");
  const food = foods.map((id) =>
    fields.count(`${t("food")}: ${term(id)}`, (own.food ??= {}), id, MOST),
  );
  const expanded = position.sets?.length > 1 || has(position, "asia");
  const cubes = (expanded ? ["play", ...HABITATS] : []).map((id) =>
    fields.count(
      `${t("cubes")}: ${id === "play" ? t("play") : term(id)}`,
      (own.cubes ??= {}),
      id,
      turns,
    ),
  );
  return [
    fields.count(t("turnsLeft"), own, "turns_left", catalogue.turns[0], turns),
    ...HABITATS.map((habitat) => row(fields, position, own, habitat, birds, catalogue)),
    ...held,
    group(t("food"), line(food)),
    expanded && group(t("cubesUsed"), line(cubes)),
    ...results(fields, position, own, catalogue),
    position.duet && fields.count(t("resets"), own, "duet_resets", 9),
  ];
}

/**
 * What a player and the Automa both have.
 * @param {Fields} fields
 * @param {Position} position
 * @param {Part} side
 * @param {any} catalogue
 */
function results(fields, position, side, catalogue) {
  const counts = Array.from({ length: (position.round ?? 1) - 1 }, (_, round) =>
    fields.count(
      `${t("counts")}: ${t("goal", { n: round + 1 })}`,
      (side.goal_counts ??= []),
      round,
      MOST,
    ),
  );
  const piles = (has(position, "oceania") ? HABITATS : []).map((id) =>
    fields.count(`${t("spent")}: ${term(id)}`, (side.spent_nectar ??= {}), id, MOST),
  );
  const spaces = Object.entries(catalogue.duet_map).map(([id, space]) => ({
    id,
    name: t("space", space),
  }));
  return [
    counts.length > 0 && group(t("counts"), line(counts)),
    piles.length > 0 && group(t("spent"), line(piles)),
    position.duet && fields.cards(t("tokens"), side, "duet", spaces, spaces.length),
  ];
}

/**
 * @param {Fields} fields
 * @param {Position} position
 * @param {Part} own
 * @param {import("./types.js").Habitat} habitat
 * @param {Choice[]} birds
 * @param {any} catalogue
 */
function row(fields, position, own, habitat, birds, catalogue) {
  /** @type {Part[]} */
  const perches = (own[habitat] ?? []).map((/** @type {Part | string} */ one) =>
    typeof one === "string" ? { bird: one } : one,
  );
  if (own[habitat]) own[habitat] = perches;
  const lines = perches.map((perch, place) => {
    const card = catalogue.birds[perch.bird];
    const name = card?.name ?? perch.bird;
    const onclick = () => fields.change(() => perches.splice(place, 1));
    // Which foods they are is forgotten once their number changes.
    const cache = {
      get count() {
        return perch.cached ?? 0;
      },
      set count(count) {
        perch.cached = count;
        delete perch.cache;
      },
    };
    return line(
      h(
        "button",
        { class: "button", "aria-label": t("remove", { name }), onclick },
        name,
        glyph("close"),
      ),
      fields.count(
        `${name}: ${t("eggs")}`,
        perch,
        "eggs",
        (card?.egg_limit ?? 0) + (has(position, "asia") ? 3 : 0),
      ),
      fields.count(`${name}: ${t("cached")}`, cache, "count", MOST),
      fields.count(`${name}: ${t("tucked")}`, perch, "tucked", MOST),
      has(position, "european") &&
        card?.timing === "white" &&
        card.set !== "base" &&
        fields.flag(`${name}: ${t("sideways")}`, perch, "sideways"),
    );
  });
  const fitting = birds.filter(({ id }) => catalogue.birds[id].habitats.includes(habitat));
  const title = `${term(habitat)} · ${t("addBird")}`;
  const onclick = () =>
    fields.pick(title, fitting, (bird) => (own[habitat] = [...perches, { bird }]));
  const add = { class: "button quiet", key: `add ${habitat}`, "aria-label": title, onclick };
  return group(
    [icon(habitat), term(habitat)],
    lines,
    perches.length < catalogue.mat.egg_cost.length && h("button", add, glyph("plus"), t("addBird")),
  );
}
