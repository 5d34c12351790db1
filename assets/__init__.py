"""Packs that ship with the bot."""
