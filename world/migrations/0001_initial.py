from django.db import migrations, models

import campaigns.models.tracked


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("inventory", "0001_initial"),
    ]

    operations = [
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
    ]
