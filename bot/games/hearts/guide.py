"""How to play Hearts."""

from collections.abc import Iterator

from bot.blocks.reader import Reader
from bot.games.ui import Guide
from bot.language import translatable
from engine.games.hearts.rules import HeartsRules

# Translators: the name of a game.
_TITLE = translatable("Hearts")
_PASSES = {
    "left": translatable("Every hand begins by **passing three cards** to the left."),
    "right": translatable("Every hand begins by **passing three cards** to the right."),
}
_MOON = {
    "add": translatable(
        "Take every card that costs points to **shoot the moon**: 0 for you, {points} for everyone else."
    ),
    "subtract": translatable("Take every card that costs points to **shoot the moon**: {points} comes off your score."),
}


def moon_rule(rules: HeartsRules, say: Reader) -> str | None:
    return say(_MOON[rules.moon], points=rules.all_points) if rules.moon in _MOON else None


def _summary(rules: HeartsRules, say: Reader) -> Iterator[str]:
    yield say("**Dodge the points: the lowest score wins.**")
    if rules.pass_to != "rotating":
        yield say(_PASSES[rules.pass_to])
    elif rules.passing:
        yield say("Most hands begin by **passing three cards**.")
    yield say(
        "Everyone lays one card, in the **suit led** if they can. The highest of that suit takes the **trick**, and "
        "its player leads the next. Aces are high."
    )
    yield say("Each **heart** you take costs **1**. The **queen of spades** costs **13**.")
    if rules.black_maria:
        yield say("The **king of spades** costs **10**, and the **ace of spades** costs **7**.")
    yield say("The lowest club leads first. No points may go on the first trick.")
    if rules.queen_breaks_hearts:
        yield say("Don't lead a heart until one, or the queen of spades, has been played.")
    else:
        yield say("Don't lead a heart until one has been played.")
    if moon := moon_rule(rules, say):
        yield moon
    if rules.hands:
        yield say.plural("The game lasts **{n} hand**.", "The game lasts **{n} hands**.", rules.hands)
    else:
        yield say("The game ends when someone reaches **{target}**.", target=rules.target)


_RULES = (
    translatable(
        "### The deal\n"
        "Hearts seats 3 to 6, and one pack is shared out evenly. To make that work, a few low cards may sit out:\n"
        "- **3 players:** the 2 of diamonds\n"
        "- **4 players:** none\n"
        "- **5 players:** the 2 of diamonds and the 2 of clubs\n"
        "- **6 players:** the 2 and 3 of both diamonds and clubs\n"
        "\n"
        "Twos are lowest and aces highest."
    ),
    translatable(
        "### Passing\n"
        "Everyone picks three cards to give away, all at once. Yours leave your hand as you pick them, and the "
        "three coming to you stay hidden until the last player has chosen.\n"
        "\n"
        "The first hand passes **left** (to the next seat), the second **right** (to the seat before), and the "
        "third **across** (to the seat opposite). The fourth is a **hold** hand with no pass, and then the cycle "
        "repeats. Tables of three or five have no across."
    ),
    translatable(
        "### Tricks\n"
        "A **trick** is one card from each player, in seat order. The first trick has to begin with the lowest club "
        "dealt.\n"
        "- **Follow suit:** if you hold the suit that was led, play it. Otherwise play any card.\n"
        "- The trick goes to the highest card in the led suit, and whoever played it leads the next.\n"
        "- On the first trick, hearts and the queen of spades are barred, unless they are all you have.\n"
        "- You can't lead a heart until hearts are **broken**, which happens when one is played. A hand of nothing "
        "but hearts may lead them anyway."
    ),
    translatable(
        "### Scoring\n"
        "When the cards run out, you score for the tricks you took: **1** for every heart and **13** for the queen "
        "of spades. A fresh deal follows straight away.\n"
        "\n"
        "Collect all thirteen hearts and the queen and you **shoot the moon**: you score nothing, and every other "
        "player scores **26**."
    ),
    translatable(
        "### Winning\n"
        "Once a hand ends with anyone on **100** or more, the lowest score wins. If the lowest score is shared, "
        "play on until it isn't. The others rank from low to high, and equal scores share the better place."
    ),
)

_TIPS = (
    translatable(
        "### Passing\n"
        "- Give away the queen of spades and your big hearts. Keep them only if you mean to shoot the moon.\n"
        "- Short in a suit? Pass what's left of it."
    ),
    translatable(
        "### Playing\n"
        "- Run out of one suit as soon as you can. Each time it is led after that, you get to dump your worst card.\n"
        "- If the queen of spades is in the trick and you have a card that loses, play that card.\n"
        "- Notice who fails to follow a suit. Lead it again and they will hand you their points."
    ),
    translatable(
        "### The moon\n"
        "- If all the points so far have gone to one player, be suspicious. Winning a single heart yourself is far "
        "cheaper than 26."
    ),
)

_TERMS = (
    translatable("**Trick:** one card from each player, won by the highest in the suit led."),
    translatable("**Lead:** the first card of a trick."),
    translatable("**Following suit:** playing the suit that was led. If you can, you must."),
    translatable("**Breaking hearts:** playing the first heart of a hand. From then on, hearts may be led."),
    translatable("**Hold hand:** a hand with no passing."),
    translatable("**Shooting the moon:** taking every card that costs points, which gives them to everyone else."),
    translatable("**Shooting the sun:** taking every trick. A house rule rewards it."),
)

GUIDE = Guide(
    title=_TITLE,
    pitch=translatable("Dodge the hearts and the queen of spades."),
    # Translators: give the names that your readers know this game by.
    other_names=translatable("Also Black Maria, Black Lady, Omnibus"),
    summary=_summary,
    summary_covers=("target", "hands", "passing", "pass_to", "black_maria", "moon", "queen_breaks_hearts"),
    rules=(_RULES,),
    tips=_TIPS,
    glossary={_TITLE: _TERMS},
)
