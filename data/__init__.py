"""Storage: schema, migrations and queries."""
