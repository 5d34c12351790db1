"""/diagnose."""

import discord
from discord import app_commands

from bot.chat.publish.diagnosis import Diagnosis
from bot.chat.runtime import permissions
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.serving import channel_of, serve, user_of
from bot.chat.ui.screens import Screen, Tone
from bot.tables.state import Denied


@app_commands.command(description="For moderators: test each kind of message that I post here")
@app_commands.default_permissions(manage_channels=True)
async def diagnose(interaction: Interaction) -> None:
    async def work() -> Screen:
        if not user_of(interaction).moderator:
            raise Denied("Only someone who can manage this channel can do that.")
        channel = interaction.channel
        parent = channel if isinstance(channel, discord.TextChannel) else None
        diagnosis = Diagnosis(interaction.client, channel_of(interaction))
        await diagnosis.run(interaction.user.id, parent)
        screen = Screen(tone=Tone.WARNING if diagnosis.failed else Tone.CALM)
        verdict = "Something does not work here" if diagnosis.failed else "Everything works here"
        obstacle = permissions.obstacle(interaction)
        return screen.say(f"### {verdict}", *diagnosis.lines, f"⚠️ {obstacle}" * bool(obstacle))

    await serve(interaction, work)
