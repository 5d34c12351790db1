// The list of channels, threads and direct messages, and the links that lead to them.

import { node } from "./dom.js";
import { button, objectsIn } from "./shared.js";

const MARKS = { channel: "#", thread: "↳", dm: "@" };
const MESSAGE_LINK = /^https:\/\/discord\.com\/channels\/\d+\/(\d+)/;

export function showPlaces({ state, ui, dispatch }) {
  const go = (where) => dispatch("viewer", { viewer_id: state.viewerId ?? viewer, ...where });
  const list = node("nav", "demo-places");
  list.dataset.workbench = "";
  list.setAttribute("aria-label", "Channels");
  ui.stage.before(list);

  ui.messageList.addEventListener("click", (event) => {
    const channel_id = linkedChannel(event.target, state.snapshot);
    if (!channel_id) return;
    event.preventDefault();
    go({ channel_id });
  });

  const read = new Map();  // the newest message that a player has seen in a place
  let beforeReload = JSON.parse(sessionStorage.getItem(location.hash));
  let viewer = null;
  let drawn = "";

  function entry(place) {
    const control = button("", () => go({ channel_id: place.id }), `demo-${place.kind}`);
    const mark = node("span", "demo-mark", MARKS[place.kind]);
    mark.setAttribute("aria-hidden", "true");
    control.append(mark, node("span", "demo-name", place.name));
    control.setAttribute("aria-current", place.current);
    if (place.unread) control.append(node("span", "demo-unread", "new"));
    return control;
  }

  function after({ viewerId, channelId, demo }) {
    viewer = viewerId;
    const here = { viewer_id: viewerId, channel_id: channelId };
    if (beforeReload && JSON.stringify(beforeReload) !== JSON.stringify(here)) {
      queueMicrotask(go.bind(null, beforeReload));
    } else sessionStorage.setItem(location.hash, JSON.stringify(here));
    beforeReload = null;

    const places = demo.places.map(({ newest, ...place }) => {
      const current = place.id === channelId;
      if (current) read.set(`${viewerId} ${place.id}`, newest);
      return { ...place, current, unread: newest !== (read.get(`${viewerId} ${place.id}`) ?? "") };
    });
    if (JSON.stringify(places) === drawn) return;
    drawn = JSON.stringify(places);
    list.replaceChildren(...places.map(entry), button("+ New thread", () => go({ new_thread: true })));
    list.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  return { after };
}

function linkedChannel(clicked, snapshot) {
  const link = clicked.closest("a");
  if (link) return MESSAGE_LINK.exec(link.href)?.[1];
  if (!clicked.matches(".mention")) return undefined;
  const message = snapshot.messages[clicked.closest(".channel-message").dataset.messageId];
  return [...objectsIn(message)]
    .find((token) => token.kind === "channel" && token.label === clicked.textContent)?.id;
}
