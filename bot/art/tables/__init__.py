"""One module a game, each with `picture(view)`: a PNG of what a spectator sees."""
