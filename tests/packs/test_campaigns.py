"""Campaigns that owners write, and our own."""

import re

import pytest

import assets
import engine
from engine.campaign import course, muster, plot
from engine.play.vetting import vet_pack
from engine.squad.orders import brief
from tests.cli.shell import ROOT

BASE = engine.load_pack(assets.base_pack())
PAGE = (ROOT / "docs" / "campaigns.md").read_text(encoding="utf-8")
(EXAMPLE,) = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)


def test_the_example_in_the_manual_is_sound_and_comes_first():
    assert list(vet_pack(EXAMPLE, BASE).pack.campaigns) == ["two-nights", *BASE.campaigns]


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('next = ["the-cell"]', "", "chapters.the-post.endings: a win here is a dead end"),
        ('next = ["the-cell"]', "", "chapters.the-cell: no campaign leads to it"),
        ('next = ["the-cell"]', 'next_if_lost = ["the-cell"]', "a win here is a dead end"),
        ('["home", "too-late"]', '["home"]', "the-cell.endings: a loss here is a dead end"),
        ("won = true", "won = true\nwins = 2", "the-cell.endings: a win here is a dead end"),
        ('endings = ["home", "too-late"]', 'next = ["the-post"]', "for ever"),
        ('next = ["the-cell"]', 'next = ["the-cel"]', "did you mean the-cell"),
        ('"guardhouse"', '"last-bridge"', "the-cell.orders: .* does not go with"),
        ('first = "the-post"', 'first = "the-post"\nalert = 2', "two-nights.alert: is 2"),
    ],
)
def test_a_dead_end_is_found(old, new, problem):
    with pytest.raises(engine.PackError, match=problem):
        vet_pack(EXAMPLE.replace(old, new), BASE)


def test_an_inherited_campaign_that_a_change_spoils_is_left_out():
    change = '[insertions.night-jump]\nname = "Night Jump"\ntime = -30'
    vetted = vet_pack(f"{EXAMPLE}\n{change}", BASE)
    assert "long-thunder" in {card.id for card in vetted.left_out} - vetted.pack.campaigns.keys()
    assert "the-thaw" in vetted.pack.campaigns


def test_ours_have_the_lengths_choices_and_mission_types_that_are_promised():
    stages = [plot.stages(BASE, campaign) for campaign in BASE.campaigns.values()]
    assert list(map(len, stages)) == [3, 5, 6]
    for *earlier, last in stages:
        for chapter in (chapter for stage in earlier for chapter in stage):
            assert min(len(chapter.leads_to(won)) for won in (True, False)) > 1
            assert all([chapter.flavor, chapter.won, chapter.lost, chapter.reward, chapter.cost])
        assert len({ending for chapter in last for ending in chapter.endings}) > 3
    long = [chapter for each in stages[1:] for stage in each for chapter in stage]
    every = {kind for each in BASE.scenarios.values() for kind in brief(BASE, each.orders).types}
    assert {kind for chapter in long for kind in brief(BASE, chapter.orders).types} == every


@pytest.mark.parametrize("campaign", BASE.campaigns.values(), ids=BASE.campaigns)
@pytest.mark.parametrize("players", [1, 4, 5, 6])
def test_each_of_our_chapters_seats_every_player_from_the_roster(campaign, players):
    for chapter in plot.chapters_of(BASE, campaign):
        there = course.begin(BASE, campaign.id, 1).model_copy(update={"chapter": chapter.id})
        board = engine.start_game(BASE, muster.setup_for(BASE, there, players), seed=1).board
        assert len(board.soldiers) == max(campaign.squad, players)
        assert {soldier.card.id for soldier in board.soldiers} <= set(campaign.roster)
