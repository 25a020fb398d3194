import django.db.models.deletion
from django.db import migrations, models

import campaigns.models.journal


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0003_request_memo"),
    ]

    operations = [
        migrations.AddField(
            model_name="change",
            name="cuts",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="entry",
            name="swaps",
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name="entry",
            name="withdrawn_by",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="withdrew",
                to="campaigns.entry",
            ),
        ),
        # Only the encoder changes, for which SQLite would copy the whole journal five times.
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField(
                    model_name="change",
                    name="after",
                    field=models.JSONField(encoder=campaigns.models.journal.Unescaped, null=True),
                ),
                migrations.AlterField(
                    model_name="change",
                    name="before",
                    field=models.JSONField(encoder=campaigns.models.journal.Unescaped, null=True),
                ),
                migrations.AlterField(
                    model_name="entry",
                    name="call",
                    field=models.JSONField(encoder=campaigns.models.journal.Unescaped, null=True),
                ),
                migrations.AlterField(
                    model_name="entry",
                    name="lines",
                    field=models.JSONField(default=list, encoder=campaigns.models.journal.Unescaped),
                ),
                migrations.AlterField(
                    model_name="entry",
                    name="slots",
                    field=models.JSONField(default=list, encoder=campaigns.models.journal.Unescaped),
                ),
            ]
        ),
    ]
