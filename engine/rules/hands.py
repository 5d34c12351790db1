"""Drawing and discarding Action cards and Locations."""

from engine.cards.action_cards import ActionCard
from engine.cards.effects import Window
from engine.cards.places import LocationCard
from engine.errors import Refusal, Rule
from engine.state.events.soldiers import CardLasted, CardsDrawn, CardsLost
from engine.state.game import Game
from engine.state.pieces import HandCard, Lasting, Soldier


def find(soldier: Soldier, card_id: str) -> HandCard:
    for card in soldier.hand:
        if card.id == card_id:
            return card
    raise Refusal(Rule.ACTION_CARDS, f"{soldier.name} does not hold that card.")


def is_marker(card: HandCard) -> bool:
    return type(card) is ActionCard and card.window is Window.MARKER


def draw(game: Game, soldier: Soldier, count: int) -> None:
    """A Location Marker is swapped for a Location while the route has an empty slot."""
    drawn: list[HandCard] = []
    while len(drawn) < count and (card := game.draw(game.secrets.actions)):
        swap = is_marker(card) and bool(game.board.empty_slots)
        if swap and (location := game.draw(game.secrets.locations)):
            discard(game, card)
            drawn.append(location)
        else:
            drawn.append(card)
    soldier.hand += drawn
    game.tell(CardsDrawn(soldier.tag, tuple(drawn)))


def recon(game: Game, soldier: Soldier, named: str | None) -> None:
    deck = game.secrets.locations
    location = game.search(deck, game.pack.locations[named]) if named else game.draw(deck)
    found = (location,) if location else ()
    soldier.hand += found
    game.tell(CardsDrawn(soldier.tag, found))


def discard(game: Game, card: HandCard) -> None:
    if isinstance(card, LocationCard):
        game.secrets.locations.discards.append(card)
    else:
        game.secrets.actions.discards.append(card)


def lose(game: Game, soldier: Soldier, cards: int) -> None:
    """Action cards, at random. Locations are safe, since the route may depend on one."""
    lost = []
    for _ in range(cards):
        if held := [card for card in soldier.hand if not isinstance(card, LocationCard)]:
            lost.append(card := game.pick(held))
            soldier.hand.remove(card)
            discard(game, card)
    if lost:
        game.tell(CardsLost(soldier.tag, tuple(lost)))


def expire(game: Game, lasting: Lasting) -> None:
    game.board.lasting.remove(lasting)
    discard(game, lasting.card)
    game.tell(CardLasted(game.board.soldiers[lasting.owner - 1].tag, lasting.card, retained=False))
