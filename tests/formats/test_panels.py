"""Stored panels carry a format version, which those from before it are given."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.chat.ui import intents
from bot.store.database import Database
from bot.store.panels import PanelStore
from bot.store.records import Panel

SAMPLE = Path(__file__).parents[1] / "releases" / "0.1.0.db"


async def test_every_panel_from_before_formats_offers_what_it_did(tmp_path):
    path = Path(shutil.copy(SAMPLE, tmp_path))
    with closing(sqlite3.connect(path)) as db:
        before = db.execute("SELECT mission_id, token, intents FROM panels").fetchall()
    assert any(json.loads(stored) for *_, stored in before)
    await (database := Database(path)).open()
    try:
        for mission, token, stored in before:
            panel, body = await PanelStore(database).find(mission, token), json.loads(stored)
            assert json.loads(panel.intents) == {"format": 1, "body": body}
            assert [each.kind for each in intents.offered(panel)] == [each["kind"] for each in body]
    finally:
        await database.close()


def test_a_panel_in_an_unknown_format_offers_nothing():
    stored = intents.dump([intents.Home(2)])
    assert intents.offered(Panel("token", 1, stored)) == [intents.Home(2)]
    assert intents.offered(Panel("token", 1, stored.replace('"format":1', '"format":2'))) == []
