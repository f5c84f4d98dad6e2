"""Runs the scenarios, prints the median of each figure beside its target, and exits with 1 if one is missed."""

import argparse
import asyncio
import json
import math
import os
import platform
import resource
import sys
from statistics import median

from rich.console import Console
from rich.table import Table

from tests.benchmarks.load.scenarios import SCENARIOS
from tests.benchmarks.load.targets import TARGETS, totals, with_ratios


def read_arguments():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.load", description=__doc__)
    parser.add_argument("--runs", type=int, choices=range(1, 10), default=3, metavar="N", help="1 to 9 (default: 3)")
    parser.add_argument("--only", nargs="+", choices=SCENARIOS, default=list(SCENARIOS), help="scenarios to run")
    parser.add_argument("--json", action="store_true", help="print all figures as JSON, and the table on stderr")
    return parser.parse_args()


def run_once(names):
    run = {}
    for name in names:
        figures = asyncio.run(SCENARIOS[name]())
        print(name, *(f"{key}={value:.4g}" for key, value in figures.items()), file=sys.stderr, flush=True)
        run |= {f"{name}.{key}": value for key, value in figures.items()}
    return with_ratios(run)


def table_of(verdicts, figures, runs):
    table = Table("Measure", "Result", "Range", "Limit", "")
    for target, met in verdicts.items():
        seen = [run[target.figure] for run in runs if target.figure in run]
        table.add_row(
            target.label,
            f"{figures[target.figure]:.3g} {target.unit}",
            f"{min(seen):.3g} to {max(seen):.3g}" if len(seen) > 1 else "",
            f"{target.limit:.3g} {target.unit}",
            "[green]met" if met else "[red]MISSED",
        )
    return table


def finite(figures):
    """JSON has no infinity: what never happened is null."""
    return {key: value if math.isfinite(value) else None for key, value in figures.items()}


def main():
    arguments = read_arguments()
    # A burst opens a socket for each answer in flight.
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    runs = [run_once(arguments.only) for _ in range(arguments.runs)]
    figures = {key: median(run[key] for run in runs) for key in runs[0]} | totals(runs)
    verdicts = {each: each.holds(figures[each.figure], each.limit) for each in TARGETS if each.figure in figures}
    Console(stderr=arguments.json, width=110).print(table_of(verdicts, figures, runs))
    missed = [target.figure for target, met in verdicts.items() if not met]
    if arguments.json:
        machine = {"cores": os.cpu_count(), "system": platform.platform(), "python": platform.python_version()}
        report = {"machine": machine, "missed": missed, "median": finite(figures), "runs": list(map(finite, runs))}
        print(json.dumps(report, indent=2))
    sys.exit(bool(missed))


main()
