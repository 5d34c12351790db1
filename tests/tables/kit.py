from bot.tables import play
from bot.tables.state import Draft


def act(table, seat, action):
    return play.act(table, seat, Draft(action), play.permit(table, seat, Draft(action)))
