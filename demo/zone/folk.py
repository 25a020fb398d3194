"""The people of the Zone demo."""

from demo.people import Folk, Someone

ZOYA, CHEMIST, FERRYMAN = "Тётка Зоя", "Аптекарь", "Сева Налим"
MASK, BOSS = "Тайна: Лёха Грач, брат Галки", "Тайна: Боцман"

FOLK = Folk(
    people=[
        Someone(ZOYA, "woman old stout stern kerchief sweater"),
        Someone(CHEMIST, "thin glasses stubble beanie jacket"),
        Someone(
            FERRYMAN,
            "old beard cigarette cap sweater",
            "Паромщик. Третий день не выходит на связь, от него осталась только [[Записка паромщика]].",
            "Тайна: отсиживается у банды и уже жалеет об этом.",
            place="Переправа",
            faction="Паромщики",
        ),
        Someone(
            MASK,
            "gasmask hood jacket",
            "Вывел вас к броду и не взял денег. [[Тётка Зоя]] уверяет, что видит его впервые.",
            "Тайна: водит людей для банды, но сестру в обиду не даст.",
            guise="Сталкер в противогазе",
        ),
        Someone(
            BOSS,
            "stout scar eyepatch stubble peaked uniform",
            "Тайна: говорит тихо, и все вокруг замолкают.",
            "Тайна: не умеет плавать.",
            faction="Тайна: Лодочники",
            met=False,
        ),
    ],
    ties=[
        (FERRYMAN, "возит товар", ZOYA),
        (CHEMIST, "берёт лекарства", "Застава"),
        (FERRYMAN, "Тайна: в доле", BOSS),
        (ZOYA, "Тайна: прячет у себя", MASK),
        (BOSS, "командует", MASK),
    ],
    waiting=(MASK, "scavenger", "Тайна: Комбинат с воды"),
)
