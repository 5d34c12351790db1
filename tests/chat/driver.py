"""Playing engine actions through Discord, so that a policy can play whole missions.

After each action, the stored game has to be the one that the engine makes of it directly.
"""

from dataclasses import replace

import engine
from bot.chat.panels.act.menus import KINDS
from bot.chat.ui import addresses, intents
from bot.narration import labels
from bot.tables import turns
from engine.cards.gear import WeaponCard
from engine.play.ways import ways_like
from engine.state import actions as act

SUBCOMMANDS = {
    act.Give: "gear give",
    act.GiveAmmo: "gear ammo",
    act.TakeAmmo: "gear take-ammo",
    act.Drop: "gear drop",
    act.PickUp: "gear pickup",
    act.Lighten: "gear lighten",
    act.DeployBipod: "use bipod",
    act.FirstAid: "use first-aid",
    act.OpenLock: "use lock",
    act.LayDistraction: "use distraction",
    act.Trigger: "use trigger",
    act.Retain: "use retain",
    act.Designate: "use designator",
    act.CallStrike: "use strike",
}


class Driver:
    def __init__(self, club, players):
        self.club = club
        self.players = {player.id: player for player in players}

    async def play(self, policy, until=lambda board: False):
        """Follow a policy to the end of the mission, or until the board is as asked."""
        while not ((game := (await self.club.table()).game).board.outcome or until(game.board)):
            await self.do(policy(game))
        return game.board

    async def do(self, action):
        """Have the player whose action it is take it. Returns their last private answer."""
        table = await self.club.table()
        seat = _seat_for(table, action)
        if isinstance(action, act.EndTurn):
            for waited in turns.waited_on(table):
                answer = await self._finish(self.players[waited.user_id])
        else:
            action, answer = await self._take(self.players[seat.user_id], table, action)
            if request := (await self.club.table()).state.request:
                for lender in table.seats:
                    if lender.number in request.waiting_on:
                        await self._agree(self.players[lender.user_id])
        engine.apply(table.game, action, table.payment(seat))
        played = (await self.club.table()).mission.snapshot == engine.save(table.game)
        assert played, f"{action} came to something else:\n{answer}"
        return answer


def _seat_for(table, action):
    if table.board.pending:
        return table.owner(table.board.pending.soldier)
    if isinstance(action, act.PlayLocation):
        return table.owner(action.location.owner)
    soldier = act.actor(action)
    return table.owner(soldier) if soldier else turns.waited_on(table)[0]


class ByCommand(Driver):
    """Never touches a control."""

    async def _take(self, player, table, action):
        action, command, given = as_typed(table, action)
        return action, await self._confirmed(player, await player.slash(command, **given))

    async def _finish(self, player):
        return await self._confirmed(player, await player.slash("done"))

    async def _agree(self, player):
        await player.slash("decide", choice="yes")

    async def _confirmed(self, player, answer):
        return await player.slash("confirm") if "`/confirm`" in answer.text else answer


def as_typed(table, action):
    """The action that typing it comes to, and the command and options to type."""
    if isinstance(action, act.PlayCard):
        action = _from_the_nearest_hand(table, action)
    elif isinstance(action, act.Move | act.Attack):
        payment = table.payment(table.owner(action.soldier))
        found = ways_like(table.board, action, payment, action.cards)
        action = replace(
            action, cards=next(w.action.cards for w in found if _alike(w.action, action))
        )
    elif type(action) in SUBCOMMANDS:
        action = _first_of_its_name(table, action)
    command, options = _typed(table, action)
    return action, command, {name: value for name, value in options.items() if value}


def _alike(one, other):
    return replace(one, cards=()) == replace(
        other, cards=(), **{"mode": None} if hasattr(other, "mode") else {}
    )


def _from_the_nearest_hand(table, action):
    """/play does not ask which copy of a card is meant."""
    crew = table.living(table.owner(action.play.owner))
    for owner in sorted(crew, key=lambda number: number != action.soldier):
        copy = replace(action, play=action.play._replace(owner=owner))
        if copy in engine.legal_actions(table.game):
            return copy
    return action


