"""Discord's limits, which `Shown` checks on every message it reads, and the game's secrets."""

import pytest

from bot.chat.commands import COMMANDS
from bot.tables import journal
from engine.cards.scenarios import Purchase
from engine.state.events.soldiers import FireHeld
from engine.state.pieces import Soldier, SoldierTag, Wound
from tests.chat.club import bot_maker
from tests.chat.positions import LONG, PACK, Position, pair
from tests.engine import kit

SYNC = "PUT", "/applications/*/commands"


@pytest.fixture
def pack():
    return PACK


def crowd():
    """Soldier 1 has nearly every kind of action open."""
    whisper = Purchase(card="whisper", black=2, regular=1)
    ash = kit.recruit("ash", whisper, "pistol", "bandage", "knife", "grenade")
    position = Position(ash, kit.BIRCH, kit.ELM, mission="trek")
    position.board.soldiers += [
        Soldier(n + 4, PACK.soldiers[f"extra-{n}"], slot=1, actions=2) for n in range(5)
    ]
    position.gather(2)
    position.board.slot(4).card = None
    position.two.slot = 3
    for number in 1, 2, 3:
        position.deal("meadow", "gate", "shed", "hunker", "spot", "aim", "surge", to=number)
    for _ in range(24):
        position.runner(left=9, slot=2, card="wordy")
    position.unrevealed(slot=2)
    position.one.xp = 9
    position.one.wounds.append(Wound(1))
    position.gear("whisper").loaded = None
    return position


async def crowded(club):
    players = await club.begin("Ann" * 10, "Bo" * 16)
    await club.set_out(crowd())
    async with club.bot.tables.edit(club.channel.id) as table:
        for number in range(150):
            journal.record(table, None, [FireHeld(SoldierTag(1, f"{LONG} {number}"))])
    await club.bot.publisher.nudge(club.channel.id)
    return players


def check_nothing_vital_is_cut(post):
    assert "earlier lines are under Details" in post.text
    assert f"{LONG} 149** holds fire." in post.text
    assert "To act: " in post.text


async def test_a_crowded_position_fits_every_screen(club):
    ann, _ = await crowded(club)
    check_nothing_vital_is_cut(club.post)
    assert len(await ann.suggestions("attack", "target")) == 25
    for command in "hand", "board", "mission status", "done":
        await ann.slash(command)

    for opening, last in (("Details", f"{LONG} 149"), ("Inspect", "Noise track")):
        page = await ann.click(club.post, opening)
        while onward := {"Next", "More"} & set(page.labels):
            page = await ann.click(page, *onward)
        assert last in str(page)
    assert "Next" in (await ann.slash("board", show="text")).labels

    panel = await ann.more()
    lists = [label for label in panel.labels if label.endswith("…")]
    assert len(lists) + len(panel.selects) >= 6
    for label in lists:
        assert "Back" in (await ann.click_late(panel, label)).labels
    considered = await ann.choose(await ann.more(), "Attack", "Attack A ")
    assert "Back" in considered.labels
    assert "Done" in (await ann.slash("draw", soldier="1", discard="all")).labels


async def test_a_text_board_does_not_crowd_out_the_story(club, pack, tmp_path, caplog):
    await club.restart(bot_maker(tmp_path / "missions.db", pack, lambda _: 1 / 0))
    await crowded(club)
    check_nothing_vital_is_cut(club.post)
    assert "`/board show:text`" in club.post.text
    caplog.clear()


async def test_nothing_shown_depends_on_a_secret(club):
    (ann,) = await club.begin("Ann")

    async def everything(beneath, *deck):
        position = pair()
        position.unrevealed(beneath)
        position.stack("hostiles", beneath, *deck)
        position.stack("actions", *["aim" if deck else "duck"] * 9)
        position.one.xp = 3
        await club.set_out(position)
        panel = await ann.slash("act")
        screens = [
            club.post,
            panel,
            more := await ann.more(panel),
            await ann.click(more, "Attack A"),
        ]
        screens += [await ann.slash("inspect", card=card) for card in ("A", "next")]
        screens.append(await ann.slash("board", show="text"))
        alt_text = club.post.pictures[0]["description"]
        return [*map(str, screens), alt_text, await ann.suggestions("attack", "target")]

    assert await everything("sentry", "officer") == await everything("bunker")


async def test_the_command_tree_is_within_discords_limits(club):
    def size(node):
        inner = node.get("options", []) + node.get("choices", [])
        assert max(len(node.get("options", [])), len(node.get("choices", []))) <= 25
        assert len(node["name"]) <= 32
        assert node.get("description") != "…"  # what discord.py puts where there is none
        assert not node.get("description", "").endswith("…")
        assert len(node.get("description", "")) <= 100
        words = (str(node.get(key, "")) for key in ("name", "description", "value"))
        return sum(map(len, words)) + sum(map(size, inner))

    assert len(COMMANDS) <= 100
    assert all(size(command.to_dict(club.bot.tree)) <= 8000 for command in COMMANDS)


async def test_commands_are_synced_only_when_they_change(club, monkeypatch):
    await club.restart()
    assert len(club.requests(*SYNC)) == 1
    monkeypatch.setattr("bot.chat.client.COMMANDS", COMMANDS[:-1])
    await club.restart()
    assert len(club.requests(*SYNC)) == 2
