"""All that the bot needs to show one game. Each game's package exports its `UI`."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic

from bot.blocks.reader import Reader
from bot.games.rule_words import NamedSet, RuleText
from bot.games.screens import GameScreens
from engine.deal import V
from engine.outcomes import Point
from engine.spec import GameSpec


@dataclass(frozen=True, kw_only=True)
class Guide:
    """The messages that teach a game, in Discord's markdown."""

    title: str
    #: One line, true under any house rules.
    pitch: str
    #: What else it and its near relatives are called, for `/help`.
    other_names: str | None = None
    #: The aim and then the main points, under the given house rules. One phone screen.
    summary: Callable[[Any, Reader], Iterable[str]]
    #: The house rules that `summary` tells of. Any other that is in force is described below it.
    summary_covers: Collection[str] = ()
    #: The complete standard rules: pages, each of sections.
    rules: Sequence[Sequence[str]]
    tips: Sequence[str]
    #: The game's lines in the glossary, by heading. Games may share a heading, and lines under it.
    glossary: Mapping[str, Sequence[str]] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class GameUI(Generic[V]):
    spec: GameSpec[V]
    screens: GameScreens[V]
    guide: Guide
    #: For each house rule, by name.
    rule_texts: Mapping[str, RuleText]
    #: For each code of `RuleClash` that the game raises. `bot.screens.rule_problems` lists the fields.
    clash_messages: Mapping[StrEnum, str] = field(default_factory=dict)
    #: By the value of `preset`, apart from `standard`, which every game has.
    named_sets: Mapping[str, NamedSet] = field(default_factory=dict)
    #: For each of the game's own maxims, outcomes and aim. An outcome's fields are `better` and `other`.
    coach_sentences: Mapping[Point, str] = field(default_factory=dict)
    #: For each feat, in the order that `/stats` shows them. The fields are `total` and `best`.
    feat_lines: Mapping[StrEnum, str]
