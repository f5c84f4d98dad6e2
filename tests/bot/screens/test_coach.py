"""The coach's words, and its screens at their largest."""

from io import BytesIO
from random import Random
from string import Formatter

import pytest
from PIL import Image

from bot.blocks.faces import SUBJECTS, Faces
from bot.blocks.parts import MAX_COMPONENTS, MAX_TEXT, walk
from bot.blocks.reader import Reader
from bot.blocks.voice import voice_for
from bot.games import screens_for
from bot.screens.coach.hint import hint_notice
from bot.screens.coach.review import review_screen
from bot.screens.coach.wording import gain, sentences, turn_words
from engine import new_game
from engine.cards import JOKER, PACK
from engine.coach import coach
from engine.coach.decisions import Decision
from engine.coach.hints import Hint, Plain
from engine.coach.judge import Edge
from engine.coach.reasons import Contrast, Reason
from engine.coach.review import Finding, Review
from engine.games import GAMES
from engine.outcomes import SAVES_STRONG_CARD, TAKE_NEXT, Maxim, Outcome
from tests.data.games import result
from tests.engine.coach.positions import after, crazy8
from tests.engine.coach.test_reasons import kinds
from tests.engine.games.palace.position import dealt
from tests.engine.games.switch.position import position as switch
from tests.engine.support import play_out, positions, random_game

EMOJIS = Faces({subject: 10**18 + number for number, subject in enumerate(SUBJECTS)})
SAY = voice_for(Reader(), ["Ann", "{Bob}"], 0)
EIGHT = crazy8("8C 9H | 2C 3C 4D").view(0)
SAVING = Reason(
    Edge(EIGHT, EIGHT.moves[-1], EIGHT.moves[0], 0.414, 0.062, 0.01), Contrast(TAKE_NEXT, 0.06, 0.31), SAVES_STRONG_CARD
)


def said(screen):
    return "\n".join(part["content"] for part in walk(screen.parts) if "content" in part)


@pytest.mark.parametrize("game", GAMES)
def test_every_reason_has_a_sentence_and_an_outcome_gives_both_figures(game):
    for kind in kinds(game, Outcome | Maxim):
        fields = {field for _, field, _, _ in Formatter().parse(sentences(game)[kind]) if field}
        assert fields == ({"better", "other"} if isinstance(kind, Outcome) else set())


@pytest.mark.parametrize(
    ("table", "moves", "words"),
    [
        (lambda: crazy8("8C 9D 2D | 2C 3C 4C"), "play 8C D", "Play `8C` → Name **diamonds**"),
        (
            lambda: switch("9H 10H JH 4C | 3C 4D", pile="5H", calls=True),
            "call, play 9H, play 10H, done",
            "Call “Last card” → Play `9H` `10H` → End turn",
        ),
        (lambda: switch("AH 4C 9C | 3C 4D", pile="5S"), "play AH, done C", "Play `AH` → Name **clubs**"),
        (
            lambda: after(switch("2H 4C 9C | AS 4D 9S", pile="5H"), "play 2H"),
            "play AS, cancel D",
            "Play `AS` → Cancel it: diamonds",
        ),
        (lambda: after(switch("8H 4C 9C | 3C 4D 9S", pile="5H"), "play 8H"), "pass", "Lose a turn"),
        (dealt, "faceup QC KC AC", "Choose `QC` `KC` `AC`"),
    ],
)
def test_a_turn_is_told_step_by_step_in_the_words_of_its_buttons(table, moves, words):
    laid_out = table()
    turn = [laid_out.game.kind.parse_move(move) for move in moves.split(", ")]
    assert turn_words(laid_out.view(laid_out.turn), turn, SAY) == words


@pytest.mark.parametrize("name", GAMES)
def test_no_move_is_told_in_notation(name):
    rng = Random(name)
    for game in (each for _ in range(3) for each in positions(random_game(name, rng, GAMES[name].seats[0]), rng)):
        if game.is_over or len(game.moves) > 150:
            continue
        view = game.view(game.waiting_on[0])
        for move in view.moves[-2:]:
            assert turn_words(view, [move], SAY) != str(move)


def test_a_hint_gives_the_other_move_and_both_figures_but_no_figures_if_it_is_close():
    sure = hint_notice(EIGHT, Hint(EIGHT.moves[-1:], SAVING), SAY)
    close = hint_notice(EIGHT, Hint(EIGHT.moves[-1:], SAVING._replace(edge=SAVING.edge._replace(error=0.1))), SAY)

    assert all(fact in sure for fact in ("`9H`", "`8C` → **clubs**", "saves a strong card", "**6%**, not 31%"))
    assert [fact in close for fact in ("close", "saves a strong card", "`8C`", "%")] == [True, True, False, False]
    bare = Hint(EIGHT.moves[-1:], Reason(SAVING.edge._replace(error=0.1)))
    assert "`8C` → **clubs** is about as good" in hint_notice(EIGHT, bare, SAY)
    assert len({hint_notice(EIGHT, Hint(EIGHT.moves[-1:], plain), SAY) for plain in Plain}) == len(Plain)