def _first_of_its_name(table, action):
    """A Soldier's two Bandages, say, are typed alike."""

    def name(each):
        return act.actor(each), labels.label(table.view, each)

    return next(each for each in engine.legal_actions(table.game) if name(each) == name(action))


def _typed(table, action):
    view = table.view

    def name(card):
        return table.pack.cards[card].name

    def played():
        return ", ".join(name(play.card) + "+" * play.upgun for play in action.cards)

    if view.pending:
        return "decide", {"choice": labels.label(view, action)}
    who = {"soldier": str(getattr(action, "soldier", ""))}
    match action:
        case act.Move():
            way = {"to": str(action.slot), "goggles": action.goggles or "no", "cards": played()}
            return "move", who | way
        case act.Attack():
            aim = {"target": action.hostile, "door": action.door, "cards": played()}
            weapon = labels.weapon(view, action)
            return "attack", who | aim | {"weapon": weapon, "mode": _mode(view, action)}
        case act.Reload():
            return "reload", who | {"weapon": labels.gear(view, action.weapon), "ammo": action.ammo}
        case act.Draw():
            return "draw", who | {"discard": ", ".join(map(name, action.discards)) or "none"}
        case act.Goggles():
            return "goggles", who | {"reveal": action.hostile, "spend": action.spend}
        case act.PlayCard():
            card = {"card": name(action.play.card), "upgun": action.play.upgun}
            return "play", who | card | {"target": action.hostile}
        case act.PlayLocation(location=held):
            return "play", {"card": name(held.card), "soldier": str(held.owner)}
        case act.Evade():
            return "evade", {"hostile": action.hostile}
        case act.Recover() | act.Activate():
            return action.kind, who
    soldier = act.actor(action)
    several = soldier and len(table.living(table.owner(soldier))) > 1
    whose = f"{view.soldier(soldier).name}: " if several else ""
    return SUBCOMMANDS[type(action)], {"what": whose + labels.label(view, action)}


def _mode(view, attack):
    if attack.mode is None:
        return None
    held = {gear.serial: gear.card for gear in view.soldier(attack.soldier).gear}
    card = held.get(attack.weapon)
    return (
        card.modes[attack.mode].name
        if isinstance(card, WeaponCard)
        else "shot"
        if view.soldier(attack.soldier).card.kind == "squad"
        else "strike"
    )


