// A command typed out in full is sent as a line, which the demo's server reads and runs.

import { node } from "./dom.js";
import { button } from "./shared.js";

const FIRST_STEPS = { "/tutorial": "Learn the game", "/mission new": "Play a mission" };

export function runTypedCommands({ state, ui, dispatch, commandPicker }) {
  const complaint = node("p", "demo-complaint");
  complaint.setAttribute("role", "alert");
  ui.composerForm.prepend(complaint);

  ui.channelEmpty.replaceChildren("Nothing here yet. Type / for the commands, or begin with one:");
  for (const [content, purpose] of Object.entries(FIRST_STEPS)) {
    ui.channelEmpty.append(button(`${purpose}: ${content}`, () => dispatch("send_message", { content })));
  }

  /** simcord's list would take Enter to pick the command that is already spelled out. */
  function isWhole() {
    const name = ui.composer.value.trim().slice(1).toLowerCase();
    const picked = commandPicker.status().activeEntryKey?.split(":")[1].replaceAll(".", " ");
    return !picked || (picked === name && state.snapshot.demo.needNoOptions.includes(name));
  }

  ui.composerForm.addEventListener("keydown", (event) => {
    if (event.isComposing || event.ctrlKey || event.metaKey) return;
    if (event.target === ui.composer && event.key === "Enter" && !event.shiftKey && isWhole()) {
      event.preventDefault();
      event.stopPropagation();
      ui.composerForm.requestSubmit();
    } else if (event.key.length === 1 && event.target.matches(".command-chip:not(:has(~ .command-pill))")) {
      // Typing on after picking a command continues the line.
      commandPicker.exit();
      ui.composer.value += " ";
    }
  }, true);

  return { after: (snapshot) => { complaint.textContent = snapshot.demo.complaint; } };
}
