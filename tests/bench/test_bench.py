"""The benchmark still runs against the product, on a tiny campaign. No time is judged here."""

from unittest.mock import patch

import pytest

from bench import crowd, load
from bench.client import WrongReply
from bench.parts import pages, patches
from bench.report import Report, p95
from bench.sitting import sit
from bench.stage import Stage, call
from bench.timing import chosen_pages
from tests.forks import ForkedSite
from tests.servers import Site, postgres_url

TINY = {"players": 2, "foes": 2, "items": 4, "places": 5, "catalogue": 0, "entries": 0, "posts": 1}


@pytest.fixture(scope="module")
def stage(empty_site):
    original = None if postgres_url() else empty_site  # its sites are always on SQLite
    stage = Stage(quick=True, page="attack odds", sizes=TINY, copy_of=original)
    with patch("bench.stage.Site", ForkedSite if original else Site), stage:
        yield stage


def test_the_95th_percentile_of_forty_is_the_38th():
    assert p95(range(40, 0, -1)) == 38


def test_a_report_marks_and_counts_what_is_missed():
    report = Report("Title", ("What",))
    report.add("slow", target="≤ 1", met=False)
    report.add("fast", target="≤ 2", met=True)

    assert str(report).splitlines()[-2:] == ["| slow | ≤ 1 | **missed** |", "| fast | ≤ 2 | met |"]
    assert report.missed == 1


def test_every_measured_page_opens_and_has_its_queries_counted(stage):
    for served in stage.usual:
        counts = call(served.site, "bench.queries.count", served.table, served.table.pages)

        assert len(counts) == len(served.table.pages) + 1
        assert min(counts.values()) >= 2  # the session and the account


def test_pages_and_attacks_are_timed_in_both_games(stage):
    for report in pages.run(stage):
        page, attack = report.rows
        assert page[0] == "Attack odds (player)"
        assert attack[0].endswith("of 16 wound)")


def test_pages_are_chosen_as_the_report_spells_them_and_a_choice_of_none_is_refused(stage):
    table = stage.usual[0].table

    assert [page.label for page in chosen_pages(Stage(page="Sheet"), table)] == [
        "Sheet (GM)",
        "Sheet (player)",
    ]
    with pytest.raises(SystemExit, match="No page's name contains 'shete'"):
        chosen_pages(Stage(page="shete"), table)


def test_a_refused_action_is_not_taken_for_a_sample(stage):
    with sit(stage.usual[0]) as sitting, sitting.attack(), pytest.raises(WrongReply, match="422"):
        sitting.player.act(sitting.table.attacks[0])


def test_a_change_of_health_and_a_step_take_few_bytes(stage):
    [report] = patches.run(stage)

    judged = [
        row[-1] for row in report.rows if row[1] in ("A change of health", "A player's step in a fight")
    ]
    assert judged == ["met"] * 4, str(report)


def test_at_a_copied_table_each_action_brings_every_member_a_patch(stage):
    site = stage.usual[0].site
    tables = [call(site, "bench.building.copies.copy", each.table, 1)[0] for each in stage.usual]

    [tally] = load.play(site, tables, runs=1, actions=1, period=0)

    assert tally.errors == []
    assert (len(tally.seconds["Action"]), len(tally.seconds[crowd.PATCH])) == (2, 2 * 3)
