"""House rules. A game's one model feeds its slash options, its lobby editor and its table in the docs."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails


class BadRules(ValueError):
    """An unknown house rule, a value out of range or a clashing pair. The message names it."""


class Rules(BaseModel):
    """Give each field a `title`, a `description` of up to 100 characters and, if a number, `examples`."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)

    @classmethod
    def parse(cls, values: Mapping[str, object]) -> Self:
        try:
            return cls.model_validate(dict(values))
        except ValidationError as error:
            raise BadRules("; ".join(map(cls._explain, error.errors()[:5]))) from None

    @classmethod
    def _explain(cls, error: ErrorDetails) -> str:
        if not error["loc"]:
            return error["msg"].removeprefix("Value error, ")
        name = str(error["loc"][0])
        if name not in cls.model_fields:
            return f"{name[:40]!r} is not a house rule; this game has {', '.join(cls.model_fields)}"
        if bounds := cls.bounds(name):
            return f"{name} must be a whole number from {bounds[0]} to {bounds[1]}"
        return f"{name} {error['msg'].removeprefix('Input ')}"

    @classmethod
    def bounds(cls, name: str) -> tuple[int, int] | None:
        """The least and greatest value of a rule that is a number."""
        limits = cls.model_fields[name].metadata
        found = [getattr(limit, side) for side in ("ge", "le") for limit in limits if hasattr(limit, side)]
        return (found[0], found[1]) if found else None

    def changes(self) -> dict[str, Any]:
        """The rules that differ from their defaults."""
        return self.model_dump(exclude_defaults=True)


def switch(title: str, description: str, *, default: bool = False) -> bool:
    """A house rule that is on or off."""
    return Field(default, title=title, description=description)


class MatchRules(Rules):
    """The rules of a game that is played over several hands, for points."""

    target: Annotated[int, Field(ge=10, le=1000)] = Field(
        100,
        title="Target",
        description="The score that ends the game",
        examples=[25, 50, 100, 150, 200, 300, 500, 1000],
    )
    hands: Annotated[int, Field(ge=0, le=50)] = Field(
        0,
        title="Hands",
        description="Play this many hands; 0 plays to the target",
        examples=[0, 1, 2, 3, 4, 5, 8, 10, 20],
    )
