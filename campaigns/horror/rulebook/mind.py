"""Stress and madness."""

from django.utils.translation import gettext_lazy as _

from campaigns.rulebook import Option, Rule, Topic

MIND = Topic("mind", _("Stress and madness¦Стресс и безумие"), (
Rule(_("Stress"), book=_("The scale runs to 10 and starts at 5. Reaching 0 adds 2 madness, and 1 for each point lost beyond. Reaching 10 takes madness away in the same way.¦Шкала идёт до 10 и начинается с 5. Падение до 0 добавляет 2 безумия и ещё по 1 за каждое деление сверх того. Подъём до 10 так же убавляет безумие."),
 ruling=_("High is calm and low is panic, so a sedative raises the scale. For someone already at an end, only the points beyond it count. Composure from abilities and symptoms changes a shock, which always takes at least 1.¦Вверху шкалы покой, внизу паника, поэтому успокоительное её поднимает. Для того, кто уже на краю, считаются только деления за краем. Самообладание от способностей и симптомов меняет потрясение, но оно всегда отнимает хотя бы 1.")),
Rule(_("Traumas¦Травмы"), book=_("Losing 5 or more at once adds 1 madness and leaves a trauma, tied to what has just happened.¦Потеря 5 и более делений за раз добавляет 1 безумия и оставляет травму, связанную со случившимся."),
 ruling=_("A trauma keeps its cause, and the GM picks its kind. It lies quiet until the GM says that something has touched it: then it costs stress and hinders for a while.¦Травма хранит свою причину, а её вид выбирает ведущий. Она дремлет, пока ведущий не решит, что её задели: тогда она отнимает стресс и некоторое время мешает.")),
Rule(_("Stress timers"), book=_("More than 3 hours under 3 adds 1 madness. More than 8 hours at 8 or above takes 1 away.¦Больше 3 часов ниже 3 добавляют 1 безумия. Больше 8 часов на 8 и выше убавляют 1."),
 ruling=_("The book's chance of madness under 5 is read as a summary of these rules. A timer fires once in an unbroken spell. A night's sleep moves stress toward 5.¦«Шанс» безумия ниже 5 мы понимаем как пересказ этих правил. Таймер срабатывает один раз за непрерывный отрезок. Ночной сон сдвигает стресс к 5."),
 options=(Option("timers_repeat", _("A timer fires again for each further period¦Таймер срабатывает снова за каждый следующий срок")), Option("night_steadies", _("A night moves stress by¦Ночь сдвигает стресс на"), (0, 5)))),
Rule(_("Madness"), book=_("The scale is Sanity × 4 long, and each fifth of it brings penalties.¦Длина шкалы — Рассудок × 4, и каждая её пятая часть приносит штрафы."),
 ruling=_("Each full fifth is a stage: a penalty to Intellect and Charisma skills, and a symptom that the GM picks. When the scale is full, the GM may take the character over.¦Каждая полная пятая часть — стадия: штраф к навыкам Интеллекта и Харизмы и симптом по выбору ведущего. Когда шкала заполнена, ведущий может забрать персонажа себе."), options=(Option("madness_penalty", _("Penalty for a stage¦Штраф за стадию"), (0, 20)),)),
Rule(_("Secret shocks¦Тайные потрясения"), ruling=_("The GM may shock or comfort in secret. The player's sheet goes on as if nothing had happened, until the GM reveals it. Rolls use the true chance.¦Ведущий может потрясти или утешить тайно. Лист игрока ведётся так, будто ничего не было, пока ведущий не раскроет правду. В бросках действует истинный шанс.")),
), (), ("horror.stress", "horror.stress_spell"))
