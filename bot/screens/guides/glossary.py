"""The words that card players use."""

GLOSSARY = """\
### Any game
- **Suit:** clubs, diamonds, hearts or spades. Our clubs are blue and our diamonds orange, to be told apart at a \
glance, but clubs still count as black and diamonds as red.
- **Rank:** a card's number or letter.
- **Hand:** the cards you hold. Also one deal, played to its end.
- **Stock:** the face-down cards that you draw from.
- **Pile:** the face-up cards that you play on.
- **Going out:** getting rid of your last card.
- **Shedding game:** a game that you win by going out first. Uno is one, and it grew out of Crazy Eights.
- **House rule:** an optional change to a game, chosen in the lobby.
### Crazy Eights and Switch
- **Suit to follow:** the top card's suit, unless its player named another.
- **Rank match:** laying a card of the top card's rank, such as a 9 on a 9. It can change the suit.
- **Wild card:** a card that fits on anything and lets you name the suit.
- **Blocked hand:** a hand of Crazy Eights in which nobody can play or draw. The lowest total of cards scores.
- **Debt:** cards that you must draw unless you can answer.
- **Skip:** a lost turn.
- **Run:** in Switch, neighbouring ranks of one suit laid in one turn, such as 4 5 6.
- **Magic card:** in Switch, an ace, 2, 7, 8 or jack. Each has a power.
- **Call:** in Switch, your warning that you may go out next turn.
### Hearts
- **Trick:** one card from each player, won by the highest in the suit led.
- **Lead:** the first card of a trick.
- **Following suit:** playing the suit that was led. If you can, you must.
- **Breaking hearts:** playing the first heart of a hand. From then on, hearts may be led.
- **Hold hand:** a hand with no passing.
- **Shooting the moon:** taking every heart and the queen of spades, which gives the points to everyone else.
- **Shooting the sun:** taking every trick. A house rule rewards it.
### Palace
- **Palace:** your three face-down cards and the three face-up cards on them.
- **Burn:** to remove the pile from the game, with a 10 or four of a kind.
- **Flip:** to play a face-down card without knowing what it is."""
