"""What the figures must be."""

import operator
from collections.abc import Callable
from typing import NamedTuple

_PLAYED = ("tables_200", "tables_500", "tables_1000", "slow_disk")


class Target(NamedTuple):
    """`figure` is a scenario and one of its figures, joined by a dot."""

    label: str
    figure: str
    limit: float
    unit: str = ""
    holds: Callable = operator.le


TARGETS = (
    Target("500 tables: median answer, against the floor", "tables_500.median_ratio", 4, "×"),
    Target("500 tables: CPU a click, against the floor", "tables_500.cpu_ratio", 4, "×"),
    Target("500 tables: 99th percentile answer", "tables_500.p99_ms", 75, "ms"),
    Target("1,000 tables: 99th percentile answer", "tables_1000.p99_ms", 150, "ms"),
    Target("1,000 tables, 8 ms more a commit: 99th percentile", "slow_disk.p99_ms", 150, "ms"),
    Target("400 clicks a second for 15 s: slowest answer", "tables_1000.burst_slowest_s", 3, "s"),
    Target("200 tables: 99th percentile table lag", "tables_200.lag_p99_s", 2, "s"),
    Target("500 tables: 99th percentile table lag", "tables_500.lag_p99_s", 500 / 45 + 2, "s"),
    Target("1,000 tables: 99th percentile table lag", "tables_1000.lag_p99_s", 1000 / 45 + 2, "s"),
    Target("1,000 tables: peak memory", "tables_1000.memory_mb", 200, "MB"),
    Target("1,000 tables: growth over 20,000 clicks", "tables_1000.growth_mb", 10, "MB", operator.lt),
    Target("10,000 stored games: READY to first answer", "restart.first_answer_s", 5, "s"),
    Target("Moves lost or doubled, in all runs", "total.moves_lost", 0),
    Target("Global 429s, in all runs", "total.global_429s", 0),
    Target("Errors logged, in all runs", "total.logged_errors", 0),
)


def with_ratios(run):
    """Ratios are taken within a run, where the bot and the floor met the same machine."""
    if "floor.cpu_ms" not in run or "tables_500.cpu_ms" not in run:
        return run
    kinds = ("median", "cpu")
    return run | {f"tables_500.{kind}_ratio": run[f"tables_500.{kind}_ms"] / run[f"floor.{kind}_ms"] for kind in kinds}


def totals(runs):
    """A fault counts in whichever run it happened: no median may hide it."""
    found = {}
    for fault in ("moves_lost", "global_429s", "logged_errors"):
        if counts := [run[key] for run in runs for name in _PLAYED if (key := f"{name}.{fault}") in run]:
            found[f"total.{fault}"] = sum(counts)
    return found
