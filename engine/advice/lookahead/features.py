"""A board as a row of numbers, for the learnt value.

None depends on a card's id, so the value serves any pack. Each is whole and at least 0, and a
fraction is given in tenths. After a change here, run `assets/make_value.py` again.
"""

from collections.abc import Sequence
from functools import lru_cache

from engine.advice.autopilot.outlook import Outlook
from engine.advice.lookahead.firepower import COVERS, RANGES, harm, kill_tables
from engine.cards.action_cards import ActionCard
from engine.cards.effects import Condition, Do, Stat, Window
from engine.cards.gear import Ammo, GearKeyword, WeaponCard
from engine.cards.places import Failure, Goal, Place, RouteName
from engine.hostile_turn.attacks import has_target_in_range
from engine.missions.objectives import progress
from engine.rules import noise
from engine.rules.modifiers import skill_bonuses, total, trained
from engine.soldier_turn.move import guard_penalty
from engine.state.board import AddOnName, Board, Stage
from engine.state.pieces import Alertness, HandCard, Hostile, Soldier

Row = Sequence[int]

USUAL_ENTRANCE = 4  # with the dark, for a Location that is yet to be laid
HOPELESS = 12  # Actions, for one Hostile who cannot be hit at all
_GOALS = tuple(Goal)
_WINDOWS = Window.MOVE, Window.ATTACK, Window.TURN, Window.DEFENCE, Window.AFTER_HIT
_USES = (
    {Do.FREE_ACTION, Do.GAIN_ACTION},
    {Do.QUIET},
    {Do.GAIN_TIME},
    {Do.PIN, Do.PIN_ALL, Do.STALL, Do.CALM},
    {Do.REROLL},
    {Do.HEAL, Do.RALLY, Do.RELOAD, Do.RESUPPLY},
    {Do.SLIP_PAST, Do.LURE, Do.SURE_KILL},
)
_HELPS = Stat.MOVE, Stat.ATTACK, Stat.DEFEAT_COVER
_SELDOM = Condition.ON_ALERT, Condition.RUNNER, Condition.ALONE, Condition.WOUNDED


def features(board: Board) -> list[int]:
    outlook = Outlook(board, None)
    groups = _time, _objective, _ground, _alarm, _hostiles, _fights, _squad, _moves, _hands, _gear
    return [number for group in groups for number in group(outlook)]


def _time(outlook: Outlook) -> Row:
    board = outlook.board
    to_go = [outlook.to_go(soldier) for soldier in outlook.squad]
    left = board.turns_left
    return (
        left,
        left == 1,
        left == 2,
        min(to_go),
        max(to_go),
        10 * sum(to_go) // len(to_go),
        sum(slots > 0 for slots in to_go),
        len(board.empty_slots),
        board.location_played,
        board.route is RouteName.RAID,
        board.route is RouteName.HOLDING_ACTION,
        board.route is RouteName.HOLD_THE_LINE,
        AddOnName.AIRBORNE in board.add_ons,
        board.tier,
    )


def _objective(outlook: Outlook) -> Row:
    board, strike, unfinished = outlook.board, outlook.strike, outlook.unfinished
    focus, slot = board.focus, board.slot(board.objective_slot)
    card, inactive = focus.card, focus.stage is Stage.INACTIVE
    done, needed = progress(board, focus)
    goals = [each.goal for each in unfinished]
    fails_on = [failure for each in unfinished for failure in each.fails_on]
    exit = board.extraction
    lock_slot = slot if unfinished else board.slots[-1]
    lock = lock_slot.card.lock if lock_slot.card and lock_slot.locked else None
    openers = [s for s in outlook.squad if trained(s, lock.skill)] if lock else []
    skill = [total(skill_bonuses(board, s, lock.skill)) for s in openers if lock]
    return (
        *[goal in goals for goal in _GOALS],
        len(unfinished),
        inactive,
        focus.stage is Stage.COMPLETE,
        max(0, needed - done),
        sum(_guards(board, o.card) for o in board.objectives if o.stage is Stage.INACTIVE),
        (card.entrance + card.night) * (focus.stage is not Stage.COMPLETE),
        Failure.ALARM in fails_on,
        Failure.SOLDIER_DOWN in fails_on,
        max(0, 11 - lock.need + max(skill, default=0)) if lock else 0,
        len(openers),
        sum(s.actions for s in openers if s.slot == lock_slot.number),
        int(10 * strike.odds) if strike else 0,
        len(strike.endangered) if strike else 0,
        strike.controller.actions if strike else 0,
        exit.entrance + exit.night if exit else 0,
        _guards(board, exit) if exit and unfinished else 0,
        max(0, exit.hold - board.turns_held) if exit else 0,
        bool(exit and exit.clear),
        bool(exit and board.slots[-1].locked),
        outlook.must_stay_quiet,
        max(0, board.noise - exit.max_noise) if exit and exit.max_noise is not None else 0,
    )


