"""The real bot in SimCord, with a server, a channel and people who can only do what Discord's client allows."""

import asyncio
import math
import re
from contextlib import asynccontextmanager
from fnmatch import fnmatch
from random import Random

import discord
import simcord
from simcord._settlement import _run_due_virtual_callbacks
from simcord.backend.serializers import message_payload
from simcord.results import InteractionResult, ResponseMessage

from bot import Settings, create_bot
from bot.art.emojis import emoji_name
from bot.blocks.faces import SUBJECTS
from bot.blocks.parts import Style, walk
from bot.screens.refusals import _SENTENCES
from engine.games import GAMES
from tests.bot.quick_copies import use_quick_copies
from tests.empty_database import already_migrated

QUICK = {"robot_delay": 0, "table_interval": 0, "max_clicks": 0, "max_starts": 0}

use_quick_copies()


def parts(message, *types):
    stored = getattr(message, "_message", message)  # SimCord would copy the components at every look
    return [part for part in walk(stored.components) if part["type"] in types]


def words(message):
    """All that a message says, in a message or in the answer to an interaction."""
    message = getattr(message, "response", message)
    return "\n".join([message.content or "", *(part["content"] for part in parts(message, 10))]).strip()


def buttons(message, style=None):
    return [part for part in parts(message, 2) if style in (None, part["style"])]


def labels(message, style=None):
    return [button.get("label") for button in buttons(message, style)]


def id_of(message, label):
    return next(button["custom_id"] for button in buttons(message) if button.get("label") == label)


def has_action(message, *actions):
    return any(part.get("custom_id", ":").split(":")[1] in actions for part in parts(message, 2, 3, 5))


def action_id(message, action, ending=""):
    ids = (part.get("custom_id", ":") for part in parts(message, 2, 3, 5))
    return next(each for each in ids if each.split(":")[1] == action and each.endswith(ending))


def offered(message, style=None):
    """The moves on a hand's buttons, in notation. A card's is just the card."""
    ids = (button.get("custom_id", ":").split(":") for button in buttons(message, style))
    return [each[-1].removeprefix("play ") for each in ids if each[1] in ("card", "move")]


def refusal(message):
    """The code of the refusal that a message gives, if any."""
    said = words(message)
    found = (code for code, sentence in _SENTENCES.items() if re.search(_with_any_facts(sentence), said))
    return next(found, None)


def _with_any_facts(sentence):
    return ".+".join(map(re.escape, re.split(r"\{\w+\}", sentence)))


def says_your_turn(hand):
    return "Your turn" in words(hand)


def shown_cards(table, name):
    return int(re.search(rf"\b{name} · (\d+) cards?", words(table))[1])


def shown_on_turn(message):
    return re.search(r"\*\*(.+?)\*\*'s turn", words(message))[1]


def move_id(message, move):
    ids = (button.get("custom_id", "") for button in buttons(message))
    return next(each for each in ids if each.endswith((f":{move}", f":play {move}")))


