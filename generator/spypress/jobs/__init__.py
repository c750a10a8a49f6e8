"""The public Python API: each function does what the command of the same name does."""

from spypress.base.problems import Problem, WrongCall
from spypress.campaign.changes import Change
from spypress.campaign.following import Following
from spypress.convention.seating import Reprint, Seat
from spypress.gamekit.odds import OddsRow, OddsTable
from spypress.jobs.calibration import calibrate
from spypress.jobs.cards import card_sets, make_cards
from spypress.jobs.check import check_files
from spypress.jobs.deck import make_deck
from spypress.jobs.following import next_night
from spypress.jobs.handout import make_handouts
from spypress.jobs.icons import find_icons, list_icons
from spypress.jobs.importing import import_agents
from spypress.jobs.kit import make_kit
from spypress.jobs.new import new_agent, new_cards, new_night, new_pack, new_team
from spypress.jobs.odds import work_out_odds
from spypress.jobs.options import Options, Result
from spypress.jobs.props import make_props, new_props
from spypress.jobs.setup import setup
from spypress.jobs.sheets import make_sheets
from spypress.jobs.tables import Seating, seat_tables
from spypress.jobs.updating import update_agents
from spypress.jobs.zine import make_zine, new_zine

__all__ = [
    "Change",
    "Following",
    "OddsRow",
    "OddsTable",
    "Options",
    "Problem",
    "Reprint",
    "Result",
    "Seat",
    "Seating",
    "WrongCall",
    "calibrate",
    "card_sets",
    "check_files",
    "find_icons",
    "import_agents",
    "list_icons",
    "make_cards",
    "make_deck",
    "make_handouts",
    "make_kit",
    "make_props",
    "make_sheets",
    "make_zine",
    "new_agent",
    "new_cards",
    "new_night",
    "new_pack",
    "new_props",
    "new_team",
    "new_zine",
    "next_night",
    "seat_tables",
    "setup",
    "update_agents",
    "work_out_odds",
]
