import logging

from bot.hosting.logs import DiscreetFormatter


def logged(name, message, *arguments, error=None):
    record = logging.LogRecord(name, logging.ERROR, "", 0, message, arguments, error and (type(error), error, None))
    return DiscreetFormatter("bot-s3cret").format(record)


def test_tokens_are_masked():
    line = logged("discord.http", "%s %s %s", "bot-s3cret", "/webhooks/1/s3cret/messages/2", "/interactions/3/s3cret")
    assert line.endswith("*** /webhooks/1/***/messages/2 /interactions/3/***")


def test_an_errors_own_text_is_left_out():
    assert logged("asyncio", "Task failed", error=ValueError("8H 2C")).endswith("Task failed\nValueError")


def test_an_outage_takes_one_line():
    line = logged("discord.shard", "Shard %s: retrying", 0, error=ConnectionResetError())
    assert line.endswith("Shard 0: retrying (ConnectionResetError)")
    assert "\n" not in line
