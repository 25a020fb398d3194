from django.db import migrations, models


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
    ]
