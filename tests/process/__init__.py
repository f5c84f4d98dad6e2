"""Tests of the real `cardnight run` process, over real sockets to the loopback Discord."""
