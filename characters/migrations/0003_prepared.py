from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("characters", "0002_own_rows"),
    ]

    operations = [
        migrations.AlterField(
            model_name="character",
            name="status",
            field=models.CharField(
                choices=[
                    ("draft", "Draft"),
                    ("submitted", "Awaits the GM"),
                    ("prepared", "Waits in a scene"),
                    ("active", "In play"),
                    ("dead", "Dead"),
                ],
                default="active",
                max_length=10,
            ),
        ),
    ]
