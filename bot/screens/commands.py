"""The descriptions in Discord's command picker, for the commands that every game has."""

START = "Open a table of {title} in this channel"
RULES = "Learn {title} in a minute"
START_OPTIONS = {
    "robots": "How many robots sit down",
    "difficulty": "How well the robots play",
    "clock": "Seconds a turn, from 15 up to a day (86400); 0 for no clock",
    "hints": "Let everyone ask for hints. Such a game is not rated",
}
