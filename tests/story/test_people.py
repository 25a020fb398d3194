"""People: who knows of them, by what name, and the sheets, shops and quests that are theirs."""

import re
from io import BytesIO

import pytest
from django.urls import reverse
from PIL import Image

from archives.campaign.export import export_campaign
from archives.campaign.importing import IN_THE_BROWSER, import_campaign
from campaigns.actions.undo import undo
from campaigns.engine import Intent, Refusal
from campaigns.pictures.stored import store
from campaigns.viewer import viewer_for
from characters.actions import roster, sheet
from characters.models import Character
from characters.selectors import cards_among, party_ids
from combat.models import Combatant
from rules.games import GAMES
from scenes.models import Side, Token
from story.people import actions, names, staging
from story.people.models import Part, Person
from story.people.selectors import person_cards, tie_cards
from story.sessions import actions as sessions
from tests import bots, maps
from tests.factories import CampaignFactory
from tests.helpers import told
from tests.scenes import stages
from tests.trading import trader
from tests.world.test_notes import write as note
from tests.zone import THUG, join, stalker
from world.factions.actions import remove_faction, write_faction
from world.map import actions as map_actions
from world.models import Quest, Trader
from world.quests.actions import mark_quest, write_quest
from world.search.mentions import mentions_of
from world.search.selectors import search
from world.trade.stocking import remove_trader, write_trader

TRUE, GUISE = "Abel Crane", "Grey coat"


def person(gm, name=TRUE, met=True, **values):
    return actions.write_person(Intent(gm), values={"name": name, **values}, met=met).value


def change(gm, key, **values):
    return actions.write_person(Intent(gm), person_id=key, values=values)


def known(viewer):
    return [card.name for card in person_cards(viewer).values()]


def at(viewer, route, *arguments):
    return reverse(route, args=[viewer.campaign.slug, *arguments])


