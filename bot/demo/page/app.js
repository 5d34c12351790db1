// Served on the end of simcord's app.js, whose names it shares. It runs before the first render.

import { showClock } from "./clock.js";
import { followNewMessages } from "./following.js";
import { showPlaces } from "./places.js";
import { keepSelectsTrue } from "./true-selects.js";
import { runTypedCommands } from "./typed-commands.js";

{
  const page = { state, ui, dispatch, commandPicker, presentation, selections, timeline };
  // Each may ask to be called before or after a render, with the snapshot.
  const parts = [showClock, showPlaces, runTypedCommands, keepSelectsTrue, followNewMessages]
    .map((part) => part(page));
  const render = renderSnapshot;
  renderSnapshot = (snapshot, ...rest) => {
    for (const part of parts) part.before?.(snapshot);
    render(snapshot, ...rest);
    for (const part of parts) part.after?.(snapshot);
  };
  // simcord reports every step. A player needs to hear only of trouble.
  const { message } = actions;
  actions.message = (status) => {
    const text = message(status);
    const trouble = /not completed|uncertain|interrupted|session/.test(text);
    return trouble && !state.snapshot?.demo.complaint ? text : "";
  };
  document.title = "Shadow War demo";
  document.querySelector(".preview-brand strong").textContent = "Shadow War";
  document.querySelector(".preview-brand small").textContent = "Simulated by SimCord";
}
