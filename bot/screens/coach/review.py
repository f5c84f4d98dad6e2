"""A player's private review of a finished game."""

from collections import Counter
from dataclasses import replace

from bot.art.choice import with_hand
from bot.blocks.faces import PLAIN
from bot.blocks.parts import FELT, GOLD, MAX_TEXT, RED, Part, Screen, Upload, panel, picture, text, walk
from bot.blocks.reader import Reader
from bot.blocks.voice import Voice, voice_at
from bot.games import guide, screens_for
from bot.games.screens import times
from bot.screens.coach.wording import gain, turn_words, verdict, why
from data.results import Result
from engine.coach.decisions import Decision
from engine.coach.review import Finding, Review
from engine.games import GAMES


def review_screen(result: Result, seat: int, review: Review, reader: Reader, *, pictures: bool) -> Screen:
    """Drawing the pictures takes some milliseconds: call this in a thread."""
    findings = [*filter(None, [review.best]), *review.faults]
    has_pictures = pictures and not reader.text_mode
    uploads = [_picture(number, each) if has_pictures else None for number, each in enumerate(findings)]
    first_aim = next((each for each in findings if each.reason.aim), None)
    # Four big hands can be more than a message holds: emojis give way, and then the last findings.
    say = voice_at(result, reader, seat)
    while True:
        shown = [
            _finding(each, upload, say, knows_aim=each is not first_aim)
            for each, upload in zip(findings, uploads, strict=False)
        ]
        parts = [_summary(result.game, review, say), *shown]
        if sum(len(part.get("content", "").encode("utf-16-le")) // 2 for part in walk(parts)) <= MAX_TEXT:
            return Screen(parts, tuple(filter(None, uploads[: len(shown)])))
        if say.faces is PLAIN:
            findings.pop()
        say = replace(say, faces=PLAIN)


def _summary(game: str, review: Review, say: Voice) -> Part:
    heading = f"-# {say('Review')} · {say(guide(game).title)}"
    if not review.choices:
        return panel(text(heading, say("You had no real choice to make, so there is nothing to judge.")))
    sample = say("a sample of your {total}", total=review.choices) if review.judged < review.choices else None
    if review.percent_good is None:
        return panel(text(heading, say("None of your choices made a clear difference."), *_small_print(sample)))
    # Translators: how many of a player's choices were good, of those where some moves were clearly better than others.
    good = say.plural(
        "{good} of {n} choice that mattered", "{good} of {n} choices that mattered", review.mattered, good=review.good
    )
    early = screens_for(game).early_note
    lines = [
        f"## {say('Good moves: {percent}', percent=say.language.percent(review.percent_good / 100))}",
        " · ".join(filter(None, [good, sample])),
        None if review.faults else say("I found no mistake worth showing."),
        *_small_print(say("Judged on what you could see, not on how the cards fell."), early and say(early)),
    ]
    return panel(text(heading, *lines), colour=GOLD)


def _is_praise(finding: Finding) -> bool:
    return finding.reason.edge.better == finding.decision.played


def _picture(number: int, finding: Finding) -> Upload:
    view, edge = finding.decision.view, finding.reason.edge
    game, crossed = screens_for(view.game), () if _is_praise(finding) else edge.other.cards
    drawn = with_hand(game.picture(view), game.shown_cards(view), edge.better.cards, crossed)
    return Upload(f"review-{number}.png", drawn)


def _finding(finding: Finding, upload: Upload | None, say: Voice, *, knows_aim: bool) -> Part:
    decision, reason = finding
    view, edge, game = decision.view, reason.edge, screens_for(decision.view.game)
    played = turn_words(edge.view, [decision.played], say)
    if _is_praise(finding):
        title = say.with_icon("👍", say("Well played"))
        remarks = [
            say.with_icon("✅", played),
            " ".join((verdict if edge.holds() else why)(reason, say, knows_aim=knows_aim)),
        ]
    else:
        title = say("A better move")
        better = turn_words(edge.view, [edge.better], say)
        remarks = [
            say("Your move: {move}", move=played) if say.text_mode else f"❌ {played}",
            say("Better: {move}", move=better) if say.text_mode else f"✅ {better}",
            " ".join(why(reason, say, knows_aim=knows_aim)),
            *_small_print(gain(edge, say)),
        ]
    held = " ".join(say.card(card) + times(copies) for card, copies in Counter(game.shown_cards(view)).items())
    situation = game.situation(view, say)
    if upload:
        position = [picture(upload, game.describe_picture(view, say)), text(*_small_print(*situation), *remarks)]
    else:
        seats = (" · ".join([say.name(seat), *game.seat_facts(view, seat, say)]) for seat in range(view.players))
        lines = [*_small_print(*seats), *situation, say("Your cards: {cards}", cards=held)]
        position = [text(*lines, *remarks)]
    heading = text(f"### {title}", *_small_print(_where(decision, say)))
    return panel(heading, *position, colour=FELT if _is_praise(finding) else RED)


def _small_print(*lines: str | None) -> list[str]:
    return [f"-# {line}" for line in lines if line]


def _where(decision: Decision, say: Voice) -> str:
    view = decision.view
    hand = None if GAMES[view.game].single_deal else say("Hand {number}", number=view.hand_number)
    turn = screens_for(view.game).turn_name(view, decision.turn, say) if decision.turn else None
    return " · ".join(filter(None, [hand, turn]))
