"""The buttons and the select of a hand, laid out for a phone and within Discord's limits."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from bot.blocks.ids import button_id, read_id
from bot.blocks.parts import MAX_COMPONENTS, Part, Screen, Style, button, option, row, rows, select
from bot.blocks.voice import Voice
from bot.games import screens_for
from bot.games.screens import MoveButton, sentence_case
from bot.screens.status import table_buttons
from bot.tables.snapshot import Snapshot
from engine.moves import Move
from engine.view import View

MAX_CARD_BUTTONS = 25
# A panel, its two texts and the line between them.
_PANEL_COMPONENTS = 4
_MAX_ROWS = 5
# What fits across a phone: short labels, and the letters of a row of words. A longer row wraps untidily.
_SHORT_LABEL, _SHORT_ROW, _ROW_LETTERS = 5, 4, 22
_notation = lru_cache(maxsize=1024)(Move.__str__)


class Controls(NamedTuple):
    """`lists_cards` says that the text must list the cards, as the buttons do not show them all."""

    rows: list[Part]
    lists_cards: bool
    legal_labels: list[str]
    question: str | None = None


def hand_controls(table: Snapshot, view: View, say: Voice, begun: Move | None) -> Controls:
    return _Builder(table, view, say).build(begun)


def menu_key(screen: Screen) -> object:
    """What identifies the choice that a hand's select is asking for, or None if it has none."""
    for part in screen.parts:
        if part["type"] == 1 and (first := part["components"][0])["type"] == 3:
            return read_id(first["custom_id"])[1][:3]
    return None


class _Builder:
    def __init__(self, table: Snapshot, view: View, say: Voice) -> None:
        self.table, self.view, self.say, self.game = table, view, say, screens_for(view.game)
        self.claim = f"{table.state.id}:{view.hand_number}:{table.own_moves}:{view.move_count}"

    def build(self, begun: Move | None) -> Controls:
        view, say, game = self.view, self.say, self.game
        options = game.options(view, begun) if begun else []
        if len(options) > 1:
            question, answers = game.question(view, options, say)
            back = button(say("Back"), button_id("back", self.table.state.id))
            parts = [*rows(self._buttons("move", answers), 2), *self._last_rows([back])]
            return Controls(parts, True, [each.label for each in answers], f"**{question}**")
        if prompt := game.menu_prompt(view, say):
            return Controls([self._menu(prompt), *self._last_rows([])], True, [])
        return self._cards_and_actions()

    def _cards_and_actions(self) -> Controls:
        view, say, game = self.view, self.say, self.game
        cards, actions = game.card_buttons(view, say), game.action_rows(view, say)
        if say.text_mode:
            actions = [[each for each in line if view.moves and each.move in view.moves] for line in actions]
            cards = [
                each for each in cards if each.style is Style.GREEN or (view.moves and not game.points_out_cards(view))
            ]
        *above, last = [self._buttons("move", line) for line in actions if line] or [[]]
        below = [*(row(*line) for line in above), *self._last_rows(last)]
        room = MAX_COMPONENTS - _PANEL_COMPONENTS - sum(1 + len(each["components"]) for each in below)
        is_crowded = len(cards) > MAX_CARD_BUTTONS or _components(len(cards), 5) > room
        if is_crowded:
            cards = [each for each in cards if game.options(view, each.move)]
        card_rows = rows(self._buttons("card", cards), _row_width(cards, room))
        legal = [each.label for line in (cards, *actions) for each in line if each.style is Style.GREEN]
        return Controls(_joined(card_rows, below), is_crowded or say.text_mode, legal)

    def _buttons(self, action: str, moves: list[MoveButton]) -> list[Part]:
        start, cost = button_id(action, self.claim), self.view.cost
        return [
            button(label, f"{start}:{cost(move)}:{_notation(move)}", style, emoji=emoji)
            for move, label, style, emoji in moves
        ]

    def _menu(self, prompt: str) -> Part:
        example, say = self.view.moves[0], self.say
        options = [
            # A second pack's copy needs a value of its own.
            option(sentence_case(say.card_name(card)), f"{card}{'+' * copy}", emoji=say.emoji(card.suit or card))
            for card, copies in Counter(self.game.shown_cards(self.view)).items()
            for copy in range(copies)
        ]
        custom_id = button_id("choose", self.claim, 0, example.verb)
        return select(custom_id, prompt, options, len(example.cards), len(example.cards))

    def _last_rows(self, actions: list[Part]) -> list[Part]:
        state, say = self.table.state, self.say
        tools = [button(say("Hint"), button_id("hint", state.id))] if state.hints else []
        tools.append(button(say("Refresh"), button_id("refresh", state.id)))
        fits = len(actions + tools) <= 3 and sum(len(each["label"]) for each in actions + tools) <= _ROW_LETTERS
        lines = [actions + tools] if fits else [actions, tools]
        return [row(*line) for line in (*lines, table_buttons(self.table, say)) if line]


def _components(buttons: int, width: int) -> int:
    return buttons + -(-buttons // width)


def _row_width(cards: list[MoveButton], room: int) -> int:
    """As many as fit across a phone, or more if that is the only way to stay within Discord's limit."""
    width = _SHORT_ROW if max([len(each.label) for each in cards], default=0) <= _SHORT_LABEL else 2
    while width < 5 and _components(len(cards), width) > room:
        width += 1
    return width


def _joined(card_rows: list[Part], below: list[Part]) -> list[Part]:
    """A lone last card shares the next row, if the hand would be too tall."""
    if len(card_rows) + len(below) > _MAX_ROWS and card_rows and len(card_rows[-1]["components"]) == 1:
        return [*card_rows[:-1], row(*card_rows[-1]["components"], *below[0]["components"]), *below[1:]]
    return card_rows + below
