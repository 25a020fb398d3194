"""Table 15's d12: four enemies, three neutrals, and one each of five more, a message among them."""

import pytest
from django.urls import reverse

from tests.helpers import rolling
from tests.maps import camp, place
from tests.odds import odds_in
from tests.zone import stalker, stock
from world.models import Journey
from world.travel.actions import HALFWAY, set_out


def test_one_roll_lists_every_kind(gm, client_of):
    assert odds_in(client_of(gm), "roll-encounter", characters=stalker(gm)) == ["33%", "25%", *["8%"] * 5]


@pytest.mark.parametrize(
    ("carrying", "every", "chance", "enemy"),
    [
        ([], 0, "0%", None),
        ([], HALFWAY, "92%", "33%"),  # a message finds nobody
        (["t-radio"], HALFWAY, "100%", "33%"),
        ([], 3600, "99%", "36%"),  # two rolls: 1 − 1/144, and 4/12 + 1/12 × 4/12
    ],
)
def test_a_journey_counts_its_rolls(gm, client_of, carrying, every, chance, enemy):
    stock("t-radio", kind="pda", gives_comms=True)
    ash, client = stalker(gm, carrying=carrying), client_of(gm)
    camp(gm, ash)
    answers = {"characters": ash, "points": place(gm, "Mill", 1000), "every": every}  # 2 h 30 min
    assert odds_in(client, "travel", **answers) == [chance]
    table = client.get(reverse("travel", args=["test"]), {"odds": 1, **answers}).text
    assert (f" {enemy} · " in table) == bool(enemy)


def test_going_on_counts_the_rolls_that_are_left(gm, client_of):
    ash = stalker(gm)
    camp(gm, ash)
    set_out(rolling(gm, 12), character_ids=[ash], stops=[place(gm, "Mill", 1000)], every=3600)
    assert odds_in(client_of(gm), "go-on", Journey.objects.get().pk) == ["92%"]
