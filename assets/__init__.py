"""The files that ship with the bot."""

from importlib.resources import files


def base_pack() -> str:
    """The TOML of our own card set."""
    return (files(__name__) / "packs" / "base.toml").read_text(encoding="utf-8")


def help_page(topic: str) -> str:
    return (files(__name__) / "help" / f"{topic}.md").read_text(encoding="utf-8")


def rule_page(name: str) -> str:
    return (files(__name__) / "rules" / f"{name}.md").read_text(encoding="utf-8")


def phrasings() -> str:
    """The TOML of the ways to ask for each rule page."""
    return (files(__name__) / "phrasings.toml").read_text(encoding="utf-8")


def tutorial_pack() -> str:
    return (files(__name__) / "packs" / "tutorial.toml").read_text(encoding="utf-8")


def example_pack() -> str:
    return (files(__name__) / "packs" / "example.toml").read_text(encoding="utf-8")


def workbook_guide() -> str:
    """The first sheet of a pack's workbook: a title, and then paragraphs."""
    return (files(__name__) / "packs" / "workbook.txt").read_text(encoding="utf-8")


def places() -> str:
    """The table of big cities and their time zones."""
    return (files(__name__) / "places.tsv").read_text(encoding="utf-8")
