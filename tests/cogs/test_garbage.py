"""The bot seldom collects garbage, so a move must leave none, and an ended table must free itself."""

import asyncio
import gc
import weakref
from io import BytesIO

import discord
import pytest

from data.limits import time_limit
from data.ratings import Skill, rate


@pytest.fixture
def no_collections():
    gc.collect()
    gc.disable()
    yield
    gc.enable()


def garbage_of(kinds):
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        gc.collect()
        return [each for each in gc.garbage if isinstance(each, kinds)]
    finally:
        gc.set_debug(0)
        gc.garbage.clear()


@pytest.mark.slow
async def test_a_move_or_a_command_leaves_no_interaction_or_picture_for_the_collector(duel, no_collections):
    await duel.take_turn(duel.ann)
    await duel.slash(duel.ann, "hand")
    await duel.slash(duel.cat, "hand")  # refused

    assert garbage_of(discord.Interaction | BytesIO) == []


@pytest.mark.slow
async def test_an_ended_table_is_freed_without_the_collector(club, no_collections):
    await club.start("palace", club.ann, club.bob)
    table = weakref.ref(club.live)

    await club.play_out(club.ann, club.bob)

    assert table() is None


def test_rating_a_game_leaves_no_garbage(no_collections):
    rate({1: Skill(), 2: Skill()}, {1: 2, 2: 1}, {})

    assert garbage_of(object) == []


async def test_a_time_limit_does_not_keep_its_task(no_collections):
    async def limited():
        with time_limit(60):
            await asyncio.sleep(0)

    task = weakref.ref(running := asyncio.create_task(limited()))
    await running
    del running
    await asyncio.sleep(0)

    assert task() is None
