"""The GM's plan. Each chapter brings in a few more of the table's tools."""

from demo.adventures.author import Author
from demo.adventures.horror.story import Story
from demo.adventures.words import Ref, t


def truth(a: Author, story: Story) -> None:
    who = story.who
    a.plan(
        t("Прочтите заранее", "Read this first"),
        t(
            f"""
            Игра начинается со следующей главы. Эта — о том, что происходит на самом деле.

            Фотограф {who.weltz} семь лет назад потерял дочь. Он соскабливает людей с негативов и их серебром
            подновляет её портрет. Портрет ожил, но это не Ася, а {who.negative}, и он всё голоднее.

            Соскобленного все забывают, а через две ночи он теряет лицо. Вчера Вельц взял двенадцатую:
            это {who.nina}, глава экспедиции. Герои её не помнят. У них есть время до рассвета.

            Аппарат снимает сразу две половины. Левые, соскобленные, лежат у Вельца в подвале. Правые прячет
            в часовне {who.watchman}. Если сложить половины на свет и позвать человека по имени, он вернётся.

            **Застряли?** К каждому выводу ведут хотя бы три улики: см. **Мир → Улики**. Выдайте любую.

            **Игроков меньше четырёх?** Свободные герои стерегут груз. За каждого уберите из обоих боёв по
            выцветшему, а Негативу снимите 5 здоровья. Или возьмите героя **В отряд** и ведите сами.

            **Свои герои?** Билетов на один больше, чем их. Спросите каждого: какая вещь в твоих карманах
            говорит о человеке, которого ты не помнишь?
            """,
            f"""
            Play begins with the next chapter. This one is what is really going on.

            Seven years ago the photographer {who.weltz} lost his daughter. He scrapes people off his
            negatives, and touches up her portrait with their silver. The portrait has come alive. It is not
            Asya but {who.negative}, and it grows hungrier.

            Whoever is scraped off is forgotten, and after two nights has no face. Yesterday Weltz took his
            twelfth: {who.nina}, who leads the expedition. The party does not remember her, and has until
            dawn.

            The camera takes two halves at once. The left ones, scraped, are in Weltz's cellar. The right ones
            are hidden in the chapel by {who.watchman}. Join the halves against a light, call the person by
            name, and they come back.

            **Stuck?** At least three clues lead to each conclusion: see **World → Clues**. Give them any.

            **Fewer than four players?** The spare characters guard the cargo. For each, take a faded one out
            of both fights, and 5 health off the Negative. Or press **Into the party** and play them yourself.

            **Their own characters?** There is one ticket more than there are of them. Ask each: what in your
            pockets speaks of someone you cannot remember?
            """,
        ),
    )


def station(a: Author, story: Story, scene: Ref) -> None:
    clues, who, papers = story.clues, story.who, story.papers
    a.plan(
        t("Станция · 45 минут", "The station · 45 minutes"),
        t(
            f"""
            План видите только вы. Кнопки в нём действуют сразу, а любой шаг можно **Отменить** в журнале.

            - [ ] Игроки входят по ссылке со страницы **Участники** и берут героев. В **Досье** на листе у
              каждого своя тайна.
            - [ ] Начните: {scene}. Нажмите **Прочитать игрокам**.
            - [ ] Из кармана выпадает {papers.photograph}. Нажмите **Запросить бросок**: Рассудок. Кто
              провалил, тому **Стресс** −1. Здесь 10 — покой, а 0 — паника.
            - [ ] Пусть походят, касаясь пола и меток. **Осмотреться** ищет скрытое. Улику знает только
              нашедший, пока не нажмёт **Рассказать всем**.
            - [ ] В углу {who.nina}: игроки видят её под прозвищем. В разговоре — {clues.familiar}.
            - [ ] {who.stationmaster} объяснит дорогу. Спросят о семье — {clues.boots}.
            - [ ] В багажной, в чемодане, — {papers.diary}. Он ведёт на погост.
            - [ ] Предложите задания: {papers.fifth} и {papers.boots}
            """,
            f"""
            Only you see the plan. Its buttons act at once, and any step has **Undo** in the journal.

            - [ ] The players join by the link on **Members**, and take characters. Each sheet's **Dossier**
              holds a secret.
            - [ ] Begin: {scene}. Press **Read it to the players**.
            - [ ] Out of a pocket falls {papers.photograph}. **Ask for a roll** of Sanity. Whoever fails takes
              **Stress** −1. Here 10 is calm, and 0 is panic.
            - [ ] Let them wander, by tapping the floor and the marks. **Look around** finds what is hidden. A
              clue is its finder's alone, until they **Share with everyone**.
            - [ ] In the corner is {who.nina}, whom the players see under a guise. If they talk:
              {clues.familiar}.
            - [ ] {who.stationmaster} tells them the way. Asked about his family: {clues.boots}.
            - [ ] The suitcase in the luggage room holds {papers.diary}. It leads to the churchyard.
            - [ ] Offer the quests: {papers.fifth} and {papers.boots}
            """,
        ),
    )


