"""What reviews make of each level of robot, and how often a hint has a reason. docs/robots.md has the figures.

python -m tests.benchmarks.coach [--games N] [GAME...]
"""

import argparse
from collections import Counter
from random import Random
from statistics import fmean, stdev
from time import process_time

from engine.coach.decisions import decisions
from engine.coach.effort import Effort
from engine.coach.hints import Plain, hint
from engine.coach.review import review
from engine.levels import LEVELS, strategy
from engine.records import record_of
from engine.robots.search import Budget
from tests.engine.coach.support import played_by

TABLES = {"crazy8": (3, {"hands": 2}), "hearts": (4, {"hands": 2}), "palace": (3, {}), "switch": (3, {})}
EXPERT_PLAYOUTS, HINT_SECONDS = 4000, 0.75


def effort_of(seconds):
    began = process_time()
    return Effort(spent=lambda: (process_time() - began) / seconds)


def choices_of(level, name, seed):
    players, rules = TABLES[name]
    made = decisions(record_of(played_by(level, name, players, seed, EXPERT_PLAYOUTS, **rules)), 0)
    for each in made[:1]:
        strategy(name).evaluate(each.view, each.view.moves[:1], Random(0), Budget(12))  # compiles
    return made


def reviews(name, args):
    for level in LEVELS:
        found = [review(choices_of(level, name, seed), effort_of(args.review)) for seed in range(args.games)]
        good = [each.percent_good for each in found if each.mattered]
        print(
            f"{name}, {level}: good moves {fmean(good):.0f} ± {stdev(good) / len(good) ** 0.5:.0f}%,",
            f"faults a game {fmean(len(each.faults) for each in found):.1f},",
            f"praised in {sum(bool(each.best) for each in found)} of {len(found)},",
            f"mattered {sum(each.mattered for each in found)},",
            f"judged {sum(each.judged for each in found)} of {sum(each.choices for each in found)}",
            flush=True,
        )


def kind_of(why):
    if isinstance(why, Plain):
        return why.name.lower()
    return "close" if not why.edge.holds() else "a reason" if why.explains else "only the gain"


def hints(name, args):
    views = [each.view for seed in range(args.games) for each in choices_of("standard", name, seed)]
    chosen = Random(0).sample(views, min(len(views), args.hints))
    print(
        f"{name}, hints:",
        dict(Counter(kind_of(hint(view, effort_of(HINT_SECONDS)).why) for view in chosen)),
        flush=True,
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(TABLES))
    parser.add_argument("--games", type=int, default=10, help="for each level")
    parser.add_argument("--review", type=float, default=4.0, help="processor seconds")
    parser.add_argument("--hints", type=int, default=40)
    arguments = parser.parse_args()
    for game in arguments.names:
        reviews(game, arguments)
        hints(game, arguments)
