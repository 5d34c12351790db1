"""Extending our pack, and what is refused."""

import subprocess
import sys

import pytest

import engine
from engine.advice import simulation
from engine.cards.loader.drafting import REGIONAL
from engine.errors import PackError
from engine.play.vetting import vet_pack
from tests.cli.shell import ROOT
from tests.engine.kit import PACK
from tests.packs.samples import BASE, HEADER, REGION, changed, many, problems, vetted

QUIET = '{ do = "quiet", amount = 2 }'


def test_a_pack_adds_and_replaces_cards_and_numbers():
    pack = vetted(
        HEADER + 'numbers.alarm_at = 20\nlocations.meadow = { name = "Bog" }\n'
        'skills.calm = { name = "Calm", cost = 1 }'
    )
    assert set(pack.cards) == {*BASE.cards, "calm"}
    assert (pack.locations["meadow"].name, pack.locations["meadow"].entrance) == ("Bog", 0)
    assert dict(pack.numbers) == dict(BASE.numbers) | {"alarm_at": 20}


def test_a_region_is_never_mixed_with_ours():
    pack = engine.load_pack(REGION, PACK)
    for section in *REGIONAL, "insertions", "extractions":
        assert pack.sections[section].keys().isdisjoint(PACK.cards)
    for section in "soldiers", "weapons", "equipment", "skills", "actions":
        assert pack.sections[section].keys() >= PACK.sections[section].keys()
    assert PACK.actions["scout"].upgun.effects[0].card == "meadow"
    assert pack.actions["scout"].upgun.effects[0].card is None


def test_a_region_borrows_the_ways_in_that_it_lacks():
    pack = vetted(changed('[insertions.punt]\nname = "Punt"', "", '"punt"', '"walk-in"'))
    assert (list(pack.insertions), list(pack.extractions)) == (["walk-in"], ["sandbar"])


def test_our_mission_is_left_out_when_a_change_makes_its_squad_illegal():
    dear = HEADER + (
        'soldiers.cedar = { name = "C", cost = 50, health = 1, cover = 1, move = 1, shadows = 1 }'
    )
    pack, _, left_out, _ = vet_pack(dear, BASE)
    assert (list(pack.scenarios), [card.id for card in left_out]) == (["exercise"], ["manoeuvres"])


def test_extending_takes_a_base():
    with pytest.raises(PackError, match="no base pack"):
        engine.load_pack(REGION)


def test_every_problem_is_listed_in_one_run():
    source = changed(
        *("reload = 2", "penetraton = 2"),
        *('"quiet"', '"queit"'),
        *('unrevealed = "lantern"', 'unrevealed = "lantern"\nsize = "big"'),
        *('"5-8" = ["1", "1"]', '"7-8" = ["1"]'),
        *("confusion = 8", ""),
        *('gear = ["goggles"]', 'gear = ["gogles"]\nairborne = "maybe"'),
        *("hostiles = [1, 2, 3]", "hostiles = [1, 2, 30]"),
    )
    assert problems(source) == [
        "soldiers.inez.airborne: write true or false, not 'maybe'",
        "weapons.eel-gun.penetraton: did you mean penetration?",
        "actions.gull-cry.effects[1].do: 'queit' is unknown; did you mean quiet?",
        "hostiles.excise-men.size: write a whole number from -200 to 200, not 'big'",
        "hostiles.excise-men.attack: the row 7-8 needs an entry for each of the card's columns, "
        "which are [2, 1]",
        "hostiles.excise-men.attack: needs exactly one row for a roll of 5, 6",
        "missions.low-water.confusion: is missing; write a whole number from 0 to 200",
        "soldiers.inez.gear: there is no such card as 'gogles'; did you mean goggles?",
        "objectives.customs-house.hostiles: 30 can never be reached, since the Hostile deck's "
        "Unrevealed values add up to 9; lower it, or add copies or value to the deck",
    ]


