import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("campaigns", "0009_story"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Bot",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("token", models.CharField(blank=True, max_length=100)),
                ("proxy", models.CharField(blank=True, max_length=300)),
                ("number", models.CharField(blank=True, max_length=20)),
                ("username", models.CharField(blank=True, max_length=64)),
                ("heard", models.DateTimeField(null=True)),
                ("failing", models.BooleanField(default=False)),
                ("error", models.TextField(blank=True)),
                ("error_time", models.DateTimeField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Account",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("chat", models.CharField(max_length=40)),
                ("title", models.CharField(blank=True, max_length=130)),
                (
                    "language",
                    models.CharField(
                        choices=[("ru", "Русский"), ("en", "English")], max_length=2, verbose_name="Language"
                    ),
                ),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("blocked", models.BooleanField(default=False)),
                ("whispers", models.BooleanField(default=True, verbose_name="Whispers to me")),
                ("showings", models.BooleanField(default=True, verbose_name="What is shown to me")),
                ("turns", models.BooleanField(default=True, verbose_name="My turn in a fight")),
                (
                    "requests",
                    models.BooleanField(
                        default=True, verbose_name="Roll requests, and the GM's answers to mine"
                    ),
                ),
                ("parries", models.BooleanField(default=True, verbose_name="Blows that I may parry")),
                ("sessions", models.BooleanField(default=True, verbose_name="Reminders of the next game")),
                ("quiet_from", models.TimeField(blank=True, null=True, verbose_name="Quiet hours from")),
                ("quiet_until", models.TimeField(blank=True, null=True, verbose_name="Quiet hours until")),
                ("time_zone", models.CharField(default="UTC", max_length=64, verbose_name="Time zone")),
                ("chosen_character", models.CharField(blank=True, max_length=16)),
                (
                    "chosen_campaign",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="campaigns.campaign",
                    ),
                ),
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="telegram",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Channel",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("chat", models.CharField(max_length=40)),
                ("title", models.CharField(blank=True, max_length=130)),
                (
                    "language",
                    models.CharField(
                        choices=[("ru", "Русский"), ("en", "English")], max_length=2, verbose_name="Language"
                    ),
                ),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("thread", models.BigIntegerField(null=True)),
                ("secret", models.CharField(blank=True, max_length=100)),
                ("error", models.TextField(blank=True)),
                ("talk", models.BooleanField(default=True, verbose_name="Talk")),
                ("posts", models.BooleanField(default=True, verbose_name="Posts")),
                (
                    "results",
                    models.BooleanField(default=True, verbose_name="Rolls, fights and the story's events"),
                ),
                (
                    "bookkeeping",
                    models.BooleanField(
                        default=False, verbose_name="Bookkeeping: items, money, steps and the rest"
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.membership",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Happening",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("revised", models.JSONField(default=list)),
                (
                    "campaign",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="campaigns.campaign"
                    ),
                ),
                (
                    "entry",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.entry",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Letter",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("entry", "Entry"),
                            ("shown", "Shown"),
                            ("prompt", "Prompt"),
                            ("reply", "Reply"),
                        ],
                        max_length=6,
                    ),
                ),
                ("chat", models.CharField(max_length=40)),
                ("thread", models.BigIntegerField(null=True)),
                ("key", models.CharField(max_length=100)),
                ("created", models.DateTimeField(default=django.utils.timezone.now)),
                ("rows", models.JSONField(default=list)),
                ("buttons", models.JSONField(default=list)),
                ("awaits", models.CharField(blank=True, max_length=100)),
                ("closed", models.BooleanField(default=False)),
                ("asked_for", models.BooleanField(default=False)),
                ("due", models.BooleanField(default=True)),
                ("sent", models.JSONField(default=list)),
                (
                    "account",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="letters",
                        to="chat.account",
                    ),
                ),
                (
                    "carrier",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="carried",
                        to="chat.letter",
                    ),
                ),
                (
                    "channel",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="letters",
                        to="chat.channel",
                    ),
                ),
                (
                    "entry",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.entry",
                    ),
                ),
                (
                    "seat",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="campaigns.membership",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Redemption",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("purpose", models.BigIntegerField()),
                ("count", models.PositiveIntegerField(default=0)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="account",
            constraint=models.UniqueConstraint(models.F("chat"), name="one_account_a_chat"),
        ),
        migrations.AddIndex(
            model_name="letter",
            index=models.Index(condition=models.Q(("due", True)), fields=["chat"], name="letters_due"),
        ),
        migrations.AddIndex(
            model_name="letter",
            index=models.Index(
                condition=models.Q(("closed", False), models.Q(("awaits", ""), _negated=True)),
                fields=["seat"],
                name="letters_open",
            ),
        ),
        migrations.AddConstraint(
            model_name="letter",
            constraint=models.UniqueConstraint(models.F("chat"), models.F("key"), name="one_letter_a_key"),
        ),
        migrations.AddConstraint(
            model_name="redemption",
            constraint=models.UniqueConstraint(
                models.F("user"), models.F("purpose"), name="one_count_a_purpose"
            ),
        ),
    ]
