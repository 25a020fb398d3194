"""Characters who go away: their timers, and the pages that were open on them."""

import pytest
from django.urls import reverse

from archives import bins
from campaigns.actions import members, time
from campaigns.actions.undo import undo
from campaigns.engine import Intent
from campaigns.viewer import viewer_for
from characters.actions import roster
from characters.horror.actions import aid, mind
from characters.horror.selectors import horror_figure
from tests.helpers import rolling, told, undoes_whole
from tests.horror import campaign, carry, investigator, scales  # noqa: F401

MINUTE, HOUR = 60, 3600


def wait(gm, seconds):
    time.pass_time(Intent(gm), seconds=seconds)
    return viewer_for(gm.user, gm.campaign.slug).campaign.clock.seconds


@pytest.fixture
def ida(gm, player):
    """At 14/15, ten minutes from losing blood, and for five minutes in panic and under an hour's pill."""
    pk = investigator(gm, player)
    pill = carry(gm, pk, "t-pill", kind="medicine", modifiers={"speed": 1}, seconds=HOUR)
    aid.dose(Intent(gm), character_id=pk, item_id=pill.pk)
    aid.hurt(rolling(gm, 99, 99), character_ids=[pk], damage="1", sharp=True)
    mind.shock(Intent(gm), character_ids=[pk], change=-3)
    wait(gm, 5 * MINUTE)
    assert (horror_figure(gm, pk).health, horror_figure(gm, pk).bleeding) == (14, True)
    return pk


def test_timers_resume_after_the_bin(gm, ida):
    roster.delete(Intent(gm), character_id=ida)
    start = wait(gm, 8 * HOUR + 7 * MINUTE)
    with undoes_whole(gm):
        bins.restore_character(Intent(gm), deleted_id=ida)
    assert wait(gm, 9 * MINUTE) == start + 9 * MINUTE
    assert horror_figure(gm, ida).health == 14
    wait(gm, MINUTE)
    figure = horror_figure(gm, ida)
    assert (figure.health, scales(gm, ida)) == (13, (2, 0))
    assert [pill.expires for pill in figure.conditions_of("effect")] == [start + 55 * MINUTE]


def test_the_clock_moves_after_a_deletion_is_undone(gm, ida):
    deletion = roster.delete(Intent(gm), character_id=ida).entry
    start = wait(gm, 8 * HOUR)
    undo(Intent(gm), entry_id=deletion.pk)
    assert wait(gm, 10 * MINUTE) == start + 10 * MINUTE
    assert (horror_figure(gm, ida).health, scales(gm, ida)) == (13, (2, 0))


def test_time_stands_still_for_the_dead(gm, ida):
    roster.confirm_death(Intent(gm), character_id=ida)
    with undoes_whole(gm):
        start = wait(gm, 8 * HOUR)
    roster.revive(Intent(gm), character_id=ida)
    assert [pill.expires for pill in horror_figure(gm, ida).conditions_of("effect")] == [start + 55 * MINUTE]
    wait(gm, 3 * HOUR - 5 * MINUTE)
    assert scales(gm, ida) == (2, 0)
    wait(gm, 1)
    assert scales(gm, ida) == (2, 1)


@pytest.mark.parametrize(
    ("leave", "news"),
    [
        (roster.delete, "Ida is removed from the campaign"),
        (mind.retire, "Ida is lost to madness, and passes to the GM"),
        (lambda intent, **who: roster.hand_over(intent, owner_id=None, **who), "Ida is now played by: GM"),
    ],
)
def test_only_its_player_learns_what_became_of_a_sheet(gm, player, teammate, client_of, leave, news):
    pk = investigator(gm, player)
    leave(Intent(gm), character_id=pk)
    sheet, nowhere = (reverse("sheet", args=[gm.campaign.slug, key]) for key in (pk, "0" * 16))
    page = client_of(player).get(sheet)
    assert (page.status_code, news in page.text) == (404, True)
    other = client_of(teammate)
    assert other.get(sheet).text == other.get(nowhere).text
    assert "Back to the table" in other.get(sheet).text


def test_an_outsider_learns_nothing_from_a_missing_page(gm, outsider, client_of):
    pk, client = investigator(gm), client_of(outsider)
    real, made_up = (client.get(reverse("sheet", args=[slug, pk])) for slug in (gm.campaign.slug, "none"))
    assert (real.status_code, real.text) == (404, made_up.text)


def test_deleting_from_the_sheet_says_so(gm, client_of):
    url = reverse("delete-character", args=[gm.campaign.slug, investigator(gm)])
    assert "Ida is removed from the campaign" in client_of(gm).post(url, {"leave": 1}, follow=True).text


def test_a_removed_player_is_not_named_as_a_character_s(gm, player, client_of):
    investigator(gm, player)
    client, url = client_of(gm), reverse("characters", args=[gm.campaign.slug])
    assert ">first<" in client.get(url).text
    members.remove_member(gm, user_id=player.user.pk, revoke_invitations=False)
    page = client.get(url).text
    assert ">first<" not in page
    assert "Without a player" in page


def test_a_spell_on_the_brink_names_no_zero(gm, client_of):
    pk = investigator(gm)
    mind.shock(Intent(gm), character_ids=[pk], change=-3)
    wait(gm, 3 * HOUR)
    page = client_of(gm).get(reverse("sheet", args=[gm.campaign.slug, pk])).text
    assert "If this lasts any longer: madness +1" in page


def test_a_shock_tells_what_was_lost(gm, player):
    pk = investigator(gm, player)
    mind.shock(Intent(gm), character_ids=[pk], change=-3)
    lines = told(player, mind.shock(Intent(gm), character_ids=[pk], change=-7, cause="A face").entry)
    assert lines.startswith("Shock · A face\nIda: stress 2 → 0")


@pytest.mark.parametrize("secret", [False, True])
def test_the_gm_simply_gives_a_trauma(gm, player, client_of, secret):
    pk = investigator(gm, player)
    url = reverse("horror-new-trauma", args=[gm.campaign.slug, pk])
    with undoes_whole(gm):
        client_of(gm).post(url, {"cause": "The cellar", "secret": secret})
    sheet = client_of(player).get(reverse("sheet", args=[gm.campaign.slug, pk])).text
    assert ("The cellar" in sheet, "The cellar" in told(player)) == (not secret, not secret)
    assert ("The cellar" in told(gm), scales(gm, pk)) == (True, (5, 0))
    assert client_of(player).get(url).status_code == 404
