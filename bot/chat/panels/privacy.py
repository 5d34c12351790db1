"""What the bot keeps about a player, and the two taps that delete it."""

from enum import IntEnum

from bot.chat.runtime.base_client import Interaction
from bot.chat.ui.screens import DANGER, Button, Control, Screen, Tone, Verb, notice
from bot.tables import privacy


class PrivacyStep(IntEnum):
    """These numbers are in posted controls."""

    TELL = 0
    ASK = 1
    DELETE = 2


async def show(interaction: Interaction, step: PrivacyStep = PrivacyStep.TELL) -> Screen:
    if step is not PrivacyStep.DELETE:
        return _question() if step is PrivacyStep.ASK else _what_is_kept()
    for channel_id in await privacy.erase(interaction.client.tables, interaction.user.id):
        interaction.client.publisher.nudge(channel_id)
    return notice("Your data is deleted, in every server. You are welcome back any time.")


def _what_is_kept() -> Screen:
    screen = Screen().say(
        "### What I keep about you",
        "- Your Discord id and display name, with each mission that you have played, "
        "asked or waited to join, been invited to or removed from, or moderated.",
        "- The notes that you type with `/over`, and a team plan that you last edited.",
        "- What the buttons on your panels do.",
        "- Your `/prefs` and your saved squads.",
        "I cannot read your messages, and I send a DM only if your `/prefs` ask for one.",
        f"A server's data is deleted {privacy.KEPT_AFTER_LEAVING.days} days after I leave it.",
    )
    return screen.buttons(Button("Delete my data…", Control(Verb.PRIVACY, PrivacyStep.ASK)))


def _question() -> Screen:
    screen = Screen(tone=Tone.ALARM).say(
        "### Delete your data in every server?",
        "You give up all your seats, and your teammates play on with your Soldiers. "
        "Your notes, plans, invitations, `/prefs` and saved squads go too. This cannot be undone.",
        "-# What I have already posted stays in its channel until a moderator deletes it.",
    )
    return screen.buttons(
        Button("Delete everything", Control(Verb.PRIVACY, PrivacyStep.DELETE), DANGER),
        Button("Keep it", Control(Verb.PRIVACY, PrivacyStep.TELL)),
    )
