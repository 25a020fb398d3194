"""What Horror groups write in their tables, besides the labels that the site shows and Zone's words."""

from rules.horror.gear import Kind

# By field name.
HEADERS: dict[str, list[str]] = {
    "weight": ["Вес", "Масса", "Вес штуки", "Вес за штуку", "Weight", "Mass"],
    "range": ["Дистанция", "Дальнобойность"],
    "capacity": ["Обойма", "Зарядов", "Clip"],
    "pack": ["Упаковка", "В пачке"],
    "heals": ["Лечение", "Лечит", "Healing"],
    "blast_radius": ["Радиус", "Radius"],
}

# By stored value.
VALUES: dict[str, list[str]] = {
    Kind.EXPLOSIVE: ["Взрывчатка", "Взрывчатое"],
    Kind.CLOTHING: ["Одежда", "Clothes"],
    Kind.TOOL: ["Инструмент"],
}
