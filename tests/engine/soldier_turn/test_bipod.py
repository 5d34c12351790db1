from engine.cards.scenarios import Purchase
from engine.errors import Rule
from engine.state.actions import DeployBipod, Move
from tests.engine.kit import Table, recruit


def test_a_bipod_takes_an_action_and_helps_until_the_soldier_moves():
    t = Table(recruit("ash", "saw"))
    guard = t.aware(reticles=4)
    deploy = DeployBipod(1, t.gear("saw").serial)
    t.do(deploy)
    assert (t.one.actions, t.refuses(deploy)) == (1, Rule.BIPOD)
    t.end_turn()
    t.shoot(d10=[5, 4, 4], d6=6)
    assert guard.ekia == 1
    t.do(Move(1, 2), d10=7)
    t.end_turn()
    t.shoot(d10=[7, 7, 7], d6=6)
    assert guard.ekia == 1


def test_a_weapon_without_a_bipod_has_none_to_deploy():
    t = Table()
    assert t.refuses(DeployBipod(1, t.gear("whisper").serial)) is Rule.BIPOD


def test_a_bipod_bought_as_an_attachment_steadies_the_weapon_it_is_on():
    t = Table(recruit("ash", Purchase(card="whisper", black=1, attachments=("legs",))))
    t.aware()
    t.do(DeployBipod(1, t.gear("legs").serial))
    t.shoot(d10=3, d6=3)
    assert not t.board.hostiles
