// What the table teaches about Hens.

export { chapters } from "./chapters.js";
export { glossary } from "./glossary.js";
export { lessons } from "./lessons.js";
