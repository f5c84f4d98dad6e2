"""The coach in words. A game's module here holds its `SENTENCES`, for its reasons and its usual mistakes."""
