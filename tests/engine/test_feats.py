from random import Random

import pytest

from engine.feats import Feat, feats_of
from engine.games import GAMES
from tests.engine.games.crazy8 import position as crazy8
from tests.engine.games.hearts import position as hearts
from tests.engine.games.palace import position as palace
from tests.engine.games.switch import position as switch
from tests.engine.support import play_out, random_game
from tests.engine.table import Table


@pytest.mark.parametrize("name", GAMES)
def test_every_game_has_feats_once_played_and_none_at_the_deal(name):
    rng = Random(1)
    game = random_game(name, rng)
    assert feats_of(game) == [{}] * game.players
    assert any(feats_of(play_out(game, rng)))


def test_crazy_eights_counts_hands_won_and_the_largest():
    table = crazy8.position("5S | KD 3C", pile="4S")
    table.play("play 5S")
    crazy8.next_position(table, "5S | 6D", pile="4S").play("play 5S")
    assert feats_of(table.game) == [{Feat.HANDS_WON: 2, Feat.LARGEST_HAND: 13}, {}]


def test_hearts_counts_a_moon_as_neither_a_queen_taken_nor_a_clean_hand_for_the_others():
    table = Table("hearts", 3)
    hearts.last_trick(table, taken=f"{hearts.ALL_BUT_ONE_POINT} | 2C |")
    hearts.last_trick(table, taken="2H | QS |")
    assert feats_of(table.game) == [{Feat.MOONS: 1}, {Feat.QUEENS_TAKEN: 1}, {Feat.CLEAN_HANDS: 1}]


def test_palace_counts_burns_flips_and_the_largest_pickup():
    table = palace.position("10S KS 4C |", pile="4D", down="| AD 3D 5D")
    table.play("play 10S", "play KS", "flip 0", "pickup")
    assert feats_of(table.game) == [{Feat.BURNS: 1, Feat.LARGEST_PICKUP: 2}, {Feat.LUCKY_FLIPS: 1}]


def test_a_ten_turned_up_in_palace_is_nobodys_burn():
    assert feats_of(palace.set_up("10H").game) == [{}, {}]


def test_switch_counts_the_longest_run_and_penalties():
    table = switch.position("4H 3H 2H JH KC | 2S 9C 9H", pile="5H")
    table.play("play 4H", "play 3H", "play 2H", "play 2S", "draw")
    assert feats_of(table.game) == [{Feat.LONGEST_RUN: 3, Feat.LARGEST_DEBT: 4}, {Feat.LONGEST_RUN: 1}]


def test_switch_counts_penalty_cards_cancelled():
    table = switch.position("2H KC QC | AS 9C 9H", pile="5H")
    table.play("play 2H", "play AS", "cancel S")
    assert feats_of(table.game)[1][Feat.CARDS_DODGED] == 2
