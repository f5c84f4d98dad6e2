"""The Crazy Eights table."""

from bot.art.tables.shedding import shedding_picture
from engine.games.crazy8.deal import Crazy8View


def picture(view: Crazy8View) -> bytes:
    return shedding_picture(view)
