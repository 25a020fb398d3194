from contextlib import suppress

import pytest
from django.db import transaction
from django.http import Http404
from django.urls import reverse
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from campaigns.actions import talk
from campaigns.actions.undo import Entangled, Reach, amend, redo, undo
from campaigns.engine import Intent, Refusal
from campaigns.models import Entry
from characters.actions import health, items, roster, sheet
from characters.models import Character
from characters.zone.actions import aid, checks, gear
from characters.zone.selectors import zone_figure
from combat.actions import line_up, turns
from combat.order import Order
from combat.zone.actions import attack
from inventory.models import Item
from rules.dice import RandomDice
from tests.helpers import game_state, rolling, told
from tests.zone import THUG, join, stalker

KIT = ("t-rifle", "t-rounds", "t-knife", "t-vest", "t-bandage")


def hurt(gm, pk, by):
    return health.change_health(Intent(gm), character_id=pk, value=-by).entry


def test_an_entry_is_undone_out_of_order_when_nothing_builds_on_it(gm):
    ash, birch = stalker(gm), stalker(gm, name="Birch")
    first = hurt(gm, ash, 10)
    hurt(gm, birch, 20)
    sheet.edit(Intent(gm), character_id=ash, key="biography", value="Long ago")
    undo(Intent(gm), entry_id=first.pk)
    assert (zone_figure(gm, ash).health, zone_figure(gm, birch).health) == (150, 130)
    assert zone_figure(gm, ash).details["biography"] == "Long ago"


def test_an_entangled_undo_offers_a_preview_and_can_take_only_what_builds_on_it(gm, client_of):
    ash, birch = stalker(gm), stalker(gm, name="Birch")
    first, unrelated, second = hurt(gm, ash, 10), hurt(gm, birch, 20), hurt(gm, ash, 30)
    url, client = reverse("undo", args=["test", first.pk]), client_of(gm, htmx=True)
    preview = client.post(url).context
    assert [entry.id for entry in preview["dependants"]] == [second.pk]
    assert [entry.id for entry in preview["later"]] == [unrelated.pk, second.pk]
    assert zone_figure(gm, ash).health == 110
    client.post(url, {"reach": "dependants"})
    assert (zone_figure(gm, ash).health, zone_figure(gm, birch).health) == (150, 130)


def test_undoing_a_creation_never_cascades_into_later_rows(gm):
    ash = stalker(gm)
    created = Entry.objects.get()
    sheet.edit(Intent(gm), character_id=ash, key="biography", value="Long ago")
    with pytest.raises(Entangled):
        undo(Intent(gm), entry_id=created.pk)


def test_a_finished_fight_does_not_reopen_beside_a_newer_one(gm):
    join(gm, foes=1, faces=(1,))
    ended = line_up.end_fight(Intent(gm)).entry
    join(gm, foes=1, faces=(1,))
    with pytest.raises(Entangled):
        undo(Intent(gm), entry_id=ended.pk)


def test_redo_is_refused_once_the_rows_have_moved_on(gm):
    ash = stalker(gm)
    first = hurt(gm, ash, 10)
    undo(Intent(gm), entry_id=first.pk)
    hurt(gm, ash, 1)
    with pytest.raises(Refusal, match="have changed"):
        redo(Intent(gm), entry_id=first.pk)


def test_undoing_a_secret_tells_players_nothing_and_only_the_gm_undoes(gm, player):
    entry = talk.roll(rolling(gm, 3, hidden=True), expression="d6").entry
    with pytest.raises(Http404):
        undo(Intent(player), entry_id=entry.pk)
    assert not undo(Intent(gm), entry_id=entry.pk).entry.noticed
    assert told(player) == ""


def _pick(rows, number):
    rows = list(rows)
    return rows[number % len(rows)] if rows else "none"


