"""What every game must do, whatever its rules. A game is put through this by being listed in `GAMES`."""

import pickle
import re
from collections import Counter
from itertools import chain
from random import Random

import pytest
from pydantic import ValidationError

from engine import IllegalMove, new_game
from engine.cards import JOKER, PACK, SUITS
from engine.events import HandScored
from engine.games.palace.events import Flipped
from engine.moves import Move, Verb
from tests.engine.support import TABLES, play_out, positions, random_game, random_move

GAMES_PER_TABLE = 2
JUNK = [
    "",
    " ",
    "play",
    "play 1Z",
    "play 2C\0",
    "flip",
    "flip -1",
    "flip 9",
    "done X",
    "♠",
    "x" * 10_000,
    None,
    7,
    b"draw",
]
NOT_SEATS = [-1, 99, None, "0", 0.0, True, [0]]
CARD = re.compile(r"\b(?:JK|(?:10|[2-9JQKA])[CDHS])\b")


@pytest.fixture(params=TABLES, ids=lambda table: f"{table[0]}-{table[1]}")
def games(request):
    """Fresh games of one kind and size, each with its source of random moves. Every test gets its own."""
    name, players = request.param
    sources = [Random(f"{request.node.name}-{number}") for number in range(GAMES_PER_TABLE)]
    return [(random_game(name, rng, players), rng) for rng in sources]


def sampled(games, share):
    """Some of the games' positions, and always the opening moves and the end."""
    for game, rng in games:
        for _ in positions(game, rng):
            if len(game.moves) <= game.players or game.is_over or rng.random() < share:
                yield game, rng


def viewers(game):
    return [None, *range(game.players)]


def state(game):
    """Everything about a game, the cards that nobody sees included, and nothing read from a cache."""
    fresh = game.copy()
    return [fresh.view(seat) for seat in viewers(game)], fresh.deal.secrets(None), fresh.moves


def cards_of(guess):
    return Counter(chain(*guess.hands, guess.stock, *guess.reserved))


def any_move(game, rng):
    """Something shaped like a move, often with cards that a waiting seat holds."""
    pool = rng.choice([game.deal.hands[seat] for seat in game.waiting_on] + [[*PACK, JOKER]]) or PACK
    verb = rng.choice([Verb.PLAY, rng.choice(game.kind.verbs)])
    if verb in game.kind.position_verbs:
        return Move(verb, position=rng.randrange(4))
    chosen = rng.choices(pool, k=rng.choice([0, 0, 1, 1, 2, 3]))
    return Move(verb, tuple(sorted(chosen)), rng.choice([None] * 8 + list(SUITS)))


def test_a_waiting_seat_always_has_a_move_and_the_game_ends(games):
    for game, rng in games:
        for _ in positions(game, rng):
            assert bool(game.waiting_on) is not game.is_over
            assert [seat for seat in range(game.players) if game.legal_moves(seat)] == list(game.waiting_on)
        assert game.places == game.standing()
        assert all(place == 1 + sum(other < place for other in game.places) for place in game.places)


def test_every_listed_move_is_listed_once_and_accepted_in_any_card_order(games):
    for game, rng in sampled(games, 0.15):
        for seat in game.waiting_on[:1]:
            moves = game.legal_moves(seat)
            assert len(set(moves)) == len(moves)
            # Only a choice of several cards at once has more moves than this.
            for move in rng.sample(moves, min(len(moves), 40)):
                assert game.kind.parse_move(str(move)) == move
                twin = game.copy()
                twin.play(seat, str(move._replace(cards=move.cards[::-1])))
                assert twin.moves[-1] == (seat, move)


def test_a_move_with_no_event_changes_nothing_for_a_spectator(games):
    """The table and the other hands are not drawn again for it."""
    for game, rng in games:
        seen = None
        for _ in positions(game, rng):
            before, seen = seen, game.view(None)
            if before and (before.hand_number, len(before.history)) == (seen.hand_number, len(seen.history)):
                assert seen == before


def test_cards_are_conserved(games):
    for game, rng in sampled(games, 0.5):
        seat = rng.choice(viewers(game))
        everywhere = cards_of(game.deal.secrets(seat)) + Counter(game.view(seat).placed_cards())
        assert everywhere == Counter(game.kind.pack(game.rules, game.players))


def test_a_refused_move_changes_nothing(games):
    for game, _ in sampled(games, 0.05):
        before = state(game)
        on_turn = (*game.waiting_on, 0)[0]
        legal = (*game.legal_moves(on_turn), "draw")[0]
        off_turn = [seat for seat in range(game.players) if seat not in game.waiting_on]
        for seat, move in [(on_turn, junk) for junk in JUNK] + [(seat, legal) for seat in NOT_SEATS + off_turn]:
            with pytest.raises(IllegalMove):
                game.play(seat, move)
        assert state(game) == before


def test_a_move_of_any_shape_is_played_soundly_or_refused_without_a_trace(games):
    for game, rng in sampled(games, 0.05):
        before, pack = state(game), Counter(game.kind.pack(game.rules, game.players))
        for seat in game.waiting_on[:1] * 12:
            move, twin = any_move(game, rng), game.copy()
            try:
                twin.play(seat, move)
            except IllegalMove:
                assert move not in game.legal_moves(seat)
                with pytest.raises(IllegalMove):
                    game.play(seat, move)
            else:
                assert cards_of(twin.deal.secrets(None)) + Counter(twin.view(None).placed_cards()) == pack
        assert state(game) == before


