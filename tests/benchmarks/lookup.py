"""How often and how fast /rule finds the page. Run by hand: python -m tests.benchmarks.lookup"""

from collections import Counter
from functools import partial
from itertools import product
from statistics import median

from bot.lookup.book import book, phrasings
from bot.lookup.index import WEIGHTS, Index
from bot.lookup.search import complete, search
from bot.lookup.words import terms
from tests.benchmarks.board import milliseconds, p95
from tests.lookup.questions import SETS, answerable, missed, off_topic


def accuracy(name: str) -> str:
    questions, strays = answerable(name), off_topic(name)
    first = len(questions) - len(missed(questions))
    offered = sum(
        page in [found.id for pages in search(question) for found in pages]
        for question, page in questions.items()
    )
    turned_away = sum(not search(question).pages for question in strays)
    return (
        f"{name:10}first {first}/{len(questions)} ({first / len(questions):.0%}), "
        f"on screen {offered}/{len(questions)}, off topic turned away {turned_away}/{len(strays)}"
    )


def cross_validated(folds: int = 5) -> str:
    """Each phrasing is asked of an index without it, and then with each field left out."""
    trials = {"all fields": WEIGHTS}
    trials |= {f"no {field}": WEIGHTS._replace(**{field: 0}) for field in WEIGHTS._fields}
    ways, right = phrasings(), Counter()
    for fold in range(folds):
        kept = {page: [w for w in ways[page] if w not in ways[page][fold::folds]] for page in ways}
        index = Index(list(book().values()), kept)
        for page in ways:
            for way, trial in product(ways[page][fold::folds], trials):
                scores = index.scores(terms(way), trials[trial])
                right[trial] += max(scores, key=scores.get, default="") == page
    total = sum(map(len, ways.values()))
    return f"{total} phrasings: " + ", ".join(f"{t} {n / total:.0%}" for t, n in right.items())


def main() -> None:
    [cold] = milliseconds(partial(search, "noise"), 1)
    print(f"Reading and indexing the pages, once: {cold:.0f} ms")
    questions = [question for asked in SETS.values() for question in asked]
    keystrokes = [question[:n] for question in questions for n in range(len(question) + 1)]
    for look_up, queries in (search, questions), (complete, keystrokes):
        times = [milliseconds(partial(look_up, query), 1)[0] for query in queries]
        print(f"{look_up.__name__:10}median {median(times):.1f} ms, p95 {p95(times):.1f} ms")
    for name in SETS:
        print(accuracy(name))
    print(cross_validated())


if __name__ == "__main__":
    main()
