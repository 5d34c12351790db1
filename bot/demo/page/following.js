// The view stays on the newest message until the player scrolls up. It returns there when they
// come to a channel, or when something they did is answered with a new message.

export function followNewMessages({ state, ui, timeline }) {
  const view = ui.timeline;
  let following = true;
  let top = 0;
  let shown = {};

  function follow() {
    if (!following) return;
    view.scrollTop = view.scrollHeight;
    top = view.scrollTop;
    ui.newMessages.hidden = true;
  }

  view.addEventListener("scroll", () => {
    if (view.scrollHeight - view.scrollTop - view.clientHeight <= 2) following = true;
    else if (view.scrollTop < top) following = false;
    top = view.scrollTop;
  });
  ui.newMessages.addEventListener("click", () => { following = true; follow(); });
  ui.historyOlder.addEventListener("click", () => { following = false; });
  const resizes = new ResizeObserver(follow);
  resizes.observe(view);
  resizes.observe(ui.messageList);
  const { ready } = timeline;
  timeline.ready = () => { ready(); follow(); };

  function before(snapshot) {
    const now = { place: `${snapshot.viewerId} ${snapshot.channelId}`, newest: snapshot.timeline.at(-1) };
    const answered = state.pendingAction && state.pendingAction.kind !== "history";
    if (now.place !== shown.place || (answered && now.newest !== shown.newest)) following = true;
    shown = now;
    follow();  // simcord notes where the view is before it renders, and returns there
  }
  return { before, after: follow };
}
