from decimal import Decimal

import django.core.validators
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import campaigns.models.tracked
import inventory.horror.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="HorrorItem",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        default=campaigns.models.tracked.new_id, editable=False, max_length=60, unique=True
                    ),
                ),
                ("name_ru", models.CharField(blank=True, max_length=120, verbose_name="Name in Russian")),
                ("name_en", models.CharField(blank=True, max_length=120, verbose_name="Name in English")),
                (
                    "description_ru",
                    models.TextField(blank=True, max_length=4000, verbose_name="Description in Russian"),
                ),
                (
                    "description_en",
                    models.TextField(blank=True, max_length=4000, verbose_name="Description in English"),
                ),
                ("folded", models.TextField(default="", editable=False)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("weapon", "Weapons"),
                            ("explosive", "Explosives"),
                            ("ammunition", "Ammunition"),
                            ("medicine", "Medicines"),
                            ("clothing", "Clothing"),
                            ("tool", "Tools"),
                            ("misc", "Other items"),
                        ],
                        max_length=12,
                        verbose_name="Kind",
                    ),
                ),
                (
                    "weight",
                    models.DecimalField(
                        decimal_places=3,
                        default=0,
                        max_digits=7,
                        validators=[django.core.validators.MinValueValidator(Decimal("0"))],
                        verbose_name="Weight of one, kg",
                    ),
                ),
                (
                    "cost",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="Cost",
                    ),
                ),
                (
                    "pack",
                    models.IntegerField(
                        default=1,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1000),
                        ],
                        verbose_name="In a pack",
                    ),
                ),
                ("starting", models.BooleanField(default=False, verbose_name="On sale at creation")),
                ("gives_comms", models.BooleanField(default=False, verbose_name="Receives messages")),
                (
                    "damage",
                    models.CharField(
                        blank=True,
                        help_text="Dice, such as 2d6+1.",
                        max_length=16,
                        validators=[inventory.horror.models.validate_dice],
                        verbose_name="Damage",
                    ),
                ),
                ("sharp", models.BooleanField(default=False, verbose_name="Sharp")),
                (
                    "branch",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("fists", "Fists"),
                            ("blades", "Melee weapons"),
                            ("light_arms", "Light arms"),
                            ("heavy_arms", "Heavy arms"),
                        ],
                        help_text="When empty: light weapons if it has a calibre, otherwise melee weapons.",
                        max_length=20,
                        verbose_name="Skill",
                    ),
                ),
                (
                    "range",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(10000),
                        ],
                        verbose_name="Range, cells",
                    ),
                ),
                ("calibre", models.CharField(blank=True, max_length=60, verbose_name="Calibre")),
                (
                    "capacity",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(10000),
                        ],
                        verbose_name="Capacity",
                    ),
                ),
                (
                    "blast_radius",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="Blast radius, cells",
                    ),
                ),
                (
                    "sedative",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(-10),
                            django.core.validators.MaxValueValidator(10),
                        ],
                        verbose_name="Raises stress toward calm by",
                    ),
                ),
                (
                    "heals",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000),
                        ],
                        verbose_name="Restores health",
                    ),
                ),
                ("stops_bleeding", models.BooleanField(default=False, verbose_name="Stops bleeding")),
                (
                    "modifiers",
                    models.JSONField(
                        blank=True,
                        default=dict,
                        help_text="They count while it is worn or in hand; for a medicine, after it is taken.",
                        verbose_name="Modifiers",
                    ),
                ),
                (
                    "seconds",
                    models.IntegerField(
                        default=0,
                        help_text="A round is 6 seconds. With 0 it lasts until it is removed.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="Duration, seconds",
                    ),
                ),
            ],
            options={
                "verbose_name": "Horror item",
                "verbose_name_plural": "Horror items",
                "ordering": ["folded"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ZoneEffect",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        default=campaigns.models.tracked.new_id, editable=False, max_length=60, unique=True
                    ),
                ),
                ("name_ru", models.CharField(blank=True, max_length=120, verbose_name="Name in Russian")),
                ("name_en", models.CharField(blank=True, max_length=120, verbose_name="Name in English")),
                (
                    "description_ru",
                    models.TextField(blank=True, max_length=4000, verbose_name="Description in Russian"),
                ),
                (
                    "description_en",
                    models.TextField(blank=True, max_length=4000, verbose_name="Description in English"),
                ),
                ("folded", models.TextField(default="", editable=False)),
                ("modifiers", models.JSONField(blank=True, default=dict, verbose_name="Modifiers")),
                (
                    "seconds",
                    models.IntegerField(
                        default=0,
                        help_text="A round is 6 seconds. With 0 it lasts until it is removed.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="Duration, seconds",
                    ),
                ),
                (
                    "locations",
                    models.JSONField(blank=True, default=list, verbose_name="Offered after a wound to"),
                ),
                ("incapacitates", models.BooleanField(default=False, verbose_name="Leaves unable to act")),
            ],
            options={
                "verbose_name": "Zone effect",
                "verbose_name_plural": "Zone effects",
                "ordering": ["folded"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Container",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=campaigns.models.tracked.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("carried", "Carried"),
                            ("ground", "Ground"),
                            ("stash", "Stash"),
                            ("loot", "Loot"),
                        ],
                        default="carried",
                        max_length=10,
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Item",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=campaigns.models.tracked.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("spec", models.JSONField()),
                ("quantity", models.PositiveIntegerField(default=1)),
                (
                    "place",
                    models.CharField(
                        choices=[("wielded", "In hand"), ("worn", "Worn"), ("carried", "In the pack")],
                        default="carried",
                        max_length=10,
                    ),
                ),
                ("state", models.JSONField(default=dict)),
                (
                    "container",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="items",
                        to="inventory.container",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Loot",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=campaigns.models.tracked.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("name_ru", models.CharField(max_length=160)),
                ("name_en", models.CharField(max_length=160)),
                ("body", models.CharField(blank=True, max_length=16)),
                ("figures", models.JSONField(default=dict)),
                ("guards", models.JSONField(default=list)),
                ("tried", models.JSONField(default=list)),
                ("revealed", models.BooleanField(default=False)),
                ("closed", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "container",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="inventory.container",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Find",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=campaigns.models.tracked.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("position", models.PositiveIntegerField()),
                ("money", models.PositiveIntegerField(default=0)),
                ("kind", models.CharField(blank=True, max_length=20)),
                ("rolls", models.JSONField(default=dict)),
                (
                    "item",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="inventory.item",
                    ),
                ),
                (
                    "loot",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="finds", to="inventory.loot"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="OwnItem",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=campaigns.models.tracked.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("spec", models.JSONField()),
                ("approved", models.BooleanField(default=False)),
                (
                    "author",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="StarterMark",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("table", models.CharField(max_length=60)),
                ("key", models.CharField(max_length=60)),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(models.F("table"), models.F("key"), name="one_mark_a_starter_row")
                ],
            },
        ),
        migrations.CreateModel(
            name="ZoneItem",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        default=campaigns.models.tracked.new_id, editable=False, max_length=60, unique=True
                    ),
                ),
                ("name_ru", models.CharField(blank=True, max_length=120, verbose_name="Name in Russian")),
                ("name_en", models.CharField(blank=True, max_length=120, verbose_name="Name in English")),
                (
                    "description_ru",
                    models.TextField(blank=True, max_length=4000, verbose_name="Description in Russian"),
                ),
                (
                    "description_en",
                    models.TextField(blank=True, max_length=4000, verbose_name="Description in English"),
                ),
                ("folded", models.TextField(default="", editable=False)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("weapon", "Weapons"),
                            ("ammunition", "Ammunition"),
                            ("armour", "Armour"),
                            ("gear", "Kit"),
                            ("medicine", "Medicines"),
                            ("food", "Food"),
                            ("money", "Money"),
                            ("misc", "Other items"),
                            ("tools", "Tools"),
                            ("components", "Components"),
                            ("pda", "PDA"),
                            ("artefact", "Artefacts"),
                        ],
                        max_length=12,
                        verbose_name="Kind",
                    ),
                ),
                (
                    "quality",
                    models.PositiveSmallIntegerField(
                        choices=[
                            (1, "Simple"),
                            (2, "Ordinary"),
                            (3, "Good"),
                            (4, "Fine"),
                            (5, "Rare"),
                            (6, "Very rare"),
                            (7, "Rarest"),
                            (8, "Unique"),
                            (9, "Legendary"),
                        ],
                        default=1,
                        verbose_name="Quality",
                    ),
                ),
                (
                    "cost",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="Cost",
                    ),
                ),
                (
                    "gear_points",
                    models.IntegerField(
                        blank=True,
                        default=None,
                        help_text="The price of a pack at creation. Leave it empty to keep the item out of the shop.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000),
                        ],
                        verbose_name="Gear points",
                    ),
                ),
                (
                    "pack",
                    models.IntegerField(
                        default=1,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(1000),
                        ],
                        verbose_name="In a pack",
                    ),
                ),
                (
                    "size",
                    models.IntegerField(
                        blank=True,
                        default=None,
                        help_text="From 1, a casket, to 6, a lorry. When empty: the usual size of its kind.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(6),
                        ],
                        verbose_name="Size",
                    ),
                ),
                (
                    "resource",
                    models.IntegerField(
                        default=0,
                        help_text="Attacks for a weapon, hits for armour, uses for the rest. With 0 it never wears.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100000),
                        ],
                        verbose_name="Resource",
                    ),
                ),
                (
                    "damage",
                    models.IntegerField(
                        default=0,
                        help_text="For ammunition: its bonus to the weapon's damage.",
                        validators=[
                            django.core.validators.MinValueValidator(-1000),
                            django.core.validators.MaxValueValidator(10000),
                        ],
                        verbose_name="Damage",
                    ),
                ),
                (
                    "calibre",
                    models.CharField(
                        blank=True,
                        help_text="A weapon takes ammunition with this calibre or this name.",
                        max_length=120,
                        verbose_name="Calibre",
                    ),
                ),
                (
                    "capacity",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(10000),
                        ],
                        verbose_name="Capacity",
                    ),
                ),
                (
                    "range",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(10000),
                        ],
                        verbose_name="Range, cells",
                    ),
                ),
                (
                    "skill",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("unarmed", "Close combat"),
                            ("blades", "Melee weapons"),
                            ("light_weapons", "Light weapons"),
                            ("heavy_weapons", "Heavy weapons"),
                            ("special_weapons", "Special weapons"),
                            ("explosives", "Explosives"),
                        ],
                        help_text="When empty: heavy weapons if it is guided or a flamethrower, light weapons if it takes rounds, explosives with a blast, else melee weapons.",
                        max_length=20,
                        verbose_name="Skill",
                    ),
                ),
                ("blunt", models.BooleanField(default=False, verbose_name="Blunt")),
                ("buckshot", models.BooleanField(default=False, verbose_name="Buckshot")),
                ("features", models.JSONField(blank=True, default=list, verbose_name="Features")),
                (
                    "accessories",
                    models.JSONField(
                        blank=True,
                        default=list,
                        help_text="Built in. An underbarrel weapon takes the figures of the plainest one in the catalogue.",
                        verbose_name="Accessories",
                    ),
                ),
                (
                    "blast_radius",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="Blast radius, cells",
                    ),
                ),
                ("guided_at", models.JSONField(blank=True, default=list, verbose_name="Guided: locks on to")),
                (
                    "converts_to",
                    models.CharField(
                        blank=True,
                        help_text="Names of weapons in the catalogue, separated by semicolons.",
                        max_length=400,
                        verbose_name="Modular: converts to",
                    ),
                ),
                (
                    "shot_damage",
                    models.IntegerField(
                        default=0,
                        help_text="The shot uses the calibre, capacity and range above.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(10000),
                        ],
                        verbose_name="Can shoot: damage of the shot",
                    ),
                ),
                (
                    "attaches_as",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("underbarrel_launcher", "Underbarrel launcher"),
                            ("underbarrel_shotgun", "Underbarrel shotgun"),
                            ("underbarrel_flamer", "Underbarrel flamethrower"),
                            ("silencer", "Silencer"),
                            ("scope", "Scope"),
                            ("reflex_sight", "Reflex sight"),
                            ("night_sight", "Night sight"),
                            ("bipod", "Bipod"),
                            ("foregrip", "Foregrip"),
                            ("light_parts", "Lightweight parts"),
                            ("long_barrel", "Long barrel"),
                            ("laser", "Laser sight"),
                            ("torch", "Weapon torch"),
                            ("muzzle_brake", "Muzzle brake"),
                            ("extended_magazine", "Extended magazine"),
                        ],
                        help_text="An underbarrel weapon has its own weapon figures. A magazine adds its capacity.",
                        max_length=24,
                        verbose_name="Attaches to a weapon as",
                    ),
                ),
                (
                    "parts_kit",
                    models.BooleanField(default=False, verbose_name="Parts kit for modular weapons"),
                ),
                (
                    "fuel",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100000),
                        ],
                        verbose_name="Fuel: resource that it refills",
                    ),
                ),
                (
                    "repairs",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100000),
                        ],
                        verbose_name="Repair kit: resource that it restores",
                    ),
                ),
                ("gives_comms", models.BooleanField(default=False, verbose_name="Receives messages")),
                (
                    "worn_on",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("body", "Body"),
                            ("head", "Head"),
                            ("face", "Face"),
                            ("back", "On the back"),
                        ],
                        max_length=10,
                        verbose_name="Worn on",
                    ),
                ),
                (
                    "protection_bullet",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="Bullet protection",
                    ),
                ),
                (
                    "protection_tear",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="Tear protection",
                    ),
                ),
                (
                    "protection_impact",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="Impact protection",
                    ),
                ),
                (
                    "protection_thermal",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="Thermal protection",
                    ),
                ),
                (
                    "protection_electric",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="Electrical protection",
                    ),
                ),
                (
                    "protection_chemical",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="Chemical protection",
                    ),
                ),
                (
                    "protection_blast",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="Blast protection",
                    ),
                ),
                (
                    "protection_mental",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="Mental protection",
                    ),
                ),
                (
                    "protection_poison",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="Poison protection",
                    ),
                ),
                (
                    "protection_radiation",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="Radiation protection",
                    ),
                ),
                (
                    "modifiers",
                    models.JSONField(
                        blank=True, default=dict, verbose_name="Modifiers while worn or in hand"
                    ),
                ),
                (
                    "reading_xp",
                    models.IntegerField(
                        default=0,
                        help_text="Above 0 it is a book, which teaches each reader once. A perk names the books that give it.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100000),
                        ],
                        verbose_name="XP for reading it",
                    ),
                ),
                (
                    "heals",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(10000),
                        ],
                        verbose_name="Restores health",
                    ),
                ),
                (
                    "stops_bleeding",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(4),
                        ],
                        verbose_name="Stops bleeding up to severity",
                    ),
                ),
                (
                    "removes_radiation",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(10000),
                        ],
                        verbose_name="Removes radiation",
                    ),
                ),
                (
                    "restores_mental",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(10000),
                        ],
                        verbose_name="Restores mental energy",
                    ),
                ),
                (
                    "emission",
                    models.IntegerField(
                        blank=True,
                        default=None,
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(10000),
                        ],
                        verbose_name="Radiation emitted an hour",
                    ),
                ),
                (
                    "emission_unknown",
                    models.BooleanField(default=False, verbose_name="Its emission is unknown: roll d20"),
                ),
                (
                    "absorbs",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(10000),
                        ],
                        verbose_name="Radiation absorbed an hour",
                    ),
                ),
                (
                    "unidentified_ru",
                    models.CharField(
                        blank=True, max_length=120, verbose_name="Look until identified, in Russian"
                    ),
                ),
                (
                    "unidentified_en",
                    models.CharField(
                        blank=True, max_length=120, verbose_name="Look until identified, in English"
                    ),
                ),
                (
                    "effects",
                    models.ManyToManyField(blank=True, to="inventory.zoneeffect", verbose_name="Effects"),
                ),
            ],
            options={
                "verbose_name": "Zone item",
                "verbose_name_plural": "Zone items",
                "ordering": ["folded"],
                "abstract": False,
            },
        ),
        migrations.AddConstraint(
            model_name="item",
            constraint=models.CheckConstraint(
                condition=models.Q(("quantity__gt", 0)), name="no_empty_stacks"
            ),
        ),
    ]
