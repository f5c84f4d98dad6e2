"""The load benchmark: `python -m tests.benchmarks.load`. docs/performance.md has the method and the figures."""
