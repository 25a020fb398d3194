from django.db import migrations, models

import campaigns.models.tracked


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Edition",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("mark", models.BigIntegerField()),
            ],
        ),
        migrations.AddField(
            model_name="revision",
            name="stamp",
            field=models.CharField(default=campaigns.models.tracked.new_id, max_length=16),
        ),
        migrations.AddIndex(
            model_name="entry",
            index=models.Index(fields=["campaign", "kind"], name="campaigns_e_campaig_86326e_idx"),
        ),
    ]
