"""Files that each release has written still open. make_samples.py writes them."""

from pathlib import Path

import pytest
from django.core.management import call_command

from campaigns.models import Campaign, Membership, User
from campaigns.viewer import viewer_for
from tests.factories import UserFactory
from tests.world.test_notes import found

SAMPLES = Path(__file__).parent / "samples"


def test_there_are_samples():
    assert {path.stem for path in SAMPLES.glob("*/*.zip")} == {"site", "demo-zone", "demo-horror"}


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*/site.zip")), ids=lambda path: path.parent.name)
def test_a_released_backup_opens_and_is_searched_as_is_an_export_beside_it(
    transactional_db, quick_migrations, client_of, path
):
    call_command("restore", path, yes=True)
    gm = client_of(User.objects.get(username="gm"))
    for slug in ("demo-zone", "demo-horror"):
        assert (
            Campaign.objects.get(slug=slug).characters.filter(is_npc=False).first().name
            in gm.get(f"/c/{slug}/characters/").text
        )

    newcomer = UserFactory(username="newcomer")
    call_command("import_campaign", path.with_name("demo-zone.zip"), gm=newcomer.username)
    for seat in Membership.objects.filter(campaign__system="zone", role="gm"):
        assert "Journal" in found(viewer_for(seat.user, seat.campaign.slug), "тайну")
    assert newcomer.memberships.exists()
    assert found(viewer_for(User.objects.get(username="player1"), "demo-zone"), "тайну") == {}


@pytest.mark.parametrize(
    "path", sorted(SAMPLES.glob("*/demo-*.zip")), ids=lambda p: f"{p.parent.name}-{p.stem}"
)
def test_a_released_export_opens(outsider, client_of, path):
    call_command("import_campaign", path, gm=outsider.username)
    name = Campaign.objects.get(slug=path.stem).characters.filter(is_npc=False).first().name
    assert name in client_of(outsider).get(f"/c/{path.stem}/characters/").text
