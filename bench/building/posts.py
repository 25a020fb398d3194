"""Long posts in character, each different, with the markup that people use."""

from random import Random

from campaigns.engine import Intent
from characters.by_post.actions import publish

PARAGRAPHS = 8  # of about 500 characters
_SENTENCES = (
    "Дождь к вечеру перестал, и от дороги потянуло сырой глиной.",
    "Мы вышли с [[Застава|заставы]] затемно, чтобы не объясняться с часовым.",
    "За оврагом кто-то **дважды** мигнул фонарём и пропал.",
    "Я пересчитываю патроны и молчу: остальным это знать незачем.",
    "— *Дальше пойдём по одному*, — говорю я, и никто не спорит.",
    "На столбе висит выцветшее объявление, от которого осталась одна подпись.",
    "Где-то впереди скрипит калитка, хотя ветра нет с самого утра.",
    "Сапоги промокли насквозь, зато следов за нами не остаётся.",
)


def write(players: dict[str, Intent], count: int, random: Random) -> str:
    """The players take turns, by their characters' ids. Returns the last entry's id."""
    entry_id = ""
    for number in range(count):
        hero = list(players)[number % len(players)]
        paragraphs = (" ".join(random.sample(_SENTENCES, len(_SENTENCES))) for _ in range(PARAGRAPHS))
        text = "\n\n".join([*paragraphs, "Прислушиваюсь: [[2d6]]"])
        entry_id = publish(players[hero], text=text, speaker_id=hero).entry.pk
    return entry_id
