"""What is chosen before a game, a server's defaults for it, and `Stored`, the base of the models kept as JSON."""

from functools import partial
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict

from bot.clock import DAY, MINUTE
from bot.refusals import RefusalCode, Refused
from data.database import Database
from data.servers import load_settings
from engine.games import GAMES
from engine.rules import BadRules, Rules

Level = Literal["easy", "standard", "expert"]
MIN_CLOCK, DEFAULT_CLOCK, MAX_CLOCK = 15, 60, DAY
#: With a clock this long, people are not watching the channel.
SLOW_CLOCK = 10 * MINUTE
_NO_FIELDS: set[str] = set()


class Stored(BaseModel):
    """Kept in the database as JSON: a new field needs a default, and no field may be renamed."""

    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    def model_post_init(self, _context: Any, /) -> None:
        # Nothing asks which fields were given, and the note of them outweighs the fields.
        object.__setattr__(self, "__pydantic_fields_set__", _NO_FIELDS)

    def replace(self, **changes: Any) -> Self:
        copy = self.model_copy(update=changes)
        copy.model_post_init(None)
        return copy


class Setup(Stored):
    """`rules` holds only what differs from the defaults. A `clock` of 0 is off.

    `solo_clock` keeps the clock on for one person too. `hints` left as None are on for one person only.
    """

    game: str
    rules: dict[str, Any] = {}
    clock: int = DEFAULT_CLOCK
    solo_clock: bool = False
    difficulty: Level = "standard"
    hints: bool | None = None

    @property
    def seats(self) -> range:
        return GAMES[self.game].seats

    @property
    def is_slow(self) -> bool:
        return self.clock >= SLOW_CLOCK

    def house_rules(self) -> Rules:
        return GAMES[self.game].rules_model.parse(self.rules)

    def with_rules(self, changes: dict[str, Any]) -> Self:
        try:
            return self.replace(rules=self.replace(rules=self.rules | changes).house_rules().changes())
        except BadRules as error:
            raise Refused(RefusalCode.BAD_RULES, game=self.game, problem=error) from None

    def with_clock(self, seconds: int) -> Self:
        if seconds and not MIN_CLOCK <= seconds <= MAX_CLOCK:
            raise Refused(RefusalCode.BAD_CLOCK, least=MIN_CLOCK, most=MAX_CLOCK)
        return self.replace(clock=seconds, solo_clock=True)


class ServerSettings(Stored):
    """A server's defaults for new tables. A `language` of None follows the server's Discord, or else the host."""

    language: str | None = None
    threads: bool = False
    pictures: bool = True
    #: An IANA name, like "Europe/Paris".
    time_zone: str = "UTC"
    games: dict[str, Setup] = {}

    @classmethod
    async def load(cls, database: Database, guild_id: int) -> Self:
        stored = await database.fetch(partial(load_settings, guild_id=guild_id))
        return cls.model_validate_json(stored or "{}")

    def setup(self, game: str) -> Setup:
        # A server's default clock is for games between people, as the built-in one is.
        return self.games.get(game, Setup(game=game)).replace(solo_clock=False)
