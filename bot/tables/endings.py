"""Every ending of a table passes through `conclude`, which settles the places and stores the result."""

from sqlalchemy.ext.asyncio import AsyncConnection

from bot.clock import now
from bot.tables.setup import Setup, Stored
from bot.tables.state import Ending, Mover, Outcome, Presence, TableState
from data.results import Result, ResultSeat, store_result
from engine.deal import places_by
from engine.feats import feats_of
from engine.game import Game
from engine.records import record_of

# A game has barely begun until a hand is scored or there have been this many moves a seat.
OPENING_MOVES = 3


class Rematch(Stored):
    """What a result keeps, so that the same table can be opened again."""

    setup: Setup
    robots: int


def ending_due(state: TableState, game: Game | None) -> Ending | None:
    if game and game.is_over:
        return Ending.PLAYED_OUT
    if not any(seat.is_playing for seat in state.seats):
        return Ending.ALL_LEFT
    return Ending.AGREED if state.end_votes and len(state.end_votes) == len(state.present) else None


async def conclude(
    connection: AsyncConnection,
    before: TableState,
    state: TableState,
    game: Game | None,
    movers: list[Mover],
    ending: Ending,
) -> TableState:
    """Store the result within the caller's transaction. `movers` says who made each move."""
    if game is None:
        return state.but(outcome=Outcome(ending=ending))
    made = [
        [mover for (seat, _), mover in zip(game.moves, movers, strict=True) if seat == n] for n in range(game.players)
    ]
    forfeits = tuple(n for n in range(game.players) if _forfeits(before, state, n, made[n], ending))
    standing = game.places or game.standing()
    places = places_by([game.players + 1 if seat in forfeits else place for seat, place in enumerate(standing)])
    counts = _counts(state, game, ending)
    level = state.setup.difficulty
    result = Result(
        id=state.id,
        guild_id=state.guild_id,
        channel_id=state.channel_id,
        game=game.name,
        ended_at=int(now()),
        ending=ending,
        counts=counts,
        hints=state.hints,
        setup=Rematch(setup=state.setup, robots=sum(seat.robot for seat in state.seats)).model_dump_json(),
        record=record_of(game).to_json(),
        robot_moves=",".join(str(number) for number, mover in enumerate(movers) if mover is not Mover.PERSON),
        seats=tuple(
            ResultSeat(
                n, seat.user_id, seat.name, level if seat.robot else None, places[n], game.scores[n], n in forfeits
            )
            for n, seat in enumerate(state.seats)
        ),
    )
    ratings = await store_result(connection, result, feats_of(game))
    return state.but(outcome=Outcome(ending=ending, counts=counts, places=places, forfeits=forfeits, ratings=ratings))


def _forfeits(before: TableState, state: TableState, number: int, made: list[Mover], ending: Ending) -> bool:
    seat = state.seats[number]
    if seat.robot:
        return False
    if seat.presence is Presence.KICKED:
        # Otherwise a moderator could win by kicking their rivals.
        return seat.missed > 0
    outlasted_the_rest = ending is Ending.ALL_LEFT and state.people > 1 and before.seats[number].is_playing
    if seat.presence is Presence.LEFT and not outlasted_the_rest:
        return True
    return 3 * (made.count(Mover.ROBOT) + made.count(Mover.CLOCK)) > len(made)


def _counts(state: TableState, game: Game, ending: Ending) -> bool:
    """Whether the result stands. Nobody can void a game that they are losing unless all its people agree."""
    if ending in (Ending.PLAYED_OUT, Ending.RESIGNED, Ending.ALL_LEFT):
        return True
    if ending is Ending.VOIDED or (ending is Ending.AGREED and len(state.end_votes) == state.people):
        return False
    if ending is Ending.AGREED and any(seat.presence is Presence.LEFT for seat in state.seats):
        return True
    return bool(game.scored_hands) or len(game.moves) >= OPENING_MOVES * game.players
