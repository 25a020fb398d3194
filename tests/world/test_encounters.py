import pytest
from django.urls import reverse
from django.utils import translation

from campaigns.actions.founding import found_campaign
from campaigns.engine import Intent, Refusal, action, clock
from campaigns.viewer import viewer_for
from characters.actions import items
from characters.horror.actions import making
from characters.horror.models import HorrorFoe
from characters.horror.selectors import horror_figure
from characters.zone.models import ZoneCreature
from combat.actions.line_up import end_fight
from combat.models import Combatant
from inventory.models import Find, Loot
from rules.dice import RandomDice
from rules.horror.terms import Stat
from scenes.models import Side
from tests.factories import (
    HorrorEncounterFactory,
    HorrorFoeFactory,
    HorrorItemFactory,
    ZoneCreatureFactory,
    ZoneEncounterFactory,
)
from tests.helpers import rolling, told, undoes_whole
from tests.maps import camp
from tests.zone import stalker, stock
from world.encounters import actions
from world.encounters.selectors import waiting
from world.horror.models import HorrorEncounter
from world.models import Meeting, Place
from world.selectors.places import place_card
from world.travel.actions import set_out
from world.zone.models import ZoneEncounter


@action("tests.pass_time")
def wait(act, *, seconds):
    clock.step(act, seconds)


@pytest.fixture
def party(gm, player, teammate):
    ZoneCreature.objects.all().delete()
    ZoneEncounter.objects.all().delete()
    stock("t-knife")
    ZoneCreatureFactory(key="a", name_en="Thug", threat=2, gear={"t-knife": 1})
    ZoneCreatureFactory(key="b", name_en="Dog", threat=1, kind="animal")
    ZoneCreatureFactory(key="c", name_en="Giant", threat=5, kind="mutant")
    for kind in ("neutral", "message", "location"):
        ZoneEncounterFactory(kind=kind, name_en=f"A {kind}", description_en=f"Text of a {kind}", days=2)
    ids = [stalker(gm, player), stalker(gm, teammate, name="Birch")]
    camp(gm, *ids, threat=2)
    return ids


def meet(gm, party, *faces):
    return actions.roll(rolling(gm, *faces), character_ids=party).value


def play(gm, encounter_id):
    with undoes_whole(gm):
        actions.play(Intent(gm, dice=RandomDice(1)), encounter_id=encounter_id)


def line_up():
    return sorted((row.side, row.character.name) for row in Combatant.objects.all())


def test_enemies_become_a_ready_fight_that_fits_the_threat(gm, player, party):
    dogs = meet(gm, party, 4, 2, 2)  # an enemy; the second of the two that fit; as many as the party, twice
    assert "Dog" not in told(player)
    play(gm, dogs)
    assert line_up() == [(Side.PARTY, "Ash"), (Side.PARTY, "Birch"), *[(Side.FOES, "Dog")] * 4]
    assert not Meeting.objects.exists()


@pytest.mark.parametrize(("side", "thug", "dog"), [(0, 1, 2), (1, 0, 2), (2, 1, 0)])
def test_a_skirmish_has_two_other_sides_and_the_party_may_join_either(gm, party, side, thug, dog):
    skirmish = meet(gm, party, 9, 1, 1)
    play(gm, skirmish)
    assert line_up() == [(Side.FOES, "Thug"), (Side.RIVALS, "Dog"), (Side.RIVALS, "Dog")]
    with undoes_whole(gm):
        actions.join_skirmish(rolling(gm, 1, 1), encounter_id=skirmish, side=side)
    assert set(line_up()) == {(0, "Ash"), (0, "Birch"), (thug, "Thug"), (dog, "Dog")}


def test_a_skirmish_needs_a_fight_of_its_own_and_is_forgotten_when_that_ends(gm, party):
    first, second = meet(gm, party, 9, 1, 1), meet(gm, party, 9, 1, 1)
    play(gm, first)
    with pytest.raises(Refusal, match="fight of its own"):
        play(gm, second)
    end_fight(Intent(gm))
    assert [card.id for card in waiting(gm)] == [second]


def test_a_corpse_is_a_body_to_search(gm, party):
    play(gm, meet(gm, party, 10))
    assert str(Loot.objects.get()) == "Body: Thug"
    assert Find.objects.filter(item__spec__key="t-knife").exists()


