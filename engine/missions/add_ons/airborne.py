"""Airborne: a landing, a Landing Zone card, and then trouble behind Enemy Lines every turn."""

from engine.cards.add_ons import DropCard, Whom
from engine.cards.effects import FOR_THE_WHOLE_TEAM, Stat
from engine.cards.gear import EquipmentCard, Landing
from engine.missions.add_ons.add_on import AddOn
from engine.rules import effects
from engine.rules.modifiers import bonuses
from engine.state.dice import Deck
from engine.state.events.add_ons import DropCardDrawn, Landed
from engine.state.events.soldiers import Roll
from engine.state.game import Game
from engine.state.pieces import Gear, Soldier


class AirborneDrop(AddOn):
    def begin_soldier_turn(self, game: Game) -> None:
        drop = game.board.insertion.airborne
        assert drop
        if game.board.turn > 1:
            _draw(game, game.secrets.enemy_lines, drop.draws)
            return
        _land(game)
        for name in drop.landing_zones:
            _resolve(game, game.pack.landing_zones[name])
        if not drop.landing_zones:
            _draw(game, game.secrets.landing_zones, 1)


def _land(game: Game) -> None:
    """One roll for each parachute or glider, which is then left where it came down."""
    rides: list[tuple[Soldier, Gear, Landing]] = [
        (soldier, gear, gear.card.landing)
        for soldier in game.board.living
        for gear in soldier.gear
        if isinstance(gear.card, EquipmentCard) and gear.card.landing
    ]
    owners = [owner for owner, _, _ in rides]
    aloft = game.board.living
    landings = []
    for owner, gear, landing in rides:
        # A Soldier rides their own first, and spare seats go to those who have none.
        riders = [s for s in aloft if s is owner] + [s for s in aloft if s not in owners]
        if riders := riders[: landing.seats]:
            aloft = [soldier for soldier in aloft if soldier not in riders]
            roll = Roll(game.roll(), bonuses(game.board, owner, Stat.LANDING))
            landings.append((riders, gear.name, roll, landing))
    for owner, gear, _ in rides:
        owner.gear.remove(gear)
    for riders, name, roll, landing in landings:
        game.tell(Landed(tuple(rider.tag for rider in riders), name, roll, landing.need))
        if roll.total < landing.need:
            effects.befall(game, landing.failure, riders)


def _draw(game: Game, deck: Deck[DropCard], cards: int) -> None:
    """Drawn cards stay out until all are resolved, so a chain of them always ends."""
    drawn: list[DropCard] = []
    while len(drawn) < cards and game.board.living and (card := game.draw(deck)):
        drawn.append(card)
        cards += card.draw_again
        _resolve(game, card)
    deck.discards += drawn


def _resolve(game: Game, card: DropCard) -> None:
    board = game.board
    if not board.living:
        return
    match card.whom:
        case Whom.EVERYONE:
            chosen = board.living
        case Whom.SOMEONE:
            chosen = [game.pick(board.living)]
        case Whom.LEADER:
            chosen = [max(board.living, key=lambda soldier: soldier.slot * board.heading)]
    spared = [soldier for soldier in chosen if _ignores(game, soldier, card)]
    struck = [soldier for soldier in chosen if soldier not in spared]
    personal = any(effect.do not in FOR_THE_WHOLE_TEAM for effect in card.effects)
    named = tuple(soldier.tag for soldier in struck) if personal else ()
    game.tell(DropCardDrawn(card, board.turn == 1, named, tuple(s.tag for s in spared)))
    game.show_text(card)
    effects.befall(game, card.effects, struck)


def _ignores(game: Game, soldier: Soldier, card: DropCard) -> bool:
    drop = game.board.insertion.airborne
    return any(drop and card.id in drop.ignores.get(skill.id, ()) for skill in soldier.skills)
