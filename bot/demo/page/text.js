// Served on the end of simcord's text.js. It lets "in 1 minute" count down where it stands.

{
  const render = renderTimestamp;
  renderTimestamp = (target, token, options) => {
    const stamp = target.appendChild(node("span", "demo-timestamp"));
    stamp.showAt = (presentationTime) => {
      const fresh = node("span");
      render(fresh, token, { ...options, presentationTime });
      if (fresh.textContent !== stamp.textContent) stamp.replaceChildren(...fresh.childNodes);
    };
    stamp.showAt(options.presentationTime);
  };
}
