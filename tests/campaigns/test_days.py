"""The journal's days are the reader's."""

from datetime import UTC, datetime

import pytest
from django.urls import reverse

from campaigns.actions.talk import say
from campaigns.engine import Intent
from campaigns.models import Entry


@pytest.mark.parametrize(
    ("zone", "day", "other", "time"),
    [
        ("Europe/Moscow", 11, 10, "02:00"),
        ("America/New_York", 10, 11, "19:00"),
        ("../nowhere", 10, 11, "23:00"),
    ],
)
def test_filters_search_and_export_use_the_readers_zone(
    player, client_of, monkeypatch, zone, day, other, time
):
    monkeypatch.setitem(
        vars(Entry._meta.get_field("created")), "_get_default", lambda: datetime(2025, 6, 10, 23, tzinfo=UTC)
    )
    say(Intent(player), text="midnight")
    client = client_of(player)
    client.cookies["time_zone"] = zone

    def read(route, day):
        query = {"since": f"2025-06-{day}", "until": f"2025-06-{day}", "find": "midn"}
        return client.get(reverse(route, args=["test"]), query).text

    assert "midnight" in read("journal", day)
    assert "midnight" not in read("journal", other)
    assert f"{day}.06.2025 {time}" in read("export-journal", day)
    assert f"{day}.06.2025" in read("search", day)
