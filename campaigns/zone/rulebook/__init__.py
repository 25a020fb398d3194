"""Zone's rules page: the book's rules in our words, our rulings, and the tables."""

from campaigns.zone.rulebook import fights, hazards, people, world

TOPICS = (
    people.CHECKS,
    people.CHARACTERS,
    people.GROWTH,
    fights.FIGHTS,
    fights.WOUNDS,
    hazards.RADIATION,
    hazards.ANOMALIES,
    world.SEARCH,
    world.TRAVEL,
)
