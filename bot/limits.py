"""How often one person may do something."""

from bot.clock import now


class Allowance:
    """At most `most` uses a person in each period; 0 is no limit. All counts are dropped as a period ends."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most, self._seconds = most, seconds
        self._used: dict[int, int] = {}
        self._ends = 0.0

    def take(self, user_id: int) -> bool:
        if (moment := now()) >= self._ends:
            self._used, self._ends = {}, moment + self._seconds
        self._used[user_id] = used = self._used.get(user_id, 0) + 1
        return not self._most or used <= self._most

    def forgive(self, user_id: int) -> None:
        self._used.pop(user_id, None)
