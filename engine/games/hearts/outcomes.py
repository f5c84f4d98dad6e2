"""What can come of a move in Hearts."""

from engine.outcomes import Outcome

OWN_MOON = Outcome("you shoot the moon", wanted=True)
RIVAL_MOON = Outcome("the rival who has all the points so far shoots the moon", wanted=False)
TAKE_QUEEN = Outcome("you take the queen of spades", wanted=False)
TAKE_JACK = Outcome("you take the jack of diamonds", wanted=True)
POINTS_SCORED = Outcome("your score for the hand", wanted=False, counted=True)
FIRST_PLACE = Outcome("nobody has a lower total after the hand", wanted=True)
TAKE_TRICK = Outcome("you take this trick", wanted=False)
