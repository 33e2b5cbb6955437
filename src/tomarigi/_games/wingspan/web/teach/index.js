// What the table teaches about Wingspan.

export { chapters } from "./chapters.js";
export { glossary } from "./glossary.js";
export { lessons } from "./lessons.js";
