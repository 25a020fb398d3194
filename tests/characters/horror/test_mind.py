import re

import pytest
from django.urls import reverse

from campaigns.actions.time import pass_time
from campaigns.engine import Intent
from characters.actions.sheet import edit
from characters.horror.actions import aid, mind
from characters.horror.actions.checks import check
from characters.horror.models import HorrorTrauma
from characters.horror.prompts import at_the_table
from characters.horror.selectors import horror_figure
from characters.selectors import kept_by
from tests.factories import HorrorSymptomFactory, HorrorTraumaKindFactory
from tests.helpers import rolling, told, undoes_whole
from tests.horror import carry, investigator, scales
from tests.horror_fights import BRUTE
from tests.zone import join


def shock(gm, *character_ids, change, **options):
    return mind.shock(Intent(gm), character_ids=list(character_ids), change=change, **options).entry


def test_one_shock_reaches_several_and_ties_the_trauma_to_its_cause(gm, player, ida):
    other = investigator(gm, name="Otto", sanity=1)
    with undoes_whole(gm):
        entry = shock(gm, ida, other, change=-7, cause="The well")
    assert (scales(gm, ida), scales(gm, other)) == ((0, 5), (0, 4))
    assert list(HorrorTrauma.objects.values_list("cause", flat=True)) == ["The well"] * 2
    assert "Ida: stress 5 → 0 (panic), madness 0 → 5" in told(player, entry)


def test_a_secret_shock_changes_nothing_that_the_player_can_read(campaign, gm, player, ida, client_of):
    client, address = client_of(player), [campaign.slug, ida]
    urls = [
        reverse("table", args=address[:1]),
        reverse("sheet", args=address),
        reverse("horror-check", args=[*address, "medicine"]),
        reverse("horror-treat", args=address),
    ]

    def pages():
        return [re.sub(r'(token" value|data-csrf)="\w+"', "", client.get(url).text) for url in urls]

    before = pages()
    shock(gm, ida, change=-9, cause="The voice", secret=True)
    edit(Intent(gm), character_id=ida, key="madness", value=8)
    assert scales(gm, ida) == (0, 8)
    assert pages() == before


def test_after_a_secret_shock_the_player_follows_the_mind_they_believe_in(gm, player, ida):
    shock(gm, ida, change=-7, secret=True)
    entry = shock(gm, ida, change=-1)
    assert "stress 5 → 4" in told(player, entry)
    assert "madness" not in told(player, entry)
    assert "madness" not in told(player, pass_time(Intent(gm), seconds=4 * 3600).entry)
    assert (scales(gm, ida), scales(gm, ida, by_gm=False)) == ((0, 7), (4, 0))
    rolled = check(rolling(player, 58), character_id=ida, key="medicine")
    assert rolled.value is False
    assert "58 > 55 — failure" in told(gm, rolled.entry)
    assert "58 ≤ 60 — failure (unknown effect)" in told(player, rolled.entry)
    assert "Madness" not in told(player, rolled.entry)
    with undoes_whole(gm):
        mind.reveal_mind(Intent(gm), character_id=ida)
    assert (scales(gm, ida, by_gm=False), HorrorTrauma.objects.get().secret) == ((0, 7), False)


def test_a_touched_trauma_costs_stress_and_hinders_for_its_time(gm, ida):
    HorrorTraumaKindFactory(key="t", name_en="Fear", shock=2, seconds=60, modifiers={"check.medicine": -30})
    shock(gm, ida, change=4)
    shock(gm, ida, change=-5)
    ids = {"character_id": ida, "trauma_id": HorrorTrauma.objects.get().pk}
    with undoes_whole(gm):
        mind.name_trauma(Intent(gm), key="t", cause="Blood", **ids)
        mind.touch_trauma(Intent(gm), **ids)
    assert scales(gm, ida) == (2, 1)
    assert check(rolling(gm, 31), character_id=ida, key="medicine").value is False
    pass_time(Intent(gm), seconds=60)
    assert check(rolling(gm, 31), character_id=ida, key="medicine").value is True


@pytest.mark.parametrize(("composure", "change", "stress"), [(1, -5, 1), (1, -1, 4), (-1, -1, 3), (1, 2, 7)])
def test_composure_changes_a_shock_but_never_cancels_it(gm, ida, composure, change, stress):
    HorrorSymptomFactory(key="t", name_en="Nerves", modifiers={"bonus.composure": composure})
    mind.give_symptom(Intent(gm), character_id=ida, key="t")
    shock(gm, ida, change=change)
    assert scales(gm, ida) == (stress, 0)


def test_a_full_scale_asks_the_gm_for_a_symptom_and_offers_retirement(gm, player):
    frail = investigator(gm, player, sanity=1)
    assert at_the_table(gm, [horror_figure(gm, frail)], None) == []
    shock(gm, frail, change=-7)
    prompt, _trauma = at_the_table(gm, [horror_figure(gm, frail)], None)
    assert [str(answer.label) for answer in prompt.answers] == ["Pick a symptom", "Retire the character"]
    assert str(prompt.text).endswith("stage of madness 5, symptoms to pick: 5")
    with undoes_whole(gm):
        mind.retire(Intent(gm), character_id=frail)
    assert not kept_by(player).exists()


def test_a_trauma_waits_on_the_gms_table_until_it_has_a_kind(gm, ida):
    shock(gm, ida, change=-5)
    assert [str(p.text) for p in at_the_table(gm, [horror_figure(gm, ida)], None)] == ["Ida: a new trauma"]
    HorrorTraumaKindFactory(key="t", name_en="Wells")
    mind.name_trauma(Intent(gm), character_id=ida, trauma_id=HorrorTrauma.objects.get().pk, key="t", cause="")
    assert at_the_table(gm, [horror_figure(gm, ida)], None) == []


def test_a_monsters_shock_is_offered_on_its_sheet_and_at_the_table(gm, ida, client_of):
    [foe] = join(gm, ida, foes=1, faces=(1, 10), creature=BRUTE | {"shock": 3})
    for address in (gm.campaign.get_absolute_url(), reverse("sheet", args=[gm.campaign.slug, foe])):
        assert "shock/?change=-3&amp;cause=Brute" in client_of(gm).get(address).text


def test_the_gms_table_lists_the_true_scales_and_a_players_does_not(gm, player, ida, client_of):
    shock(gm, ida, change=-2, secret=True)
    table = gm.campaign.get_absolute_url()
    assert "Stress 3, unease · Madness 0/20" in client_of(gm).get(table).text
    assert "Stress 3" not in client_of(player).get(table).text


def test_a_sedative_raises_the_scale_and_is_used_up(gm, player, ida):
    drops = carry(gm, ida, "t-drops", kind="medicine", sedative=3)
    with undoes_whole(gm):
        aid.dose(Intent(player), character_id=ida, item_id=drops.pk)
    assert (scales(gm, ida), horror_figure(gm, ida).items) == ((8, 0), [])
