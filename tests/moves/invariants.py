"""What holds after any step, however the game has come to be as it is."""

from collections import Counter

from django.apps import apps

from campaigns.models import Change, Clock
from characters.models import Status
from characters.selectors import figures
from combat.models import Fight
from combat.order import Order

ROUND = 6  # seconds, in both games
PASS_TIME = {"campaigns.pass_time", "travel.set_out", "travel.go_on", "horror.clean"}
ONLY_MOVE_GOODS = {
    *(f"characters.{deed}" for deed in ("give_item", "give_money", "stash_item", "place_item", "drop_item")),
    *(f"characters.{deed}" for deed in ("pick_up", "split_stack", "merge_stacks", "take_find", "take_all")),
    *(f"trade.{deed}" for deed in ("deal", "exchange", "offer", "confirm", "cancel_swap")),
    *(f"zone.{deed}" for deed in ("reload", "unload", "attach", "detach")),
    *("horror.reload", "horror.search_body"),
}


def _in_an_item(row):
    """The thing itself, what is attached to it, and the rounds in it. The moves load only one kind."""
    found = Counter({row["spec"].get("key", ""): row["quantity"]})
    found.update(spec["key"] for spec in row["state"].get("attached", {}).values())
    if rounds := row["state"].get("rounds"):
        found[(row["state"].get("ammunition") or {"key": "t-rounds"})["key"]] += rounds
    return found


GOODS = {
    "inventory.item": _in_an_item,
    "inventory.find": lambda row: {"money": row["money"]},
    "world.holding": lambda row: {row["currency_id"] or "money": row["amount"]},
    "characters.zonesheet": lambda row: {"money": row["cash"]},
    "characters.horrorsheet": lambda row: {"money": row["cash"]},
}
TIME = {
    "campaigns.clock": lambda row: {"seconds": row["seconds"]},
    "combat.fight": lambda row: {"seconds": -ROUND * (row["round"] - 1)},
}


def _nonzero(counts):
    return {key: count for key, count in counts.items() if count}


def _in_the_game(measures):
    total = Counter()
    for label, measure in measures.items():
        for row in apps.get_model(label).objects.values():
            total.update(measure(row))
    return total


def _in_the_journal(measures):
    """What each standing entry has added, by its kind and id."""
    standing = Change.objects.filter(model__in=measures, entry__undone_by=None, entry__applied__isnull=False)
    added = {}
    for *entry, label, before, after in standing.values_list(
        "entry__kind", "entry", "model", "before", "after"
    ):
        total = added.setdefault(tuple(entry), Counter())
        total.update(measures[label](after) if after else {})
        total.subtract(measures[label](before) if before else {})
    return added


def goods_are_conserved():
    """Whatever exists was made by an entry that stands, and handing things round makes and loses nothing."""
    made = Counter()
    for (kind, _entry), added in _in_the_journal(GOODS).items():
        if kind in ONLY_MOVE_GOODS:
            assert _nonzero(added) == {}, kind
        made.update(added)
    assert _nonzero(_in_the_game(GOODS)) == _nonzero(made)


def the_clock_agrees_with_the_round(table, order):
    """It holds the time that was passed on purpose, and a round's seconds for each round that is over."""
    passed = sum(
        added["seconds"] for (kind, _entry), added in _in_the_journal(TIME).items() if kind in PASS_TIME
    )
    rounds = dict(Fight.objects.values_list("pk", "round"))
    if order:
        rounds[order.fight.pk] = order.fight.round  # as the table sees it
    assert Clock.objects.get().seconds == table.start + passed + ROUND * sum(n - 1 for n in rounds.values())


def the_dead_have_no_health(table):
    """No move has the GM kill someone who has health, or heal someone who is dead."""
    dead = figures(table.gm, table.campaign.characters.filter(status=Status.DEAD))
    assert [(str(figure), figure.health) for figure in dead if figure.health > 0] == []


def combatants_have_their_own_names(order):
    names = Counter(str(seat.figure) for seat in (order.seats if order else ()))
    assert [name for name, count in names.items() if count > 1] == []


def assert_the_game_is_true(table):
    order = Order.whole(table.gm.campaign)
    the_dead_have_no_health(table)
    the_clock_agrees_with_the_round(table, order)
    combatants_have_their_own_names(order)
    goods_are_conserved()
