"""The questions that lookup is measured on."""

import tomllib
from pathlib import Path

from bot.lookup.search import search

SETS = tomllib.loads(Path(__file__).with_name("questions.toml").read_text(encoding="utf-8"))


def first_page(question):
    return next((page.id for page in search(question).pages), "")


def answerable(name):
    return {question: page for question, page in SETS[name].items() if page}


def off_topic(name):
    return [question for question, page in SETS[name].items() if not page]


def missed(questions):
    return [question for question, page in questions.items() if first_page(question) != page]
