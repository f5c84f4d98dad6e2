import pytest

from bot.hosting.errors import Mistake
from bot.hosting.shards import read_shard_ids


@pytest.mark.parametrize("words", [["0,1,2"], ["0-2"], ["2", "0", "1"], ["0 1 2"], ["0,", "1-2"], ["0-1,1-2"]])
def test_every_form_of_a_list_of_shards(words):
    assert read_shard_ids(4, words) == [0, 1, 2]


def test_no_list_means_every_shard():
    assert read_shard_ids(None, []) is read_shard_ids(4, []) is None


@pytest.mark.parametrize(
    ("count", "word", "remedy"),
    [
        (None, "0", "needs --shard-count"),
        (0, "0", "from 1 to"),
        (10**9, "0", "from 1 to"),
        (4, "4", "within 0-3"),
        (4, "0-999999999", "within 0-3"),
        (4, "2-1", "lowest first"),
        (4, "-1", "numbers and ranges"),
        (4, "all", "numbers and ranges"),
        (4, ",", "numbers and ranges"),
    ],
)
def test_a_bad_list_gets_a_remedy(count, word, remedy):
    with pytest.raises(Mistake, match=remedy):
        read_shard_ids(count, [word])