class Club:
    def __init__(self, env, settings, bots):
        self.env, self.settings, self.bots = env, settings, bots
        self.rng = Random(0)
        self.guild = env.create_guild("Card club")
        self.channel = self.guild.create_text_channel("cards")
        self.ann, self.bob, self.cat = (self.member(name) for name in ("Ann", "Bob", "Cat"))
        self.mod = self.member("Mod", manage_messages=True, manage_guild=True)
        #: Discord's language, by user id.
        self.locales = {}
        env.backend.subscribers.insert(0, self._set_locale)

    def _set_locale(self, event, payload):
        if event == "INTERACTION_CREATE" and "member" in payload:
            payload["locale"] = self.locales.get(int(payload["member"]["user"]["id"]), "en-US")

    @property
    def bot(self):
        return self.env.bot

    @property
    def live(self):
        """The channel's table as the bot holds it, for checking screens against the truth."""
        return self.bot.tables.registry.peek(self.channel.id)

    def member(self, name, nick=None, **permissions):
        roles = [self.guild.create_role(name, permissions=discord.Permissions(**permissions))] if permissions else []
        return self.guild.add_member(self.env.create_user(name), roles=roles, nick=nick)

    def forbid_threads(self):
        """Move the club to a channel where even a slow game stays in the channel."""
        denied = {self.guild.me: discord.PermissionOverwrite(create_public_threads=False)}
        self.channel = self.guild.create_text_channel("no-threads", overwrites=denied)

    def messages(self, viewer=None, channel=None):
        """What someone sees, oldest first. With no viewer, the public messages."""
        stored = self.env.backend.messages.get((channel or self.channel).id, {}).values()
        return [ResponseMessage(self.env, each) for each in stored if each.visible_to(viewer and viewer.id)]

    def tables(self, channel=None):
        """Every public message that is a live lobby or table."""
        return [message for message in self.messages(channel=channel) if has_action(message, "join")]

    def table(self, channel=None):
        (table,) = self.tables(channel)
        return table

    def hands(self, person, channel=None):
        return [each for each in self.messages(person, channel) if each.ephemeral and has_action(each, "refresh")]

    def hand(self, person, channel=None):
        return self.hands(person, channel)[-1]

    def result(self, channel=None):
        return [message for message in self.messages(channel=channel) if has_action(message, "replay")][-1]

    def pings(self):
        return [message for message in self.messages() if "<@" in message.content]

    def seat(self, person):
        return self.live.state.seat_of(person.id)

    def on_turn(self):
        """The first of the four regulars who owes a move."""
        owing = [self.live.state.seats[seat].user_id for seat in self.live.game.waiting_on]
        return next(person for person in (self.ann, self.bob, self.cat, self.mod) if person.id in owing)

    async def slash(self, person, command, **options):
        return await person.slash(self.channel, command, **options)

    async def press(self, person, action, channel=None):
        """Press a button of the lobby or table."""
        return await self.act(person, self.table(channel), action)

    async def act(self, person, message, action, ending=""):
        """Press the button that has this action, on a message or on the answer to an interaction."""
        message = getattr(message, "response", message)
        return await person.click(message, custom_id=action_id(message, action, ending))

    async def play(self, person, move, hand=None):
        """Press the button for a card, such as "2C", or for another move, such as "draw"."""
        hand = hand or self.hand(person)
        return await person.click(hand, custom_id=move_id(hand, move))

    async def jump(self, person, replay, to=-1):
        """Choose one of a replay's landmarks: by default, the end."""
        replay = getattr(replay, "response", replay)
        (menu,) = parts(replay, 3)
        return await person.select(replay, [menu["options"][to]["value"]], custom_id=menu["custom_id"])

    async def confirm(self, person, question):
        (yes,) = buttons(question.response, Style.RED)
        return await person.click(question.response, custom_id=yes["custom_id"])

    async def insist(self, person, command, **options):
        """Type a command, and say yes if it asks."""
        answer = await self.slash(person, command, **options)
        if answer.acknowledged and answer.response is None:
            return answer  # robots ended the game meanwhile, and the question went with it
        return await self.confirm(person, answer) if has_action(answer.response, "cancel") else answer

    async def leave(self, person):
        return await self.insist(person, "table leave")

    async def dispatch(self, event, *arguments):
        with self.env._bot_scope():
            self.bot.dispatch(event, *arguments)
        await self.env.settle()

    async def lobby(self, game, host, *guests, channel=None, **options):
        await host.slash(channel or self.channel, f"{game} start", **options)
        for guest in guests:
            await self.press(guest, "join", channel)

    async def start(self, game, host, *guests, channel=None, **options):
        await self.lobby(game, host, *guests, channel=channel, **options)
        await self.press(host, "start", channel)

    async def move(self, person, channel=None):
        """Use a green button or the select of this person's hand. None if it has neither."""
        for hand in self.hands(person, channel)[-1:]:
            for menu in parts(hand, 3):
                chosen = self.rng.sample([option["value"] for option in menu["options"]], menu["min_values"])
                return await person.select(hand, chosen, custom_id=menu["custom_id"])
            if green := buttons(hand, Style.GREEN):
                return await person.click(hand, custom_id=self.rng.choice(green)["custom_id"])
        return None

    async def take_turn(self, person):
        """Click until this person has made a move."""
        made = self.live.moves_by[self.seat(person)]
        while self.live and self.live.moves_by[self.seat(person)] == made:
            assert await self.move(person), words(self.hand(person))

    async def miss_turns(self, absent, present, count):
        while self.live.state.seats[self.seat(absent)].missed < count:
            if not await self.move(present):
                await self.wait(60)

    async def play_out(self, *people, channel=None, after_each=lambda: None):
        """Play to the end by green buttons and selects alone, and return the result."""
        while self.tables(channel):
            moved = False
            for person in people:
                if answer := await self.move(person, channel):
                    assert answer.acknowledged
                    moved = True
                    after_each()
            assert moved, f"Nobody has a green button:\n{words(self.table(channel))}"
        return self.result(channel)

    async def forge(self, person, custom_id, message=None, values=None):
        """Send an id that no button on screen carries: an old one, or one that we never made."""
        data = {"custom_id": custom_id, "component_type": 2 if values is None else 3, "values": values or []}
        stored = (message or self.table())._message
        return await simcord.actors._component_interaction(person, stored, data)

    def send_click(self, person, message, custom_id):
        """Start a click without waiting for it, so that several can be in flight. Follow with `env.settle()`."""
        backend, data = self.env.backend, {"custom_id": custom_id, "component_type": 2}
        record, payload = simcord.interactions.base_payload(
            backend, type=3, channel_id=message.channel_id, guild_id=self.guild.id, user_id=person.id, data=data
        )
        record.source_message_id = message.id
        backend.emit("INTERACTION_CREATE", payload | {"message": dict(message_payload(backend, message._message))})
        return InteractionResult(self.env, record)

    async def let_run(self, until=lambda: True):
        """Let the bot and its due timers run, where `env.settle()` would wait for something that a test is holding."""
        async with asyncio.timeout(30):
            while True:
                _run_due_virtual_callbacks(self.env._settlement_state(), math.inf)
                await asyncio.sleep(0.005)
                if until():
                    return

    async def chat(self, lines):
        for number in range(lines):
            await self.cat.send(self.channel, f"chat {number}")

    def requests(self, method, pattern):
        return [each for each in self.env.http_requests if each.method == method and fnmatch(each.path, pattern)]

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def restart(self, down_for=0):
        """As after kill -9: the old bot is given no chance to tidy up."""
        await self.env.settle()
        self.env.backend.advance_clock(down_for)
        self.bot.tables.dealer.stop()
        self.bot.displays.stop()
        self.bot.nights.stop()
        self.bots.append(create_bot(self.settings))
        await self.env.restart_bot(self.bots[-1])
        await self.bots.pop(0).close()


