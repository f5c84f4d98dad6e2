"""What the demo's visitor is told."""

HOST, GUEST = "Host", "Guest"
TOPIC = "A demo: nothing here reaches Discord"
WELCOME = (
    f"Press **Start** below. You play both {HOST} and {GUEST}: switch with **Viewing as**, at the top.\n"
    "To play alone, or another game: `/table end`, then for instance `/hearts start`. `/help` lists the rest."
)
