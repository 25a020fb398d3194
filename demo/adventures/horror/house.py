"""The scenes in Weltz's house: the dark rooms, and the darkroom under them."""

from demo.adventures.author import Author, Setting
from demo.adventures.horror import maps
from demo.adventures.horror.story import Story
from demo.adventures.horror.things import key_name
from demo.adventures.words import t
from demo.scenery import COLD
from scenes.models import Side

RUBY = "e0402c"


def _pins(scene: Setting) -> None:
    scene.pin(
        13,
        3,
        t("Столовая", "The dining room"),
        t(
            """Накрыто на двоих. На детской тарелке горкой лежат карточки, и у всех выедены лица. Верхняя —
            ваша.""",
            """The table is laid for two. The child's plate is heaped with photographs, their faces eaten out.
            The top one is of you.""",
        ),
    )
    scene.pin(
        2,
        3,
        t("Детская", "The nursery"),
        t(
            """Постель не смята: тот, кто здесь спит, ложится между простынями, как закладка. За шкафом
            потайная дверь к лестнице.""",
            """The bed is smooth: whoever sleeps here slides between the sheets like a bookmark. Behind the
            wardrobe is a secret door to the stairs.""",
        ),
    )
    scene.pin(
        20,
        5,
        t("Павильон", "The glass studio"),
        t(
            """Луна, нарисованное море и пять стульев. Кто заглянет в аппарат, увидит на среднем стуле
            девочку. Она машет рукой.""",
            """Moonlight, a painted sea and five chairs. Whoever looks through the camera sees a girl on the
            middle chair. She waves.""",
        ),
    )


def rooms(a: Author, story: Story) -> Setting:
    clues, things = story.clues, story.things
    scene = a.scene(
        t("3. Дом без света", "3. The lightless house"),
        t(
            """Дверь не заперта, колокольчик обмотан тряпкой. Внутри темно, как в закрытой коробке: каждая
            щель заклеена чёрной бумагой. Пахнет уксусом. По стенам до самого потолка висят карточки —
            свадьбы, крестины, выпуски, — и кое-где люди на них улыбаются пустому месту. Под полом кто-то
            тихо, прилежно скребёт.""",
            """The door is unlocked, and its bell is wrapped in a rag. Inside it is as dark as a shut box:
            every chink is pasted over with black paper. It smells of vinegar. Photographs climb to the
            ceiling, weddings, christenings, school years, and here and there the people in them are smiling
            at an empty space. Under the floor, someone is scraping, softly and with care.""",
        ),
        t(
            f"""Боя здесь нет, не торопитесь. На кухне, внизу слева, не спит {story.who.housekeeper}.
            Лестница в подвал — за запертой дверью напротив входа: ключ на кухне, обход через детскую.
            В конторе, справа от входа, лежит {story.papers.letter}. В тишине — {story.papers.noises}.""",
            f"""There is no fight here, so take your time. {story.who.housekeeper} is awake in the kitchen, at
            the lower left. The cellar stairs are behind the locked door that faces the entrance: the key is
            in the kitchen, and the nursery has a way round. In the office, right of the hall, lies
            {story.papers.letter}. In a silence: {story.papers.noises}.""",
        ),
        at=story.places.house,
        daylight="dark",
    )
    maps.house().lay(scene, (8, 12), key_name())
    scene.light(3.5, 10.5, 1)
    scene.light(20.5, 6.5, 3, COLD)
    scene.light(8.5, 2.5, 2, RUBY)
    scene.person(story.who.housekeeper, things.townsman, (2, 11), Side.PARTY)
    scene.clue(clues.ledger, (14, 10), "open", t("Раскрытая книга", "An open book"))
    scene.clue(clues.camera, (20, 8), "open", t("Аппарат под сукном", "A camera under its cloth"))
    scene.clue(clues.copybook, (4, 1))
    scene.clue(clues.burn, way="gm")
    scene.find(4, 13, t("Солонка", "The salt box"), things.key, hidden=False)
    scene.find(21, 11, t("Жестянка «Огнеопасно»", "A tin marked “Flammable”"), things.flash, hidden=False)
    scene.find(16, 1, t("Буфет", "The sideboard"), "laudanum")
    supper = (12, 6), (13, 6), (14, 6)
    scene.hazard(t("Ужин на двоих", "Supper for two"), {"type": "horror", "change": -1}, *supper)
    girl = (19, 8), (19, 9), (20, 9), (21, 9), (19, 7)
    scene.hazard(t("Девочка на стуле", "The girl on the chair"), {"type": "horror", "change": -1}, *girl)
    _pins(scene)
    return scene


def darkroom(a: Author, story: Story, upstairs: Setting) -> Setting:
    who, things = story.who, story.things
    scene = a.scene(
        t("4. Красная комната", "4. The red room"),
        t(
            """На верёвках сохнут сотни отпечатков, и на всех одна и та же девочка. Из-под двери сочится
            красный свет. Игла замолкает. «Входите, только прикройте за собой, — говорит мягкий голос. —
            Асенька, поздоровайся». И голос женщины со станции отвечает: «Здравствуйте. Папа, а этих тоже
            можно?»""",
            """Hundreds of prints hang drying on lines, all of the same girl. Red light seeps under the door.
            The needle stops. “Come in, but do close it behind you,” says a mild voice. “Asya, say good
            evening.” And the voice of the woman at the station answers, “Good evening. Papa, may I have these
            too?”""",
        ),
        t(
            f"""За дверью {who.weltz}, {who.negative} и трое выцветших. Левые половины и Асин негатив — на
            столе у дальней стены. Дайте сперва поговорить. Четыре способа кончить дело описаны в плане.""",
            f"""Behind the door are {who.weltz}, {who.negative} and three faded ones. The left halves and
            Asya's plate are on the desk by the far wall. Let them talk first. The plan has four endings.""",
        ),
        at=story.places.house,
        daylight="dark",
    )
    maps.darkroom().lay(scene, (3, 6))
    scene.light(7.5, 6.5, 2, RUBY)
    scene.light(11.5, 6.5, 4, RUBY)
    scene.light(16.5, 6.5, 4, RUBY)
    scene.person(who.weltz, things.retoucher, (17, 6))
    scene.person(who.negative, things.shade, (13, 6))
    scene.creatures(things.faded, (12, 3), (12, 9), (16, 7))
    scene.find(5, 10, t("Аптечка", "A medicine chest"), "dressing", hidden=False)
    acid = {"type": "horror_trap", "damage": "1d4", "sharp": False}
    scene.hazard(t("Лужа кислоты", "Spilt acid"), acid, (15, 3), (16, 2), (15, 2))
    scene.pin(
        18,
        6,
        t("Стол ретушёра", "The retouching desk"),
        t(
            "Лампа под матовым стеклом, двенадцать исцарапанных пластинок и одна, толстая от серебра.",
            "A lamp under frosted glass, twelve scratched plates, and one that is thick with silver.",
        ),
    )
    upstairs.exit(8, 2, t("Вниз, на красный свет", "Down to the red light"), scene)
    scene.exit(2, 9, t("Наверх", "Upstairs"), upstairs)
    return scene
