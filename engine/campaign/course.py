"""A campaign from its first chapter to its ending."""

from engine.campaign import roster
from engine.cards.campaigns import Chapter, Ending
from engine.cards.pack import Pack
from engine.errors import Refusal, Rule
from engine.squad.equip import look_up
from engine.state.board import Board
from engine.state.progress import Member, Played, Progress


def begin(pack: Pack, campaign_id: str, seed: int) -> Progress:
    campaign = look_up(pack.campaigns, campaign_id, "campaign")
    return Progress(
        campaign=campaign.id,
        seed=seed,
        chapter=campaign.first,
        alert=campaign.alert,
        roster=tuple(Member(soldier=name) for name in campaign.roster),
    )


def conclude(pack: Pack, progress: Progress, board: Board | None) -> Progress:
    """After the chapter's mission. One that was abandoned is lost, as it stood.

    There is no board if the mission's save was damaged, and then the roster is left as it was.
    """
    if progress.chapter is None:
        raise Refusal(Rule.CAMPAIGNS, "That mission has been counted already.")
    outcome = board.outcome if board else None
    won, top = bool(outcome and outcome.won), len(pack.campaigns[progress.campaign].alerts)
    alert = min(top, max(0, progress.alert + _stir(board)))
    after, reports = roster.come_home(pack, progress, board, won) if board else (progress, ())
    played = Played(
        chapter=progress.chapter,
        won=won,
        abandoned=outcome is None,
        alert_before=progress.alert,
        alert_after=alert,
        reports=reports,
    )
    after = after.model_copy(update={"alert": alert, "played": (*progress.played, played)})
    onward = _onward(pack, after)
    return after.model_copy(update={"chapter": onward[0].id if len(onward) == 1 else None})


def _stir(board: Board | None) -> int:
    """An alarm that had sounded before the start is not the squad's, and giving up is not quiet."""
    if board is None or board.alarm_turn == 0:
        return 0
    return 1 if board.on_alert else -1 if board.outcome else 0


def choices(pack: Pack, progress: Progress) -> list[Chapter]:
    """Where the team may go, if that is for it to say now."""
    return [] if progress.chapter else _onward(pack, progress)


def choose(pack: Pack, progress: Progress, chapter_id: str) -> Progress:
    if chapter_id not in (chapter.id for chapter in choices(pack, progress)):
        chosen = progress.chapter and pack.chapters[progress.chapter].name
        reason = f"The team is going to {chosen}." if chosen else "That way is not open now."
        raise Refusal(Rule.CAMPAIGNS, reason)
    return progress.model_copy(update={"chapter": chapter_id})


def ending(pack: Pack, progress: Progress) -> Ending | None:
    if progress.chapter or _onward(pack, progress):
        return None
    last = progress.played[-1]
    endings = (pack.endings[name] for name in pack.chapters[last.chapter].endings)
    return next(each for each in endings if each.fits(last.won, progress.wins, progress.alert))


def lasting_twists(pack: Pack, progress: Progress) -> list[str]:
    """The rewards and costs of the missions so far, the oldest first."""
    results = ((pack.chapters[mission.chapter], mission.won) for mission in progress.played)
    return [twist for chapter, won in results if (twist := chapter.reward if won else chapter.cost)]


def _onward(pack: Pack, progress: Progress) -> list[Chapter]:
    last = progress.played[-1]
    return [pack.chapters[name] for name in pack.chapters[last.chapter].leads_to(last.won)]
