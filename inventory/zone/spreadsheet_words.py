"""What Zone groups write in their tables, besides the labels that the site shows."""

from rules.zone.gear import Accessory, Kind

# By field name.
HEADERS: dict[str, list[str]] = {
    "kind": ["Тип", "Вид", "Тип предмета", "Type"],
    "cost": ["Цена", "Стоимость", "Price"],
    "gear_points": ["ОС", "Очки снаряжения", "GP"],
    "calibre": ["Калибр", "Боеприпас", "Боеприпасы", "Патрон", "Патроны", "Caliber", "Ammunition", "Ammo"],
    "capacity": ["Ёмкость", "Ёмкость магазина", "Магазин", "Magazine"],
    "protection_radiation": ["Радиозащита", "Защита от радиации"],
    "protection_electric": ["Защита от электричества", "Электрозащита"],
    "harm": ["Поражающий фактор", "Вид урона", "Тип урона", "Harm", "Damage kind", "Damage type"],
    "always_lethal": ["Всегда смертельна", "Lethal"],
    "light_radius": ["Свет", "Радиус света", "Освещение", "Light"],
    "modifiers": ["Модификаторы", "Modifiers"],
    "health": ["Хиты", "Жизни", "ОЗ", "HP", "Hit points"],
    "xp": ["Опыт", "XP", "Experience"],
    "skill_level": ["Навык", "Навыки", "Skill"],
    "attack_ru": ["Атака", "Природная атака"],
    "attack_en": ["Attack", "Natural attack"],
    "attack_damage": ["Урон", "Урон атаки", "Damage"],
    "attack_range": ["Дистанция", "Дальность", "Range"],
    "gear": ["Снаряжение", "Gear", "Equipment"],
    "road_speed": ["Скорость", "По дороге", "Speed"],
    "rough_speed": ["По бездорожью", "Off road"],
}

# By stored value.
VALUES: dict[str, list[str]] = {
    Kind.WEAPON: ["Оружие"],
    Kind.AMMUNITION: ["Боеприпас", "Патроны", "Ammo"],
    Kind.ARMOUR: ["Armor"],
    Kind.MEDICINE: ["Медикамент", "Лекарство", "Лекарства"],
    Kind.FOOD: ["Еда"],
    Kind.MISC: ["Прочее", "Разное", "Other"],
    Kind.TOOLS: ["Инструмент", "Tool"],
    Kind.COMPONENTS: ["Компонент", "Component"],
    Kind.ARTEFACT: ["Артефакт", "Artifact", "Artifacts"],
    Accessory.UNDERBARREL_LAUNCHER: ["ПГ"],
    Accessory.UNDERBARREL_SHOTGUN: ["ПД"],
    Accessory.UNDERBARREL_FLAMER: ["ПО"],
    Accessory.SILENCER: ["ГЛ"],
    Accessory.SCOPE: ["ОП"],
    Accessory.REFLEX_SIGHT: ["КП"],
    Accessory.NIGHT_SIGHT: ["НП"],
    Accessory.BIPOD: ["СШ"],
    Accessory.FOREGRIP: ["ТР"],
    Accessory.LIGHT_PARTS: ["ОК"],
    Accessory.LONG_BARREL: ["УС"],
    Accessory.LASER: ["ЛЦУ"],
    Accessory.TORCH: ["ТФ"],
    Accessory.MUZZLE_BRAKE: ["ДТ"],
    Accessory.EXTENDED_MAGAZINE: ["УМ"],
}