def test_replay_gives_the_same_state(games):
    for game, rng in games:
        again = new_game(game.name, game.players, game.rules.model_dump(), game.seed)
        while not game.is_over:
            seat, move = random_move(game, rng)
            assert game.play(seat, move) == again.play(seat, str(move))
            if game.is_over or rng.random() < 0.03:
                assert state(again) == state(game)


def test_a_copy_is_independent_and_has_the_same_future(games):
    for game, rng in games:
        play_out(game, rng, moves=rng.randrange(30))
        before, future = pickle.dumps(state(game)), rng.random()
        twin = play_out(game.copy(), Random(future))
        assert state(game) == pickle.loads(before)
        assert state(play_out(game, Random(future))) == state(twin)


def test_dealing_the_unseen_cards_again_leaves_a_view_the_same(games):
    for game, rng in sampled(games, 0.15):
        seat = rng.choice(viewers(game))
        view, twin = game.view(seat), game.copy()
        guess = game.kind.blind_guess(view, rng)
        assert cards_of(guess) == cards_of(game.deal.secrets(seat))
        twin.deal.redeal(seat, guess)
        assert twin.view(seat) == view


def test_no_view_and_no_event_holds_a_card_that_has_been_hidden_all_along(games):
    for game, rng in games:
        seat, deal = rng.choice(viewers(game)), None
        while not game.is_over:
            if game.deal is not deal:
                deal, seen, public = game.deal, set(), set()
            pack = Counter(game.kind.pack(game.rules, game.players))
            seen |= set(map(str, pack - cards_of(deal.secrets(seat)))) | public
            if len(game.moves) <= 2 * game.players or rng.random() < 0.1:
                text = game.view(seat).model_dump_json(exclude={"scored_hands"})
                assert set(CARD.findall(text)) <= seen
            public |= set(map(str, pack - cards_of(deal.secrets(None))))
            events = game.play(*random_move(game, rng))
            public |= set(map(str, pack - cards_of(deal.secrets(None))))
            public |= {str(event.card) for event in events if isinstance(event, Flipped)}
            for event in events:
                # Once a hand is scored, the cards left in the players' hands may be shown.
                shown = set(map(str, chain(*deal.hands))) if isinstance(event, HandScored) else set()
                assert set(CARD.findall(repr(event))) <= public | shown


def test_an_imagined_deal_gives_back_the_view_with_its_legal_moves_and_can_be_played_on(games):
    for game, rng in sampled(games, 0.1):
        for seat in game.waiting_on[-1:]:
            view = game.view(seat)
            deal = game.kind.imagine(view, game.kind.blind_guess(view, rng), rng.shuffle)
            assert set(deal.moves(seat)) == set(view.moves)
            told = deal.copy()
            told.history = list(view.history)
            assert told.view(seat, scores=view.scores, scored_hands=view.scored_hands, places=None) == view
            for _ in range(10):
                for mover in deal.waiting_on()[:1]:
                    deal.apply(mover, rng.choice(deal.moves(mover)))


def test_a_deal_imagined_with_the_true_cards_plays_as_the_real_one(games):
    for game, rng in sampled(games, 0.03):
        for seat in game.waiting_on[:1]:
            real = game.copy().deal
            imagined = game.kind.imagine(game.view(seat), real.secrets(seat), game.copy().deal.shuffle)
            for _ in range(30):
                for mover in real.waiting_on()[:1]:
                    moves = sorted(real.moves(mover), key=str)
                    assert sorted(imagined.moves(mover), key=str) == moves
                    move = rng.choice(moves)
                    real.apply(mover, move)
                    imagined.apply(mover, move)
            assert (imagined.ending, imagined.points()) == (real.ending, real.points())


def test_a_view_is_just_what_pydantic_would_have_made_of_its_fields(games):
    for game, _ in sampled(games, 0.05):
        for view in map(game.view, viewers(game)):
            checked = type(view).model_validate(dict(view), strict=True)
            assert (vars(checked), checked.model_fields_set) == (vars(view), view.model_fields_set)


def test_a_view_is_frozen_and_survives_the_trip_to_another_process(games):
    for game, rng in sampled(games, 0.02):
        view = game.view(rng.choice(viewers(game)))
        back = pickle.loads(pickle.dumps(view))
        assert back == view
        assert hash(back) == hash(view)  # so nothing in it is a list that a screen could change
        assert all(one is other for one, other in zip(back.hand, view.hand, strict=True))
        with pytest.raises(ValidationError, match="frozen"):
            view.turn = 1


def test_scores_change_only_when_a_hand_ends_unless_they_are_the_cards_left(games):
    for game, rng in games:
        while not game.is_over:
            before = game.scores
            events = game.play(*random_move(game, rng))
            if events and isinstance(scored := events[-1], HandScored):
                assert game.scores == scored.totals
                assert game.is_over or game.view(None).hand_number == scored.number + 1
            elif not game.kind.single_deal:
                assert game.scores == before
