"""The front of the Act panel, and the warnings before a tap."""

import pytest

from tests.chat.positions import PACK, pair


@pytest.fixture
def pack():
    return PACK


async def solo(club, position, **options):
    (ann,) = await club.begin("Ann", **options)
    await club.set_out(position)
    return ann


async def test_recover_and_reload_take_one_tap_each(club):
    position = pair()
    position.one.suppress, position.gear("whisper").loaded = 1, None
    ann = await solo(club, position)
    panel = await ann.click(await ann.slash("act"), "Recover")
    await ann.click(panel, "Reload")
    ash = (await club.board()).soldier(1)
    assert (ash.suppress, ash.actions) == (0, 0)
    assert not any(gear.empty for gear in ash.gear)


async def test_it_leads_with_the_threat_and_puts_odds_and_costs_on_the_controls(club):
    position = pair()
    position.lay(2, "meadow")  # entrance 2 and night 1, against Move 2
    position.deal("duck", "hush")
    position.board.noise = 9
    position.aware()
    panel = await (await solo(club, position)).slash("act")
    assert panel.text.startswith("⚠️ **A** will fire on **Ash**: wound")
    assert panel.button("Move to Meadow")["label"].startswith("Move to Meadow · discard ")
    assert "% · silent" in panel.button("Shoot A")["label"]
    assert "lower the Noise by 3" in panel.button("Play Hush")["label"]


async def test_a_hostile_that_cannot_be_attacked_says_why(club):
    position = pair()
    position.hostile(slot=4)
    position.hostile(slot=2)
    position.gear("whisper").loaded = None
    more = await (await solo(club, position)).more()
    assert "Whisper is empty" in more.text
    assert "Out of Range: A." in more.text


async def test_an_idle_solo_turn_is_asked_about(club):
    position = pair(laid=False)
    ann = await solo(club, position)
    for command in "done", "wait":
        assert "Nobody has spent an Action" in (await ann.slash(command)).text
    assert (await club.board()).turn == 1


async def test_a_yes_given_before_the_loss_arose_is_asked_for_again(club):
    ann = await solo(club, pair())
    asked = await ann.slash("done")
    await club.arrange(lambda game: setattr(game.board, "turns_left", 1))
    assert "Ending the turn now loses the mission" in (await ann.slash("act")).text
    again = await ann.click(asked, "Finish anyway")
    assert "Time would run out" in again.text
    assert not (await club.board()).outcome
    await ann.click(again, "Finish anyway")
    assert (await club.board()).outcome


async def test_by_post_take_aim_stops_at_the_counter(club):
    position = pair()
    position.hostile()
    ann = await solo(club, position, pace="post")
    aiming = await ann.click(await ann.click(await ann.more(), "Attack A"), "Take aim")
    assert "Hold fire" in aiming.labels


async def test_a_move_into_the_dark_adds_up_and_offers_no_card_that_cannot_help(club):
    position = pair()
    position.lay(2, "meadow")  # entrance 2 and night 1, against Move 2
    position.deal("dash", "slip")
    considered = await (ann := await solo(club, position)).click(await ann.more(), "Move to Meadow")
    assert "Entrance 2 against Move 2: free. The dark takes 1 more." in considered.text
    assert [option["label"] for option in considered.select("Play cards")["options"]] == ["Slip"]
