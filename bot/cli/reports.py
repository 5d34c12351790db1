"""What `shadowwar simulate` found, as tables."""

from rich import box
from rich.table import Table
from rich.text import Text

from engine.cards.pack import Pack
from engine.queries import Summary, campaigning
from engine.state.board import Outcome


def of_games(summary: Summary) -> Table:
    table = _rates(summary.win_rate)
    table.add_row("Alarm sounded", f"{summary.alarm_rate:.1%}")
    table.add_row("Fired on", f"{summary.fired_on_rate:.1%}")
    table.add_row("In real danger", f"{summary.danger_rate:.1%}")
    table.add_row("Median turn of the alarm", _moment(summary.median_alarm_turn))
    table.add_row("Median slot at the alarm", _moment(summary.median_alarm_slot), end_section=True)
    for cause in Outcome:
        if not cause.won:
            share = summary.outcomes[cause] / summary.games
            table.add_row(f"Lost: {cause.replace('_', ' ')}", f"{share:.1%}")
    return table


def of_campaigns(pack: Pack, summary: campaigning.CampaignSummary) -> Table:
    table = _rates(summary.win_rate)
    lost = summary.soldiers_lost / summary.games
    table.add_row("Soldiers lost in a campaign", f"{lost:.1f}", end_section=True)
    for name, record in summary.chapters.items():
        table.add_row(Text(pack.chapters[name].name), f"won {record.won} of {record.played}")
    table.add_section()
    for name, times in summary.endings.most_common():
        table.add_row(Text(f"Ending: {pack.endings[name].name}"), f"{times / summary.games:.1%}")
    return table


def _rates(win_rate: float) -> Table:
    table = Table(box=box.SIMPLE, show_header=False)
    table.add_column()
    table.add_column(justify="right")
    table.add_row("Win rate", f"{win_rate:.1%}", end_section=True)
    return table


def _moment(median: int | None) -> str:
    return "never" if median is None else str(median)
