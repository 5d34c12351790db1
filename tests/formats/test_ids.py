"""A button that is already posted finds its answer, and its cost and odds, by these ids."""

import json
from pathlib import Path
from typing import get_args

import pytest
from pydantic import TypeAdapter

from bot.chat.panels.squad.frame import digest
from bot.chat.ui.screens import Verb
from bot.store.squads import SavedSquad
from engine.advice.ids import answer_id, quote_id
from engine.advice.quote import quote
from engine.state.actions import Action, Answer
from engine.state.decisions import Decision
from tests.formats.positions import POSITIONS

POSTED = json.loads(Path(__file__).with_name("ids.json").read_text())
ACTION = TypeAdapter(Action)
QUESTION = 7


@pytest.mark.parametrize("position", POSITIONS)
def test_each_action_has_the_ids_that_were_posted_for_it(position):
    board = POSITIONS[position]().board
    assert POSTED[position]
    for stored, answer, quoted in POSTED[position]:
        action = ACTION.validate_python(stored)
        assert quote_id(quote(board, action), board.pending and QUESTION) == quoted, action
        assert not board.pending or answer_id(action) == answer, action


def test_the_positions_have_every_decision_and_every_answer():
    pending = {type(make().board.pending) for make in POSITIONS.values()}
    assert pending >= set(get_args(get_args(Decision)[0]))
    answers = [row[0] for rows in POSTED.values() for row in rows if row[1]]
    assert {type(ACTION.validate_python(answer)) for answer in answers} >= set(get_args(Answer))


def test_public_controls_keep_their_verbs():
    posted = """
        act hand inspect details board wait done answer repeat lend refuse
        join squad change start rule odds hint recap log snooze
        allow_undo refuse_undo chapter show_rule again privacy review retry
        campaign vote onward roster promote callsign give_up
    """
    assert set(posted.split()) <= set(Verb)


def test_the_squad_builders_warnings_keep_their_ids():
    assert digest(["- **Ash** would lose Bjørn's Scope."]) == "6341e4a1eddf"
    assert digest(SavedSquad("Old Hands", '{"format":1}')) == "933d81b1b454"
