import engine
from bot.store.records import Readiness
from bot.tables import play, turns
from bot.tables.state import Draft, User
from engine.state.actions import EndTurn

ANN, CHANNEL = User(1, "Ann"), 7


def act(table, seat, action):
    return play.act(table, seat, Draft(action), play.permit(table, seat, Draft(action)))


def act_at_random(table, random):
    """Each kind of action is as likely as another."""
    legal = engine.legal_actions(table.game)
    kind = random.choice(sorted({action.kind for action in legal}))
    action = random.choice([action for action in legal if action.kind == kind])
    if isinstance(action, EndTurn):
        turns.set_readiness(table, table.seats[0], Readiness.DONE)
    else:
        act(table, table.seats[0], action)
    return action
