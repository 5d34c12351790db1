"""What the sheets and columns are called, their order, and the note on each heading."""

from engine.cards.action_cards import ActionCard
from engine.cards.add_ons import Airborne, DropCard, EncounterCard, K9Card, PlatformCard
from engine.cards.base import Card
from engine.cards.campaigns import Campaign, Chapter, Ending
from engine.cards.effects import Text
from engine.cards.gear import Armour, Designator, GearCard, KitCard, Landing, WeaponCard
from engine.cards.hostiles import Door, Face, HostileCard, Placement, ReactionForceCard
from engine.cards.loader.drafting import Header
from engine.cards.numbers import Numbers
from engine.cards.places import (
    Environment,
    ExtractionCard,
    LocationCard,
    Lock,
    MissionCard,
    NoiseLimit,
    ObjectiveCard,
    Place,
    Terms,
    TwistCard,
)
from engine.cards.scenarios import MissionCards, Scenario
from engine.cards.soldiers import SoldierCard

# By section or field, where it is not just that with spaces.
TITLES = {"actions": "Action cards", "k9s": "K9s", "scenarios": "Ready-made missions"}
HEADINGS = {
    "xp": "XP",
    "k9": "K9",
    "alerts": "Alert Twists",
    "modes": "Fire modes",
    "night": "Night cost",
    "team": "Whole team",
    "place.where": "Place",
    "environment.name": "Environment",
    "lock.skill": "Lock",
    "noise_limit.noise": "Noise limit",
    "orders.others": "Other Objectives",
}

# These are read too.
OTHER_TITLES = {"unrevealed": ("Unrevealed Hostiles",), "hostiles": ("Revealed Hostiles",)}
OTHER_HEADINGS = {
    "name": ("Card", "Card name"),
    "flavor": ("Flavour", "Flavor text"),
    "rules_text": ("Card text",),
    "cost": ("Resource cost", "Resource Points", "RP"),
    "copies": ("Quantity", "Qty"),
    "move": ("Movement",),
    "entrance": ("Entrance cost",),
    "calibre": ("Caliber",),
    "armour.cover": ("Armor cover",),
    "armour.roll": ("Armor roll",),
}

# A card is read from the top down. Fields that are not here follow, in the model's order.
PRINTED_ORDER: dict[type, str] = {
    SoldierCard: "kind nation cost actions kill gear skills shadows modifiers move health cover",
    WeaponCard: "nation cost loadout attack_type kill reload modes noise keywords penetration ammo",
    KitCard: "nation cost loadout",
    ActionCard: "window actions discards effects modifiers upgun",
    Face: "unrevealed value columns attack entrance range search stays alarm evade keywords cover "
    "reticles copies",
    MissionCard: "resources time objective_slot loadout confusion activity route",
    ObjectiveCard: "goal embedded turns entrance night hostiles reinforce",
    TwistCard: "level weekly tier",
    Place: "price entrance night hostiles reinforce copies",
}

_COPIES = "How many are in the deck. Blank is 1."
_NATION = "Its nation, such as US. Gear and Skills of a nation are for its own Soldiers."
_MODIFIERS = 'Such as "+1 attack against a runner; -1 move". The Words sheet lists them.'
_EFFECTS = 'Such as "draw 2 cards; make 3 Noise". The Words sheet lists them.'
_FAILURE = 'What befalls you on a failure, such as "take 1 wound; make 3 Noise".'
_REWARD = 'What a success gives, such as "gain 2 XP".'
_PRICE = 'Any of "1 action" (its holder\'s), "1 team action" (anyone\'s), "1 XP", "2 discards"'

