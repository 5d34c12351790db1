"""What an upload or an edit does to a pack: its problems, or its differences, cards and ratings."""

from itertools import chain, groupby, islice, zip_longest

from bot.chat.panels.packs.files import as_uploaded
from bot.chat.runtime.base_client import Interaction
from bot.chat.runtime.serving import show_meanwhile
from bot.chat.ui.screens import CardsPicture, Download, Screen, Tone
from bot.narration import packs as words
from bot.narration import printing, text_cards
from bot.narration.text import bold, clipped, pages, plain
from bot.tables.packs import Revision, Saved
from engine.cards.base import GameCard

UNTOUCHED = "-# Missions that are already briefed or under way keep their cards."
CHANGED_SINCE = "⚠️ The pack has changed since I asked, so look again."
REPLACES_OURS = (
    "-# A card with the name or Id of one of mine replaces it in this pack. "
    "To keep both, rename yours."
)
RATING = "🎲 The autopilot is trying its missions. Their ratings will appear here."
ROOM, SHORTEST_LINE = 1500, 100  # characters, for the differences
ROOM_FOR_PROBLEMS = 1800
MOST_PICTURED = 4


async def saved(interaction: Interaction, result: Saved, verb: str, *advice: str) -> Screen:
    """It is shown at once, and again when the ratings are in."""
    vetted = result.revision.vetted
    if vetted.pack.has_text_cards:
        return _saved(result, verb, [text_cards.unrated(vetted.pack)], advice)
    await show_meanwhile(interaction, _saved(result, verb, [RATING], advice))
    rated = await interaction.client.pack_rater.rate(vetted, result.digest)
    return _saved(result, verb, words.ratings(vetted.pack, rated), advice)


def _saved(result: Saved, verb: str, ratings: list[str], advice: tuple[str, ...]) -> Screen:
    vetted = result.revision.vetted
    screen = Screen(tone=Tone.CALM).say(
        f"{verb} {bold(vetted.pack.name)}.", *map(plain, words.summary(vetted, by_kind=False))
    )
    _show_differences(screen, result.revision)
    if result.revision.differences.changed and not result.replaced:
        screen.say(REPLACES_OURS)
    show_cards(screen, result.revision)
    screen.say(*ratings).say("Play it with the `pack` option of `/mission new`.", *advice)
    if result.replaced:
        screen.say(UNTOUCHED, "Here is its file as it was before.")
        screen.add(as_uploaded(result.replaced))
    return screen


def refused(problems: str, news: str = "That pack was not added.") -> Screen:
    first, *rest = pages((f"- {plain(line)}" for line in problems.splitlines()), ROOM_FOR_PROBLEMS)
    screen = Screen(tone=Tone.WARNING).say(news, first)
    if rest:
        screen.say("The whole list is in this file.")
        screen.add(Download("problems.txt", problems.encode()))
    return screen


def show_proposal(screen: Screen, revision: Revision) -> None:
    """All that somebody should know before they agree to it."""
    vetted, before, _ = revision
    _show_differences(screen, revision)
    screen.say(*map(plain, words.caveats(vetted)))
    if vetted.pack.has_text_cards and not (before and before.has_text_cards):
        screen.say(text_cards.unrated(vetted.pack))


def _show_differences(screen: Screen, revision: Revision) -> None:
    """Each list gets its share of the room, so that many additions never hide a removal."""
    lists = words.differences(revision.differences, revision.vetted.own)
    screen.say("No card differs." * (not lists))
    is_whole = True
    for title, lines in lists.items():
        room = ROOM // len(lists)
        each = max(SHORTEST_LINE, room // len(lines))
        whole = [f"- {plain(line)}" for line in lines]
        first, *rest = pages((clipped(line, each) for line in whole), room)
        screen.say(bold(title), first, "-# and more" * bool(rest))
        is_whole &= first == "\n".join(whole)
    if not is_whole:
        text = "\n\n".join("\n".join([title, *lines]) for title, lines in lists.items())
        screen.say("The whole list is in this file.").add(Download("changes.txt", text.encode()))


def show_cards(screen: Screen, revision: Revision) -> None:
    """A few of the pack's own that are new or changed, of as many kinds as may be."""
    (pack, own, *_), found = revision.vetted, revision.differences
    rows = (row for row in (*found.changed, *found.added) if row.id in own)
    kinds = [list(alike) for _, alike in groupby(rows, key=lambda row: row.section)]
    cards = (pack.cards[row.id] for row in chain(*zip_longest(*kinds)) if row)
    pictured = islice((card for card in cards if isinstance(card, GameCard)), MOST_PICTURED)
    if faces := tuple(printing.printed(card, pack) for card in pictured):
        screen.add(CardsPicture(faces, pack.name * (len(faces) > 1), in_full=True))
