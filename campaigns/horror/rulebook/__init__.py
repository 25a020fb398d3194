"""Horror's rules page: the book's rules in our words, our rulings, and the tables."""

from campaigns.horror.rulebook import fights, mind, people, trade, travel

TOPICS = (
    people.CHECKS,
    people.CHARACTERS,
    people.GROWTH,
    mind.MIND,
    fights.FIGHTS,
    fights.WOUNDS,
    travel.TRAVEL,
    trade.TRADE,
)
