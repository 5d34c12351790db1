// The simulated time, in the browser's zone, and the buttons that move it on.

import { node } from "./dom.js";
import { button } from "./shared.js";

const SKIPS = { minute: "+1 min", hour: "+1 hour", day: "+1 day" };

export function showClock({ ui, dispatch, presentation }) {
  const format = new Intl.DateTimeFormat("en-US", {
    weekday: "short", hour: "numeric", minute: "2-digit", second: "2-digit",
  });
  const face = node("time");
  const clock = node("div", "demo-clock");
  clock.append(face);
  for (const [skip, label] of Object.entries(SKIPS)) {
    const control = button(label, () => dispatch("refresh", { skip }));
    control.title = `Move the clock on one ${skip}`;
    clock.append(control);
  }
  ui.action.before(clock);

  let ahead = 0;
  const now = () => new Date(Date.now() + ahead);
  function tick() {
    face.dateTime = now().toISOString();
    face.textContent = format.format(now());
    for (const stamp of document.querySelectorAll(".demo-timestamp")) stamp.showAt(face.dateTime);
  }
  setInterval(tick, 1000);

  const { update } = presentation;
  presentation.update = (snapshot, ...rest) => {
    const time = { timezone: format.resolvedOptions().timeZone, presentationTime: now().toISOString() };
    update({ ...snapshot, profile: { ...snapshot.profile, ...time } }, ...rest);
  };
  return { before: (snapshot) => { ahead = snapshot.demo.aheadMs; }, after: tick };
}