def cemetery(a: Author, story: Story, scene: Ref) -> None:
    clues, who, places = story.clues, story.who, story.places
    a.plan(
        t("Погост · 50 минут", "The churchyard · 50 minutes"),
        t(
            f"""
            Если герои сперва идут к Вельцу, сыграйте дом: экономка пошлёт их сюда за пластинками.

            - [ ] Откройте на карте места: {places.station}, {places.cemetery}, {places.house}.
            - [ ] Вельц уже пробует иглу на остальных. По дороге бросьте за каждого: {story.papers.losses}.
            - [ ] {scene}. Здесь темно: пусть нажмут **Зажечь свет**. Каждый видит только своё.
            - [ ] {who.watchman} зовётся Никодимом. Прижмут — {clues.confession}; тогда на его странице
              нажмите **Раскрыть имя**.
            - [ ] В часовне выцветшие: всем **Стресс** −1, затем **Начать бой**. Бой лёгкий, учебный. В свой
              ход игрок касается врага, бьёт и жмёт **Конец хода**. За врагов так же ходите вы.
            - [ ] **Закончить бой**, потом **Лечение**. Без улики {clues.half} не отпускайте.
            - [ ] Чай в сторожке: всем **Стресс** +1. Пусть свяжут улики нитями: **Мир → Доска**.
            """,
            f"""
            If they go to Weltz first, play the house: the housekeeper sends them here for the plates.

            - [ ] Put the places on their map: {places.station}, {places.cemetery}, {places.house}.
            - [ ] Weltz is trying his needle on the rest. On the way, roll for each: {story.papers.losses}.
            - [ ] {scene}. It is dark, so have them **Make light**. Each sees only what their character does.
            - [ ] {who.watchman} calls himself Nikodim. If pressed: {clues.confession}. Then **Reveal the
              name** on his page.
            - [ ] The faded are in the chapel: **Stress** −1 for all, then **Start a fight**. It is an easy
              one, to learn on. A player taps a foe, attacks and presses **End turn**. You do so for the foes.
            - [ ] **End the fight**, then **First aid**. Do not let them leave without {clues.half}.
            - [ ] Tea in the hut: **Stress** +1 for all. Let them tie their clues together on **World →
              Board**.
            """,
        ),
    )


def house(a: Author, story: Story, scene: Ref) -> None:
    clues, papers = story.clues, story.papers
    a.plan(
        t("Дом · 50 минут", "The house · 50 minutes"),
        t(
            f"""
            - [ ] {scene}. Напомните **Зажечь свет** и говорите тише. **Пауза**
              остановит всех, пока вы описываете комнату по метке.
            - [ ] Ужасы в столовой и павильоне сработают сами. От стресса помогут **Медикаменты** доктора.
            - [ ] Когда разбредутся: {papers.noises}. Бросьте **Тайно** и шепните одному: адресат выбирается
              под строкой чата.
            - [ ] В конторе — {clues.ledger} и {papers.letter}.
            - [ ] На кухне {story.who.housekeeper}. Заслужат доверие — {clues.burn}.
            - [ ] Перед подвалом пригодятся ключ с кухни и магний из павильона. Спросите: что вы сделаете,
              когда спуститесь?
            """,
            f"""
            - [ ] {scene}. Remind them to **Make light**, and lower your voice. **Pause**
              holds everyone while you describe a room from its pin.
            - [ ] The horrors in the dining room and the studio strike by themselves. The doctor's
              **Medicines** help with stress.
            - [ ] When they scatter: {papers.noises}. Roll **In secret**, and whisper it to one of them: the
              list under the chat's field chooses whom.
            - [ ] In the office: {clues.ledger} and {papers.letter}.
            - [ ] In the kitchen is {story.who.housekeeper}. If they earn her trust: {clues.burn}.
            - [ ] They will want the key from the kitchen and the flash powder from the studio. Ask: what will
              you do when you get down there?
            """,
        ),
    )