@pytest.mark.parametrize(
    ("value", "rise", "figures"),
    [(0.414, 0.062, "**47%**, not 41%"), (0.336, 0.007, "**35%**, not 34%"), (0.995, 0.006, "**100%**, not 99%")],
)
def test_a_gain_never_rounds_to_nothing_or_past_certainty(value, rise, figures):
    assert figures in gain(SAVING.edge._replace(value=value, gain=rise), SAY)


def shown(review, pictures=True, **reader):
    return review_screen(result(1, {"robot": "easy", "name": "Bolt"}), 0, review, Reader(**reader), pictures=pictures)


def test_a_review_opens_with_the_measure_then_the_best_move_and_shows_each_position():
    best, fault = (Finding(Decision(7, EIGHT, move), SAVING) for move in (EIGHT.moves[-1], EIGHT.moves[0]))
    review = Review(90, 60, 40, 30, best, (fault,))

    screen = shown(review)

    facts = ["75%", "30 of 40", "90", "Well played", "Turn 7", "✅ Play `9H`", "❌ Play `8C`", "**47%**"]
    places = [said(screen).index(fact) for fact in facts]
    assert places == sorted(places)
    praised, faulted = (Image.open(BytesIO(upload.data)) for upload in screen.uploads)
    table = Image.open(BytesIO(screens_for("crazy8").picture(EIGHT)))
    assert praised.crop((0, 0, *table.size)).tobytes() == table.tobytes()
    assert praised.tobytes() != faulted.tobytes()
    for in_words in (shown(review, pictures=False), shown(review, text_mode=True)):
        assert not in_words.uploads
        assert said(in_words).count("Bolt · 3 cards") == said(in_words).count("Your cards") == 2


def test_a_review_tells_nobody_to_follow_a_suit_that_they_lacked():
    game, rng = new_game("hearts", 4, seed=1), Random(1)
    while not (view := game.view(game.waiting_on[0])).trick or view.trick[0].suit in {card.suit for card in view.hand}:
        game.play(view.seat, rng.choice(view.moves))
    reason = Reason(Edge(view, view.moves[-1], view.moves[0], 0, 2, 0.1), None, None)
    review = Review(1, 1, 1, 0, None, (Finding(Decision(1, view, view.moves[0]), reason),))

    told = said(review_screen(result(1, 2, 3, 4, game="hearts"), view.seat, review, Reader(), pictures=False))

    assert "You can't follow suit" in told
    assert screens_for("hearts").situation(game.view(None), SAY)[0].startswith("Follow")


def test_a_hint_says_when_the_moon_is_off():
    view = new_game("hearts", 4, seed=1).view(0)
    hint = Hint(view.moves[:1], Plain.UNCLEAR)

    assert "Give up on the moon" in hint_notice(view, hint._replace(last_aim=coach("hearts").aim), SAY)
    assert "moon" not in hint_notice(view, hint, SAY)


def test_a_review_that_finds_nothing_says_if_it_saw_only_a_sample():
    assert "a sample of your 90" in said(shown(Review(90, 12)))
    assert "sample" not in said(shown(Review(90, 90)))


@pytest.mark.parametrize("pictures", [True, False])
@pytest.mark.parametrize("name", GAMES)
def test_the_largest_review_fits_a_message(name, pictures):
    """The fullest table, with every different card in the hand of the seat on turn."""
    players = GAMES[name].seats[-1]
    game = play_out(new_game(name, players, seed=1), Random(1), 3 * players + 2).copy()
    seat = game.waiting_on[0]
    if name != "hearts":
        game.deal.hands[seat] = [*PACK, *PACK[:30], *[JOKER] * (name == "crazy8")]
    view = game.view(seat)
    finding = Finding(
        Decision(999, view, view.moves[0]), Reason(Edge(view, view.moves[-1], view.moves[0], 0.4, 0.3, 0))
    )
    seats = [{"user_id": number + 1, "name": "*" * 32} for number in range(players)]
    review = Review(9999, 999, 999, 99, finding, (finding,) * 3)

    screen = review_screen(result(*seats, game=name), seat, review, Reader(faces=EMOJIS), pictures=pictures)

    assert sum(len(part.get("content", "").encode("utf-16-le")) // 2 for part in walk(screen.parts)) <= MAX_TEXT
    assert len(list(walk(screen.parts))) <= MAX_COMPONENTS
    assert len(screen.parts) >= 3
    assert len(screen.uploads) == pictures * (len(screen.parts) - 1)


def test_early_in_palace_a_close_hint_says_why_it_is_close():
    game, rng = new_game("palace", 3, seed=1), Random(0)
    view = play_out(game, rng, 3).view(game.waiting_on[0])
    late = view.model_copy(update={"stock_size": 5})
    told = [hint_notice(each, Hint(view.moves[:1], Plain.CLOSE), SAY) for each in (view, late)]
    assert ["until the stock runs low" in each for each in told] == [True, False]
