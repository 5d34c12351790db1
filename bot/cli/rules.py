"""`shadowwar rules`."""

import json
from typing import Annotated

import rich
import typer
from rich.markdown import Markdown

import assets
from bot.cli.process import fail
from bot.lookup.book import Page, book, chapters
from bot.lookup.search import search
from engine import load_pack


def rules(
    query: Annotated[
        list[str] | None,
        typer.Argument(help="A keyword or a question. The contents, if left out."),
    ] = None,
    rulings: Annotated[
        bool, typer.Option("--rulings", help="List the choices that this bot has made instead.")
    ] = False,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print a list of objects with id, title and text.")
    ] = False,
) -> None:
    """Look up a rule, with the same ranking as /rule."""
    pages, suggestions = search(" ".join(query)) if query else (list(book().values()), [])
    numbers = load_pack(assets.base_pack()).numbers
    texts = {page: _rulings(page) if rulings else page.text(numbers) for page in pages}
    texts = {page: text for page, text in texts.items() if text}

    if as_json:
        listed = [{"id": page.id, "title": page.title, "text": texts[page]} for page in texts]
        typer.echo(json.dumps(listed))
    elif not pages:
        fail(f"Nothing found. Try one of these: {_titles(suggestions)}.")
    elif rulings:
        _show(*(f"## {page.title}\n{text}" for page, text in texts.items()))
    elif query:
        best, *others = pages
        _show(f"## {best.title}", texts[best], f"Or did you mean: {_titles(others)}" * bool(others))
    else:
        _show(*(f"## {title}\n{_titles(chapter)}" for title, chapter in chapters().items()))


def _rulings(page: Page) -> str:
    return "\n".join(f"- {ruling}" for ruling in page.rulings)


def _titles(pages: list[Page]) -> str:
    return " · ".join(page.title for page in pages)


def _show(*paragraphs: str) -> None:
    rich.print(Markdown("\n\n".join(paragraphs)))
