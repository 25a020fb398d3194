from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("campaigns", "0006_changes_by_model"),
    ]

    operations = [
        migrations.AddField(
            model_name="entry",
            name="aside",
            field=models.CharField(max_length=16, null=True),
        ),
        migrations.AddField(
            model_name="entry",
            name="for_room",
            field=models.BooleanField(null=True),
        ),
        migrations.AddField(
            model_name="entry",
            name="stirred",
            field=models.ManyToManyField(related_name="+", to=settings.AUTH_USER_MODEL),
        ),
    ]
