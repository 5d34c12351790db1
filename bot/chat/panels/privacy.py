"""What the bot keeps about a player, who may see it, and the two taps that delete it."""

from enum import IntEnum

from bot.chat.runtime.base_client import Interaction
from bot.chat.ui.screens import DANGER, Button, Control, Screen, Tone, Verb, notice
from bot.tables import privacy


class PrivacyStep(IntEnum):
    """These numbers are in posted controls."""

    TELL = 0
    ASK = 1
    DELETE = 2
    OFF_STANDINGS = 3
    ON_STANDINGS = 4


async def show(interaction: Interaction, step: PrivacyStep = PrivacyStep.TELL) -> Screen:
    tables, user_id = interaction.client.tables, interaction.user.id
    if step is PrivacyStep.ASK:
        return _question()
    if step is PrivacyStep.DELETE:
        for channel_id in await privacy.erase(tables, user_id):
            interaction.client.publisher.nudge(channel_id)
        return notice("Your data is deleted, in every server. You are welcome back any time.")
    (prefs,) = await tables.prefs_of(user_id)
    if step is not PrivacyStep.TELL:
        prefs.off_standings = step is PrivacyStep.OFF_STANDINGS
        await tables.set_prefs(user_id, prefs)
    return _what_is_kept(prefs.off_standings)


def _what_is_kept(off_standings: bool) -> Screen:
    screen = Screen().say(
        "### What I keep about you",
        "- Your Discord id and display name, with each mission that you have played, "
        "asked or waited to join, been invited to or removed from, or moderated.",
        "- The results, scores, medals and levels of those that you finished: your `/record`.",
        "- The notes that you type with `/over`, and a team plan that you last edited.",
        "- In a campaign: which Soldiers you run, the callsigns that you type, and your vote.",
        "- Which weekly challenges you have played. Your first attempt's score is on the "
        "standings of the server where you played it.",
        "- What the buttons on your panels do.",
        "- Your `/prefs` and your saved squads.",
        "I cannot read your messages, and I send a DM only if your `/prefs` ask for one.",
        f"A server's data is deleted {privacy.KEPT_AFTER_LEAVING.days} days after I leave it.",
    )
    if off_standings:
        screen.say("**You are off the standings**, and only you can open your record.")
        label, step = "Put me on the standings", PrivacyStep.ON_STANDINGS
    else:
        screen.say("A server's members can open your record there, and see you in its standings.")
        label, step = "Keep me off the standings", PrivacyStep.OFF_STANDINGS
    return screen.buttons(
        Button(label, Control(Verb.PRIVACY, step)),
        Button("Delete my data…", Control(Verb.PRIVACY, PrivacyStep.ASK)),
    )


def _question() -> Screen:
    screen = Screen(tone=Tone.ALARM).say(
        "### Delete your data in every server?",
        "You give up all your seats, and your teammates play on with your Soldiers. "
        "Your record, medals and levels go too, with your notes, plans, invitations, `/prefs` and "
        "saved squads. This cannot be undone.",
        "-# Your callsigns leave their rosters, but stay in the missions that began with them.",
        "-# What I have already posted stays in its channel until a moderator deletes it.",
    )
    return screen.buttons(
        Button("Delete everything", Control(Verb.PRIVACY, PrivacyStep.DELETE), DANGER),
        Button("Keep it", Control(Verb.PRIVACY, PrivacyStep.TELL)),
    )
