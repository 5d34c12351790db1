"""Problems are worded for cells, in a workbook and in the form that edits a card."""

from engine.cards.loader.shapes import Shape
from engine.cards.loader.sources import Source
from engine.cards.sheets import phrases


class FromCells(Source):
    def wanted(self, shape: Shape) -> str:
        return phrases.wanted(shape)

    def spelling(self, ours: str, printed: str) -> str:
        return printed
