import django.core.validators
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import campaigns.models.tracked


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0001_initial"),
        ("characters", "0001_initial"),
        ("combat", "0001_initial"),
        ("inventory", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="HorrorEncounter",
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
                    "weight",
                    models.IntegerField(
                        default=1,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="Weight in the roll",
                    ),
                ),
                (
                    "days",
                    models.IntegerField(
                        default=3,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(365),
                        ],
                        verbose_name="Days that a location lasts",
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("enemy", "Enemy"),
                            ("neutral", "Neutral meeting"),
                            ("message", "Message"),
                            ("skirmish", "Skirmish"),
                            ("corpse", "Corpse"),
                            ("location", "Location"),
                            ("gm_choice", "GM's choice"),
                            ("nothing", "Nothing happens"),
                        ],
                        max_length=12,
                        verbose_name="Kind",
                    ),
                ),
            ],
            options={
                "verbose_name": "Horror encounter",
                "verbose_name_plural": "Horror encounters",
                "ordering": ["folded"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="HorrorVehicle",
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
                    "road_speed",
                    models.IntegerField(
                        default=40,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(5000),
                        ],
                        verbose_name="Speed on a road, km/h",
                    ),
                ),
                (
                    "rough_speed",
                    models.IntegerField(
                        default=10,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(5000),
                        ],
                        verbose_name="Speed off the road, km/h",
                    ),
                ),
            ],
            options={
                "verbose_name": "Horror vehicle",
                "verbose_name_plural": "Horror vehicles",
                "ordering": ["folded"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ZoneEncounter",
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
                    "weight",
                    models.IntegerField(
                        default=1,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="Weight in the roll",
                    ),
                ),
                (
                    "days",
                    models.IntegerField(
                        default=3,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(365),
                        ],
                        verbose_name="Days that a location lasts",
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("neutral", "Neutral meeting"),
                            ("message", "Message"),
                            ("location", "Location"),
                        ],
                        max_length=12,
                        verbose_name="Kind",
                    ),
                ),
            ],
            options={
                "verbose_name": "Zone encounter",
                "verbose_name_plural": "Zone encounters",
                "ordering": ["folded"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ZoneVehicle",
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
                    "road_speed",
                    models.IntegerField(
                        default=40,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(5000),
                        ],
                        verbose_name="Speed on a road, km/h",
                    ),
                ),
                (
                    "rough_speed",
                    models.IntegerField(
                        default=10,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(5000),
                        ],
                        verbose_name="Speed off the road, km/h",
                    ),
                ),
            ],
            options={
                "verbose_name": "Zone vehicle",
                "verbose_name_plural": "Zone vehicles",
                "ordering": ["folded"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Atlas",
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
                ("built_in", models.BooleanField(default=False)),
                ("metres", models.PositiveBigIntegerField(default=60000)),
                (
                    "start_threat",
                    models.PositiveSmallIntegerField(
                        choices=[(1, "1"), (2, "2"), (3, "3"), (4, "4"), (5, "5")],
                        default=2,
                        verbose_name="Highest threat at a starting point",
                    ),
                ),
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "tiles",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.upload",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Currency",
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
                ("name", models.CharField(max_length=40, verbose_name="Title")),
                ("cents", models.PositiveIntegerField()),
                ("places", models.JSONField(default=list)),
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
            name="Faction",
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
                ("name", models.CharField(max_length=120, verbose_name="Title")),
                ("text", models.TextField(blank=True, max_length=4000, verbose_name="What everyone knows")),
                ("notes", models.TextField(blank=True, max_length=4000, verbose_name="GM's notes")),
                ("colour", models.CharField(default="#3f7fbf", max_length=7, verbose_name="Colour")),
                ("hidden", models.BooleanField(default=False, verbose_name="Hidden from the players")),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="factions",
                        to="campaigns.campaign",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Holding",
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
                ("amount", models.PositiveBigIntegerField(default=0)),
                (
                    "container",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="inventory.container",
                    ),
                ),
                (
                    "currency",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="world.currency",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Journey",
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
                ("travellers", models.JSONField()),
                ("route", models.JSONField()),
                ("places", models.JSONField()),
                ("elapsed", models.BigIntegerField(default=0)),
                ("every", models.BigIntegerField()),
                ("threat", models.PositiveSmallIntegerField(null=True)),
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
            name="Marker",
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
                ("name", models.CharField(max_length=120, verbose_name="Title")),
                ("text", models.TextField(blank=True, max_length=4000, verbose_name="Note")),
                ("shared", models.BooleanField(default=False, verbose_name="Show it to everyone")),
                ("x", models.IntegerField()),
                ("y", models.IntegerField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Meeting",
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
                ("characters", models.JSONField()),
                ("point", models.JSONField(null=True)),
                ("threat", models.PositiveSmallIntegerField()),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("enemy", "Enemy"),
                            ("neutral", "Neutral meeting"),
                            ("message", "Message"),
                            ("skirmish", "Skirmish"),
                            ("corpse", "Corpse"),
                            ("location", "Location"),
                            ("gm_choice", "GM's choice"),
                            ("nothing", "Nothing happens"),
                        ],
                        max_length=12,
                    ),
                ),
                ("story", models.JSONField(default=dict)),
                ("bands", models.JSONField(default=list)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "fight",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="combat.fight",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Note",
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
                ("title", models.CharField(max_length=120)),
                ("text", models.TextField(blank=True)),
                ("folded", models.TextField()),
                (
                    "reach",
                    models.CharField(
                        choices=[
                            ("gm", "The GM and the author"),
                            ("chosen", "Chosen players"),
                            ("all", "Everyone"),
                        ],
                        default="gm",
                        max_length=10,
                    ),
                ),
                ("open_to_edits", models.BooleanField(default=False)),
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
            name="NotePicture",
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
                ("key", models.CharField(max_length=16)),
                (
                    "note",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="pictures", to="world.note"
                    ),
                ),
                (
                    "upload",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.upload"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Place",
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
                ("name", models.CharField(max_length=120, verbose_name="Title")),
                ("hidden", models.BooleanField(default=False, verbose_name="Hidden from the players")),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("settlement", "Settlement"),
                            ("location", "Large location"),
                            ("anomalous", "Anomalous area"),
                            ("hazard", "Hazard"),
                            ("found", "Chance location"),
                        ],
                        default="settlement",
                        max_length=12,
                        verbose_name="Kind",
                    ),
                ),
                ("x", models.IntegerField()),
                ("y", models.IntegerField()),
                ("radius", models.PositiveIntegerField(default=0)),
                (
                    "threat",
                    models.PositiveSmallIntegerField(
                        choices=[(1, "1"), (2, "2"), (3, "3"), (4, "4"), (5, "5")],
                        default=1,
                        verbose_name="Threat",
                    ),
                ),
                ("text", models.TextField(blank=True, max_length=4000, verbose_name="What everyone knows")),
                ("notes", models.TextField(blank=True, max_length=4000, verbose_name="GM's notes")),
                ("expires", models.BigIntegerField(null=True)),
                ("hazard", models.JSONField(default=dict)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "faction",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="places",
                        to="world.faction",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Location",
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
                ("x", models.IntegerField()),
                ("y", models.IntegerField()),
                (
                    "character",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="location",
                        to="characters.character",
                    ),
                ),
                (
                    "place",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="visitors",
                        to="world.place",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Quest",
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
                ("name", models.CharField(max_length=120, verbose_name="Title")),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("active", "Active"),
                            ("offered", "Offered"),
                            ("hidden", "Hidden"),
                            ("done", "Done"),
                            ("failed", "Failed"),
                        ],
                        default="hidden",
                        max_length=8,
                        verbose_name="State of the quest",
                    ),
                ),
                ("giver", models.CharField(blank=True, max_length=120, verbose_name="Given by")),
                ("text", models.TextField(blank=True, max_length=8000, verbose_name="What everyone knows")),
                ("notes", models.TextField(blank=True, max_length=8000, verbose_name="GM's notes")),
                ("money", models.PositiveIntegerField(default=0)),
                ("items", models.JSONField(default=list)),
                ("standings", models.JSONField(default=dict)),
                ("growth", models.JSONField(default=dict)),
                (
                    "secret_reward",
                    models.BooleanField(
                        default=False, verbose_name="Keep the reward secret until it is paid"
                    ),
                ),
                ("paid", models.BooleanField(default=False)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "currency",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="world.currency",
                    ),
                ),
                (
                    "place",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="world.place",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Road",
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
                ("name", models.CharField(max_length=120, verbose_name="Title")),
                ("hidden", models.BooleanField(default=False, verbose_name="Hidden from the players")),
                ("points", models.JSONField()),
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
            name="Swap",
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
                ("offers", models.JSONField(default=dict)),
                ("version", models.CharField(max_length=16)),
                ("confirmed", models.CharField(blank=True, max_length=16)),
                (
                    "first",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "second",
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
            name="Territory",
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
                ("name", models.CharField(max_length=120, verbose_name="Title")),
                ("hidden", models.BooleanField(default=False, verbose_name="Hidden from the players")),
                ("points", models.JSONField()),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "faction",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="territories",
                        to="world.faction",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Trader",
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
                ("name", models.CharField(max_length=120, verbose_name="Name")),
                (
                    "attitude",
                    models.SmallIntegerField(
                        default=0,
                        help_text="From −100 to 100.",
                        validators=[
                            django.core.validators.MinValueValidator(-100),
                            django.core.validators.MaxValueValidator(100),
                        ],
                        verbose_name="Attitude to everyone",
                    ),
                ),
                (
                    "restock_days",
                    models.IntegerField(
                        default=3,
                        help_text="With 0: never.",
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(365),
                        ],
                        verbose_name="Restocks every, days",
                    ),
                ),
                (
                    "usual_purse",
                    models.IntegerField(
                        default=0,
                        validators=[
                            django.core.validators.MinValueValidator(0),
                            django.core.validators.MaxValueValidator(1000000000),
                        ],
                        verbose_name="Purse after restocking",
                    ),
                ),
                ("text", models.TextField(blank=True, max_length=4000, verbose_name="What everyone knows")),
                ("notes", models.TextField(blank=True, max_length=4000, verbose_name="GM's notes")),
                ("hidden", models.BooleanField(default=False, verbose_name="Hidden from the players")),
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
                (
                    "currency",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="world.currency",
                    ),
                ),
                (
                    "faction",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="world.faction",
                    ),
                ),
                (
                    "place",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="world.place",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Supply",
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
                ("quantity", models.PositiveIntegerField(default=0)),
                (
                    "trader",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="supplies",
                        to="world.trader",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Standing",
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
                ("value", models.SmallIntegerField(default=0)),
                (
                    "character",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="characters.character",
                    ),
                ),
                (
                    "faction",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="world.faction",
                    ),
                ),
                (
                    "trader",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="world.trader",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ZoneAnomaly",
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
                    "harm",
                    models.CharField(
                        choices=[
                            ("fire", "Fire"),
                            ("cold", "Cold"),
                            ("electricity", "Electricity"),
                            ("poison", "Poison"),
                            ("chemical", "Chemicals"),
                            ("biological", "Biological agents"),
                            ("impact", "Impact"),
                            ("tear", "Tearing"),
                            ("blast", "Blast"),
                        ],
                        max_length=12,
                        verbose_name="Kind of harm",
                    ),
                ),
                (
                    "category",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("young", "Young"),
                            ("ordinary", "Ordinary"),
                            ("strong", "Strong"),
                            ("deadly", "Deadly"),
                            ("phenomenal", "Phenomenal"),
                        ],
                        help_text="When empty, it is rolled each time the anomaly is met.",
                        max_length=12,
                        verbose_name="Category",
                    ),
                ),
                ("always_lethal", models.BooleanField(default=False, verbose_name="Always lethal")),
                (
                    "effects",
                    models.ManyToManyField(
                        blank=True,
                        help_text="Put on everyone whom it hurts.",
                        to="inventory.zoneeffect",
                        verbose_name="Effects",
                    ),
                ),
            ],
            options={
                "verbose_name": "Zone anomaly",
                "verbose_name_plural": "Zone anomalies",
                "ordering": ["folded"],
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="NoteReader",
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
                    "note",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="readers", to="world.note"
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(models.F("note"), models.F("user"), name="one_reading_of_a_note")
                ],
            },
        ),
    ]
