"""Accounts, campaigns and catalogue rows. What is played with comes from real actions, never from here."""

import factory
from django.apps import apps
from factory.django import DjangoModelFactory, Password

from campaigns.actions.founding import found_campaign
from campaigns.models import Campaign, Membership, Role, User
from campaigns.models.tracked import new_id


class UserFactory(DjangoModelFactory):
    class Meta:
        model = User

    class Params:
        admin = factory.Trait(is_staff=True, is_superuser=True)

    username = factory.Sequence("user{}".format)
    password = Password(None)


class CampaignFactory(DjangoModelFactory):
    class Meta:
        model = Campaign

    gm = factory.SubFactory(UserFactory, username="keeper")
    name = "Test"
    system = "zone"

    @classmethod
    def _create(cls, model_class, **values):
        return found_campaign(**values)


class MembershipFactory(DjangoModelFactory):
    class Meta:
        model = Membership

    campaign = factory.SubFactory(CampaignFactory)
    user = factory.SubFactory(UserFactory)
    role = Role.PLAYER


class RowFactory(DjangoModelFactory):
    """A row of any catalogue. Given no name, it is named after its key."""

    class Meta:
        abstract = True

    key = factory.LazyFunction(new_id)
    name_ru = ""
    name_en = factory.LazyAttribute(lambda row: "" if row.name_ru else row.key)


class ItemFactory(RowFactory):
    """Several characters may ask for the same item: a key that is taken gives that row."""

    class Meta:
        abstract = True
        django_get_or_create = ["key"]


def _rows_of(label, kind=RowFactory):
    return factory.make_factory(apps.get_model(label), FACTORY_CLASS=kind)


ZoneItemFactory = _rows_of("inventory.ZoneItem", ItemFactory)
ZoneEffectFactory = _rows_of("inventory.ZoneEffect")
HorrorItemFactory = _rows_of("inventory.HorrorItem", ItemFactory)
ZoneCreatureFactory = _rows_of("characters.ZoneCreature")
ZoneMutationFactory = _rows_of("characters.ZoneMutation")
ZonePerkFactory = _rows_of("characters.ZonePerk")
ZoneReputationFactory = _rows_of("characters.ZoneReputation")
ZoneTraitFactory = _rows_of("characters.ZoneTrait")
HorrorAbilityFactory = _rows_of("characters.HorrorAbility")
HorrorFoeFactory = _rows_of("characters.HorrorFoe")
HorrorSymptomFactory = _rows_of("characters.HorrorSymptom")
HorrorTraumaKindFactory = _rows_of("characters.HorrorTraumaKind")
ZoneAnomalyFactory = _rows_of("world.ZoneAnomaly")
ZoneEncounterFactory = _rows_of("world.ZoneEncounter")
ZoneVehicleFactory = _rows_of("world.ZoneVehicle")
HorrorEncounterFactory = _rows_of("world.HorrorEncounter")
