"""A page read from memory must be the page that the database would give."""

from threading import Lock

import pytest
from django.apps import apps
from django.core.exceptions import FieldError
from django.db import transaction
from django.urls import reverse

from campaigns.actions.founding import found_campaign
from campaigns.actions.talk import say
from campaigns.actions.time import pass_time
from campaigns.actions.undo import redo, undo
from campaigns.database import sql
from campaigns.engine import Intent, Refusal, action
from campaigns.engine.rerun import rerun
from campaigns.memory import (
    forget_all,
    mirror,
    remembered,
    remembered_for_all,
    remembered_latest,
    remembers,
    rows_of,
)
from campaigns.models import Change, Entry, Tracked
from campaigns.models.specs import SharedSpec
from campaigns.selectors.members import member_names
from campaigns.viewer import viewer_for
from characters.actions import items
from characters.actions.health import change_health
from characters.actions.vitals import set_health
from characters.models import Character
from characters.selectors import figures, figures_among, kept_figure, unfiltered_figures
from inventory.models import Item
from inventory.zone.models import ZoneItem
from tests.campaigns.test_invitations import invited
from tests.factories import MembershipFactory
from tests.memory import in_another_process, mirrors_in_force
from tests.zone import stalker


@pytest.fixture
def ash(gm):
    return stalker(gm, carrying=["t-rounds"])


@pytest.fixture
def health(gm, ash, client_of):
    """As the sheet's page shows it."""
    client = client_of(gm)
    return lambda: client.get(reverse("sheet", args=["test", ash])).context["card"].health


def hurt(gm, ash, amount, **options):
    return change_health(Intent(gm, **options), character_id=ash, value=-amount, relative=True)


@action("tests.half_done")
def half_done(act, *, character_id):
    set_health(kept_figure(act.viewer, character_id), 1)
    raise Refusal("no")


def test_an_action_that_is_refused_halfway_leaves_nothing_in_memory(gm, ash, health):
    whole = health()
    with pytest.raises(Refusal):
        half_done(Intent(gm), character_id=ash)
    assert health() == whole


def test_nor_does_a_preview(gm, ash, health):
    whole = health()
    hurt(gm, ash, 5, preview=True)
    assert health() == whole


def test_nor_an_action_whose_transaction_is_rolled_back_afterwards(gm, ash, health):
    whole = health()
    with transaction.atomic():
        hurt(gm, ash, 5)
        assert health() == whole - 5
        transaction.set_rollback(True)
    hurt(gm, ash, 2)
    assert health() == whole - 2


def test_an_action_in_another_process_is_noticed(gm, ash, health, monkeypatch):
    whole = health()
    with monkeypatch.context() as elsewhere:
        elsewhere.setattr(mirror, "_campaigns", type(mirror._campaigns)())
        hurt(gm, ash, 5)
    assert health() == whole - 5


def test_of_an_action_that_it_hears_of_a_process_forgets_only_what_changed(gm, ash, health):
    whole, pack = health(), kept_figure(gm, ash).character.container_id
    with in_another_process():
        hurt(gm, ash, 5)
        hurt(gm, ash, 2)
    [memory] = mirrors_in_force()
    assert (Item._meta.db_table, "container_id", pack) in memory.shelves
    assert health() == whole - 7


def test_an_undo_in_another_process_strikes_the_entry_out_here(gm, ash, client_of):
    entry, client = hurt(gm, ash, 5).entry, client_of(gm)
    client.get(reverse("journal", args=["test"]))
    with in_another_process():
        undo(Intent(gm), entry_id=entry.pk)
    page = client.get(reverse("journal", args=["test"])).context["page"]
    assert [shown.id for shown in page.entries if shown.undone] == [entry.pk]


def test_a_shared_spec_put_into_another_column_is_stored_as_plain_json(gm, ash):
    [item] = kept_figure(gm, ash).items
    item.state = item.spec
    assert (type(item.as_row()["spec"]), type(item.as_row()["state"])) == (SharedSpec, dict)


def test_a_game_row_holds_only_columns_that_json_gives_back_unchanged():
    """An action writes JSON into memory, where a page expects what the database would give."""
    tracked = [model for model in apps.get_models() if issubclass(model, Tracked)]
    kinds = {column.get_internal_type() for model in tracked for column in model._meta.fields}
    assert not {kind for kind in kinds if kind.startswith(("Date", "Time", "Decimal", "Duration", "UUID"))}


def test_an_entry_in_memory_shows_that_it_was_undone_and_redone(gm, ash, client_of):
    entry, client = hurt(gm, ash, 5).entry, client_of(gm)

    def undone():
        page = client.get(reverse("journal", args=["test"])).context["page"]
        return next(shown.undone for shown in page.entries if shown.id == entry.pk)

    assert not undone()
    undo(Intent(gm), entry_id=entry.pk)
    assert undone()
    redo(Intent(gm), entry_id=entry.pk)
    assert not undone()


