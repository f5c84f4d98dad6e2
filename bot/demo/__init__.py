"""The demo: the real bot, unmodified, in SimCord's browser preview."""
