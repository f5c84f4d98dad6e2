"""Live tables: who sits where, whose move it is, and how each game ends. No game is named here."""
