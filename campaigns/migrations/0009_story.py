import django.db.models.deletion
from django.db import migrations, models

import campaigns.models.ids


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0008_row_schema_2"),
    ]

    operations = [
        migrations.AddField(
            model_name="campaign",
            name="picture",
            field=models.CharField(default="", editable=False, max_length=100),
        ),
        migrations.AddField(
            model_name="membership",
            name="recap_read",
            field=models.PositiveIntegerField(default=0, editable=False),
        ),
        migrations.CreateModel(
            name="OwnRules",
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
                ("text", models.TextField()),
                (
                    "campaign",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
    ]
