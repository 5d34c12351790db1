"""The demo, with one more command: /note has a button that opens a modal and shows its text."""

import discord
from discord import app_commands, ui

import bot.demo
from bot.app import create_bot
from bot.cli import app


@app_commands.command(description="Write a note")
async def note(interaction: discord.Interaction):
    view = ui.View(timeout=None).add_item(ui.Button(label="Write", custom_id="note"))
    view.stop()
    await interaction.response.send_message("No note yet.", view=view, ephemeral=True)


def with_modal(settings):
    client = create_bot(settings)
    client.tree.add_command(note)
    ordinary = client.on_interaction

    async def on_interaction(interaction):
        if interaction.data.get("custom_id") != "note":
            await ordinary(interaction)
        elif interaction.type is discord.InteractionType.modal_submit:
            text = interaction.data["components"][0]["component"]["value"]
            await interaction.response.edit_message(content=f"Noted: {text}")
        else:
            modal = ui.Modal(title="A note", custom_id="note")
            field = ui.TextInput(style=discord.TextStyle.paragraph, default="Go")
            modal.add_item(ui.Label(text="Your note", component=field)).stop()
            await interaction.response.send_modal(modal)

    client.on_interaction = on_interaction
    return client


if __name__ == "__main__":
    bot.demo.create_bot = with_modal
    app()