def darkroom(a: Author, story: Story, scene: Ref) -> None:
    who = story.who
    a.plan(
        t("Подвал · 50 минут", "The cellar · 50 minutes"),
        t(
            f"""
            - [ ] {scene}, если не спустились сами.
            - [ ] {who.weltz} предлагает мир: уезжайте, и остальных он не тронет. Или оставьте другого взамен.
            - [ ] Из ванны встаёт {who.negative}: всем **Стресс** −2.
            - [ ] Дошло до драки — **Начать бой**. **Прогноз** покажет шансы: бой опасный. Вспышка вредит
              Негативу вдвое: снимите здоровье ещё раз.

            Как это может кончиться:

            - **Позвать.** У стола сложить половины и назвать имя: одно действие, без броска. Человек
              возвращается, а Негатив теряет 5 здоровья.
            - **Убедить.** Убеждение или Психология, +20 за каждую улику о том, что это не Ася. Вельц сам
              зажигает магний и обнимает её. Негатив теряет 15 здоровья, Вельц выходит из боя.
            - **Одолеть.** Негатив осыпается серебром, выцветшие замирают. Позвать можно всех.
            - **Разбить** Асину пластинку. Негатив гибнет сразу, и с ним все, кого не успели позвать.
              Предупредите об этом.

            Если герои проиграли, не подтверждайте смерть: они очнутся на станции.
            """,
            f"""
            - [ ] {scene}, unless they have gone down by themselves.
            - [ ] {who.weltz} offers peace: leave, and he will spare the rest. Or leave another in her place.
            - [ ] Out of the bath rises {who.negative}: **Stress** −2 for all.
            - [ ] If it comes to blows, **Start a fight**. **Forecast** shows the odds: it is a dangerous one.
              Flash powder does the Negative double harm, so take the health off again.

            How it can end:

            - **Call.** At the desk, join two halves and say the name: one action, no roll. That person comes
              back, and the Negative loses 5 health.
            - **Persuade.** Persuasion or Psychology, +20 for each clue that it is not Asya. Weltz lights the
              powder himself, and embraces it. The Negative loses 15 health, and he leaves the fight.
            - **Prevail.** The Negative falls to silver dust, and the faded stand still. All can be called.
            - **Smash** Asya's plate. The Negative dies at once, and so does everyone not yet called. Warn
              them of that.

            If the party loses, confirm no deaths: they come round at the station.
            """,
        ),
    )


def dawn(a: Author, story: Story, scene: Ref) -> None:
    who, papers = story.who, story.papers
    a.plan(
        t("Рассвет · 15 минут", "Dawn · 15 minutes"),
        t(
            f"""
            - [ ] {scene}.
            - [ ] **Позвали.** На перроне сердится {who.nina}: чай остыл. **Раскрыть имя**, всем **Стресс**
              +3. Пусть каждый расскажет, что о ней вспомнил. Мимо бежит босой мальчик: «Папка!»
            - [ ] **Не позвали.** Кто-то без лица машет вслед поезду. А если герои проиграли, лишних билетов
              теперь два. Чей второй, решат игроки.
            - [ ] **Завершить и наградить**: {papers.fifth} и {papers.boots}
            - [ ] **Завершить сессию**, под планом: пересказ напишется сам. Дайте всем 5 Запретных знаний.

            Продолжение подскажет {papers.letter}.
            """,
            f"""
            - [ ] {scene}.
            - [ ] **If they called her,** {who.nina} is on the platform, cross that her tea is cold. **Reveal
              the name**, and **Stress** +3 for all. Have each tell what they now remember of her. A barefoot
              boy runs past, shouting for his father.
            - [ ] **If not,** someone with no face waves after the train. If they lost the fight, there are
              two spare tickets now. The players decide whose the second is.
            - [ ] **Finish and pay**: {papers.fifth} and {papers.boots}
            - [ ] **End the session**, under the plan: the recap writes itself. Give all 5 in Forbidden lore.

            For a sequel, there is {papers.letter}.
            """,
        ),
    )