def test_someone_is_unknown_until_met_and_so_is_their_portrait(gm, player, client_of, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    key = person(gm, met=False, portrait=store(Image.new("RGB", (64, 64), "red")), notes="Embezzler")
    [listed] = bots.read(bots.bot_of(gm), "people")
    assert listed == {"id": key, "name": TRUE, "met": False, "portrait": listed["portrait"]}
    addresses = (at(gm, "person", key), listed["portrait"])
    assert [client_of(player).get(address).status_code for address in addresses] == [404, 404]
    assert bots.read(bots.bot_of(player), "people") == [] and TRUE not in told(player)

    meeting = actions.meet_person(Intent(gm), person_id=key).entry
    assert bots.read(bots.bot_of(player), "people") == [listed | {"met": True}]
    assert [client_of(player).get(address).status_code for address in addresses] == [200, 200]
    assert "Embezzler" not in client_of(player).get(addresses[0]).text and not search(player, "embezzler")

    undo(Intent(gm), entry_id=meeting.pk)
    assert known(player) == [] and TRUE not in told(player)


def test_a_true_name_is_nowhere_until_it_is_revealed(gm, player, client_of):
    stages.enter(gm, scene := stages.scene(gm), character_ids=[stalker(gm, player)])
    person(gm, "Doctor")
    key = person(gm, guise=GUISE)
    trader(gm, name=TRUE)
    write_quest(Intent(gm), values={"name": "Errand", "giver": TRUE.upper(), "status": "offered"})
    staging.place_person(Intent(gm), person_id=key, scene_id=scene, creature=THUG)
    staging.fight(Intent(gm), person_id=key)

    def read():
        routes = ("table", "screen", "people", "traders", "world", "journal", "export-journal")
        pages = {route: client_of(player).get(at(player, route)).text for route in routes}
        bot = bots.bot_of(player)
        return pages | {
            f"api {at}": str(bots.read(bot, at)) for at in ("people", "characters", "fight", "journal")
        }

    assert [where for where, page in read().items() if GUISE not in page or "crane" in page.lower()] == []
    assert known(player) == ["Doctor", GUISE] and known(gm) == [TRUE, "Doctor"]
    assert not search(player, "crane")

    revealed = actions.unmask(Intent(gm), person_id=key).entry
    assert told(player, revealed) == "Grey coat turns out to be Abel Crane"
    assert [where for where, page in read().items() if TRUE not in page] == []
    undo(Intent(gm), entry_id=revealed.pk)
    assert [where for where, page in read().items() if "crane" in page.lower()] == []


def test_no_link_joins_a_true_name_to_a_guise(gm, player, client_of):
    key = person(gm, met=False)
    actions.open_shop(Intent(gm), person_id=key)
    letter = note(gm, "all", text=f"[[{TRUE}|first]] [[{GUISE}|second]]")
    change(gm, key, guise=GUISE)
    change(gm, key, name="Abel Vane")
    write_trader(Intent(gm), trader_id=Trader.objects.get().pk, values={"hidden": False})

    def links(viewer):
        page = client_of(viewer).get(at(viewer, "note", letter.pk)).text
        return {label: to for to, label in re.findall(r'<a href="([^"]+)">(first|second)</a>', page)}

    page = at(gm, "person", key)
    assert links(player) == {"second": page} and links(gm) == {"first": page, "second": page}
    actions.unmask(Intent(gm), person_id=key)
    assert links(player) == links(gm)


def test_only_those_who_see_a_token_meet_its_person(gm, player, teammate):
    scout, other = stalker(gm, player), stalker(gm, teammate, name="Birch")
    key, cellar = person(gm, met=False, guise=GUISE), stages.scene(gm)
    staging.place_person(Intent(gm), person_id=key, scene_id=cellar, creature=THUG)
    stages.enter(gm, stages.scene(gm, name="Yard"))
    assert known(player) == []
    stages.enter(gm, cellar, character_ids=[scout])
    assert (known(player), known(teammate)) == ([GUISE], [])
    stages.enter(gm, cellar, character_ids=[other])
    assert known(teammate) == [GUISE] and Person.objects.get().met
    assert set(party_ids(gm)) == {scout, other}

    actions.hide_person(Intent(gm), person_id=key)
    assert known(player) == [] and len(stages.standing(player)) == 2


def test_a_name_typed_on_a_sheet_is_the_guise_and_deleting_the_sheet_leaves_the_person(gm):
    key = person(gm, guise=GUISE)
    body = staging.give_sheet(Intent(gm), person_id=key, creature=THUG).value
    sheet.edit(Intent(gm), character_id=body, key="name", value="Postman")
    assert Person.objects.values_list("name", "guise").get() == (TRUE, "Postman")
    roster.delete(Intent(gm), character_id=body)
    assert known(gm) == [TRUE] and not Part.objects.exists()


@pytest.mark.parametrize("in_a_scene", [False, True])
def test_a_fight_that_someone_starts_takes_in_the_party_and_they_choose_a_side(gm, player, in_a_scene):
    ash, first = stalker(gm, player), person(gm)
    if in_a_scene:
        stages.enter(gm, scene := stages.scene(gm), character_ids=[ash])
        staging.place_person(Intent(gm), person_id=first, scene_id=scene, creature=THUG)  # as a friend
    staging.fight(Intent(gm), person_id=first, creature=THUG)
    staging.fight(Intent(gm), person_id=person(gm, "Doctor"), side=Side.PARTY.value, creature=THUG)
    for model in (Combatant, Token)[: 1 + in_a_scene]:
        sides = dict(model.objects.values_list("character__name", "side"))
        assert sides == {"Ash": Side.PARTY, TRUE: Side.FOES, "Doctor": Side.PARTY}


def test_a_person_takes_no_number_from_a_foe_of_that_name(gm):
    staging.fight(Intent(gm), person_id=person(gm, guise="Thug"), creature=THUG)
    join(gm, foes=1, faces=(1,))
    assert sorted(map(str, Character.objects.all())) == ["Thug", "Thug 2"]


def test_someone_deleted_in_a_fight_keeps_their_face_and_their_guise(gm, player):
    key = person(gm, guise=GUISE, portrait=(picture := f"{'a' * 64}.webp"))
    staging.fight(Intent(gm), person_id=key, creature=THUG)
    actions.remove_person(Intent(gm), person_id=key)
    [card] = cards_among(player, [Character.objects.get().pk])
    assert (card.name, card.picture, known(player)) == (GUISE, picture, [])


def test_the_gm_is_warned_of_a_true_name_in_what_the_players_read(gm, player):
    key = person(gm, guise=GUISE)
    assert "true name" not in told(gm, change(gm, key, text=f"Tall. %%{TRUE}%%").entry)
    assert "true name" in told(gm, change(gm, key, text=f"Tall, like all of {TRUE}'s kin.").entry)
    assert "true name" not in told(player)


def test_a_sheet_does_not_show_what_creature_it_is(gm, player):
    ghoul = THUG | {"kind": "mutant", "picture": f"{'a' * 64}.webp"}
    staging.fight(Intent(gm), person_id=person(gm), creature=ghoul)
    [card] = cards_among(player, [Character.objects.get().pk])
    assert (card.name, card.picture, card.silhouette) == (TRUE, "", "person")


def test_traders_and_givers_are_people_known_with_their_shops_and_quests(gm, player):
    bunker = maps.place(gm, "Bunker", 1, hidden=True)
    guild = write_faction(Intent(gm), values={"name": "Guild"}).value
    shop = trader(gm, place_id=bunker, faction_id=guild, text="No credit")
    quest = write_quest(Intent(gm), values={"name": "Errand", "giver": "Ada"}).value
    write_quest(Intent(gm), values={"name": "Dues", "giver": "guild", "status": "active"})
    assert (known(gm), known(player)) == (["Ada", "Zoya"], [])
    map_actions.discover(Intent(gm), feature_id=bunker)
    assert known(player) == ["Zoya"]
    mark_quest(Intent(gm), quest_id=quest, status="offered")
    assert known(player) == ["Ada", "Zoya"]

    change(gm, Person.objects.get(name="Ada").pk, name="Ada Pell")
    change(gm, Person.objects.get(name="Zoya").pk, text="Cash only")
    assert (Quest.objects.get(pk=quest).giver, Trader.objects.get().text) == ("Ada Pell", "Cash only")
    remove_trader(Intent(gm), trader_id=shop)
    map_actions.remove(Intent(gm), feature_id=bunker)
    remove_faction(Intent(gm), faction_id=guild)
    assert known(player) == ["Ada Pell", "Zoya"]


def test_a_giver_with_no_page_stays_a_text_until_the_gm_asks(gm, player, client_of):
    trader(gm)
    quest = write_quest(Intent(gm), values={"name": "Errand", "giver": "Zoya", "status": "active"}).value
    actions.remove_person(Intent(gm), person_id=Person.objects.get().pk)
    write_quest(Intent(gm), quest_id=quest, values={"giver": "Zoya", "text": "Hurry"})
    assert known(gm) == []
    assert all("Zoya" in client_of(player).get(at(player, route)).text for route in ("world", "traders"))
    actions.adopt_names(Intent(gm))
    assert known(player) == ["Zoya"] and Part.objects.count() == 2


def test_a_tie_is_known_once_it_is_public_and_both_its_ends_are(gm, player):
    first, second = person(gm, guise=GUISE), person(gm, "Ada", met=False)
    tie = actions.write_tie(
        Intent(gm), values={"person_id": first, "other_id": second, "label": "owes"}
    ).value
    actions.reveal_tie(Intent(gm), tie_id=tie)
    assert tie_cards(player) == [] and "owes" not in told(player) and not search(player, "owes")
    actions.meet_person(Intent(gm), person_id=second)
    assert [card.label for card in tie_cards(player)] == ["owes"]
    with pytest.raises(Refusal):
        actions.write_tie(Intent(gm), values={"person_id": first, "other_id": first, "label": "is"})


def test_mentions_are_those_that_the_viewer_may_read(gm, player, client_of):
    mill = maps.place(gm, "Mill", 1)
    person(gm, "Miller", place_id=mill)
    person(gm, "Gossip", text="Seen at the [[mill]]")
    person(gm, "Stranger", met=False, text="[[Mill]]")
    spy = person(gm, "Spy", notes="[[Mill]]")
    actions.write_tie(Intent(gm), values={"person_id": spy, "place_id": mill, "label": "hides in"})
    note(gm, "all", title="Open", text="[[Mill|there]]")
    note(gm, "all", title="Aside", text="Nothing %%[[Mill]]%%")
    write_quest(Intent(gm), values={"name": "Errand", "place_id": mill})
    map_actions.edit(Intent(gm), feature_id=mill, values={"name": "Ruin"})

    def mentions(viewer):
        return {
            kind: sorted(name for name, _to in found) for kind, found in mentions_of(viewer, mill).items()
        }

    assert mentions(player) == {"People": ["Gossip", "Miller"], "Notes": ["Open"]}
    people = ["Gossip", "Miller", "Spy", "Stranger"]
    assert mentions(gm) == {"People": people, "Quests": ["Errand"], "Notes": ["Aside", "Open"]}
    card = client_of(player).get(reverse("place-more", args=["test", mill])).text
    assert "Gossip" in card and "Aside" not in card and "Travel here" not in card


def test_people_travel_with_their_campaign(gm):
    key = person(gm, guise=GUISE)
    staging.give_sheet(Intent(gm), person_id=key, creature=THUG)
    export_campaign(gm, file := BytesIO())
    copy = viewer_for(gm.user, import_campaign(file, gm=gm.user, limits=IN_THE_BROWSER).slug)
    [twin] = person_cards(copy)
    actions.unmask(Intent(copy), person_id=twin)
    assert dict(Character.objects.values_list("campaign", "name")) == {
        gm.campaign.pk: GUISE,
        copy.campaign.pk: TRUE,
    }


@pytest.mark.parametrize("language", ["ru", "en"])
@pytest.mark.parametrize("system", GAMES)
def test_suggested_names_are_in_the_language_asked_for(system, language):
    offered = {names.suggest(system, language, sex) for sex in names.SEXES for _each in range(50)}
    letters = "[А-ЯЁ][а-яё]+" if language == "ru" else "[A-Z][a-z]+"
    assert len(offered) > 40 and all(re.fullmatch(f"{letters}( {letters})?", name) for name in offered)


@pytest.mark.parametrize("system", GAMES)
class TestApartFromTheParty:
    @pytest.fixture
    def campaign(self, db, system):
        return CampaignFactory(system=system)

    @pytest.fixture
    def send(self, gm, client_of):
        """Open a dialog, and send it with these answers changed."""

        def post(address, **answers):
            client = client_of(gm, htmx=True)
            form = client.get(address).context["form"]
            usual = {field.name: field.value() for field in form if field.value() is not None}
            response = client.post(address, usual | answers)
            assert response.status_code in (200, 204), response.text

        return post

    def test_an_npc_entered_by_hand_is_an_unmet_person(self, gm, player, send, system):
        send(at(gm, f"{system}-enter"), name="Barman", owner="npc", focus=["stealth", "medicine"])
        assert party_ids(gm) == [] and "Barman" not in told(player) and "joins" not in told(gm)
        assert (known(gm), known(player)) == (["Barman"], [])

    def test_one_who_joined_by_mistake_is_taken_out(self, gm, player, send, system):
        send(at(gm, f"{system}-enter"), name="Barman", focus=["stealth", "medicine"])
        [barman] = party_ids(gm)
        send(at(gm, "hand-over-character", barman), role="npc")
        assert party_ids(gm) == [] and known(player) == ["Barman"]

    def test_an_ordinary_person_fights_under_their_guise(self, gm, player, send):
        send(at(gm, "person-fights", person(gm, met=False, guise=GUISE)), creature="-", side=Side.FOES.value)
        assert [(each.name, each.is_npc) for each in Character.objects.all()] == [(GUISE, True)]
        assert known(player) == [GUISE] and party_ids(gm) == []


def test_a_new_face_is_story_and_the_gms_preparation_is_not(gm, player, client_of):
    person(gm, name="Unmet", met=False)
    change(gm, person(gm, name="Barman"), notes="He waters the beer.")
    for viewer in (gm, player):
        page = client_of(viewer).get(at(gm, "journal"), {"sort": "story"}).context["page"]
        assert [entry.lines[0].text for entry in page.entries] == ["A new face: Barman"]


def test_a_recap_has_links_and_no_buttons_beside_them(gm, client_of):
    key = person(gm, name="Barman")
    sessions.end_session(Intent(gm), number=1, title="", text="We met [[Barman]].")
    page = client_of(gm).get(at(gm, "session", 1)).text
    assert f'{key}/">Barman</a>.' in page and 'class="tap"' not in page
