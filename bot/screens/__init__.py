"""Everything that a player reads. All sentences live in this package, so that they can be translated."""
