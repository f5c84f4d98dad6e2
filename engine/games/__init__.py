"""The games that the engine knows, by name."""

import secrets
from collections.abc import Mapping, Sequence
from typing import Any

from engine.deal import Deal
from engine.game import Game
from engine.games.crazy8.deal import Crazy8Deal
from engine.games.hearts.deal import HeartsDeal
from engine.games.palace.deal import PalaceDeal
from engine.games.switch.deal import SwitchDeal

GAMES: dict[str, type[Deal[Any, Any]]] = {kind.name: kind for kind in (Crazy8Deal, HeartsDeal, PalaceDeal, SwitchDeal)}


def new_game(
    name: str,
    players: int,
    rules: Mapping[str, object] | None = None,
    seed: int | None = None,
    decks: Sequence[Sequence[str]] | None = None,
) -> Game:
    """Deal a game. `decks` stacks the pack: one list a hand, top card first, the other cards shuffled.

    Raises `ValueError` for any bad argument.
    """
    if not isinstance(name, str) or name not in GAMES:
        raise ValueError(f"unknown game {str(name)[:40]!r}; choose from {', '.join(GAMES)}")
    kind = GAMES[name]
    if type(players) is not int or players not in kind.seats:
        raise ValueError(f"{name} takes {kind.seats[0]} to {kind.seats[-1]} players")
    if rules is not None and not isinstance(rules, Mapping):
        raise ValueError("rules must map the names of house rules to their values")
    if seed is not None and type(seed) is not int:
        raise ValueError("seed must be an integer")
    if decks is not None and not isinstance(decks, Sequence):
        raise ValueError("decks must hold one list of cards for each hand")
    house_rules = kind.rules_model.parse(rules or {})
    return Game(kind, players, house_rules, secrets.randbits(256) if seed is None else seed, decks or ())
