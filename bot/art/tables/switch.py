"""The Switch table."""

from bot.art.tables.shedding import shedding_picture
from engine.games.switch.deal import SwitchView


def picture(view: SwitchView) -> bytes:
    callers = [seat for seat, called in enumerate(view.calls) if called and view.waiting_on]
    return shedding_picture(view, laid=view.laid, skip=view.skip, callers=callers)
