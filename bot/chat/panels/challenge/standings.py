"""This server's week, and its past winners."""

from collections.abc import Iterator

from bot.chat.publish import challenge
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.serving import server_of
from bot.chat.ui.screens import Screen
from bot.narration.challenge import week_name
from bot.narration.text import pages
from bot.tables.challenge import dealing, standings, weeks
from bot.tables.challenge.standings import Standing
from engine.queries import count

MOST_LISTED = 10
WEEK_LIMIT, PAST_LIMIT = 1600, 1200  # characters


async def show(interaction: Interaction) -> Screen:
    """It deals no week, so it is always quick."""
    tables, guild_id = interaction.client.tables, server_of(interaction)
    week = weeks.week_of(tables.clock())
    deal, past = await dealing.stored(tables, week), await standings.by_week(tables, guild_id)
    screen = Screen().say(
        f"### Weekly challenge · {week_name(week)}", *(challenge.about(deal) if deal else ())
    )
    screen.say(
        *_this_week(past.pop(week, []), interaction.user.id),
        await challenge.still_in_play(tables, guild_id, week),
    )
    winners = [
        f"- {monday.day} {monday:%b %Y} · {challenge.team_and_score(winner)}"
        for monday, games in list(past.items())[: standings.PAST_WEEKS]
        for winner in standings.winners(games)
    ]
    if winners:
        screen.say(
            "**Past winners**",
            pages(winners, PAST_LIMIT)[0],
            await challenge.still_in_play(tables, guild_id, week - weeks.WEEK),
        )
    (prefs,) = await tables.prefs_of(interaction.user.id)
    hiding = "keeps" if prefs.off_standings else "can keep"
    screen.say(
        "-# Wins come first, and unassisted games before assisted ones. "
        f"`/privacy` {hiding} you off the standings."
    )
    return screen.buttons(challenge.PLAY)


def _this_week(games: list[Standing], user_id: int) -> Iterator[str]:
    """The best, and the player's own however low it is."""
    if not games:
        yield "Nobody here has finished it yet."
        return
    best = pages(map(_line, games[:MOST_LISTED]), WEEK_LIMIT)[0].splitlines()
    own = [_line(game) for game in games[len(best) :] if user_id in game.players]
    yield from (*best, *own)
    if more := len(games) - len(best) - len(own):
        yield f"-# And {count(more, 'other game')}."


def _line(game: Standing) -> str:
    return f"**{game.place}.** {challenge.team_and_score(game)}"
