"""The slash commands. Their names and options are a promise to players, and only ever grow."""

from typing import Any

from discord.app_commands import Command, Group

from bot.chat.commands import (
    cards,
    combat,
    diagnose,
    gear,
    hand,
    learning,
    looking,
    mission,
    movement,
    pack,
    prefs,
    team,
    together,
    turn,
)
from bot.chat.commands.squad import squad

COMMANDS: tuple[Command[Any, ..., None] | Group, ...] = (
    mission.mission,
    squad,
    pack.pack,
    turn.act,
    movement.move,
    movement.goggles,
    movement.activate,
    movement.recover,
    combat.attack,
    combat.reload,
    combat.evade,
    combat.decide,
    hand.play,
    hand.draw,
    gear.gear,
    gear.use,
    turn.wait,
    turn.done,
    turn.confirm,
    team.undo,
    team.over,
    together.follow,
    together.plan,
    team.orders,
    team.recap,
    prefs.prefs,
    prefs.privacy,
    looking.board,
    looking.hand,
    looking.inspect,
    cards.card,
    turn.odds,
    turn.hint,
    learning.rule,
    learning.tutorial,
    looking.help_,
    diagnose.diagnose,
)
