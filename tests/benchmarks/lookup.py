"""How often and how fast /rule finds the page. Run by hand: python -m tests.benchmarks.lookup"""

from functools import partial
from statistics import median

from bot.lookup.search import complete, search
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


if __name__ == "__main__":
    main()
