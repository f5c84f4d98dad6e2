"""What the bot measures of itself. Each bot has a registry of its own."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        self.click_seconds = Histogram(
            "cardnight_click_seconds", "From receiving a click or command to having answered it", registry=registry
        )
        self.table_lag_seconds = Histogram(
            "cardnight_table_lag_seconds",
            "From a change at a table to its public message showing it",
            buckets=(0.1, 0.25, 0.5, 1, 2, 5, 10, 20, 60),
            registry=registry,
        )
        self.live_tables = Gauge("cardnight_live_tables", "Lobbies and games in progress", registry=registry)
        self.loop_lag_seconds = Histogram(
            "cardnight_loop_lag_seconds",
            "How late the event loop ran a timer",
            buckets=(0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 3),
            registry=registry,
        )
        self.rate_limits = Counter("cardnight_rate_limits", "Answers of 429 from Discord", ["scope"], registry=registry)
        self.robot_fallbacks = Counter(
            "cardnight_robot_fallbacks", "Expert moves that the standard robot had to make", registry=registry
        )
