"""Events in words. A phrase has no subject: it stands after a player's name, as on a score card."""

from collections.abc import Callable, Iterator, Sequence

from bot.blocks.voice import Voice
from engine import events as e
from engine.cards import Card

#: Words one event. None leaves it untold.
Phrasing = Callable[[e.Event, Voice], str | None]
#: One seat's events in a row.
Run = tuple[int | None, Sequence[e.Event]]

_MAX_PHRASES, _MAX_CARDS_LISTED = 4, 8


def cards_in_short(cards: Sequence[Card], say: Voice) -> str:
    """The last few, if there are many. Text mode has no picture to show the rest."""
    if say.text_mode or len(cards) <= _MAX_CARDS_LISTED:
        return say.cards(cards)
    return f"… {say.cards(cards[-_MAX_CARDS_LISTED:])}"


def common_phrase(event: e.Event, say: Voice) -> str | None:
    """The `Phrasing` of the events that games share."""
    match event:
        case e.Played():
            cards = cards_in_short(event.cards, say)
            return say("played {cards}", cards=cards) if say.text_mode else cards
        case e.Drew():
            # Translators: follows a player's name, or "You". Prefer a form with no gender or person, like "+2 cards".
            return say.plural("drew {n}", "drew {n}", event.count)
        case e.Passed():
            return say("passed")
        case e.Skipped():
            return say("lost a turn")
        case e.Reversed():
            return say("reversed play")
        case e.Named():
            return say("named {suit}", suit=say.suit_name(event.suit))
        case e.Mistook():
            return say("made a mistake")
        case e.TurnedUp():
            return say("First card: {card}", card=say.card(event.card))
        case e.Reshuffled():
            return say("new stock shuffled")
    return None


def phrases(events: Sequence[e.Event], say: Voice, phrasing: Phrasing) -> str:
    """What one seat did in a row. Its cards run together, and so do its draws."""
    merged: list[e.Event] = []
    for event in events:
        last = merged[-1] if merged else None
        if isinstance(event, e.Played) and isinstance(last, e.Played):
            merged[-1] = e.Played(event.seat, last.cards + event.cards)
        elif isinstance(event, e.Drew) and isinstance(last, e.Drew) and event.cause is last.cause:
            merged[-1] = e.Drew(event.seat, last.count + event.count, event.cause)
        else:
            merged.append(event)
        if isinstance(event, e.Played) and event.suit:
            merged.append(e.Named(event.seat, event.suit))
    told = [phrase for event in merged if (phrase := phrasing(event, say))]
    return say.joined(told[-_MAX_PHRASES:])


def runs_backwards(events: Sequence[e.Event]) -> Iterator[Run]:
    """An event with no seat belongs to the run before it, but the first card is nobody's doing."""
    seat, start, end = None, len(events), len(events)
    for index in reversed(range(len(events))):
        if isinstance(event := events[index], e.SeatEvent):
            if seat not in (None, event.seat):
                yield seat, events[start:end]
                end = start
            seat, start = event.seat, index
        elif isinstance(event, e.TurnedUp):
            if seat is not None:
                yield seat, events[start:end]
            yield None, events[index:start]
            seat, start, end = None, index, index
    if seat is not None:
        yield seat, events[start:end]
    if start:
        yield None, events[:start]


def latest_turns(history: Sequence[e.Event], players: int) -> dict[int, Sequence[e.Event]]:
    """What each seat did last. Turns count as one if others only lost theirs in between."""
    turns: dict[int, Sequence[e.Event]] = {}
    mover = None
    # A seat that is out makes no more moves, and must not make this read a long history.
    for seat, events in runs_backwards(history[-12 * players :]):
        if seat is None or (mover is None and len(turns) == players):
            break
        is_latest = seat not in turns or seat == mover
        if is_latest:
            turns[seat] = (*events, *turns.get(seat, ()))
        if not all(map(was_imposed, events)):
            mover = seat if is_latest else None
    return turns


def was_imposed(event: e.Event) -> bool:
    """Whether another player did this to the seat."""
    return isinstance(event, e.Skipped) or (isinstance(event, e.Drew) and event.cause is e.DrawCause.DEBT)
