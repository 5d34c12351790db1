"""/hint. Where the screen is the subject, the thought is scripted, so no tuning changes it."""

import asyncio

import pytest

from bot.narration.chances import roughly
from bot.tables.thinking import Question
from engine.queries import Option, Position, Thought
from engine.state.actions import Draw, EndTurn, Evade, Move, Recover
from tests.chat.positions import ambush, pair
from tests.chat.post.watch import finish

HURRIED = "no time to look ahead"


def thought(*gaps):
    """Of actions, and how far each is behind the first."""
    options = [
        Option(action=action, reason=f"Reason {n}.", chance=0.63 - gap, gap=gap, error=0)
        for n, (action, gap) in enumerate(gaps, start=1)
    ]
    return Thought(options)


def suppress(table):
    table.board.soldier(1).suppress += 1
    table.show_game()


@pytest.fixture
async def ann(club):
    """Runs Ash and Birch, who hold two Aims each."""
    (player,) = await club.begin("Ann")
    position = pair()
    position.deal("aim", "aim")
    position.deal("aim", "aim", to=2)
    await club.set_out(position)
    return player


async def test_a_hint_has_three_different_deeds_each_with_its_button(club, ann, thinkers):
    thinkers.replies = [
        thought(
            (Move(1, 2), 0),
            (Draw(1, ("aim",)), 0.001),
            (Draw(1, ("aim", "aim")), 0.002),
            (Draw(2, ("aim",)), 0.003),
            (Move(2, 2), 0.1),
            (EndTurn(), 0.11),
        )
    ]
    hint = await ann.slash("hint")
    assert hint.text.splitlines() == [
        "### 💡 Ash: Move to Lane",
        "Reason 1.",
        "Entrance 0 against Move 2: free.",
        "The Shadows roll to go unheard succeeds 40%, or else Noise +1",
        "Or, about as good: **Ash: Discard and Draw**",
        "-# Reason 2.",
        "Or, worse: **Birch: Move to Lane**",
        "-# Reason 5.",
        "-# With good play, your chance of winning is about 60%. I see no more than you can.",
    ]
    await ann.click(hint, "Move to Lane")
    assert [soldier.slot for soldier in (await club.board()).soldiers] == [1, 2]
    assert "already used" in (await ann.click_late(hint, "Do it", on=club.post)).text


async def test_a_move_that_is_far_behind_is_not_shown(ann, thinkers):
    thinkers.replies = [thought((Move(1, 2), 0), (Move(2, 2), 0.04), (EndTurn(), 0.3))]
    hint = await ann.slash("hint")
    assert "Or, a little worse: **Birch" in hint.text
    assert "Done" not in hint.labels


@pytest.mark.parametrize(
    ("chance", "words"),
    [(0, "under 10%"), (0.06, "about 10%"), (0.637, "about 60%"), (0.96, "over 90%")],
)
def test_a_chance_is_given_to_ten_points_and_never_as_certain(chance, words):
    assert roughly(chance) == words


async def test_a_position_is_thought_about_once_from_what_players_know(club, ann, thinkers):
    first = await ann.slash("hint")
    await club.arrange(lambda game: game.secrets.dice.roll(10))
    assert str(await ann.click(await ann.more(), "Hint")) == str(first)
    assert thinkers.asked == ["think"]
    assert isinstance(thinkers.jobs[0].args[0], Position)
    assert HURRIED not in first.text


async def test_two_who_ask_at_once_share_one_thought(club, thinkers):
    question = Question("key", lambda: "answer", limit=1)
    asking = (club.bot.tables.thinking.answer(question) for _ in range(2))
    assert await asyncio.gather(*asking) == ["answer", "answer"]
    assert len(thinkers.jobs) == 1


async def test_a_thought_for_a_position_that_has_moved_on_is_dropped(ann, thinkers):
    thinkers.replies = [thought((Move(2, 2), 0)), thought((Recover(1), 0))]
    thinkers.edit(1, suppress)
    hint = await ann.slash("hint")
    assert "Ash: Recover" in hint.text
    assert [job.args[0].board.soldier(1).suppress for job in thinkers.jobs] == [0, 1]


async def test_if_it_moves_on_twice_the_autopilot_answers_for_the_newest(ann, thinkers):
    thinkers.replies = [thought((Move(2, 2), 0))] * 2
    thinkers.edit(1, suppress)
    thinkers.edit(2, suppress)
    hint = await ann.slash("hint")
    assert ("Ash: Recover" in hint.text, HURRIED in hint.text) == (True, True)
    assert len(thinkers.jobs) == 2


async def test_under_load_the_autopilot_answers_and_the_next_hint_thinks(club, ann, thinkers):
    thinkers.busy = True
    hint = await ann.slash("hint")
    assert HURRIED in hint.text
    assert "chance of winning" not in hint.text
    thinkers.busy = False
    assert HURRIED not in (await ann.slash("hint")).text
    before = await club.stored()
    await ann.click(hint, "Do it")
    assert await club.stored() != before


async def test_a_thinker_that_fails_is_logged_and_the_autopilot_answers(ann, thinkers, caplog):
    thinkers.replies = [lambda _: 1 / 0]
    assert HURRIED in (await ann.slash("hint")).text
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()


async def test_a_hint_spends_a_teammates_cards_only_once_they_allow_it(club, thinkers):
    ann, bo = await club.begin("Ann", "Bo")
    position = pair()
    position.hostile()
    position.two.xp = 2  # what it takes to Evade the Guard
    await club.set_out(position)
    thinkers.replies = [thought((Evade("A"), 0), (EndTurn(), 0.01))] * 2

    assert (await ann.slash("hint")).labels == ["Wait", "Back"]
    await bo.slash("mission seat", share=True)
    hint = await ann.slash("hint")
    assert [job.args[1:3] for job in thinkers.jobs] == [((1,), (2,)), ((1,), ())]
    await ann.click(hint, "Do it · Birch's 2 XP")
    assert (await club.board()).soldier(2).xp == 0


async def test_the_tutorial_has_hints_and_its_lesson_follows_one(club):
    ann = club.player("Ann")
    await ann.slash("tutorial")
    hint = await ann.slash("hint")
    assert HURRIED not in hint.text
    assert "🎓" in (await ann.click(hint, "Back")).text


async def test_a_decision_has_its_hint(club):
    (ann,) = await club.begin("Ann")
    await club.set_out(ambush())
    await finish(ann)
    hint = await ann.slash("hint")
    assert "is about to attack" in hint.text
    asked = (await club.table()).state.moves
    await ann.click(hint, "Do it")
    assert (await club.table()).state.moves > asked