def test_a_message_reaches_only_those_with_a_pda(gm, player, teammate, party):
    assert Meeting.objects.get(pk=meet(gm, party, 7)).kind == "nothing"
    items.add_item(
        Intent(gm), character_id=party[0], key=stock("t-pda", kind="pda", gives_comms=True).key, quantity=1
    )
    play(gm, meet(gm, party, 7))
    assert "Text of a message" in told(player)
    assert "message" not in told(teammate)


def test_a_location_appears_on_the_map_and_expires_on_the_second(gm, party):
    play(gm, meet(gm, party, 11))
    wait(Intent(gm), seconds=2 * clock.DAY - 1)
    assert Place.objects.get(kind="found").text == "Text of a location"
    with undoes_whole(gm):
        wait(Intent(gm), seconds=1)
    assert not Place.objects.filter(kind="found").exists()


def test_the_gm_may_reroll_and_rewrite_an_encounter_before_playing_it(gm, player, party, client_of):
    pk = meet(gm, party, 12)
    with pytest.raises(Refusal, match="Write what happens"):
        play(gm, pk)
    with undoes_whole(gm):
        actions.reroll(rolling(gm, 1, 1), encounter_id=pk, kind="enemy")
        data = {"key0": "c", "count0": 2, "description": "The ground shakes"}
        client_of(gm).post(reverse("edit-encounter", args=[gm.campaign.slug, pk]), data)
    play(gm, pk)
    assert line_up()[2:] == [(Side.FOES, "Giant")] * 2
    assert "The ground shakes" in told(player)


def test_an_empty_bestiary_is_named_as_the_cause(gm, party):
    ZoneCreature.objects.all().delete()
    with pytest.raises(Refusal, match="bestiary is empty"):
        play(gm, meet(gm, party, 2))


def test_horror_draws_from_its_own_table_by_weight(gm, client_of):
    keeper = viewer_for(gm.user, found_campaign(gm=gm.user, name="Case", system="horror").slug)
    HorrorEncounter.objects.all().delete()
    HorrorFoe.objects.all().delete()
    HorrorItemFactory(key="t-key", name_en="Brass key", kind="misc")
    HorrorFoeFactory(name_en="Clerk", gear={"t-key": 1})
    HorrorEncounterFactory(key="a", name_en="Quiet", kind="nothing", weight=3)
    HorrorEncounterFactory(key="b", name_en="Ditch", kind="corpse")
    vera = making.enter(
        Intent(keeper),
        name="Vera",
        owner_id=None,
        stats=dict.fromkeys(map(str, Stat), 5),
        skills={},
        branches={},
    ).value
    assert Meeting.objects.get(pk=meet(keeper, [vera], 3)).kind == "nothing"
    play(keeper, meet(keeper, [vera], 4))
    client, slug = client_of(keeper, htmx=True), keeper.campaign.slug
    assert "Brass key" in client.get(keeper.campaign.get_absolute_url()).text
    client.post(reverse("reveal-loot", args=[slug, Loot.objects.get().pk]))
    client.post(reverse("take-find", args=[slug, vera, Find.objects.get().pk]))
    assert [item.key for item in horror_figure(keeper, vera).items] == ["t-key"]


@pytest.mark.parametrize("dismissed", [True, False])
def test_a_skirmish_that_the_party_keeps_out_of_is_left_behind(gm, party, dismissed):
    skirmish = meet(gm, party, 9, 1, 1)
    play(gm, skirmish)
    with undoes_whole(gm):
        if dismissed:
            actions.dismiss(Intent(gm), encounter_id=skirmish)
        set_out(rolling(gm), character_ids=party, stops=[[1600, 0]])
    play(gm, meet(gm, party, 4, 2, 2))
    fighting = Combatant.objects.filter(fight__ended=False)
    assert sorted(row.character.name for row in fighting) == ["Ash", "Birch", *["Dog"] * 4]


def test_a_chance_location_is_named_in_each_readers_language(gm, player, party):
    ZoneEncounter.objects.filter(kind="location").update(name_ru="Сторожка", description_ru="Пусто")
    play(gm, meet(gm, party, 11))
    for language, words in (("ru", ("Сторожка", "Пусто")), ("en", ("A location", "Text of a location"))):
        with translation.override(language):
            card = place_card(player, Place.objects.get(kind="found"))
        assert (card.name, card.text) == words