def test_a_renamed_account_and_an_edited_catalogue_show_at_once(gm, player, ash, client_of):
    say(Intent(player), text="hello")
    client, row = client_of(gm), ZoneItem.objects.get(key="t-rounds")
    pages = [reverse("table", args=["test"]), reverse("add-item", args=["test", ash], query={"q": "zebra"})]
    assert not any("Zebra" in client.get(page).text for page in pages)
    player.user.first_name = "Zebra"
    player.user.save()
    assert client.get(pages[0]).context["page"].entries[0].author == "Zebra"
    assert "Zebra" not in client.get(pages[1]).text
    row.name_en = "Zebra"
    row.save()
    assert "Zebra" in client.get(pages[1]).text


@pytest.mark.parametrize("column", ["id", "name", "campaign", "campain_id", "owner_id"])
def test_rows_are_kept_only_by_a_link_within_the_campaign(column):
    with pytest.raises(FieldError, match=f"by campaign_id, container_id, not by {column}"):
        rows_of(Character, **{column: 1})


@pytest.mark.parametrize("method", ["where", "first"])
@pytest.mark.parametrize("column", ["hiden", "owner", "pk", "name__in"])
def test_a_mistyped_column_raises_even_with_no_rows(gm, method, column):
    with pytest.raises(FieldError, match=f"no column {column}"):
        getattr(rows_of(Character, campaign_id=gm.campaign.pk), method)(**{column: True})


@action("tests.rename")
def rename(act, *, character_id, name):
    character = kept_figure(act.viewer, character_id).character
    character.name = name
    character.save()
    assert remembers(act.campaign.pk)
    return kept_figure(act.viewer, character_id).character.name


def test_undo_records_what_the_database_held_even_if_the_memory_is_wrong(gm, ash, health):
    health()
    sql.run("UPDATE characters_character SET name = 'By hand' WHERE id = %s", ash)
    entry = rename(Intent(gm), character_id=ash, name="New").entry
    assert Change.objects.get(entry=entry).before["name"] == "By hand"


def test_a_replay_has_a_memory_of_its_own_and_leaves_nothing_in_it(gm, ash, health):
    entry = rename(Intent(gm), character_id=ash, name="First").entry
    rename(Intent(gm), character_id=ash, name="Second")
    [step] = rerun(Intent(gm), entry, [], {}).steps
    assert (step.before["name"], step.after["name"]) == ("Second", "First")
    with mirror.reading(viewer_for(gm.user, "test").mirror):
        assert kept_figure(gm, ash).character.name == "Second"


def test_with_the_memory_off_a_change_by_hand_shows_at_once(gm, ash, client_of, settings):
    settings.MEMORY = False
    client, address = client_of(gm), reverse("sheet", args=["test", ash])
    hurt(gm, ash, 1)
    client.get(address)
    sql.run("UPDATE characters_character SET name = 'By hand' WHERE id = %s", ash)
    assert client.get(address).context["card"].name == "By hand"


def test_someone_who_signs_up_and_joins_outdates_that_campaign_alone(gm, client):
    other = found_campaign(gm=gm.user, name="Other", system="zone")
    before, invitation = viewer_for(gm.user, other.slug).mirror, invited(gm)
    with mirror.reading(viewer_for(gm.user, "test").mirror):
        assert list(member_names(gm).values()) == ["keeper"]
    password = "a long and unusual phrase"
    client.post(
        invitation.get_absolute_url(), {"username": "new", "password1": password, "password2": password}
    )
    with mirror.reading(viewer_for(gm.user, "test").mirror):
        assert list(member_names(gm).values()) == ["keeper", "new"]
    assert viewer_for(gm.user, other.slug).mirror is before


def test_a_seat_given_without_the_lock_shows_at_once(gm):
    with mirror.reading(viewer_for(gm.user, "test").mirror):
        member_names(gm)
    MembershipFactory(campaign=gm.campaign, user__username="new")
    with mirror.reading(viewer_for(gm.user, "test").mirror):
        assert list(member_names(gm).values()) == ["keeper", "new"]


def test_figures_come_filtered_for_a_viewer_and_whole_for_a_campaign(gm, player):
    seen, hidden = stalker(gm, name="Seen"), stalker(gm, name="Unseen")
    sql.run("UPDATE characters_character SET hidden = %s WHERE id = %s", True, hidden)
    forget_all()
    assert [figure.pk for figure in figures_among(player, [seen, hidden])] == [seen]
    assert [figure.pk for figure in figures(player, Character.objects.all())] == [seen]
    assert [figure.pk for figure in figures_among(gm, [seen, hidden])] == [seen, hidden]
    assert len(unfiltered_figures(player.campaign, Character.objects.all())) == 2