def _ground(outlook: Outlook) -> Row:
    """Where the squad stands, and the Locations that it could lay next."""
    board = outlook.board
    held = [slot.card for slot in board.slots if slot.card and outlook.route.reinforces(slot)]
    underfoot = [card for s in outlook.squad if (card := board.slot(s.slot).card)]
    wanted = len(board.empty_slots)
    playable = [card for _, card in outlook.locations if card.price.xp <= outlook.xp][:wanted]
    best = playable[:1]
    given = [m for card in underfoot for m in card.modifiers]
    given += [m for card in board.terms for m in card.team_modifiers] * len(outlook.squad)
    helps = [m for m in given if m.when not in _SELDOM]
    return (
        sum(card.reinforce.high for card in held if card.reinforce),
        sum(card.environment.need for card in underfoot if card.environment),
        *[max(0, 8 + sum(m.amount for m in helps if m.stat is s)) for s in (*_HELPS, Stat.NOISE)],
        len({soldier.slot for soldier in outlook.squad}),
        len(playable),
        wanted > 0 and not playable,
        sum(_guards(board, card) for card in best),
        sum(_guards(board, card) for card in playable[1:2]),
        sum(card.entrance + bool(card.night) for card in best),
        sum(card.reinforce.high for card in best if card.reinforce),
        sum(card.price.actions + card.price.team_actions + card.price.xp for card in best),
        sum(max(0, int(outlook.trouble(card))) for card in best),
        sum(max(0, int(outlook.trouble(card))) for card in playable[1:2]),
        sum(slot.encounter is not None for slot in board.slots),
        sum(len(slot.charges) for slot in board.slots),
    )


def _alarm(outlook: Outlook) -> Row:
    board = outlook.board
    top, calm, limit = board.numbers.alarm_at, not board.on_alert, board.insertion.noise_limit
    search = sum(noise.search_of(board, hostile) for hostile in board.hostiles.values())
    activity = noise.activity(board)
    after = max(0, board.noise + search - activity)
    limited = limit is not None and board.turn <= limit.turns
    counts = [countdown.left for countdown in board.countdowns.values()] if calm else []
    loose = [board.countdowns[h.letter].left for h in outlook.runners if not h.suppress]
    return (
        30 * board.noise // top * calm,
        30 * after // top * calm,
        calm and after >= top,
        search,
        activity,
        board.mission.activity_at(board.mission.objective_slot),
        limited,
        max(0, after + 6 - limit.noise) if limit and limited else 0,
        board.on_alert,
        board.turn - (board.alarm_turn or board.turn),
        board.mission.confusion,
        sum(slot.mobilized for slot in board.slots),
        sum(board.slot(soldier.slot).mobilized for soldier in outlook.squad),
        len(counts),
        len(counts) - len(outlook.runners),
        len(loose),
        max(0, 8 - min(counts, default=8)),
        max(0, 8 - min(loose, default=8)),
        1 in counts,
    )


def _hostiles(outlook: Outlook) -> Row:
    """By where they are from the leading Soldier, and by the harm that they can do."""
    board = outlook.board
    lead = min(outlook.squad, key=outlook.to_go).slot
    reticles, search, next_search = [0] * 5, [0] * 5, 0
    firing, coming, asleep = 0.0, 0.0, 0.0
    wounds = dict.fromkeys(range(1, len(board.soldiers) + 1), 0.0)
    hostiles = board.hostiles.values()
    for hostile in hostiles:
        face, ahead = hostile.face, (hostile.slot - lead) * board.heading
        zone = 0 if ahead < -1 else 4 if ahead > 1 else ahead + 2
        reticles[zone] += hostile.standing
        search[zone] += face.search[0] + face.search[1]
        next_search += face.search[abs(ahead - 1)] if -1 <= ahead <= 3 else 0
        if hostile.target and has_target_in_range(board, hostile):
            firing += (volley := harm(face, hostile.open_reticles))
            wounds[hostile.target] += volley
        elif hostile.target:
            coming += harm(face, hostile.standing)
        elif -1 <= ahead <= 1:
            asleep += harm(face, hostile.standing)
    return (
        *reticles,
        *search,
        next_search,
        int(10 * firing),
        int(10 * coming),
        int(10 * asleep),
        int(10 * max(wounds[s.number] / (s.health or 1) for s in outlook.squad)),
        len(hostiles),
        sum(not hostile.revealed for hostile in hostiles),
        sum(hostile.suppress for hostile in hostiles),
        sum(hostile.alertness is Alertness.PAUSED for hostile in hostiles),
        sum(hostile.face.stays is not None for hostile in hostiles),
    )