def _play(intent, move, a, b):
    """One action, with `a` and `b` choosing among whatever exists by now."""
    everyone = Character.objects.order_by("name", "tag").values_list("pk", flat=True)
    one, other = _pick(everyone, a), _pick(everyone, b)
    who = {"character_id": one}
    owned = Item.objects.filter(container__in=Character.objects.filter(pk=one).values("container"))

    def item(rows=owned, **spec):
        rows = rows.filter(**{f"spec__{name}": value for name, value in spec.items()})
        return _pick((row.pk for row in sorted(rows, key=str)), b)

    def on_turn(action):
        order = Order.whole(intent.viewer.campaign)
        if seat := order and order.current(for_gm=True):
            action(intent, character_id=seat.figure.pk, round=order.round_of(seat))

    entry = _pick(
        Entry.objects.filter(campaign=intent.viewer.campaign)
        .order_by("-number")
        .values_list("pk", flat=True)[:3],
        a,
    )
    {
        "attack": lambda: attack(
            intent, **who, weapon_key=item(kind="weapon"), target_id=other, options={"mode": "burst"}
        ),
        "end turn": lambda: on_turn(turns.end_turn),
        "delay": lambda: on_turn(turns.delay),
        "join": lambda: line_up.join(intent, character_ids=[one], creatures=[THUG] * (b % 3), hidden=a % 2),
        "leave": lambda: line_up.leave(intent, **who),
        "hide": lambda: line_up.hide(intent, **who),
        "reveal": lambda: line_up.reveal(intent, **who),
        "end fight": lambda: line_up.end_fight(intent),
        "initiative": lambda: turns.set_initiative(intent, **who, initiative=b),
        "health": lambda: health.change_health(intent, **who, value=40 - 30 * b),
        "edit": lambda: sheet.edit(intent, **who, key=_pick(("stat-endurance", "age", "xp"), a), value=b + 1),
        "check": lambda: checks.check(intent, **who, key="skill-stealth", asked=True),
        "treat": lambda: aid.treat(intent, **who, item_id=item(kind="medicine"), target_id=other),
        "reload": lambda: gear.reload(
            intent, **who, item_id=item(key="t-rifle"), ammunition_id=item(kind="ammunition")
        ),
        "stow": lambda: items.place_item(intent, **who, item_id=item(), place="carried"),
        "drop": lambda: items.drop_item(intent, **who, item_id=item()),
        "pick up": lambda: items.pick_up(
            intent, **who, item_id=item(Item.objects.filter(container__kind="ground"))
        ),
        "add": lambda: items.add_item(intent, **who, key=_pick(KIT, b), quantity=2),
        "death": lambda: roster.confirm_death(intent, **who),
        "delete": lambda: roster.delete(intent, **who),
        "undo": lambda: undo(intent, entry_id=entry, reach=_pick(list(Reach)[:2], b)),
        "redo": lambda: redo(intent, entry_id=entry),
        "amend": lambda: amend(intent, entry_id=entry, values={"accuracy-d6-1": b % 6 + 1}),
    }[move]()


MOVES = [
    *("attack", "end turn", "attack", "end turn", "delay", "join", "leave", "hide", "reveal", "end fight"),
    *("initiative", "health", "edit", "check", "treat", "reload", "stow", "drop", "pick up", "add"),
    *("death", "delete", "undo", "redo", "amend"),
]


def test_any_sequence_of_actions_undone_restores_every_row(gm, player, teammate):
    party = stalker(gm, player, carrying=KIT), stalker(gm, teammate, "Birch", carrying=KIT)
    join(gm, *party, foes=2, faces=(6, 4, 3, 1))
    for _ in range(3):  # entries that change nothing keep the set-up out of the random undos' reach
        start = talk.say(Intent(gm), text="…").entry.number
    before, choice = game_state(), st.integers(0, 7)

    @settings(max_examples=30, suppress_health_check=list(HealthCheck))
    @given(st.lists(st.tuples(st.sampled_from(MOVES), choice, choice), min_size=5, max_size=20))
    @example([(move, 0, 2) for move in MOVES])
    def run(moves):
        with transaction.atomic():
            for seed, (move, a, b) in enumerate(moves):
                with suppress(Refusal, Http404):
                    _play(Intent(gm, dice=RandomDice(seed)), move, a, b)
            after = game_state()
            standing = Entry.objects.filter(number__gt=start, applied__isnull=False, undone_by=None)
            undone = list(standing.order_by("-applied"))
            for entry in undone:
                undo(Intent(gm), entry_id=entry.pk)
            assert game_state() == before
            for entry in reversed(undone):
                redo(Intent(gm), entry_id=entry.pk)
            assert game_state() == after
            transaction.set_rollback(True)

    run()
