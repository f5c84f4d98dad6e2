"""Matches between robots, for `cardnight arena` and the benchmarks."""
