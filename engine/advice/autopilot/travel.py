"""Laying the route and walking it."""

from collections.abc import Iterator
from dataclasses import replace

from engine.advice.autopilot.outlook import Advice, Outlook
from engine.advice.autopilot.upkeep import fresh_hand
from engine.cards.effects import Window
from engine.cards.places import Goal
from engine.rules import noise
from engine.rules.modifiers import total
from engine.soldier_turn.move import guard_penalty
from engine.state.actions import Activate, Held, Move, PlayLocation
from engine.state.board import Stage
from engine.state.given import Given
from engine.state.pieces import Soldier


def extract(outlook: Outlook) -> Advice | None:
    """On the way home, leaving comes before any fight if the end is near or Time is short."""
    if not outlook.homeward:
        return None
    last_step = all(outlook.to_go(soldier) <= 1 for soldier in outlook.squad)
    return advance(outlook) if last_step or outlook.slack <= 0 else None


def lay_a_location(outlook: Outlook) -> Advice | None:
    """Only when Soldiers can walk straight in: its guards start searching at once."""
    board, slot = outlook.board, outlook.route.next_empty()
    if slot is None or board.location_played or not _ready_for(outlook, slot.number):
        return None
    if not any(slot.number in path for path in outlook.paths.values()):
        return None  # it lies beyond an Objective that is not yet complete
    return outlook.first(
        Advice(
            PlayLocation(Held(owner.number, card.id)),
            f"{card.name} is the easiest way forward that we can play.",
        )
        for owner, card in outlook.locations
    )


def activate(outlook: Outlook) -> Advice | None:
    board = outlook.board
    if board.stage is not Stage.INACTIVE:
        return None
    # A target for the aircraft is only to be marked, so nobody has to be fresh to walk in.
    marking = board.objective.goal is Goal.AIR_STRIKE and not outlook.headings
    sheltered = any(runner.slot == board.objective_slot for runner in outlook.runners)
    if not (marking or sheltered or _ready_for(outlook, board.objective_slot)):
        return None
    reason = f"The squad is as ready for {board.objective.name} as it will be."
    return outlook.first([Advice(Activate(), reason)])


def _ready_for(outlook: Outlook, slot: int) -> bool:
    """With Time in hand, the squad first closes up, draws, stops runners and lets Noise fade."""
    board = outlook.board
    front = board.soldiers_in(outlook.route.before(slot))
    if not any(soldier in outlook.ours for soldier in front):
        return False
    if outlook.slack < 0:
        return True
    fresh = [soldier for soldier in front if not soldier.moved and soldier.actions]
    if not fresh or outlook.slack == 0 or board.on_alert:
        return bool(fresh)
    if outlook.handler and outlook.handler not in fresh and not board.slot(slot).card:
        return False
    gathered = outlook.slack < 2 or 3 * len(fresh) >= 2 * len(outlook.squad)
    fading = noise.activity(board) - total(noise.searchers(board))
    cooling = outlook.slack > 1 and 3 * board.noise >= board.numbers.alarm_at and fading >= 3
    hunted = outlook.homeward and board.turn == 1
    half_empty = any(s.is_player and 2 * len(s.hand) <= s.health for s in outlook.ours)
    return gathered and (hunted or not cooling) and not (outlook.runners or half_empty)


def dig_for_a_location(outlook: Outlook) -> Advice | None:
    board = outlook.board
    if not board.empty_slots or (outlook.locations and not _cannot_pay_for_any(outlook)):
        return None
    diggers = [s for s in outlook.able if s.is_player and outlook.spare_actions(s)]
    if outlook.headings or board.location_played:
        return None
    return outlook.first(
        Advice(fresh_hand(outlook, soldier, keep=()), "The route needs a Location to play.")
        for soldier in sorted(diggers, key=lambda soldier: -soldier.actions)
    )


def _cannot_pay_for_any(outlook: Outlook) -> bool:
    return all(card.price.xp > outlook.xp for _, card in outlook.locations)


def advance(outlook: Outlook) -> Advice | None:
    """The rear first. Soldiers with a hand go before those who pay from it."""
    movers = [soldier for soldier in outlook.able if soldier.number in outlook.headings]
    movers.sort(key=lambda soldier: (-outlook.to_go(soldier), not soldier.is_player))
    return outlook.first(
        Advice(move, _why(outlook, soldier, move.slot))
        for soldier in movers
        if not outlook.waits_for_the_dog(soldier)
        for move in _moves(outlook, soldier, outlook.headings[soldier.number])
    )


def _moves(outlook: Outlook, soldier: Soldier, slot: int) -> Iterator[Move]:
    """The cheapest way in, and made free if the Action has a use."""
    free = outlook.free_pass(soldier, Window.MOVE)
    busy = outlook.board.hostiles_in(soldier.slot, slot) or len(soldier.hand) < soldier.health - 1
    for move, _, _ in outlook.ways(Given(Move, soldier=soldier.number, slot=slot)):
        assert isinstance(move, Move)
        if free and busy and free not in move.cards:
            yield replace(move, cards=(*move.cards, free))
        yield move


def _why(outlook: Outlook, soldier: Soldier, slot: int) -> str:
    board = outlook.board
    if board.stage is Stage.COMPLETE:
        return "The Objective is complete, and it is time to go."
    if outlook.strike and slot < soldier.slot:
        return f"{soldier.name} is too close to where the strike will fall."
    if soldier.k9 and (encounter := board.slot(slot).encounter):
        return f"{soldier.k9.name} has to be first in, to deal with {encounter.name}."
    if chased := [h for h in outlook.runners + outlook.quarry if h.slot == slot]:
        return f"{soldier.name} needs to close with {chased[0].name}."
    return f"{board.slot(slot).name} is on the way, and Time is running."


def draw_for_the_move(outlook: Outlook) -> Advice | None:
    """Someone could not pay. A Soldier with no hand is helped by whoever has an Action to spare."""
    stuck = [s for s in outlook.able if s.number in outlook.headings and s.actions]
    for soldier in (s for s in stuck if not outlook.waits_for_the_dog(s)):
        helpers = [s for s in outlook.able if s.is_player and outlook.spare_actions(s)]
        reason = f"{soldier.name} needs more cards to Move."
        draws = (
            fresh_hand(outlook, player, keep=(Window.MOVE,))
            for player in ([soldier] if soldier.is_player else helpers)
            if len(player.hand) < player.health or not _guarded(outlook, soldier)
        )
        if advice := outlook.first(Advice(draw, reason) for draw in draws):
            return advice
    return None


def _guarded(outlook: Outlook, soldier: Soldier) -> bool:
    """If so, shooting the guards does more than changing a full hand."""
    return guard_penalty(outlook.board, outlook.headings[soldier.number]) > 1
