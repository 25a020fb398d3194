import pytest
from django.urls import reverse

from campaigns.engine import Intent, Refusal
from characters.game import game_of
from characters.horror.actions import growth
from characters.horror.actions.checks import check
from characters.horror.selectors import advances_of, horror_figure
from tests.factories import HorrorAbilityFactory
from tests.helpers import rolling, told, undoes_whole
from tests.horror import carry


def criticals(player, ida, key, count=2):
    for _ in range(count):
        check(rolling(player, 1), character_id=ida, key=key)


def test_the_chance_shown_is_the_chance_rolled(campaign, gm, player, ida, client_of):
    carry(gm, ida, "t-anvil", kind="misc", weight=21)
    dialog = client_of(player).get(reverse("horror-check", args=[campaign.slug, ida, "stealth"]))
    assert "+20 → 55%" in dialog.text
    entry = check(rolling(player, 56), character_id=ida, key="stealth", situation=20).entry
    assert "56 > 55 — failure" in told(player, entry)
    assert "Overweight −10" in told(player, entry)


def test_two_criticals_earn_one_advance(gm, player, ida):
    check(rolling(player, 13), character_id=ida, key="medicine")
    criticals(player, ida, "medicine", 1)
    assert advances_of(horror_figure(gm, ida)) == {}
    with undoes_whole(gm):
        criticals(player, ida, "medicine", 1)
        growth.advance(rolling(player, 7), character_id=ida, skill="medicine", key="medicine")
    assert horror_figure(gm, ida).sheet.skills["medicine"] == 63  # 60 is above 5 × 10, so 7 is halved
    with pytest.raises(Refusal):
        growth.advance(rolling(player, 7), character_id=ida, skill="medicine", key="medicine")


@pytest.mark.parametrize(("face", "level", "branches"), [(5, 50, {}), (6, 51, {"stealth": "hiding"})])
def test_a_branch_is_taken_only_on_passing_50(gm, player, ida, face, level, branches):
    criticals(player, ida, "hiding")
    with pytest.raises(Refusal):
        growth.advance(rolling(player, face), character_id=ida, skill="stealth", key="stealth")
    growth.advance(rolling(player, face), character_id=ida, skill="stealth", key="hiding")
    sheet = horror_figure(gm, ida).sheet
    assert (sheet.skills["stealth"], sheet.branches) == (level, branches)


def test_a_banked_advance_and_the_next_buy_an_ability_or_another_skill(campaign, gm, player, ida, client_of):
    HorrorAbilityFactory(key="t-tough", name_en="Tough", modifiers={"bonus.max_health": 4})
    criticals(player, ida, "medicine", 8)
    with pytest.raises(Refusal, match="banked"):
        growth.take_ability(Intent(player), character_id=ida, skill="medicine", key="t-tough")
    with undoes_whole(gm):
        for choice in ("bank:", "learn:t-tough", "bank:"):
            client_of(player).post(
                reverse("horror-advance", args=[campaign.slug, ida, "medicine"]), {"key": choice}
            )
        growth.advance(rolling(player, 20), character_id=ida, skill="medicine", key="throwing")
    figure = horror_figure(gm, ida)
    assert (figure.max_health, figure.sheet.skills["throwing"], figure.growth.banked) == (19, 35, 0)
    assert advances_of(figure) == {}


def test_sanity_skills_grow_only_by_the_gms_award(gm, player, ida):
    with undoes_whole(gm):
        growth.award(Intent(gm), character_ids=[ida], skill="contact", points=12)
    criticals(player, ida, "contact")
    figure = horror_figure(gm, ida)
    assert (figure.sheet.skills["contact"], advances_of(figure)) == (12, {})
    assert "contact" not in game_of(player).sheet_fields(player, figure)
