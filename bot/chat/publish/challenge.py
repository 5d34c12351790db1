"""What the weekly challenge adds to a briefing and a debrief, and the post that announces it."""

from collections.abc import Iterator
from datetime import date

from bot.chat.ui.formatting import mention, when
from bot.chat.ui.screens import GO, Button, Control, Screen, Tone, Verb
from bot.narration import challenge as words
from bot.narration.debrief import debrief
from bot.narration.text import pages
from bot.tables import ending
from bot.tables.challenge import attempts, standings, weeks
from bot.tables.challenge.dealing import Deal
from bot.tables.challenge.standings import Standing
from bot.tables.repository import TableRepository
from bot.tables.table import Table
from engine.queries import brief, count, listed

PLAY = Button("Play this week's", Control(Verb.CHALLENGE), GO)
STANDINGS = Button("Standings", Control(Verb.STANDINGS))


def heading(table: Table, live: bool) -> Iterator[str]:
    if entry := table.mission.challenge:
        yield f"-# The {words.week_name(entry.week)} · the same cards and shuffle on every server"
        yield whether_it_counts(table) * live


def whether_it_counts(table: Table) -> str:
    """Of a briefing."""
    assert table.mission.challenge
    week = table.mission.challenge.week
    if attempts.too_late(table):
        return "🎯 **Practice** · This deal's week is over. `/challenge play` has the new one."
    if not (repeaters := attempts.repeaters(table)):
        return (
            "🏆 **First attempt** · Starting uses it up, for everyone with a seat. "
            f"Start by {when(weeks.end_of(week), 'f')} and finish by "
            f"{when(weeks.close_of(week), 'f')}. A hint, or a Soldier lent to the autopilot, "
            "marks it as assisted."
        )
    have = "have" if repeaters[1:] else "has"
    line = f"🎯 **Practice** · {listed(list(map(mention, repeaters)))} {have} played this deal."
    if fresh := listed(list(map(mention, attempts.would_lose_out(table)))):
        return f"{line} So it counts for nobody, and **uses up the first attempt** of {fresh}."
    return f"{line} Only a first attempt counts."


async def outcome(tables: TableRepository, table: Table) -> list[str]:
    """For the debrief: its place, and a result to paste."""
    assert table.mission.challenge
    week, ended = table.mission.challenge.week, await ending.ending_of(tables.store, table)
    marks = ["assisted"] * table.state.assisted
    if table.is_practice:
        marks, verdict = ["practice", *marks], "🎯 This was practice. It counts for no record."
    elif ended.at >= weeks.close_of(week):
        marks, verdict = ["late", *marks], "⌛ This ended too late for its week's standings."
    else:
        ranked = (await standings.by_week(tables, table.mission.guild_id)).get(week, [])
        place = next((each.place for each in ranked if each.mission_id == table.mission.id), None)
        verdict = f"🏆 **Place {place} of {len(ranked)}** in this server so far."
        verdict = verdict if place else "-# This game stays off the standings. See `/privacy`."
    report = debrief(table.view, await tables.entries(table))
    pasted = words.to_paste(week, ended.result, report, marks)
    return [verdict, "-# To paste anywhere. It gives no card away.", f"```\n{pasted}\n```"]


async def announcement(tables: TableRepository, guild_id: int, deal: Deal) -> Screen:
    screen = Screen(tone=Tone.CALM).say(
        f"## Weekly challenge · {words.week_name(deal.week)}",
        *about(deal),
        "-# `/challenge play` opens a table of your own. Your first attempt counts.",
    )
    last = deal.week - weeks.WEEK
    if best := standings.winners((await standings.by_week(tables, guild_id)).get(last, [])):
        screen.say(
            "**Best of last week**",
            pages(map(team_and_score, best), 1500)[0],
            await still_in_play(tables, guild_id, last),
        )
    return screen.buttons(PLAY, STANDINGS)


def about(deal: Deal) -> Iterator[str]:
    yield from words.pitch(brief(deal.cards.pack, deal.lobby.orders))
    rated = f"Rated {deal.lobby.rating.difficulty} · " if deal.lobby.rating else ""
    yield f"{rated}Ends {when(weeks.end_of(deal.week))}"


def team_and_score(standing: Standing) -> str:
    players, result = listed([f"<@{user}>" for user in standing.players]), standing.result
    facts = [players, f"**{result.score.total}**", words.in_brief(result)]
    return " · ".join(facts + ["assisted"] * standing.assisted)


async def still_in_play(tables: TableRepository, guild_id: int, week: date) -> str:
    close = weeks.close_of(week)
    games = await tables.store.challenges.in_play(guild_id, week) if tables.clock() < close else 0
    line = f"-# Still in play: {count(games, 'first attempt')}, to finish by {when(close, 'f')}."
    return line * bool(games)
