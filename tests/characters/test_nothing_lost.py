"""Nothing of a character is replaced, forfeited or wasted without a word."""

import io

import pytest
from django.urls import reverse

from archives.characters import bring_character, export_character
from campaigns.actions.undo import undo
from campaigns.engine import Intent, Refusal
from characters.actions import drafts, health, items, roster, sheet
from characters.horror.actions import creation as horror_creation
from characters.models import Status
from characters.selectors import kept_figure
from characters.zone.actions import creation, growth
from tests.factories import CampaignFactory, ZonePerkFactory
from tests.helpers import rolling, told, undoes_whole
from tests.horror import carry, investigator
from tests.zone import item_of, stalker, stock

HORROR = pytest.mark.parametrize("campaign", ["horror"], indirect=True)
BOTH = pytest.mark.parametrize("campaign", ["zone", "horror"], indirect=True)


@pytest.fixture
def campaign(db, request):
    system = getattr(request, "param", "zone")
    return CampaignFactory(system=system)


def someone(gm, player):
    return (stalker if gm.campaign.system == "zone" else investigator)(gm, player)


def address(gm, name, *arguments):
    return reverse(name, args=[gm.campaign.slug, *arguments])


@BOTH
def test_a_veteran_s_draft_is_corrected_on_its_sheet(gm, player, client_of):
    original, file, game = someone(gm, player), io.BytesIO(), gm.campaign.system
    health.change_health(Intent(gm), character_id=original, value=9, relative=False)
    export_character(player, original, file)
    pk, client = bring_character(Intent(player), file).value, client_of(player)
    before = kept_figure(gm, pk).sheet.skills
    roster.send_back(Intent(gm), character_id=pk)
    assert "Correct what is needed" in client.get(address(gm, "sheet", pk)).text
    for step in range(1, 8):
        assert client.post(address(gm, f"{game}-creation-step", pk, step)).url == address(gm, "sheet", pk)
    with pytest.raises(Refusal, match="has a past"):
        {"zone": creation.roll_budget, "horror": horror_creation.submit}[game](
            Intent(player), character_id=pk
        )
    sheet.edit(Intent(player), character_id=pk, key="cash", value=77)
    with undoes_whole(gm):
        client.post(address(gm, "resubmit", pk))
    figure = kept_figure(gm, pk)
    assert (figure.character.status, figure.health, figure.sheet.cash) == (Status.SUBMITTED, 9, 77)
    assert figure.sheet.skills == before


def at_skills(player):
    who = {"character_id": horror_creation.begin(Intent(player), values={"name": "Ida"}).value}
    horror_creation.roll_stat_points(rolling(player, 4), **who)
    stats = dict.fromkeys(kept_figure(player, who["character_id"]).sheet.stats, 5)
    horror_creation.share_stats(Intent(player), stats=stats, **who)
    horror_creation.roll_skill_points(rolling(player, 47), **who)
    return who


@HORROR
@pytest.mark.parametrize("played", [False, True])
def test_only_a_beginner_returns_to_the_steps(gm, player, client_of, played):
    who = at_skills(player)
    with pytest.raises(Refusal, match="earlier steps"):
        drafts.resubmit(Intent(player), **who)
    horror_creation.buy_skills(Intent(player), skills={}, branches={}, **who)
    horror_creation.submit(Intent(player), **who)
    approval = roster.approve(Intent(gm), **who).entry
    if played:
        health.change_health(Intent(gm), value=-3, **who)
    undo(Intent(gm), entry_id=approval.pk)
    roster.send_back(Intent(gm), **who)
    assert client_of(player).get(address(gm, "sheet", *who.values())).status_code == (200 if played else 302)


@HORROR
def test_unspent_points_are_asked_about(gm, player, client_of):
    client, url = client_of(player), address(gm, "horror-creation-step", at_skills(player)["character_id"], 3)
    answers = {
        field.name: field.initial or 0
        for field in client.get(url).context["form"]
        if field.widget_type == "number"
    }
    answers["melee"] += 10
    assert "Points not yet spent: 437" in client.post(url, answers).text
    assert client.post(url, answers | {"anyway": "on"}).url.endswith("/4/")


def test_a_level_s_perk_is_not_lost_unasked(gm, player, client_of):
    pk = stalker(gm, player)
    ZonePerkFactory(key="t-perk", name_en="Keen")
    growth.award_deed(Intent(gm), character_ids=[pk], xp=3000)
    client, url = client_of(player), address(gm, "zone-level-up", pk)
    points = {"level": 2, "science": 5, "repair": 5}
    assert "This level also gives a perk" in client.post(url, points).text
    assert kept_figure(gm, pk).sheet.level_taken == 1
    client.post(url, points | {"perk": "t-perk"})
    assert list(map(str, kept_figure(gm, pk).conditions)) == ["Keen"]


@pytest.mark.parametrize(
    ("campaign", "figures"),
    [
        ("zone", {"heals": 5, "stops_bleeding": 2}),
        ("zone", {"removes_radiation": 50}),
        ("zone", {"restores_mental": 5}),
        ("horror", {"heals": 2}),
    ],
    indirect=["campaign"],
)
@pytest.mark.parametrize("by_dialog", [False, True])
def test_a_remedy_that_would_do_nothing_is_asked_about(gm, player, client_of, figures, by_dialog):
    pk, game = someone(gm, player), gm.campaign.system
    if game == "zone":
        items.add_item(Intent(gm), character_id=pk, key=stock("t-cure", kind="medicine", **figures).key)
    item = (
        item_of(gm, pk, "t-cure") if game == "zone" else carry(gm, pk, "t-cure", kind="medicine", **figures)
    )
    dialog = address(gm, "zone-treat" if game == "zone" else "horror-dose", pk)
    url = dialog if by_dialog else address(gm, f"{game}-use", pk, item.pk)
    client, answers = client_of(player, htmx=True), {"item": item.pk, "target": pk}
    question = client.post(url, answers).text
    assert "It would do nothing" in question
    assert "Use it anyway" in question
    assert kept_figure(gm, pk).items == [item]
    client.post(url, answers | {"anyway": "on"})
    assert kept_figure(gm, pk).items == []
    assert " 0, now" not in told(player)


def test_the_journal_tells_a_held_value_as_it_came_out(gm, player):
    pk = stalker(gm, player)
    most = kept_figure(gm, pk).vitals.mental

    def edit(key, value):
        return told(player, sheet.edit(Intent(gm), character_id=pk, key=key, value=value).entry)

    assert edit("mental", 500) == f"Ash: Mental energy is still {most}"
    edit("mental", 3)
    assert edit("mental", 500) == f"Ash: Mental energy 3 → {most}"
    assert "health is held to the new maximum" in edit("stat-endurance", 1)
    edit("reputation", 10**9 - 1)
    assert "reputation +1," in told(
        gm, growth.award_deed(Intent(gm), character_ids=[pk], reputation=50).entry
    )
