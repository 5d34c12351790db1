"""What the tutorial says, in Markdown. It names only its own pack's cards."""

from enum import Enum

from engine.state.board import Outcome


class Idea(Enum):
    LOCATIONS = (
        "Locations",
        "You are Wren. Reach the Radio Hut, silence its crew, and get to the boat before the turns "
        "run out. The route has gaps, which you fill by **Scouting** a Location card from your "
        "hand: one a turn, just ahead of you.",
    )
    NIGHT = (
        "Moving at night",
        "You have **2 Actions** a turn, and one of them may be a Move. Your Move value pays a "
        "Location's **enter** cost, and discarded cards pay the rest. Its **night** cost takes "
        "more cards, unless you spend one on the Goggles. I propose the cheapest way.",
    )
    REVEALING = (
        "Revealing",
        "Something is out there. Each Hostile goes by a letter, and a **?** on the board means "
        "that it is Unrevealed: usually tougher than what is really there. The Goggles Reveal it "
        "for one card and no Action.",
    )
    QUIET_KILL = (
        "A quiet kill",
        "Each **reticle** is one enemy. To kill, a d10 has to hit and a d6 has to beat their "
        "**Cover**. If only one does, they are pinned by a **Suppress**. Taking aim at someone "
        "**Unaware** draws a counter, which usually helps. Cards in hand can add more.",
    )
    NOISE = (
        "Noise",
        "Even a quiet shot adds **Noise**, shown at the top. So do a clumsy Move and, every turn, "
        "the **Search** of Hostiles near you, while the night's **Activity** takes some off. At 30 "
        "the alarm sounds. A Hostile who hears you may **Pause**, and runs to raise it if you "
        "are heard again.",
    )
    RUNNER = (
        "Stopping a runner",
        "A Hostile who survives a hit **runs for the alarm** 🏃. The countdown drops with every "
        "Action that anyone spends, and again each Hostile Turn. A Suppress holds a runner until "
        "your turn ends, but only a kill stops one.",
    )
    EXTRACTING = (
        "Extracting",
        "The Objective is complete. From anywhere on the route, one Move takes a Soldier to the "
        "Extraction. You win when everyone still standing is there.",
    )

    CARDS = (
        "Cards are fuel",
        "Moves and the Goggles use up cards, and your hand never refills by itself. For an Action, "
        "**Discard and Draw** fills it up to your Health. It is also how you find Locations. A "
        "Location Marker that finds none is still good for paying.",
    )
    TURNS = (
        "Ending your turn",
        "You get one Move a turn, and it is fine to leave an Action unused. When you finish, the "
        "Hostiles take their turn, and the Timer drops by one.",
    )
    SCOUT_AGAIN = (
        "The next Location",
        "Fill the next gap. A Location with a **Hostile value** brings guards worth that much.",
    )
    CLOSING_IN = (
        "Closing in",
        "**Range** is the number of slots between you, and this rifle only reaches Range 0. You "
        "can walk right up to Unaware Hostiles, though some add to the cost of entering.",
    )
    ONWARD = "Onward", "The way ahead is open, and the Timer is running."
    OBJECTIVE = (
        "The Objective",
        "You are next to the Radio Hut. **Activating** it is free: it opens the way in, and puts "
        "its Hostiles on the board.",
    )
    TWO_TARGETS = (
        "Two of them",
        "The Radio Crew have two reticles, and this rifle drops one at a time. If you like, play "
        "a card on the shot: **XP**, which kills earn, can **upgun** it to its stronger text.",
    )
    FIRE_OR_HOLD = (
        "Your shot",
        "You have drawn the Unaware Target counter, and the odds below include it. **Reload** "
        "there is the chance that your gun runs empty. Holding fire is silent, but the Action is "
        "gone. In a real mission, some counters give no shot at all.",
    )
    RELOAD = "An empty gun", "A low attack roll empties the gun. Reloading takes an Action."
    SUPPRESSED = (
        "You are Suppressed",
        "A near miss has pinned you. Each Suppress takes an Action to shake off, and you can do "
        "little else until then.",
    )
    ALARM = (
        "The alarm",
        "The alarm has sounded, and Hostiles who become **Aware** will shoot at you. You have not "
        "lost: finish the job and get out.",
    )
    UNARMED = (
        "No rifle",
        "Bare hands take both Actions and seldom kill. If you cannot get a loaded rifle back, "
        "`/mission abandon` and then `/tutorial` begin afresh.",
    )

    def __init__(self, title: str, text: str) -> None:
        self.title, self.text = title, text

    @property
    def heading(self) -> str:
        if self not in COURSE:
            return self.title
        return f"Lesson {COURSE.index(self) + 1} of {len(COURSE)}: {self.title}"


COURSE = (
    Idea.LOCATIONS,
    Idea.NIGHT,
    Idea.REVEALING,
    Idea.QUIET_KILL,
    Idea.NOISE,
    Idea.RUNNER,
    Idea.EXTRACTING,
)


def farewell(outcome: Outcome) -> str:
    if not outcome.won:
        return "🎓 `/tutorial` gives you another go, and `/mission new` begins a real mission."
    return (
        "🎓 **You have finished the tutorial.** `/mission new` begins your first real mission. "
        "What is new there:\n"
        "- Each Soldier has their own Actions and hand. **Switch** between them before **Done**.\n"
        "- A Burst hits more often, and is louder. Black ammo beats Cover better than subsonic.\n"
        "- Hostiles wander, and more turn up. XP can **Evade** one without a sound.\n"
        "- **Hand** explains your cards, **Hint** suggests a move, and `/odds`, `/card` and "
        "`/rule` answer the rest."
    )