def _fights(outlook: Outlook) -> Row:
    """For each kind of target: the Actions that it would take, and the Actions within reach."""
    board = outlook.board
    checkpoint = outlook.route.checkpoint()
    shooters = [(soldier, kill_tables(board, soldier)) for soldier in outlook.squad]

    later = 0 if board.defending else 2 * len(shooters) * max(0, outlook.slack)  # Actions

    def fight(targets: list[Hostile], explosives: bool = False) -> Row:
        from_here = up_close = surest = 0.0
        in_reach: dict[int, Soldier] = {}
        for hostile in targets:
            cover, now, close = min(hostile.cover, COVERS[-1]), 0.0, 0.0
            for soldier, tables in shooters:
                table, distance = tables[explosives], abs(hostile.slot - soldier.slot)
                close = max(close, table[0][cover], table[1][cover])
                kills = table[distance][cover] if distance in RANGES else 0
                if kills and soldier.actions > soldier.suppress:
                    now = max(now, kills)
                    if kills > 0.15:
                        in_reach[soldier.number] = soldier
            from_here += min(HOPELESS, hostile.standing / now) if now else HOPELESS
            up_close += min(HOPELESS, hostile.standing / close) if close else HOPELESS
            surest = max(surest, now)
        actions = sum(soldier.actions - soldier.suppress for soldier in in_reach.values())
        return (
            len(targets),
            int(2 * from_here),
            int(2 * up_close),
            int(10 * surest),
            actions,
            sum(map(outlook.spare_actions, in_reach.values())),
            int(10 * actions / (actions + from_here)) if targets else 10,
            int(10 * (actions + later) / (actions + later + up_close)) if targets else 10,
            sum(0 < (hostile.face.evade or 0) <= outlook.xp for hostile in targets),
        )

    hostiles = list(board.hostiles.values())
    stops = {*outlook.paths, *outlook.headings.values()}
    about = [h for h in hostiles if (h.slot + 1 in checkpoint if checkpoint else h.slot in stops)]
    return (
        *fight(outlook.runners),
        *fight(outlook.quarry, explosives=True),
        *fight([hostile for hostile in hostiles if hostile.target]),
        *fight(about),
        sum(hostile.open_reticles for hostile in about),
        sum(hostile.standing for hostile in outlook.quarry),
        sum(bool(h.face.door) and not h.door_open for h in outlook.quarry),
        *[int(10 * sum(tables[0][r][3] for _, tables in shooters)) for r in RANGES[:3]],
        int(10 * sum(tables[1][0][6] for _, tables in shooters)),
    )


def _squad(outlook: Outlook) -> Row:
    squad = outlook.squad
    health = [soldier.health for soldier in squad]
    players = [soldier.health for soldier in squad if soldier.is_player]
    return (
        len(squad),
        len(outlook.board.soldiers) - len(squad),
        len(players),
        sum(health),
        min(health),
        sum(players),
        sum(soldier.card.health for soldier in squad) - sum(health),
        sum(soldier.card.cover for soldier in squad),
        10 * sum(soldier.card.move for soldier in squad) // len(squad),
        sum(soldier.suppress for soldier in squad),
        sum(soldier.actions for soldier in squad),
        sum(map(outlook.spare_actions, squad)),
        sum(s.actions for s in squad if s.is_player and len(s.hand) < s.health - 1),
        sum(soldier.discipline for soldier in squad),
        outlook.xp,
    )


