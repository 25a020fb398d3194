"""The GM's plan. Each step also shows one thing that the site can do."""

from demo.adventures.author import Author
from demo.adventures.words import Ref, t
from demo.adventures.zone.finale import Finale
from demo.adventures.zone.lands import Places, Sides
from demo.adventures.zone.papers import Papers
from demo.adventures.zone.people import People
from demo.adventures.zone.quests import Quests
from demo.adventures.zone.scenes import Way


def briefing(a: Author) -> None:
    a.plan(
        t("Ведущему: в чём дело", "For the GM: what is going on"),
        t(
            """Поезд двадцать лет приходит к красному светофору на минуту в сутки, и полустанок живёт его
            током. Но это не эхо: внутри сто двенадцать живых людей, для них прошло пять дней. Отряд идёт
            искать монтёра, узнаёт правду и решает: пропустить поезд, оставить до весны или продать
            Институту. Верного ответа нет. Игра займёт три-четыре часа.

            - [ ] Позовите игроков: ссылка ждёт на странице **Участники**. Каждый берёт готового героя и
              читает биографию на его листе: там личная тайна. Если игроков меньше четырёх, убирайте из боя
              по противнику за каждого недостающего.
            - [ ] На дворе конец октября, вечер. Часы переводят в окне **Время и отдых**.
            - [ ] Идите по плану и ставьте галочки. Игроки его не видят. Кнопка рядом с именем действует
              сразу, а само имя ведёт к подробностям. Промахнулись — **Отменить** в журнале.""",
            """For twenty years a train has come to a red signal for one minute a day, and the halt lives on
            its current. But it is no echo: inside are a hundred and twelve living people, for whom five days
            have passed. The party goes after a wireman, learns the truth, and decides: let the train
            through, hold it until spring, or sell it to the Institute. No answer is right. Allow three to
            four hours.

            - [ ] Invite the players: the link is on the **Members** page. Each takes a ready character and
              reads the biography on its sheet, which holds a secret. With fewer than four, take one foe out
              of each fight for each who is missing.
            - [ ] It is an evening in late October. The clock is set under **Pass time, rest**.
            - [ ] Follow the plan and tick it off. The players cannot see it. A button beside a name acts at
              once, and the name leads to the details. After a slip, press **Undo** in the journal.""",
        ),
    )


def evening(a: Author, who: People, found: Papers, jobs: Quests, way: Way, rumours: Ref) -> None:
    a.plan(
        t("Вечер на полустанке · 40 минут", "Evening at the halt · 40 minutes"),
        t(
            f"""
            - [ ] Начните с картинки: {found.opening}.
            - [ ] Откройте сцену {way.halt} и нажмите **Прочитать игрокам**. Игроки ходят, нажимая на клетки.
            - [ ] {who.varvara} нанимает отряд: {jobs.search}. О поезде говорит сухо: «Эхо». Даёт в дорогу
              листок: {found.sketch}.
            - [ ] {who.aster:Дед Астра} просит отнести на пост букет со скамейки. В букете спрятан ключ:
              «Нашёл когда-то». Пусть игрок нажмёт на букет, а потом **Взять**: на телефоне находки лежат под
              сценой.
            - [ ] {who.lange} намекает, что у моста для отряда найдётся работа. Кто ему не верит, пусть
              нажмёт **Осмотреться** у грузовика.
            - [ ] {who.lusya} торгует: игроки найдут её в **Мир → Торговцы**. Спросят, зачем ей радио, —
              расскажет про сына и отдаст билет из жестянки за стойкой.
            - [ ] Каждому, кто слушает разговоры: {rumours}.""",
            f"""
            - [ ] Begin with a picture: {found.opening}.
            - [ ] Open {way.halt} and press **Read it to the players**. They walk by tapping the ground.
            - [ ] {who.varvara} hires the party: {jobs.search}. Of the train she says only, “An echo.” She
              hands over {found.sketch}.
            - [ ] {who.aster:Old Aster} asks them to take the flowers on the bench to the signal box. A key
              is hidden in them: “Found it once.” Have a player tap the flowers, then **Take**: on a phone,
              finds are below the scene.
            - [ ] {who.lange} hints at work to be had at the bridge. Whoever doubts him can **Look around**
              by his lorry.
            - [ ] {who.lusya} trades: players find her under **World → Traders**. Asked why the radio, she
              tells of her son, and gives up the ticket in the tin behind her counter.
            - [ ] For each who listens to the talk: {rumours}.""",
        ),
    )


