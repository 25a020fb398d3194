"""The people of the Horror demo."""

from demo.people import Folk, Someone

SHOPKEEPER, CHEMIST, WIFE = "Пров Сабуров", "Аптекарь Шелестов", "Глафира Полозова"
GREY, NURSE = "Тайна: доктор Извеков", "Тайна: сестра Агния"

FOLK = Folk(
    people=[
        Someone(SHOPKEEPER, "stout beard parted jacket"),
        Someone(CHEMIST, "old thin bald glasses suit"),
        Someone(
            WIFE,
            "woman afraid kerchief blouse",
            "Жена мельника. Живёт у родни и не подходит к воде. Принесла [[Листок из конторской книги]].",
            "Тайна: каждую ночь он стучит ей в окно, и каждую ночь она открывает.",
            place="Устье",
        ),
        Someone(
            GREY,
            "thin stern moustache bowler suit",
            "Сошёл с того же парохода. Спрашивал на пристани, далеко ли [[Мельница]].",
            "Тайна: это он закрыл лечебницу на карантин. За вами следит [[Тайна: сестра Агния]].",
            guise="Человек в сером пальто",
            place="Устье",
        ),
        Someone(
            NURSE,
            "woman young stern hood robe",
            "Тайна: говорит шёпотом и никогда не моргает.",
            "Тайна: умерла в первый год карантина.",
            place="Лечебница",
            faction="Приход Тихой Воды",
            met=False,
        ),
    ],
    ties=[
        (WIFE, "хозяйка", "Мельница"),
        (WIFE, "племянница", SHOPKEEPER),
        (CHEMIST, "Тайна: поставляет морфий", GREY),
        (GREY, "Тайна: главный врач", "Лечебница"),
        (NURSE, "служит", GREY),
    ],
    waiting=(GREY, "priest", "Тайна: лечебница за озером"),
)
