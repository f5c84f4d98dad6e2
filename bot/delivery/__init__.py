"""Getting screens to Discord: answers, hands, tables and their pacing."""
