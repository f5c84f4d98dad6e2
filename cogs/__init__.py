"""Thin Discord cogs: a command or click in, one call on the manager, a screen out."""
