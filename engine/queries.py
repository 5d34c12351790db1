"""All that bot/ may ask of the engine, and the types of the answers.

Beside this, it imports only the public API and the data in engine.cards and engine.state.
"""

from engine.advice import campaigning, simulation
from engine.advice.autopilot import advise, hint, own_means
from engine.advice.challenge import Challenge, deal_challenge
from engine.advice.choices import (
    card_choices,
    careful_way,
    discard_choices,
    fire_modes,
    slot_ahead,
    useful_cards,
)
from engine.advice.comparison import Matchup, compare
from engine.advice.first_row import first_row
from engine.advice.forecast import Danger, Forecast, forecast
from engine.advice.hindsight import Point
from engine.advice.ids import answer_id, quote_id
from engine.advice.lookahead import Effort, Option, Thought, play_on, think, win_chance
from engine.advice.loose_ends import Loose, LooseEnd, loose_ends
from engine.advice.losses import Loss, When, by_ending_the_turn
from engine.advice.position import Position
from engine.advice.quote import Quote, Risk, Shot, quote, quote_of
from engine.advice.rating import RATING_GAMES, Rating, deal_rated, rate
from engine.advice.review import (
    NOTICEABLE,
    REVIEWS,
    TURNING,
    BestPlay,
    Review,
    TurningPoint,
    review_stored,
)
from engine.advice.simulation import Summary
from engine.campaign import course, muster, plot, roster
from engine.cards import sheets
from engine.cards.loader import freeze_pack, pack_schema, thaw_pack
from engine.cards.loader.drafting import read_toml
from engine.cards.loader.parsing import MOST_BYTES, check_size, decode
from engine.cards.loader.sources import Garbled, Source
from engine.cards.loader.tidying import tidied
from engine.cards.names import card_id, normalise, spellings, tidy, unspaced, words
from engine.errors import count, listed
from engine.play.checks import Way, check
from engine.play.sequence import perform
from engine.play.vetting import Vetted, dealt_setup, vet_pack
from engine.play.viewing import gear_view
from engine.play.ways import Ways, deed_of, kind_that_plays, ways, ways_like
from engine.record import levels
from engine.record.deeds import Deeds, deeds_of
from engine.record.medals import MEDALS, Medal
from engine.record.result import Result, result_of
from engine.record.score import Score
from engine.rules.adjusting import AdjustPlan, text_in_play
from engine.rules.attack_profile import UNARMED
from engine.rules.modifiers import total
from engine.rules.payment import Cost
from engine.soldier_turn.move import SHADOWS_NOISE
from engine.squad import editing, offers
from engine.squad.choosing import Part, deal_orders, swap
from engine.squad.equipped import EquippedSquad, Piece, guns, pieces
from engine.squad.limits import KIND_NAMES, excesses, shortfalls
from engine.squad.offers import KitCategory, Offer
from engine.squad.orders import Briefing, brief
from engine.squad.ready import ready_squad
