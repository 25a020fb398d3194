from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0007_onlookers"),
    ]

    operations = [
        # The database holds no default, and SQLite would copy the whole journal to alter the column.
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField(
                    model_name="change",
                    name="schema",
                    field=models.PositiveSmallIntegerField(default=2),
                ),
            ]
        ),
    ]
