import django.db.models.deletion
from django.db import migrations, models

import campaigns.models.ids


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0009_story"),
    ]

    operations = [
        migrations.CreateModel(
            name="Arrival",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=campaigns.models.ids.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("name", models.CharField(max_length=120)),
                ("number", models.BigIntegerField()),
                ("bundled", models.CharField(blank=True, max_length=60)),
                ("rows", models.JSONField(default=dict)),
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
    ]