def road(a: Author, at: Places, way: Way, wayside: Ref) -> None:
    a.plan(
        t("По шпалам · 60 минут", "Down the line · 60 minutes"),
        t(
            f"""
            - [ ] Нанесите путь на карту игроков: {at.halt}, {at.railway}, {at.post}, {at.bridge}. По дороге:
              {wayside}.
            - [ ] {way.crossing}. Прочитайте текст и нажмите **Начать бой**. Игрок в свой ход нажимает на
              противника, затем **Конец хода**; за собак ходите вы. Урон, броня и патроны считаются сами.
            - [ ] **Закончить бой**. Раненым поможет **Лечение**, любопытных ждёт автобус.
            - [ ] {way.yard}. Аномалии видите только вы. Подскажите игрокам: **Бросить болт** проверяет
              дорогу, детектор Чижа говорит, далеко ли до беды. Кто влетел, бросает Ловкость.
            - [ ] Злой бросок можно поправить: **Изменить** у записи в журнале.""",
            f"""
            - [ ] Put the way on the players' map: {at.halt}, {at.railway}, {at.post}, {at.bridge}. As they
              walk: {wayside}.
            - [ ] {way.crossing}. Read the text and press **Start a fight**. On their turn a player taps a
              foe, then **End turn**; you play the dogs. Damage, armour and ammunition count themselves.
            - [ ] **End the fight**. The hurt have **First aid**, and the curious have the bus.
            - [ ] {way.yard}. Only you see the anomalies. Tell the players that **Throw a bolt** tests the
              way, and that Siskin's detector says how far off trouble is. Whoever blunders in rolls Agility.
            - [ ] A cruel roll can be mended: **Change**, on its entry in the journal.""",
        ),
    )


def night(a: Author, of: Sides, who: People, found: Papers, jobs: Quests, way: Way) -> None:
    a.plan(
        t("Одна минута · 60 минут", "One minute · 60 minutes"),
        t(
            f"""
            - [ ] {way.post}. Темно: пусть игроки нажмут **Зажечь свет**. С Ревизором можно драться, а можно
              предъявить билет. Шансы в бою покажет **Прогноз**.
            - [ ] {who.mitya} отпирает дверь и молча показывает на стену: {found.sums}. Он найден:
              {jobs.search}.
            - [ ] Звонит телефон, это {who.nina}. **Засеките настоящую минуту.** Успейте сказать три вещи:
              воды нет; в третьем вагоне роды, у женщины два часа; «почему красный?». Спросят про Люсиного
              сына — жив, спит. Оборвите на полуслове.
            - [ ] В релейной лежит {found.log}. Когда игроки узнают старика, откройте
              {who.aster:его страницу} и нажмите **Раскрыть имя**.
            - [ ] Оживает селектор: на полустанке всё слышали. Говорят по очереди {of.greeters}:
              {jobs.green}; {of.linemen}: {jobs.red}; {of.institute}: {jobs.sample}. Их слова — на страницах
              людей.
            - [ ] Дайте игрокам поспорить. Люся, узнав про сына, выдаст засаду у моста. Если прижмут доктора
              лентой, он оставит посёлку генератор. Без ленты — **Запросить бросок**: трудное Красноречие.
            - [ ] Поезд вернётся через сутки: **Время и отдых**.""",
            f"""
            - [ ] {way.post}. It is dark: have the players **Make light**. They can fight the Inspector, or
              show him a ticket. **Forecast** gives their chances in a fight.
            - [ ] {who.mitya} opens his door and points at the wall: {found.sums}. He is found:
              {jobs.search}.
            - [ ] The telephone rings: {who.nina}. **Time one real minute.** Get three things said: there is
              no water; a woman in labour has two hours; “why is it red?” Asked about Lusya's boy: alive,
              asleep. Cut her off mid-word.
            - [ ] The relay room holds {found.log}. When the players recognise the old man, open
              {who.aster:his page} and press **Reveal the name**.
            - [ ] The intercom wakes: the halt has heard it all. Each side speaks. {of.greeters}:
              {jobs.green}. {of.linemen}: {jobs.red}. {of.institute}: {jobs.sample}. Their words are on the
              people's pages.
            - [ ] Let the players argue. Lusya, told of her son, gives away the ambush at the bridge. Faced
              with his tape, the doctor leaves the halt his generator. Without it, **Ask for a roll**: hard
              Speech.
            - [ ] The train is back in a day: **Pass time, rest**.""",
        ),
    )


def bridge(a: Author, jobs: Quests, end: Finale) -> None:
    a.plan(
        t("Светофор · 50 минут", "The signal · 50 minutes"),
        t(
            f"""
            - [ ] Откройте одну из двух сцен. Отряд за зелёный или за красный: {end.strangers}. За Институт:
              {end.neighbours}.
            - [ ] Бой стих, приходит поезд. Спросите каждого, что он делает в эту минуту. Передумать ещё
              можно.
            - [ ] Прочитайте концовку и выдайте одну награду. Она изменит и отношение всех трёх сторон.

            1. Перевели рычаг: {end.green}, {jobs.green}.
            2. Оставили как есть: {end.red}, {jobs.red}.
            3. Вынули артефакт: {end.silence}, {jobs.sample}.

            Напоследок спросите, где каждый герой будет завтра без двадцати десять, и нажмите **Завершить
            сессию**: пересказ вечера напишется сам.""",
            f"""
            - [ ] Open one of two scenes. If the party is for green or for red: {end.strangers}. For the
              Institute: {end.neighbours}.
            - [ ] The fight dies down, and the train comes. Ask each what they do with the minute. They may
              still change their minds.
            - [ ] Read an ending and pay one reward. It also moves their standing with all three sides.

            1. They threw the lever: {end.green}, {jobs.green}.
            2. They left it alone: {end.red}, {jobs.red}.
            3. They took the artefact: {end.silence}, {jobs.sample}.

            Last, ask where each of them will be tomorrow at twenty to ten, and press **End the session**:
            the recap writes itself.""",
        ),
    )
