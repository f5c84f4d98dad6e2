"""Starts an installed `cardnight demo` from another folder, and makes a move in it. Give it the command's path."""

import sys
from tempfile import TemporaryDirectory

from tests.bot.demo.visitor import running_demo, visiting

if __name__ == "__main__":
    with TemporaryDirectory() as folder, running_demo(sys.argv[1:], folder=folder) as address, visiting(address) as me:
        me.press("Start")
        me.play_until("You played", "Host", "Guest")
    print("The installed demo is playable.")