class TestRememberedForAll:
    @pytest.fixture
    def asked(self):
        """The outer value cannot be pickled, and reads its rows only through the inner one."""
        runs = []

        @remembered_for_all
        def names(campaign_id):
            runs.append("inner")
            return [row.name for row in rows_of(Character, campaign_id=campaign_id).all()]

        @remembered_for_all
        def guarded(campaign_id, label):
            runs.append(label)
            return Lock(), names(campaign_id), names(campaign_id)

        return guarded, runs

    def test_it_is_shared_until_what_a_nested_call_read_changes(self, gm, player, ash, asked):
        guarded, runs = asked

        def ask(who, label):
            with mirror.reading(viewer_for(who.user, "test").mirror):
                return guarded(gm.campaign.pk, label)

        first = ask(gm, "a")
        ask(gm, "b")
        hurt(gm, ash, 1)
        assert ask(player, "a") is first
        assert runs == ["a", "inner", "b"]
        rename(Intent(gm), character_id=ash, name="New")
        assert ask(gm, "b")[1] == ask(gm, "a")[1] == ["New"]

    def test_outside_a_page_only_the_calls_within_a_call_share(self, gm, ash, asked):
        guarded, runs = asked
        guarded(gm.campaign.pk, "a")
        rename(Intent(gm), character_id=ash, name="New")
        assert guarded(gm.campaign.pk, "a")[1] == ["New"]
        assert runs == ["a", "inner"] * 2


class TestRememberedSelectors:
    @pytest.fixture
    def ask(self, gm):
        def ask(selector, *arguments, who=gm):
            viewer = viewer_for(who.user, "test")
            with mirror.reading(viewer.mirror):
                return selector(viewer, *arguments)

        return ask

    def test_one_runs_again_only_when_the_rows_that_it_read_change(self, gm, ash, ask):
        runs, other = [], stalker(gm, name="Other")

        @remembered
        def count(viewer, container_id):
            runs.append(1)
            return sum(item.quantity for item in rows_of(Item, container_id=container_id).all())

        pack = kept_figure(gm, ash).character.container_id
        before = ask(count, pack)
        items.add_item(Intent(gm), character_id=other, key="t-rounds", quantity=3)
        assert (ask(count, pack), len(runs)) == (before, 1)
        items.add_item(Intent(gm), character_id=ash, key="t-rounds", quantity=3)
        assert (ask(count, pack), len(runs)) == (before + 3, 2)

    def test_one_that_reads_the_journal_runs_every_time(self, gm, ask):
        count = remembered(lambda viewer: Entry.objects.count())
        before = ask(count)
        say(Intent(gm), text="hello")
        assert ask(count) == before + 1

    def test_no_viewer_gets_the_answer_of_another_nor_a_caller_its_copy(self, gm, player, teammate, ask):
        names = remembered(lambda viewer: [viewer.user.username])
        ask(names).append("spoiled")
        assert [ask(names, who=who) for who in (gm, player, teammate)] == [["keeper"], ["first"], ["second"]]

    def test_the_campaigns_read_longest_ago_lose_their_answers_first(self, monkeypatch):
        forget_all()
        monkeypatch.setattr(mirror, "MOST_BYTES", 150)
        memories = [mirror.mirror_at(number, ("stamp", 0)) for number in range(3)]
        for memory in memories:
            mirror.keep(memory, "question", mirror.Answer(frozenset(), "answer", 100))
        assert [len(memory.answers) for memory in memories] == [0, 1, 1]

    def test_heavy_answers_go_before_any_campaign_loses_its_light_ones(self, monkeypatch):
        forget_all()
        monkeypatch.setattr(mirror, "MOST_HEAVY_BYTES", 50_000)
        memories = [mirror.mirror_at(number, ("stamp", 0)) for number in range(3)]
        for memory in memories:
            mirror.keep(memory, "light", mirror.Answer(frozenset(), "answer", 100))
            mirror.keep(memory, "heavy", mirror.Answer(frozenset(), "answer", 100_000))
        assert [list(memory.answers) for memory in memories] == [["light"], ["light"], ["light", "heavy"]]

    def test_passing_time_outdates_only_what_looked_at_the_clock(self, gm, ask):
        runs = []
        timeless = remembered(lambda viewer: runs.append(viewer.role))
        now = remembered(lambda viewer: viewer.campaign.clock.seconds)
        through_another = remembered(lambda viewer: now(viewer))
        _nothing, before = ask(timeless), ask(through_another)
        pass_time(Intent(gm), seconds=60)
        assert (ask(timeless), len(runs)) == (None, 1)
        assert ask(through_another) == before + 60


def test_only_the_latest_facts_keep_their_answer_and_a_write_outdates_it(gm, ash):
    runs = []

    @remembered_latest
    def described(viewer, *, word):
        runs.append(word)
        return f"{word} {kept_figure(viewer, ash).health}"

    def asked(word):
        viewer = viewer_for(gm.user, "test")
        with mirror.reading(viewer.mirror):
            return described(viewer, word=word)

    whole = kept_figure(gm, ash).health
    assert [asked(word) for word in "aaba"] == [f"{word} {whole}" for word in "aaba"]
    assert runs == list("aba")
    hurt(gm, ash, 3)
    assert asked("a") == f"a {whole - 3}"


def test_the_memory_from_before_an_action_goes_once_its_own_has_been_read(gm, ash, health):
    health()
    hurt(gm, ash, 1)
    assert len(mirror._campaigns[gm.campaign.pk]) == 2  # pages may still be reading the older

    health()
    assert len(mirror._campaigns[gm.campaign.pk]) == 1
