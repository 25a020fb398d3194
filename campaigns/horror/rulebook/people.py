"""Checks, characters and their growth."""

from django.utils.translation import gettext_lazy as _

from campaigns.horror.rulebook import tables
from campaigns.rulebook import Option, Rule, Topic

CHECKS = Topic("checks", _("Checks"), (
Rule(_("A check"), book=_("A skill runs from 0 to 100 and is the chance of success in percent.¦Навык измеряется от 0 до 100 и равен шансу успеха в процентах."),
 ruling=_("Roll a d100 at or under the chance, which stays between 0 and 100. A stat's chance is ten times the stat, so a penalty of 1 takes away 10.¦На к100 нужно выбросить не больше шанса; шанс остаётся в пределах от 0 до 100. Шанс характеристики вдесятеро больше её значения, так что штраф в единицу отнимает 10.")),
Rule(_("Criticals and fumbles¦Критические успехи и провалы"),
 ruling=_("The book's list is missing. A success within a fifth of the chance is critical, and a successful 1 always is. A failure on the highest faces is a fumble, and 100 always is.¦В книге этот список пропущен. Успех в пределах пятой части шанса — критический, успешная единица — всегда. Провал на старших гранях — критический, 100 — всегда."),
 options=(Option("fixed_criticals", _("Critical on 1–5 instead¦Вместо этого критический успех на 1–5")), Option("fumble_from", _("A failure is a fumble from¦Провал критический начиная с"), (51, 100)))),
), (tables.outcomes,), ("horror.check", "dice.roll"))

CHARACTERS = Topic("characters", _("Characters"), (
Rule(_("Stats"), book=_("Five stats share 21 + d6 points. The die may be rerolled once, and the second result stands. An average person has 5, and nobody ordinary has more than 10.¦Между пятью характеристиками делятся 21 + к6 очков. Кубик можно один раз перебросить, и тогда остаётся второй результат. У среднего человека 5, у обычного не бывает больше 10."), ruling=_("No stat is below 1.¦Характеристика не бывает ниже 1.")),
Rule(_("Price of a skill"), book=_("Skills start at 15 and share 400 + d100 points. Above 50 a point costs 2, and one more for each further ten.¦Навыки начинаются с 15, между ними делятся 400 + к100 очков. Выше 50 пункт стоит 2 очка и дорожает на 1 с каждым десятком."),
 ruling=_("By that price list a skill of 100 costs 235, though the book says 240. We follow the list. Bands that begin at 50, 60 and so on give the book's total.¦По этим ценам навык 100 обходится в 235 очков, хотя в книге сказано 240. Мы следуем ценам. Если ступени начинаются с 50, 60 и так далее, выходит итог из книги."),
 options=(Option("early_price_bands", _("Bands begin at 50, 60, … 90¦Ступени начинаются с 50, 60, … 90")),)),
Rule(_("Sanity skills¦Навыки Рассудка"), book=_("Forbidden lore and Contact start at 0.¦Запретные знания и Контакт начинаются с 0."), ruling=_("They take no points at creation, and grow only by the GM's award.¦При создании очки на них не тратятся, а растут они только по решению ведущего."),
 options=(Option("sanity_skills_start", _("They start at¦Начальное значение"), (0, 50)), Option("sanity_skills_bought", _("They may be bought at creation¦Их можно поднять при создании")))),
Rule(_("Specialisations"), book=_("Some skills split in two at 50. Only the chosen branch grows further.¦Некоторые навыки на 50 делятся надвое. Дальше растёт только выбранная ветвь."), ruling=_("To pass 50, choose a branch; the other stays at 50. Foes are as good in both.¦Чтобы подняться выше 50, нужно выбрать ветвь; вторая остаётся на 50. Противники одинаково хороши в обеих.")),
Rule(_("Carrying things"), book=_("A character carries Strength × 4 kg. More than that hinders Strength, Agility and their skills.¦Персонаж несёт Силу × 4 кг. Перевес мешает проверкам Силы, Ловкости и их навыков."), ruling=_("The penalty is 10 above the limit, 20 at twice the limit, and so on.¦Штраф равен 10 сверх предела, 20 при двойном весе и так далее.")),
Rule(_("Starting gear"), ruling=_("The book gives none. A new character has some money and buys from the catalogue at cost; the rest stays in their pocket.¦В книге его нет. Новый персонаж получает деньги и покупает вещи из каталога по их стоимости; остаток сохраняется."), options=(Option("starting_money", _("Starting money¦Стартовые деньги"), (0, 1_000_000)),)),
), (tables.skills, tables.prices), ("horror.character", "horror.skill_cost"))

GROWTH = Topic("growth", _("Advancing a skill"), (
Rule(_("An advance¦Повышение"), book=_("Two critical successes in a skill earn a roll to raise it. The die shrinks as the skill grows, Intellect adjusts it, and a skill above ten times its stat gains only half.¦Два критических успеха в навыке дают бросок на его повышение. Чем выше навык, тем меньше кубик; Интеллект вносит поправку, а навык выше удесятерённой характеристики получает лишь половину."),
 ruling=_("Intellect is added before the halving. The gain is at least 1, and a skill stops at 100. There is no experience in this game.¦Интеллект прибавляется до деления. Прибавка не меньше 1, навык не растёт выше 100. Опыта в этой игре нет."), options=(Option("criticals_per_advance", _("Criticals for an advance¦Критических успехов на повышение"), (1, 10)),)),
Rule(_("Banking an advance¦Отложенное повышение"), book=_("A player may pass an advance up, and with the next one take an ability or raise any other skill.¦Повышение можно пропустить и со следующим взять способность или поднять любой другой навык."), ruling=_("The next one may come from any skill. The book names one ability, Quick Reload; the others are ours.¦Следующее может прийти от любого навыка. В книге названа одна способность, «Быстрая перезарядка»; остальные наши.")),
), (tables.advance_dice, tables.learning), ("horror.advance",))
