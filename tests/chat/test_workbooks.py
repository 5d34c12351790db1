"""An owner's way from the template to a mission with their own cards."""

import pytest

import assets
import engine
from bot.packfiles import read_file
from bot.processes import JobUnfinished
from engine.advice.simulation import autopilot_policy
from tests.chat.driver import ByCommand
from tests.packs.samples import BASE, PEAT_COUNTRY, REGION, vetted

SKILLS = "Name;Cost\nCalm;1\n"


@pytest.fixture
def ann(club):
    return club.player("Ann", manage_guild=True)


async def files(answer):
    return {file.filename: await file.read() for file in answer.message.attachments}


@pytest.mark.parametrize("pack", [engine.load_pack(assets.base_pack())], ids=["ours"])
async def test_cards_of_every_kind_are_uploaded_as_a_workbook_and_played(club, ann):
    answer = await ann.slash("pack add", file=("peat.ods", PEAT_COUNTRY))
    assert "Added **Peat Country**" in answer.text
    await ann.slash("mission new", name="stop the pumps")
    await ann.slash("mission start")
    board = await ByCommand(club, [ann]).play(autopilot_policy(0))
    assert board.soldiers[0].card.name == "Oona Tarn"
    assert club.post.text.startswith("## Mission accomplished") == board.outcome.won


async def test_anyone_gets_the_template_and_it_can_be_uploaded_as_it_is(club, ann):
    (file,) = (await files(await club.player("Bo").slash("pack template"))).items()
    assert "Added **My cards**" in (await ann.slash("pack add", file=file)).text


async def test_a_pack_is_exported_in_both_forms(ann):
    await ann.slash("pack add", file=("salt.toml", REGION.encode()))
    given = await files(await ann.slash("pack export", name="Salt Coast"))
    assert list(given) == ["salt-coast.toml", "salt-coast.xlsx"]
    assert vetted(read_file(given["salt-coast.xlsx"])) == vetted(REGION)

    ours = await files(await ann.slash("pack export", name=BASE.name))
    assert [engine.load_pack(read_file(data)) for data in ours.values()] == [BASE, BASE]


async def test_a_csv_keeps_the_kind_that_its_name_gave_it(ann):
    await ann.slash("pack add", file=("Our_skills.csv", SKILLS.encode()))
    given = await files(await ann.slash("pack export", name="Our skills"))
    assert list(given) == ["our-skills.csv", "our-skills.xlsx", "our-skills.toml"]
    assert given["our-skills.csv"] == SKILLS.encode()
    assert "calm" in vetted(given["our-skills.toml"]).skills


async def test_a_long_list_of_problems_comes_back_whole(ann):
    rows = "".join(f"Skill {n};@here\n" for n in range(100))
    answer = await ann.slash("pack add", file=("skills.csv", (SKILLS + rows).encode()))
    assert "row 3, column B" in answer.text
    assert "@here" not in answer.text
    listed = (await files(answer))["problems.txt"].decode().splitlines()
    assert (len(listed), listed[-1].partition(":")[0]) == (100, "skills, row 102, column B (Cost)")


async def test_a_file_is_read_by_its_own_worker_and_one_that_overruns_is_refused(
    club, ann, monkeypatch
):
    def overrun(job, limit):
        raise JobUnfinished

    monkeypatch.setattr(club.bot.packs.worker.pool, "run", overrun)
    answer = await ann.slash("pack add", file=("skills.csv", SKILLS.encode()))
    assert "could not be read in 60 seconds" in answer.text
