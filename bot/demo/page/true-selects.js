// simcord remembers a select's choice by its position in the message, even when the bot has put
// another select there. Here a closed select shows what the bot last marked as chosen.

import { optionDefaults } from "./selects.js";
import { objectsIn } from "./shared.js";

export function keepSelectsTrue({ state, selections }) {
  const { observe, fingerprint } = selections;
  const corrections = new Map();  // how many in each message, so that it is drawn again
  let previous = new Map();

  selections.fingerprint = (scope) => `${fingerprint(scope)}:${corrections.get(scope)}`;
  selections.observe = (snapshot, ...rest) => {
    observe(snapshot, ...rest);
    const current = new Map();
    for (const select of objectsIn(snapshot.messages)) {
      const key = select.control_key;
      if (!key || !select.options) continue;
      current.set(key, JSON.stringify(select));
      if (state.dropdown?.key === key) {
        if (current.get(key) === previous.get(key)) continue;
        selections.closeDropdown();
      }
      const chosen = optionDefaults(select.options);
      if (JSON.stringify(chosen) === JSON.stringify(selections.values(key))) continue;
      selections.renderOptions().onReconcileDraft(key, chosen);
      const scope = key.split(":", 2).join(":");
      corrections.set(scope, (corrections.get(scope) ?? 0) + 1);
    }
    previous = current;
  };
  return {};
}