def _moves(outlook: Outlook) -> Row:
    """Who can pay for this turn's Move, who will be short for the next, and what Time allows."""
    board, squad, exit = outlook.board, outlook.squad, outlook.board.extraction
    ready = must_draw = fares = short_later = short_to_leave = empty_handed = 0
    spent, stuck = set(), set()  # of Actions; of Actions or of cards
    pool = sum(len(soldier.hand) for soldier in squad)
    for soldier in squad:
        cards = _as_discards(soldier) if soldier.is_player else pool
        path, actions = outlook.paths[soldier.slot], soldier.actions - soldier.suppress
        if soldier.moved or (actions < 1 and not outlook.free_pass(soldier, Window.MOVE)):
            spent.add(soldier.number)
        elif soldier.number in outlook.headings:
            fares += (fare := outlook.fare(soldier))
            ready += cards >= fare
            must_draw += actions > 1 and cards < fare
            stuck |= {soldier.number} if actions < 2 and cards < fare else set()
            cards, path = max(0, cards - fare), path[1:]
        elif actions < 2 and cards < USUAL_ENTRANCE - soldier.card.move:
            stuck.add(soldier.number)
        if path and soldier.is_player:
            short_later += max(0, _entrance(board, path[0]) - soldier.card.move - cards)
            short_to_leave += max(0, _entrance(board, len(board.slots)) - soldier.card.move - cards)
            empty_handed += cards < 2
    travelling, fresh = not board.defending, [s for s in squad if s.number not in spent]
    slacks = outlook.slack_if_halted(spent), outlook.slack_if_halted(spent | stuck)
    return (
        *[travelling and slack >= turns for slack in slacks for turns in range(-2, 4)],
        max(0, slacks[1] + 3) * travelling,
        len(fresh),
        10 * len(fresh) // len(squad),
        sum(soldier.number not in outlook.headings for soldier in fresh),
        sum(s.number in outlook.headings and s.number in spent for s in squad),
        ready,
        must_draw,
        len(stuck),
        fares,
        short_later,
        short_to_leave * bool(exit),
        empty_handed,
        sum(guard_penalty(board, slot) for slot in set(outlook.headings.values())),
        sum(soldier.night_vision for soldier in fresh),
    )


def _entrance(board: Board, slot: int) -> int:
    place = board.slot(slot).card
    cost = place.entrance + bool(place.night) if place else USUAL_ENTRANCE
    return cost + guard_penalty(board, slot)


def _as_discards(soldier: Soldier) -> int:
    """A Move card does the work of several."""
    return sum(_card_row(card)[-1] for card in soldier.hand)


def _hands(outlook: Outlook) -> Row:
    board = outlook.board
    players = [soldier for soldier in outlook.squad if soldier.is_player]
    rows = [_card_row(card) for soldier in players for card in soldier.hand]
    lasting = [
        modifier for kept in board.lasting for modifier in kept.card.text(kept.upgunned).modifiers
    ]
    return (
        len(rows),
        min((len(soldier.hand) for soldier in players), default=0),
        sum(max(0, soldier.health - len(soldier.hand)) for soldier in players),
        *map(sum, zip(_NO_CARD, *rows, strict=True)),
        *[sum(max(0, m.amount) for m in lasting if m.stat is stat) for stat in _HELPS],
        sum(max(0, -m.amount) for m in lasting if m.stat is Stat.NOISE),
        sum(kept.paid for kept in board.lasting),
    )


_NO_CARD = (0,) * (len(_WINDOWS) + len(_USES) + len(_HELPS) + 1)


@lru_cache(maxsize=4096)
def _card_row(card: HandCard) -> Row:
    if not isinstance(card, ActionCard):
        return *_NO_CARD[1:], 1
    does = {effect.do for effect in card.effects}
    usual = [m for m in card.modifiers if m.when not in _SELDOM]
    helps = [sum(max(0, m.amount) for m in usual if m.stat is stat) for stat in _HELPS]
    return (
        *[card.window is window for window in _WINDOWS],
        *[not use.isdisjoint(does) for use in _USES],
        *helps,
        max(1, helps[0] * (card.window is Window.MOVE)),
    )


def _gear(outlook: Outlook) -> Row:
    board = outlook.board
    unarmed = dry = empty = spare = black = loudness = blasts = heavy = bandages = bipods = 0
    for soldier in outlook.squad:
        shots, can_reload, has_gun = [], False, False
        for gear in soldier.gear:
            card = gear.card
            if type(card) is not WeaponCard:
                bandages += gear.count * (GearKeyword.BANDAGE in card.keywords)
            elif card.ammo:
                has_gun, can_reload = True, can_reload or bool(gear.spare)
                spare += len(gear.spare)
                black += gear.spare.count(Ammo.BLACK) + (gear.loaded is Ammo.BLACK)
                bipods += gear.bipod
                if gear.loaded:
                    shots.append(board.numbers.ammo_noise[gear.loaded] + card.noise)
                else:
                    empty += 1
            elif card.expended:
                blasts += gear.count
                heavy += gear.count * (card.penetration > 2)
        unarmed += has_gun and not shots
        dry += has_gun and not (shots or can_reload)
        loudness += max(0, min(shots, default=0))
    return unarmed, dry, empty, spare, black, loudness, blasts, heavy, bandages, bipods


def _guards(board: Board, place: Place) -> int:
    return place.hostiles[board.tier] if place.hostiles else 0
