"""From typed text to the terms that are compared."""

from functools import lru_cache

from snowballstemmer.english_stemmer import EnglishStemmer

from engine.queries import words

# Words that say nothing of the topic. "All" and "again" are keywords, and so are not here.
_FILLER = """
    a about actually after allowed almost alright also am an and another any anybody anymore
    anyone anything anyway are around as at basically be because been before being best better
    between both but by can cannot cant come comes could did didnt difference do does doesnt doing
    dont each either else even ever every exactly explain few for from get gets getting go goes
    going good got had happen happened happens has have having he help her here hes him himself
    his how i if im in instead into is isnt it its itself ive just keyword know let lets like long
    lot many may maybe me mean meaning means might more most much must my myself need needs no
    not now of off ok on one only or other our ourselves out own per please possible quite really
    right rule rules s same say says she should so some somebody someone something still stuff
    such supposed sure tell than that thats the their them then there these they thing things
    think this those to too understand until up us use versus very vs want was way we were what
    whats when where whether which while who whom whose why will with wont work works would yet
    you your
"""

# The word that the pages use, and what players say instead.
_SAME = {
    "hostile": "enemy enemies guard guards baddie baddies tango tangos sentry sentries guy guys",
    "soldier": "character characters operator operators trooper",
    "gun": "rifle rifles carbine smg shotgun firearm sniper",
    "attack": "shoot shoots shooting",
    "player": "people person",
    "teammate": "friend friends ally allies buddy partner",
    "gear": "equipment item items",
    "location": "tile tiles area zone",
    "turn": "phase",
    "run": "ran",
    "lose": "lost",
    "win": "won",
    "die": "died dies dying",
    "quiet": "quieter quietest quietly",
    "loud": "louder loudest noisy",
    "cost": "expensive cheap cheaper price",
    "raise": "rise rises rising increase increases increasing",
    "lower": "reduce reduces reducing decrease decreases",
    "enter": "appear appears appearing arrive arrives arriving",
    "armour": "armor",
    "defence": "defense",
    "calibre": "caliber",
    "mobilization": "mobilisation",
    "mobilized": "mobilise mobilised",
    "2": "two",
    "0": "zero",
    "xp": "experience exp",
    "magazine": "mag mags clip clips",
    "ammo": "ammunition bullet bullets",
    "goggles": "nvg nvgs nods",
    "suppress": "pinned",
    "wound": "hurt hurts injured injury injuries",
    "health": "hp",
    "counter": "token tokens chit chits",
    "draw": "drew drawn",
    "hear": "heard",
    "buy": "bought purchase",
    "choose": "chose chosen select",
    "start": "begin begins",
}

FILLER = frozenset(_FILLER.split())
SAME = {said: ours for ours, sayings in _SAME.items() for said in sayings.split()}

# Words that a question on any subject may use. They are no sign that it is off topic.
EVERYDAY = """
    able absolute accept accident accidentally accurate achieve add affect afterwards ahead aim
    allow alone already alternative although always amount annoying anywhere apart apparently apply
    approach ask assume attempt automatic automatically available average avoid bad barely base
    basic beat become begin beginner behave believe below benefit beyond big bigger biggest bit
    bother bottom break bring broken bunch calculate cancel care careful carry case catch cause
    certain chance change check choice clarify close closer closest collect combine combo common
    compare complete confused consider constantly continue convert correct count couple create
    current currently danger dangerous deal decide default define definition depend describe detail
    determine different difficult direct directly disappear double downside during earlier early
    easier easiest easy effect effective empty enough entire entirely equal especially eventually
    exact example exceed except exist expect expire extra fact fail fair fall far farther fast
    faster fastest feel figure fill final finally find fine finish fit follow force forever forget
    forgot forth found full fully function further gain general generate grab grant great guess half
    handle hard harder hardest heavy hey hi hide high higher highest hmm however huge icon idea
    ideal ignore immediately important impossible improve include indicate info information initial
    inside instantly interact involve issue kind kinda large larger last late later learn least left
    legal less likely limit list little look low lowest made main manage mandatory matter max
    maximum meant mechanic min minimum mistake moment multiple near nearby nearest necessary
    negative never new next nice normal normally nothing notice number obtain occur odds often okay
    once opposite option optional outside overall part particular past percent perform permanent
    permanently permit persist plan pls plus plz point position positive pretty prevent previous
    probability probably problem procedure proceed proper properly provide purpose put question
    quick quickly random rather reason receive refer regardless remain remember remove repeat
    replace represent require requirement reset resolve rest restrict result risk risky safe safely
    safer seem seen separate several short show sign simple simply simultaneously since single
    situation slow slower small smaller smallest somehow sometimes somewhere soon sorry sort special
    specific standard stay step straight strategy strong stronger succeed success successful
    suddenly suffer survive symbol taken temporary tick tie tip together token top total totally
    track trigger triple trouble true try type typical unable under undo unless unlimited upon
    useful useless usual usually valid value vanish via weak weaker well went whenever whole within
    without wonder worse worst worth wrong wtf yes zero
"""


def terms(text: str) -> list[str]:
    return list(map(term, words(text)))


@lru_cache(maxsize=4096)
def term(word: str) -> str:
    return word if word in FILLER else str(EnglishStemmer().stemWord(SAME.get(word, word)))
