// What our parts of the page share.

import { node } from "./dom.js";

export function button(label, onClick, className = "") {
  const made = node("button", className, label);
  made.type = "button";
  made.addEventListener("click", onClick);
  return made;
}

/** Every object anywhere in a piece of a snapshot. */
export function* objectsIn(value) {
  if (!value || typeof value !== "object") return;
  yield value;
  for (const inner of Object.values(value)) yield* objectsIn(inner);
}