class ByControl(Driver):
    """Never types. It finds its way by what each control of a panel is stored as doing."""

    taps = 0  # since the Act panel showed the right Soldier

    async def _take(self, player, table, action):
        if table.board.pending:
            answer = await player.click(self.club.post, labels.label(table.view, action)[:79])
            return action, await self._confirmed(player, answer, "Do it anyway")
        panel = await player.click(self.club.post, "Act")
        soldier = (
            action.location.owner if isinstance(action, act.PlayLocation) else act.actor(action)
        )
        if intents.Home(soldier) in await self._offered(panel):
            panel = await self._follow(player, panel, intents.Home(soldier))
        self.taps = 0
        for intent in await self._offered(panel):
            if isinstance(intent, intents.Take) and intent.draft.action == action:
                return action, await self._follow(player, panel, intent)
        panel, shown = await self._find(player, panel, action)
        panel = await self._adjust(player, panel, shown, action)
        takes = [
            intent for intent in await self._offered(panel) if isinstance(intent, intents.Take)
        ]
        assert takes, f"{action} cannot be confirmed on:\n{panel}"
        take = next((take for take in takes if take.draft.action == action), takes[0])
        assert _essence(take.draft.action) == _essence(action)
        answer = await self._follow(player, panel, take)
        return take.draft.action, await self._confirmed(player, answer, "Do it anyway")

    async def _finish(self, player):
        answer = await player.click(self.club.post, "Done")
        return await self._confirmed(player, answer, "Finish anyway")

    async def _agree(self, player):
        await player.click(self.club.post, "Agree")

    async def _confirmed(self, player, answer, label):
        return await player.click(answer, label) if answer and label in answer.labels else answer

    async def _find(self, player, panel, action):
        """The screen that considers the same deed, from the panel itself or a list under it."""
        page = 0
        while True:
            offered = await self._offered(panel)
            for intent in offered:
                if isinstance(intent, intents.Consider) and deed(intent.draft.action) == deed(
                    action
                ):
                    return await self._follow(player, panel, intent), intent.draft.action
            lists = [
                intent
                for intent in offered
                if isinstance(intent, intents.Browse)
                and isinstance(action, KINDS[intent.group])
                and intent.page == page
            ]
            if not lists and "More…" in panel.labels:
                panel = await self._follow(
                    player, panel, next(i for i in offered if isinstance(i, intents.More))
                )
                continue
            assert lists, f"No way to {action} from:\n{panel}"
            panel, page = await self._follow(player, panel, lists[0]), page + 1

    async def _adjust(self, player, panel, shown, action):
        """Change the cards that were proposed, and then the weapon or the way to pay."""
        if isinstance(action, act.Draw) and shown != action:
            held = [act.Held(action.soldier, card) for card in action.discards]
            return await self._select(player, panel, intents.ChooseDiscards, held)
        if isinstance(action, act.Attack) and shown.weapon != action.weapon:
            # The cards on offer are those that suit the weapon.
            for intent in await self._offered(panel):
                if isinstance(intent, intents.Consider) and intent.draft.action == replace(
                    shown, weapon=action.weapon
                ):
                    panel = await self._follow(player, panel, intent)
        if isinstance(action, act.Move | act.Attack) and shown.cards != action.cards:
            panel = await self._select(player, panel, intents.ChooseCards, action.cards)
        for intent in await self._offered(panel):
            considers = isinstance(intent, intents.Consider)
            if considers and _essence(intent.draft.action) == _essence(action):
                return await self._follow(player, panel, intent)
        return panel

    async def _select(self, player, panel, kind, wanted):
        offered = await self._offered(panel)
        intent = next(intent for intent in offered if isinstance(intent, kind))
        left, values = list(intent.choices), []
        for choice in wanted:
            values.append(str(number := left.index(choice)))
            left[number] = None
        self.taps += 1
        return await player.press(panel, offered[intent][0], values)

    async def _follow(self, player, panel, intent):
        self.taps += 1
        return await player.press(panel, *(await self._offered(panel))[intent])

    async def _offered(self, panel):
        """Each intent on a panel, with the id and values that follow it."""
        offered, stored = {}, None
        for control in panel.buttons + panel.selects:
            custom_id = control["custom_id"]
            if not isinstance(address := addresses.read(custom_id), addresses.PanelAddress):
                continue
            if stored is None:
                row = await self.club.bot.tables.store.panels.find(address.mission, address.token)
                stored = intents.offered(row)
            if address.menu:
                for option in control["options"]:
                    offered[stored[int(option["value"])]] = custom_id, [option["value"]]
            else:
                offered[stored[address.intent]] = custom_id, None
        return offered


def deed(action):
    """What is left of an action without the choices offered on considering it."""
    match action:
        case act.Move():
            return act.Move(action.soldier, action.slot)
        case act.Attack():
            return act.Attack(action.soldier, action.hostile)
        case act.Draw():
            return act.Draw(action.soldier)
        case act.Reload():
            return replace(action, ammo=None)
        case act.Goggles():
            return replace(action, spend=act.Spend.CARD)
        case act.PlayCard():
            return replace(action, play=action.play._replace(upgun=False))
    return action


def _essence(action):
    """A panel decides when the Fire Mode is asked for, and keeps cards in its own order."""
    if isinstance(action, act.Draw):
        return replace(action, discards=tuple(sorted(action.discards)))
    if isinstance(action, act.Attack):
        action = replace(action, mode=None)
    if isinstance(action, act.Move | act.Attack):
        return replace(action, cards=tuple(sorted(action.cards)))
    return action
