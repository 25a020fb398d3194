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
        ("inventory", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="HorrorAbility",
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
            ],
            options={
                "verbose_name": "Horror ability",
                "verbose_name_plural": "Horror abilities",
                "ordering": ["folded"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="HorrorBodyPart",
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
                    "location",
                    models.CharField(
                        choices=[
                            ("head", "Head"),
                            ("torso", "Torso"),
                            ("left_arm", "Left arm"),
                            ("right_arm", "Right arm"),
                            ("left_leg", "Left leg"),
                            ("right_leg", "Right leg"),
                        ],
                        max_length=10,
                        unique=True,
                        verbose_name="Body part",
                    ),
                ),
                ("modifiers", models.JSONField(blank=True, default=dict, verbose_name="Modifiers")),
            ],
            options={
                "verbose_name": "Horror wound",
                "verbose_name_plural": "Horror wounds",
                "ordering": ["folded"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="HorrorFoe",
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
                    "strength",
                    models.IntegerField(
                        default=5,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(10),
                        ],
                        verbose_name="Strength",
                    ),
                ),
                (
                    "agility",
                    models.IntegerField(
                        default=5,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(10),
                        ],
                        verbose_name="Agility",
                    ),
                ),
                (
                    "intellect",
                    models.IntegerField(
                        default=5,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(10),
                        ],
                        verbose_name="Intellect",
                    ),
                ),
                (
                    "charisma",
                    models.IntegerField(
                        default=5,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(10),
                        ],
                        verbose_name="Charisma",
                    ),
                ),
                (
                    "sanity",
                    models.IntegerField(
                        default=5,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(10),
                        ],
                        verbose_name="Sanity",
                    ),
                ),
                (
                    "health",
                    models.IntegerField(
                        blank=True,
                        default=None,
                        help_text="When empty: Strength × 3.",
                        null=True,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(100000),
                        ],
                        verbose_name="Health",
                    ),
                ),
                (
                    "shock",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(10),
                        ],
                        verbose_name="Stress lost on seeing it",
                    ),
                ),
                (
                    "skill_level",
                    models.IntegerField(
                        default=25,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="Level of every skill",
                    ),
                ),
                (
                    "skills",
                    models.JSONField(blank=True, default=dict, verbose_name="Skills at another level"),
                ),
                (
                    "modifiers",
                    models.JSONField(blank=True, default=dict, verbose_name="Hide and other modifiers"),
                ),
                (
                    "attack_ru",
                    models.CharField(blank=True, max_length=60, verbose_name="Natural attack in Russian"),
                ),
                (
                    "attack_en",
                    models.CharField(blank=True, max_length=60, verbose_name="Natural attack in English"),
                ),
                (
                    "attack_damage",
                    models.CharField(
                        blank=True,
                        help_text="Dice, such as 2d6+1.",
                        max_length=16,
                        validators=[inventory.horror.models.validate_dice],
                        verbose_name="Its damage",
                    ),
                ),
                ("attack_sharp", models.BooleanField(default=False, verbose_name="Sharp")),
                (
                    "attack_range",
                    models.IntegerField(
                        default=0,
                        help_text="With 0 it is a melee attack.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(10000),
                        ],
                        verbose_name="Range, cells",
                    ),
                ),
                ("gear", models.JSONField(blank=True, default=dict, verbose_name="Gear and quantities")),
            ],
            options={
                "verbose_name": "Horror foe",
                "verbose_name_plural": "Horror foes",
                "ordering": ["folded"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="HorrorSymptom",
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
                    "stage",
                    models.IntegerField(
                        default=1,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(5),
                        ],
                        verbose_name="Suits stages from",
                    ),
                ),
                ("modifiers", models.JSONField(blank=True, default=dict, verbose_name="Modifiers")),
            ],
            options={
                "verbose_name": "Horror symptom",
                "verbose_name_plural": "Horror symptoms",
                "ordering": ["folded"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="HorrorTraumaKind",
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
                    "shock",
                    models.IntegerField(
                        default=1,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(10),
                        ],
                        verbose_name="Stress lost when it is touched",
                    ),
                ),
                (
                    "modifiers",
                    models.JSONField(blank=True, default=dict, verbose_name="Modifiers after it is touched"),
                ),
                (
                    "seconds",
                    models.IntegerField(
                        default=3600,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="Duration, seconds",
                    ),
                ),
            ],
            options={
                "verbose_name": "Horror trauma",
                "verbose_name_plural": "Horror traumas",
                "ordering": ["folded"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ZoneMutation",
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
            ],
            options={
                "verbose_name": "Zone mutation",
                "verbose_name_plural": "Zone mutations",
                "ordering": ["folded"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ZoneReputation",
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
                    "lowest",
                    models.IntegerField(
                        default=0,
                        help_text="It holds up to the next band.",
                        unique=True,
                        validators=[
                            django.core.validators.MinValueValidator(-1000000000),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="From reputation",
                    ),
                ),
            ],
            options={
                "verbose_name": "Zone reputation band",
                "verbose_name_plural": "Zone reputation bands",
                "ordering": ["lowest"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ZoneTrait",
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
                ("at_least", models.JSONField(blank=True, default=dict, verbose_name="Needs at least")),
                ("at_most", models.JSONField(blank=True, default=dict, verbose_name="Needs at most")),
            ],
            options={
                "verbose_name": "Zone trait",
                "verbose_name_plural": "Zone traits",
                "ordering": ["folded"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Character",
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
                ("is_npc", models.BooleanField(default=False)),
                ("name", models.CharField(max_length=120)),
                ("name_en", models.CharField(blank=True, max_length=120)),
                ("tag", models.CharField(blank=True, max_length=8)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("draft", "Draft"),
                            ("submitted", "Awaits the GM"),
                            ("active", "In play"),
                            ("dead", "Dead"),
                        ],
                        default="active",
                        max_length=10,
                    ),
                ),
                ("hidden", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="characters",
                        to="campaigns.campaign",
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
                (
                    "owner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Condition",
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
                ("kind", models.CharField(max_length=20)),
                ("spec", models.JSONField()),
                ("expires", models.BigIntegerField(null=True)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="conditions",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Detail",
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
                ("key", models.CharField(max_length=30)),
                ("text", models.TextField()),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="details",
                        to="characters.character",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="HorrorDraft",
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
                ("reached", models.PositiveSmallIntegerField(default=2)),
                ("stat_rolls", models.JSONField(default=list)),
                ("skill_points", models.PositiveSmallIntegerField(null=True)),
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="horror_draft",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="HorrorGrowth",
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
                ("criticals", models.JSONField(default=dict)),
                ("banked", models.PositiveIntegerField(default=0)),
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="horror_growth",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="HorrorMind",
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
                ("actual", models.JSONField(default=dict)),
                ("believed", models.JSONField(default=dict)),
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="horror_mind",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="HorrorPosture",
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
                ("stance", models.CharField(default="standing", max_length=10)),
                (
                    "parry",
                    models.CharField(
                        choices=[
                            ("ask", "Ask me each time"),
                            ("always", "Always parry"),
                            ("never", "Never parry"),
                        ],
                        default="ask",
                        max_length=10,
                    ),
                ),
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="horror_posture",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="HorrorSheet",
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
                ("stats", models.JSONField(default=dict)),
                ("skills", models.JSONField(default=dict)),
                ("branches", models.JSONField(default=dict)),
                ("cash", models.BigIntegerField(default=0)),
                ("is_foe", models.BooleanField(default=False)),
                ("base_health", models.IntegerField(null=True)),
                ("shock", models.IntegerField(default=0)),
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="horror_sheet",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="HorrorTrauma",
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
                ("cause", models.CharField(blank=True, max_length=200)),
                ("spec", models.JSONField(default=dict)),
                ("secret", models.BooleanField(default=False)),
                ("since", models.BigIntegerField()),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="horror_traumas",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="HorrorVitals",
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
                ("health", models.IntegerField(default=1)),
                ("bleeds_at", models.BigIntegerField(null=True)),
                ("aid_due", models.BooleanField(default=False)),
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="horror_vitals",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="RollCall",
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
                ("number", models.BigIntegerField()),
                ("check_key", models.CharField(blank=True, max_length=60)),
                ("difficulty", models.CharField(blank=True, max_length=20)),
                ("situation", models.IntegerField(default=0)),
                ("expression", models.CharField(blank=True, max_length=100)),
                ("reason", models.CharField(blank=True, max_length=200)),
                ("hidden", models.BooleanField(default=False)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ZoneBleeding",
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
                ("severity", models.PositiveSmallIntegerField()),
                ("per_turn", models.PositiveSmallIntegerField()),
                ("turns", models.PositiveSmallIntegerField()),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="zone_bleedings",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ZoneCreature",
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
                            ("human", "Humans"),
                            ("animal", "Animals"),
                            ("mutant", "Mutants"),
                            ("plant", "Plants"),
                            ("machine", "Machines"),
                            ("aircraft", "Aircraft"),
                            ("structure", "Structures"),
                        ],
                        default="human",
                        max_length=12,
                        verbose_name="Kind",
                    ),
                ),
                (
                    "threat",
                    models.IntegerField(
                        default=1,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(5),
                        ],
                        verbose_name="Threat",
                    ),
                ),
                (
                    "health",
                    models.IntegerField(
                        default=100,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(100000),
                        ],
                        verbose_name="Health",
                    ),
                ),
                (
                    "xp",
                    models.IntegerField(
                        default=20,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(10000),
                        ],
                        verbose_name="XP for a kill",
                    ),
                ),
                (
                    "skill_level",
                    models.IntegerField(
                        default=25,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="Level of every skill",
                    ),
                ),
                (
                    "strength",
                    models.IntegerField(
                        default=5,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(10),
                        ],
                        verbose_name="Strength",
                    ),
                ),
                (
                    "agility",
                    models.IntegerField(
                        default=5,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(10),
                        ],
                        verbose_name="Agility",
                    ),
                ),
                (
                    "endurance",
                    models.IntegerField(
                        default=5,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(10),
                        ],
                        verbose_name="Endurance",
                    ),
                ),
                (
                    "charm",
                    models.IntegerField(
                        default=5,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(10),
                        ],
                        verbose_name="Charm",
                    ),
                ),
                (
                    "intellect",
                    models.IntegerField(
                        default=5,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(10),
                        ],
                        verbose_name="Intellect",
                    ),
                ),
                (
                    "perception",
                    models.IntegerField(
                        default=5,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(10),
                        ],
                        verbose_name="Perception",
                    ),
                ),
                (
                    "mental",
                    models.IntegerField(
                        default=5,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(10),
                        ],
                        verbose_name="Mental power",
                    ),
                ),
                (
                    "resistance",
                    models.IntegerField(
                        default=5,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(10),
                        ],
                        verbose_name="Radiation resistance",
                    ),
                ),
                (
                    "modifiers",
                    models.JSONField(blank=True, default=dict, verbose_name="Hide and other modifiers"),
                ),
                (
                    "attack_ru",
                    models.CharField(blank=True, max_length=60, verbose_name="Natural attack in Russian"),
                ),
                (
                    "attack_en",
                    models.CharField(blank=True, max_length=60, verbose_name="Natural attack in English"),
                ),
                (
                    "attack_damage",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(10000),
                        ],
                        verbose_name="Its damage",
                    ),
                ),
                ("attack_ranged", models.BooleanField(default=False, verbose_name="It is ranged")),
                (
                    "attack_range",
                    models.IntegerField(
                        default=0,
                        help_text="With 0 it is never too far.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(10000),
                        ],
                        verbose_name="Range, cells",
                    ),
                ),
                (
                    "attack_against",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("bullet", "Bullet protection"),
                            ("tear", "Tear protection"),
                            ("impact", "Impact protection"),
                            ("thermal", "Thermal protection"),
                            ("electric", "Electrical protection"),
                            ("chemical", "Chemical protection"),
                            ("blast", "Blast protection"),
                            ("poison", "Poison protection"),
                        ],
                        help_text="When empty: from bullets if it is ranged, else from tearing.",
                        max_length=12,
                        verbose_name="Protection that it meets",
                    ),
                ),
                (
                    "attack_mental",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(10000),
                        ],
                        verbose_name="Mental damage with a hit",
                    ),
                ),
                (
                    "attack_radiation",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(10000),
                        ],
                        verbose_name="Radiation with a hit",
                    ),
                ),
                ("gear", models.JSONField(blank=True, default=dict, verbose_name="Gear and quantities")),
                (
                    "attack_effects",
                    models.ManyToManyField(
                        blank=True, to="inventory.zoneeffect", verbose_name="Effects of a hit"
                    ),
                ),
            ],
            options={
                "verbose_name": "Zone creature",
                "verbose_name_plural": "Zone bestiary",
                "ordering": ["folded"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ZoneDraft",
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
                ("reached", models.PositiveSmallIntegerField(default=2)),
                ("gear_face", models.PositiveSmallIntegerField(null=True)),
                ("gear_points", models.IntegerField(default=0)),
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="zone_draft",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ZoneDrift",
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
                ("parts", models.JSONField(default=dict)),
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="zone_drift",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ZonePerk",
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
                ("at_least", models.JSONField(blank=True, default=dict, verbose_name="Needs at least")),
                ("at_most", models.JSONField(blank=True, default=dict, verbose_name="Needs at most")),
                (
                    "granted_only",
                    models.BooleanField(
                        default=False,
                        help_text="It cannot be chosen with a new level.",
                        verbose_name="From quests and books",
                    ),
                ),
                (
                    "books",
                    models.ManyToManyField(
                        blank=True,
                        limit_choices_to={"reading_xp__gt": 0},
                        to="inventory.zoneitem",
                        verbose_name="Books that give it",
                    ),
                ),
            ],
            options={
                "verbose_name": "Zone perk",
                "verbose_name_plural": "Zone perks",
                "ordering": ["folded"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ZoneSheet",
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
                ("stats", models.JSONField(default=dict)),
                ("skills", models.JSONField(default=dict)),
                ("focus", models.JSONField(default=list)),
                ("resistance_known", models.BooleanField(default=False)),
                ("xp", models.BigIntegerField(default=0)),
                ("level_taken", models.IntegerField(default=1)),
                ("unknown_skills", models.JSONField(default=dict)),
                ("cash", models.BigIntegerField(default=0)),
                ("reputation", models.IntegerField(default=0)),
                ("kind", models.CharField(default="human", max_length=12)),
                ("base_health", models.IntegerField(null=True)),
                ("xp_reward", models.IntegerField(default=0)),
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="zone_sheet",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ZoneTally",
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
                    "what",
                    models.CharField(
                        choices=[
                            ("attacks", "Attacks made"),
                            ("hits", "Attacks that hit"),
                            ("rounds", "Rounds fired"),
                            ("dealt", "Damage dealt"),
                            ("taken", "Damage taken"),
                            ("wounds", "Wounds taken"),
                            ("passed", "Checks passed"),
                            ("failed", "Checks failed"),
                            ("quests", "Quests completed"),
                            ("books", "Books read"),
                            ("kills", "Kills"),
                        ],
                        max_length=10,
                    ),
                ),
                ("amount", models.BigIntegerField(default=1)),
                ("kind", models.CharField(blank=True, max_length=12)),
                ("name_ru", models.CharField(blank=True, max_length=120)),
                ("name_en", models.CharField(blank=True, max_length=120)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="zone_tallies",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ZoneVitals",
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
                ("health", models.IntegerField(default=1)),
                ("mental", models.IntegerField(default=0)),
                ("radiation", models.IntegerField(default=0)),
                ("last_hit_by", models.CharField(blank=True, max_length=16)),
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="zone_vitals",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ZoneWound",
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
                ("location", models.CharField(blank=True, max_length=10)),
                ("severity", models.CharField(max_length=10)),
                ("damage", models.IntegerField()),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="zone_wounds",
                        to="characters.character",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.AddIndex(
            model_name="character",
            index=models.Index(fields=["campaign", "is_npc"], name="characters__campaig_690d97_idx"),
        ),
        migrations.AddConstraint(
            model_name="detail",
            constraint=models.UniqueConstraint(
                models.F("character"), models.F("key"), name="one_detail_a_key"
            ),
        ),
    ]
