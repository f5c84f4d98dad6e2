"""What the demo's visitor is told."""

HOST, GUEST = "Host", "Guest"
TOPIC = "A demo: nothing here reaches Discord"
WELCOME = (
    f"For another game, or to play alone with hints: send `/table end` as {HOST}, resign if it asks, then send "
    "`/hearts start`, say. `/help` lists the rest.\n"
    # A phone shows only the last lines above the lobby.
    f"You are both {HOST} and {GUEST}: switch with **Viewing as**, at the top. Press **Start** below."
)
