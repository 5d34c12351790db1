"""Packs as spreadsheets: a sheet for each kind of card, and a row for each card.

`columns` works the headings out from the models, `phrases` fits a field into a cell, and `reading`
turns sheets into the same table that TOML parses to. `merging` puts cards into such a table, and
`comparing` tells two packs apart. The file formats are in `bot.packfiles`.
"""

from engine.cards.loader.references import names_in, unmistakable
from engine.cards.sheets.columns import SETTINGS, SHEETS, Column, columns_of, title_of
from engine.cards.sheets.comparing import ChangedCell, Differences, Row, differences, novelties
from engine.cards.sheets.merging import lone_card, merged
from engine.cards.sheets.reading import EXAMPLE, GUIDES, Sheet, find_headings, read_sheets
from engine.cards.sheets.rows import DATE, Cell, card_from, cells_of, failed_formula, write_row
from engine.cards.sheets.vocabulary import conditions, effects, stats

__all__ = [
    "DATE", "EXAMPLE", "GUIDES", "SETTINGS", "SHEETS", "Cell", "ChangedCell", "Column",
    "Differences", "Row", "Sheet", "card_from", "cells_of", "columns_of", "conditions",
    "differences", "effects", "failed_formula", "find_headings", "lone_card", "merged", "names_in",
    "novelties", "read_sheets", "stats", "title_of", "unmistakable", "write_row",
]  # fmt: skip
