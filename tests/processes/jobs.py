"""Jobs for the tests' children, which import this and no more."""

from threading import Timer


class Unpicklable(Exception):
    def __init__(self, one, other):
        super().__init__(f"{one} and {other}")


def fail_oddly():
    raise Unpicklable("this", "that")


def count_visit(card, pack):
    """How often this very copy of the pack has been used."""
    assert pack.cards[card.id] is card
    vars(pack)["visits"] = vars(pack).get("visits", 0) + 1
    return vars(pack)["visits"], card, pack


def first_timer_at_once():
    waits = iter([0])
    return lambda limit, kill: Timer(next(waits, limit), kill)