def _freeze_time(env):
    """Let only `Club.wait` fire the bot's timers, so that no test depends on how fast this machine is."""
    on_the_real_clock = env._schedule_timer

    def schedule(timer, *arguments):
        if timer.when - env._virtual_time < 0.0005:
            on_the_real_clock(timer, *arguments)

    env._schedule_timer = schedule


def _settle_promptly(env):
    """SimCord would nap for 50 ms between looks at the bot, and allow it too little time to start on a busy machine."""
    settle = env._settle_internal
    env._settle_internal = lambda **options: settle(**options | {"idle": 0.001, "timeout": None})


@asynccontextmanager
async def open_club(database_url, **settings):
    settings = Settings(database_url=already_migrated(database_url), **QUICK | settings)
    # simcord.run must be left in the context that entered it, which a fixture cannot promise.
    env = simcord.Env(create_bot(settings), settle_timeout=200)
    _freeze_time(env)
    _settle_promptly(env)
    for subject in SUBJECTS:  # as after an earlier run, since uploading them would be a quarter of the start
        env.backend.create_application_emoji(emoji_name(subject))
    bots = [env.bot]
    try:
        await env.start()
        env.bot.robots._warmed.update(GAMES)  # or every solo game would start a worker, for hints that few ask for
        club = Club(env, settings, bots)
        await env.settle()
        yield club
    finally:
        await env.shutdown()
        for bot in bots:
            await bot.close()
    env.raise_errors()
