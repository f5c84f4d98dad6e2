"""Whose turn it is, pauses and votes: the lines and buttons that the table and every hand share."""

from bot.blocks.ids import button_id
from bot.blocks.parts import Part, Style, button
from bot.blocks.voice import Voice
from bot.blocks.words import countdown
from bot.language import translatable
from bot.tables.snapshot import Snapshot
from bot.tables.state import Pause, TableState
from engine.view import View

_PAUSES = {
    Pause.BREAK: translatable("Paused for a break."),
    Pause.NOBODY_HERE: translatable("Paused, as nobody is here. Any player's click resumes it."),
    Pause.TABLE_DELETED: translatable("Paused, as the table was deleted twice. Any player's click resumes it."),
    Pause.NO_ACCESS: translatable("Paused, as I can't post here. Click to play on from your hands alone."),
}


def turn_line(table: Snapshot, view: View, say: Voice) -> str:
    if table.state.outcome:
        return say("The game is over.")
    if table.state.playing_out:
        return say("Robots are playing out the rest.")
    if table.state.paused:
        return say.with_icon("⏸️", say(_PAUSES[table.state.paused]))
    when = countdown(table.deadline) if table.deadline and table.awaited else None
    if len(view.waiting_on) > 1:
        waiting = say("Waiting for {names}", names=say.group(view.waiting_on))
        return f"{waiting} · {say('ends {when}', when=when)}" if when else waiting
    name = f"**{say.group(view.waiting_on)}**"
    return say("{name}'s turn ends {when}", name=name, when=when) if when else say("{name}'s turn", name=name)


def vote_lines(state: TableState, say: Voice) -> list[str]:
    lines: list[str] = []
    if not state.pause_votes and not state.end_votes:
        return lines
    for votes, message in (
        (state.pause_votes, translatable("**Pause?** Agreed so far: {names}")),
        (state.end_votes, translatable("**End the game early?** Agreed so far: {names}")),
    ):
        if seats := [number for number, seat in enumerate(state.seats) if seat.user_id in votes]:
            lines.append(say.with_icon("🗳️", say(message, names=say.group(seats))))
    return lines


def table_buttons(table: Snapshot, say: Voice) -> list[Part]:
    """Answers to a vote, a pause or a long wait. A hand has only those that its owner can give."""
    state, buttons = table.state, []
    reader_id = None if say.me is None else state.seats[say.me].user_id
    if state.pause_votes and reader_id not in state.pause_votes:
        buttons.append(button(say("Agree to pause"), button_id("pause", state.id)))
    if state.end_votes and reader_id not in state.end_votes:
        buttons.append(button(say("Agree to end"), button_id("agree", state.id), Style.RED))
    if state.paused:
        buttons.append(button(say("Resume"), button_id("resume", state.id), Style.BLUE))
    elif buttons:
        buttons.append(button(say("Play on"), button_id("resume", state.id)))
    if table.may_start_clock and say.me in (None, *table.may_start_clock):
        buttons.append(button(say("Start the clock"), button_id("clock", state.id), Style.BLUE))
    return buttons
