"""/card, /hand's picture, /odds and /hint, through the bot."""

import pytest

from bot.chat.ui.drawing import draw
from bot.chat.ui.screens import Button, Control, Screen, Verb
from bot.narration.odds import TABLE_WIDTH
from bot.render import fonts
from engine.rules import alertness, hostiles
from engine.state.events.hostiles import Arrival


async def begin(club, *names, beneath="sentry"):
    """Ash and Birch hold only Aims, and share slot 1 with A, who is Unrevealed."""
    host, *guests = players = [club.player(name) for name in names]
    await host.slash("mission new")
    for guest in guests:
        await guest.slash("mission join")
    await host.slash("mission start")

    def position(game):
        for soldier in game.board.soldiers:
            soldier.hand = [game.pack.cards["aim"]] * 2
        hostiles.enter_unrevealed(game, game.pack.cards[beneath], 1, Arrival.GUARD)

    await club.arrange(position)
    return players


async def test_a_card_is_found_with_no_mission_and_its_keywords_open_rules(club):
    ada = club.player("Ada")
    club.bot.draw = draw
    assert await ada.suggestions("card", "name", "carb") == {"Carbine": "Carbine · Weapon"}
    shown = await ada.slash("card", name="carbin")
    assert "Kills on 6+ at Range 0, 9+ at Range 1" in shown.text
    assert shown.pictures[0]["description"].startswith("Carbine, Weapon card.")
    page = await ada.click(shown, shown.labels[0])
    assert shown.labels[0] in page.text
    assert "no card like" in (await ada.slash("card", name="trebuchet")).text


async def test_a_hostiles_letter_tells_nothing_of_its_other_side(club):
    (ada,) = await begin(club, "Ada")
    shown = await ada.slash("card", name="a")
    assert "A Steps" in shown.text
    assert "Unaware, Cover 3" in shown.text

    await club.arrange(lambda game: game.secrets.face_down.update(A=game.pack.cards["nothing"]))
    other = await ada.slash("card", name="a")
    assert (str(other), other.pictures[0]["description"]) == (
        str(shown),
        shown.pictures[0]["description"],
    )
    assert "Sentry" not in str(await ada.slash("card", name="steps"))
    assert "Steps" not in str(await ada.slash("card", name="sentry"))


async def test_a_card_that_cannot_be_drawn_is_still_told(club, monkeypatch, caplog):
    club.bot.draw = draw
    monkeypatch.setattr(fonts, "legible", None)
    shown = await club.player("Ada").slash("card", name="aim")
    assert (shown.pictures, "+2 Attack" in shown.text) == ([], True)
    assert "Could not draw" in caplog.text
    caplog.clear()


async def test_the_hand_pictured_is_ones_own_until_another_is_asked_for(club):
    _, bo = await begin(club, "Ada", "Bo")
    shown = await bo.slash("hand")
    assert shown.pictures[0]["description"] == "Birch's hand: Aim."
    shown = await bo.click(shown, "Ash's cards")
    assert shown.pictures[0]["description"] == "Ash's hand: Aim."


async def test_odds_compare_weapons_for_a_soldier_who_cannot_fire(club):
    (ada,) = await begin(club, "Ada")

    def spent(game):
        ash = game.board.soldier(1)
        alertness.make_aware(game, game.board.hostile("A"))
        ash.actions = 0
        carbine = next(gear for gear in ash.gear if gear.name == "Carbine")
        carbine.loaded = None

    await club.arrange(spent)
    shown = await ada.slash("odds", target="a", soldier="ash")
    rows = shown.text.split("```")[1].strip("\n").splitlines()
    assert rows[2].split() == ["Semi", "33%", "50%", "20%", "0%", "+2"]
    assert max(map(len, rows)) <= TABLE_WIDTH
    for note in "no Actions left", "after a Reload", "d6 -2 Subsonic ammo needs 3":
        assert note in shown.text

    shown = await ada.choose(shown, "Another Soldier", "Birch")
    assert "Birch against A Steps" in shown.text
    assert "Birch: Attack A Steps" in (await ada.click(shown, "Use SMG")).text


async def test_a_spectator_can_see_the_turns_forecast(club):
    await begin(club, "Ada")

    def hunted(game):
        alertness.make_aware(game, steps := game.board.hostile("A"))
        steps.target, game.board.noise = 1, 10

    await club.arrange(hunted)
    cy = club.player("Cy")
    shown = await cy.slash("odds")
    assert "**A Steps** shoots at **Ash**: wound 40%, Suppress 47%" in shown.text
    assert "Noise 10 → 8" in shown.text
    assert "Ash against A Steps" in (await cy.choose(shown, "Odds against", "A")).text


@pytest.mark.parametrize("command", ["odds", "hint"])
async def test_advice_needs_a_mission_in_play(club, command):
    ada = club.player("Ada")
    assert "no mission in this channel" in (await ada.slash(command)).text
    await ada.slash("mission new")
    assert "has not started" in (await ada.slash(command)).text


async def test_a_hint_is_for_ones_own_soldier_and_acts_once(club):
    ada, bo = await begin(club, "Ada", "Bo")
    await club.arrange(lambda game: setattr(game.board.soldier(2), "suppress", 1))
    assert "Birch" not in (await ada.slash("hint")).text
    stale = await bo.slash("hint")
    shown = await bo.click(await bo.more(), "Hint")
    assert "Birch: Recover" in shown.text
    await bo.click(shown, "Do it")
    assert (await club.table()).board.soldier(2).suppress == 0

    before = await club.stored()
    assert "⚠️" in (await bo.click(stale, "Do it")).text
    assert await club.stored() == before


def test_a_screen_knows_how_many_more_components_would_fit():
    button = Button("Hint", Control(Verb.HINT))
    # The container, the text, two rows and six buttons.
    assert Screen().say("Text").buttons(*[button] * 6).room == 40 - 10


async def test_with_nothing_left_to_do_the_hint_ends_the_turn(club):
    (ada,) = await begin(club, "Ada")

    def spent(game):
        game.board.hostiles.clear()
        for soldier in game.board.soldiers:
            soldier.actions = 0

    await club.arrange(spent)
    await ada.click(await ada.slash("hint"), "Done")
    assert (await club.table()).board.turn == 2
