"""Whatever the browser exports, it imports."""

from playwright.sync_api import expect

HEAVY_MAP = """
import hashlib, io, random, zipfile
from django.core.files.storage import default_storage
from archives.tables import insert
from campaigns.models import Campaign, Upload
with zipfile.ZipFile(tiles := io.BytesIO(), "w") as archive:
    archive.writestr("0/0/0.webp", b"RIFF....WEBP" + random.Random(1).randbytes(17 * 2**20))
name = default_storage.save(hashlib.sha256(tiles.getvalue()).hexdigest() + ".zip", tiles)
campaign = Campaign.objects.get(slug="heavy")
insert(Upload, [{"id": "a" * 16, "campaign_id": campaign.pk, "file": name, "width": 1, "height": 1}])
"""


def test_a_campaign_larger_than_a_request_is_imported_with_progress(site, open_page, tmp_path):
    site.found_campaign("heavy", "gm", then=HEAVY_MAP)
    with site.request("/c/heavy/export/", user="gm") as response:
        (tmp_path / "heavy.zip").write_bytes(response.read())
    (tmp_path / "odd.zip").write_bytes(b"no zip")
    page = open_page("/campaigns/import/", user="gm", phone=True)

    def send(name):
        page.get_by_label("File").set_input_files(tmp_path / name)
        page.get_by_role("button", name="Upload").click()

    send("odd.zip")
    expect(page.get_by_text("This is not a zip file")).to_be_visible()
    send("heavy.zip")
    expect(page.locator("#importing progress")).to_be_visible()
    page.wait_for_url("**/c/heavy-2/members/", timeout=120_000)
    assert not list((site.data / "incoming").rglob("*.zip"))
