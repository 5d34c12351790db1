"""What Discord's docs forbid in a message, or punish in a way that no error shows."""

from tests.chat.club import SELECT

COMPONENTS_V2 = 1 << 15


def parts(components):
    for component in components:
        yield component
        yield from parts(component.get("components", ()))


def broken_by(body, *, dm=False):
    mentions = body.get("allowed_mentions")
    if mentions is None:
        yield "without allowed_mentions, every mention in it is live"
    if (dm or (mentions or {}).get("users")) and not body.get("content"):
        yield "a ping or a DM without content shows as a blank notice"
    if body.get("content") and body.get("flags", 0) & COMPONENTS_V2:
        yield "a Components V2 message cannot have content"
    if len(body.get("content") or "") > 2000:
        yield "its content is too long"
    for part in parts(body.get("components", ())):
        if part["type"] == SELECT and part["min_values"] == 0 and part.get("required", True):
            yield "a select with min_values 0 cannot be required"