NOTES: dict[type, dict[str, str]] = {
    Header: {
        "name": "The pack's name, of up to 40 characters.",
        "extends": "Base adds your cards to the bot's own. Blank makes a pack that stands alone, "
        "and so needs every kind of card and all the Numbers.",
        "own_region": "Yes keeps the bot's Soldiers, gear, Skills and Action deck, but plays only "
        "your own Missions, Objectives, Locations and Hostiles.",
    },
    Numbers: {
        "alarm_at": "The Noise at which the alarm sounds. A blank on this sheet keeps the bot's.",
        "noise_bands": "From which Noise, and up to which d10 a Hostile runs or Pauses: "
        '"start 0, run 1, pause 3; start 5, run 2, pause 5".',
        "ammo_noise": 'The Noise of a die, by ammo: "black 5; subsonic 5; regular 10".',
        "explosion_noise": "The Noise of a die of an Explosion.",
        "subsonic_cover": "What subsonic ammo adds to the Defeat Cover roll, such as -2.",
        "tiers": 'The Resource Points at which each tier starts: "0, 30, 50".',
        "counters": 'The Unaware Target counters: "attack 2, cover 1; sight no shot". The other '
        "sights are kill no reload, kill for XP and kill with witness.",
    },
    Card: {
        "name": "As printed, in up to 40 characters. Other cards may refer to it by this name.",
        "flavor": "A line of story, of up to 400 characters. It has no effect.",
        "rules_text": "What the card says that no other column can. The bot shows it, and the "
        "players apply it with Adjust.",
        "id": "Blank makes one from the name. Write one if two cards share a name. A card with "
        "the id of one of the bot's replaces it.",
    },
    SoldierCard: {
        "kind": "Blank is Player.",
        "nation": _NATION,
        "airborne": "Yes if they may come on a drop.",
        "cost": "In Resource Points.",
        "health": "1 to 12.",
        "cover": "Their Cover.",
        "move": "Their Movement value.",
        "shadows": 'The Shadows roll that they need, such as "7+".',
        "loadout": "How much they can carry.",
        "gear": 'Free Weapons and Equipment, by name: "Night Goggles, Pistol".',
        "skills": "Free Skills, by name, with commas between them.",
        "modifiers": _MODIFIERS,
        "actions": 'For each point of Health, from full down: "3, 2, 1". Blank is always 2.',
        "kill": "A Squad Soldier's Kill numbers by Range, for each point of Health from full "
        'down: "6, 8; 7, 9; 8".',
        "noise": "The Noise of a Squad Soldier's attack.",
    },
    KitCard: {
        "cost": "In Resource Points.",
        "nation": _NATION,
        "modifiers": _MODIFIERS,
        "keywords": 'Pick one, or type several: "Suppressed, Self-Defense". Any soldier lets '
        "Non-Player and Squad Soldiers buy it.",
        "xp": "The XP that its Soldier starts with.",
        "hardy": 'Hardy counters, by Environment: "Cold 2; Hot 1".',
    },
    GearCard: {"loadout": "Its Loadout cost. Blank is the same as its Cost."},
    WeaponCard: {
        "attack_type": "Blank is Ranged.",
        "kill": 'The Kill number at each Range, from 0: "7, 9".',
        "modes": '"Semi, Burst, Auto" roll 1, 2 and 3 dice. Give any other its dice: "Auto 4", '
        '"Explosion 3", "Frag 2 explosion". Blank is one die.',
        "reload": "An attack die of this or less empties it.",
        "ammo": "Its Ammo counters. Blank only if it is Expended or Hand-to-Hand.",
        "calibre": "Weapons of one calibre can share ammo.",
        "noise": "Added to the Noise of each die, such as -3.",
        "penetration": "Added to the Defeat Cover roll.",
    },
    Armour: {
        "cover": "For body armour: the Cover that it gives.",
        "roll": 'For body armour: the d20 rolls on which it counts, such as "1-12".',
    },
    Landing: {
        "need": "For a parachute or glider: the d10 roll that lands it safely.",
        "seats": "How many Soldiers it carries. Blank is 1.",
        "failure": _FAILURE,
    },
    Designator: {
        "range": "For a Target Designator: its Range.",
        "guidance": 'A roll earns a point of Guidance for each of these that it reaches: "4, 8".',
        "most": "The most Guidance that it can build up.",
        "danger": 'By Range from the strike, the highest d10 that Downs a Soldier: "6, 1".',
    },
    ActionCard: {
        "window": "When it is played: Turn (by itself), on a Move or an Attack, in Defence (before "
        "a Hostile rolls) or After hit. Marker is a Location Marker.",
        "copies": _COPIES,
        "actions": "The Actions that it costs.",
        "discards": "The other cards that it costs.",
        "modifiers": _MODIFIERS,
        "effects": _EFFECTS,
        "attack_types": "The attacks that it suits. Pick one, or type several. Blank is any.",
        "support": "Yes if it may be played for another Soldier.",
        "team": "Yes if its lasting modifiers help every Soldier.",
        "retain": f'The price of keeping a Turn card\'s modifiers. {_PRICE}, or "free".',
    },
    Text: {
        "modifiers": "For 1 XP, the two Upgun columns replace both Modifiers and Effects.",
        "effects": "For 1 XP, the two Upgun columns replace both Modifiers and Effects.",
    },
    Face: {
        "value": "Its worth in XP. The Unrevealed value counts toward a Location's total.",
        "cover": "Its Cover.",
        "reticles": "The kills that it takes, up to 8. A Revealed side with 0 is a false alarm.",
        "alarm": "Its countdown as a runner. Blank is 5.",
        "evade": "The cost to Evade it. Blank if it cannot be.",
        "search": 'At Range 0, 1 and 2: "3, 2, 1".',
        "stays": 'The d10 rolls on which it does not wander, such as "4-7". Blank is Stationary.',
        "range": "How far it shoots.",
        "columns": "If its tables have several columns: the fewest open reticles for each, "
        'counting down to 1, such as "3, 1".',
        "entrance": 'What it adds to the entrance cost, for each column: "2, 1".',
        "attack": 'Each d10 roll and its wounds: "1-4 miss; 5-8 1; 9-10 2 again". "1 all" hits the '
        'whole Location. With two columns: "1-4 miss/miss; 5-10 2/1".',
        "keywords": 'Pick one, or type several: "Vehicle, Fearless".',
        "penetration": "Added to its roll against a Soldier's Cover.",
        "size": "Added to attacks on it.",
        "maintain": "The Range that it keeps.",
        "screened_by": 'The values of the Hostiles that Screen it, such as "1-2".',
    },
    HostileCard: {
        "unrevealed": "The name of the side on its back, from the Unrevealed sheet.",
        "copies": _COPIES,
    },
    ReactionForceCard: {"copies": _COPIES},
    Placement: {
        "where": "Where it enters, if not where it is drawn.",
        "slots": "How far Behind or Beyond. Blank is 1.",
    },
    Door: {
        "cover": "If it is behind a Door: the Door's own Cover.",
        "pick": "The roll that Picks the Door.",
        "open_cover": "The Hostile's Cover once the Door is open.",
    },
    Place: {
        "scene": "Its picture: airfield, barracks, beach, bridge, bunker, checkpoint, dam, depot, "
        "farm, field, forest, harbor, helipad, manor, marsh, quarry, radar, rail, ridge, river, "
        "road, ruins, snow, tower, tunnel or village. Blank is field.",
        "entrance": "Its entrance cost.",
        "night": "Its Night entrance cost.",
        "reinforce": 'The values that Reinforce it, such as "1-3".',
        "hostiles": "Its Hostile value for each tier, from 0, 30, 50, 75, 100 and 125 Resource "
        'Points: "0, 2, 2, 4, 4, 6".',
        "engage": "The Actions that a hand-to-hand attack takes here. Blank is 2.",
        "keywords": "Pick one, or type several with commas.",
        "modifiers": f"For Soldiers who stand here. {_MODIFIERS}",
        "distraction": "Its Distraction number.",
        "on_entry": 'What befalls each Soldier who Moves in, such as "make 2 Noise".',
    },
    Environment: {
        "name": "The kind of Environment, such as Cold.",
        "need": "The Environment roll that is needed.",
    },
    Lock: {
        "skill": "A roll that it offers for an Action: Pick, Hack, or one of a dog's senses.",
        "need": "The roll that is needed.",
        "successes": "How many it takes. Blank is 1.",
        "reward": _REWARD,
        "failure": _FAILURE,
    },
    LocationCard: {"price": f"What it costs to play. {_PRICE}. Blank is free.", "copies": _COPIES},
    Terms: {
        "time": "Turns. The numbers of all a mission's cards add up.",
        "resources": "Resource Points. The numbers of all a mission's cards add up.",
        "loadout": "Added to each Soldier's Loadout.",
        "start_noise": "Added to the Noise at the start.",
        "max_soldiers": "The largest squad. Blank is 8.",
        "needs": 'The fewest Soldiers of a kind: "Player 2; Squad 1".',
        "followers": "The fewest Non-Player and Squad Soldiers together.",
        "free_gear": "Gear, by name, of which one each costs only Loadout.",
        "team_modifiers": f"For the whole squad. {_MODIFIERS}",
        "bars": "The cards that it cannot go with, by name.",
    },
    NoiseLimit: {
        "noise": "The Noise that the squad must not pass in its first turns.",
        "turns": "How many turns the Noise limit lasts.",
    },
    Airborne: {
        "landing_zones": "For a drop: Landing Zones, by name, in place of a drawn one.",
        "draws": "Write 1 to make it a drop: the Enemy Lines cards drawn each turn.",
        "ignores": 'For a drop: a Skill, and the cards that it ignores: "Soft Knees: Crosswind".',
    },
    MissionCard: {
        "objective_slot": "The Objective's slot on the route, from 3 to 12.",
        "earlier_objectives": "The slots of any other Objectives, with commas between them.",
        "route": "Blank is Standard. An Escape is set by the Objective's goal.",
        "confusion": "The Noise taken off once, after the alarm.",
        "activity": 'The Noise taken off each turn, by the furthest slot laid: "1-2 4; 3-4 3".',
    },
    ObjectiveCard: {
        "goal": "Eliminate target, Destroy and Air strike need Embedded. Open lock needs a Lock.",
        "turns": "How long to Keep clear. Blank is 1.",
        "embedded": "The name of its target, from the Embedded sheet.",
        "fails_on": "What fails it. Pick one, or type several with commas.",
        "approach": "The name of the Location that must lie just before it.",
        "k9": "Yes if it takes a Handler and a dog.",
    },
    ExtractionCard: {
        "clear": "Yes if no Hostile may be here.",
        "hold": "The turns that the whole squad must end here.",
        "max_noise": "The most Noise at which the squad can leave.",
    },
    DropCard: {
        "whom": "Whom it befalls. The Leader is the front-most Soldier. Blank is Someone.",
        "effects": _EFFECTS,
        "draw_again": "Yes if another card is drawn after it.",
        "copies": _COPIES,
    },
    K9Card: {
        "modifiers": 'Its senses: "+3 bomb; +2 friendly; +1 rescue; +1 threat".',
        "handler": "The name of its Soldier.",
        "move": "Its Movement value.",
        "discipline": "Its Discipline counters.",
    },
    EncounterCard: {
        "value": "It counts toward its Location's Hostile value.",
        "sense": "The sense that the dog rolls with.",
        "need": "The roll that is needed.",
        "discipline": "What each Discipline counter adds to the roll.",
        "reward": _REWARD,
        "failure": _FAILURE,
        "copies": _COPIES,
    },
    PlatformCard: {
        "attacks": "The d10s that its strike rolls, from 1 to 12.",
        "hit": "What each needs, with Guidance added.",
        "damage": "For each hit. Blank is 1.",
    },
    Scenario: {
        "flavor": "The briefing, of up to 400 characters.",
        "difficulty": "As the list of missions shows it.",
        "players": 'Such as "1-4".',
        "minutes": "About how long it takes.",
        "squads": 'Such as "Marlow with Carbine (black 3), skill Stalker; Pike". In brackets go '
        "black, regular, count, extra sets, loaded and attachments. Put | between squads of "
        "different sizes.",
        "soldiers": "How many go unless there are more players. Blank is the smallest squad.",
        "extra_soldier": "The name of a Twist for each Soldier beyond those.",
    },
    MissionCards: {
        "insertion": "The Insertion's name.",
        "mission": "The Mission's name.",
        "objective": "The last Objective's name.",
        "others": "The names of any earlier Objectives, in order.",
        "extraction": "The Extraction's name. Only the Standard route has one.",
        "twists": "The names of any Twists that it is always played with.",
    },
    TwistCard: {
        "tier": "Added to the tier that the squad's Resource Points give, from -5 to 5.",
        "level": "The first level that has it as a hardship. Blank is none.",
        "weekly": "Yes if a weekly challenge may have it.",
    },
    Campaign: {
        "first": "The name of its first Chapter.",
        "roster": "Its Soldiers by name, up to 12, with the first choices first.",
        "squad": "How many Soldiers go, unless there are more players. Blank is 3.",
        "extra_soldier": "The name of a Twist for each Soldier beyond those.",
        "alerts": "The names of the Twists that each level of alert adds, in order.",
        "alert": "The level of alert at the start.",
        "promotions": "The names of the Skills on offer.",
        "merit": 'The merit that each promotion takes. Blank is "2, 6, 11".',
        "callsigns": "For replacements, with commas between them.",
    },
    Chapter: {
        "flavor": "The briefing, of up to 400 characters.",
        "won": "What is told after a win, in up to 400 characters.",
        "lost": "What is told after a loss, in up to 400 characters.",
        "reward": "The name of a Twist for the rest of the campaign, if it is won.",
        "cost": "The name of a Twist for the rest of the campaign, if it is lost.",
        "next": "The names of up to 4 Chapters, of which the team chooses one.",
        "next_if_lost": "The same, after a loss. Blank is the same as Next.",
        "endings": "For a last Chapter: Endings by name. The first that fits is told.",
    },
    Ending: {
        "flavor": "The end of the story, in up to 400 characters.",
        "won": "Yes if it follows a win of the last mission, and no if a loss.",
        "wins": "The fewest missions won.",
        "alert": "The highest level of alert. Blank is any.",
    },
}
