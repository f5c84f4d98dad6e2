"""Cards, the four games, robots and the coach. Pure: no Discord, database, clock or asyncio."""

from engine.games import new_game
from engine.moves import IllegalMove
from engine.robots import robot

__all__ = ["IllegalMove", "new_game", "robot"]
