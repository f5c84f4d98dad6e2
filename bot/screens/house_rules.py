"""A table's setup in words, drawn from the game's rules model."""

from typing import Any

from bot.screens.words import count, duration
from bot.tables.setup import Setup
from bot.tables.state import TableState
from engine.rules import MatchRules, Rules


def value_words(value: Any) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value).replace("_", " ")


def rule_words(rules: type[Rules], name: str, value: Any) -> str:
    title = rules.model_fields[name].title or name
    if name == "hands" and not value:
        return f"{title}: until the target"
    return title if value is True else f"{title}: {value_words(value)}"


def goal(rules: Rules) -> str | None:
    if not isinstance(rules, MatchRules):
        return None
    return count(rules.hands, "hand") if rules.hands else f"to {rules.target} points"


def changed_rules(rules: Rules) -> list[str]:
    """The house rules in force, apart from the goal."""
    changes = {name: value for name, value in rules.changes().items() if name not in MatchRules.model_fields}
    return [rule_words(type(rules), name, value) for name, value in changes.items()]


def explained_rules(setup: Setup, *, everything: bool = False) -> list[str]:
    rules = setup.house_rules()
    fields = type(rules).model_fields
    return [
        f"**{fields[name].title}: {value_words(getattr(rules, name))}.** {fields[name].description}."
        for name in (fields if everything else rules.changes())
    ]


def clock_words(seconds: int) -> str:
    return f"{duration(seconds)} a turn" if seconds else "No clock"


def hint_words(state: TableState) -> list[str]:
    if not state.hints:
        return []
    return ["Hints on"] if state.people == 1 else ["Hints on for all, so not rated"]