def test_a_long_list_says_how_many_more():
    listed = problems(HEADER + many("skills", 560, "cost = -1"))
    assert (len(listed), listed[-1]) == (501, "…and 60 more.")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (HEADER + "own_region = true", "locations: the pack has none"),
        (HEADER + "numbers.tiers = [0, 9]", "meadow (inherited).hostiles: needs 2 values"),
        (HEADER + 'actions.marker = { name = "M", window = "turn" }', "no Location can ever be"),
        (HEADER + many("skills", 2001, "cost = 1"), "2,001 cards"),
        (HEADER + many("actions", 11, 'window = "move", copies = 200'), "the most is 2,000"),
        (HEADER + "".join(f"k{n} = 1\n" for n in range(60)), "63 fields are too many"),
        (HEADER + f"a = [{'1,' * 150_000}]", "more than 150,000 values"),
        (REGION + "#" * 2**20, "(1 MB)"),
        (changed("slot = 3", "slot = 9", '"3" =', '"3+" ='), "takes 7 Locations"),
        (changed("copies = 9", "copies = 99", "[1, 2, 3]", "[1, 2, 60]"), "more than 50 Hostile"),
        (changed("value = 1", "value = 0"), "values add up to 0"),
        (changed(QUIET, '{ do = "draw" }'), "played for ever"),
        (changed(QUIET, '{ do = "gain_action", amount = 3 }'), "so much gain_action"),
        (changed(QUIET, '{ do = "gain_time", amount = 3 }'), "so much gain_time"),
        (changed(QUIET, ", ".join([QUIET] * 9)), "effects: needs 0 to 8 entries, not 9"),
        (
            changed("night = 1", 'lock = {skill="pick", need=99, failure={do="gain_action"}}'),
            "failed for ever",
        ),
        (changed("time = 7", 'route = "hold_the_line"'), "suits a hold_the_line route"),
        (changed("health = 6", "health = 100"), "from 1 to 12"),
        (changed("time = 7", "time = 100"), "from -30 to 30"),
        (changed("time = 7", "time = 0"), "spring-tide.orders: These cards leave"),
        (changed("resources = 40", "resources = 4"), "spring-tide.squads[1]: The squad would cost"),
        (changed("resources = 40", "").partition("[scenarios")[0], "none could be dealt"),
        (changed('gear = ["goggles"]', 'skills = ["wader", "wader"]'), "inez: Inéz already has"),
    ],
    ids=lambda value: value if len(value) < 50 else "",
)
def test_a_pack_that_cannot_be_played_is_refused(source, cause):
    assert cause in "\n".join(problems(source))


def test_a_game_that_does_not_end_is_given_up(monkeypatch):
    monkeypatch.setattr(simulation, "MOST_DECISIONS", 3)
    setup = BASE.scenarios["exercise"].setup()
    with pytest.raises(PackError, match="had not ended after 3 decisions"):
        simulation.play_out(BASE, setup, 1, simulation.random_policy(1))


UNDER_A_CAP = """
import resource
from engine import PackError, load_pack

resource.setrlimit(resource.RLIMIT_AS, (400 * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
for text in [
    "a." * 16_000 + "a = 1",
    "[" + '"a" . ' * 16_000 + "a]",
    "a = '''x''''\\nb = {" + "'#'." * 16_000 + "a = 1}",
    "a = " + "[" * 500_000,
    "a = " + "{a=" * 300_000,
    "a = " + "9" * 500_000,
    "".join(f"[a{n}.b.c.d.e.f.g.h]\\n" for n in range(40_000)),
    'a = "' + '\\\\"' * 30_000,
]:
    try:
        load_pack(text)
    except PackError as error:
        print(str(error).splitlines()[0])
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it takes Linux to cap a process's memory")
def test_files_that_are_dear_to_parse_are_refused_under_a_cap_on_time_and_memory():
    run = subprocess.run([sys.executable, "-c", UNDER_A_CAP], cwd=ROOT, capture_output=True)
    assert run.returncode == 0, run.stderr
    causes = [*["10 parts"] * 3, *["10 deep"] * 2, "100 characters", "60,000", "Unterminated"]
    for line, cause in zip(run.stdout.decode().splitlines(), causes, strict=True):
        assert cause in line


def test_dots_and_brackets_in_text_count_for_nothing():
    busy = "[{." * 30
    pack = vetted(changed('"White as noon', f'"""{busy}\\"\n', 'midnight."', f'" """ # {busy}'))
    assert pack.locations["salt-pans"].flavor.startswith(busy)


def test_a_place_that_gives_time_for_entering_is_refused():
    with pytest.raises(PackError, match=r"locations\.spa\.on_entry.*again and again"):
        vetted(HEADER + 'locations.spa = { name = "Spa", on_entry = [{ do = "gain_time" }] }')
