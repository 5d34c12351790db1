"""From typed text to the terms that are compared."""

import re
import unicodedata
from functools import lru_cache

from snowballstemmer.english_stemmer import EnglishStemmer

# "All" and "again" are keywords, and so are not here.
_FILLER = """
    a about after also am an and another any anybody anyone anything are as at be because been
    before being between both but by can cannot cant could did didnt difference do does doesnt
    doing dont each either else even ever every exactly explain for from get gets getting got
    had happen happened happens has have having he help her here hes him his how i if im in into
    is isnt it its ive just keyword let lets many may me mean meaning means might much must my
    need needs no not of on only or other our out please really rule rules s say says she should
    so some somebody someone something still such tell than that thats the their them then there
    these they thing things this those to too until us versus very vs want was we were what whats
    when where whether which while who whom whose why will with wont work works would yet you your
"""

# What players say, and the word that the pages use.
_SAME = {
    "hostile": "enemy enemies guy guys baddie baddies tango tangos sentry sentries",
    "soldier": "character characters operator operators trooper",
    "weapon": "rifle carbine smg firearm",
    "teammate": "friend ally buddy partner",
    "armour": "armor",
    "defence": "defense",
    "calibre": "caliber",
    "mobilization": "mobilisation",
    "mobilized": "mobilise mobilised",
    "turn": "phase",
    "gear": "equipment item items kit",
    "2": "two",
}

FILLER = frozenset(_FILLER.split())
SAME = {said: ours for ours, sayings in _SAME.items() for said in sayings.split()}


def words(text: str) -> list[str]:
    """Without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"[^\W_]+", re.sub(r"['’\u0300-\u036f]", "", letters))


def terms(text: str) -> list[str]:
    return [term(word) for word in words(text) if word not in FILLER]


@lru_cache(maxsize=4096)
def term(word: str) -> str:
    return str(EnglishStemmer().stemWord(SAME.get(word, word)))
