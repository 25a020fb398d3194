"""The experience that the GM gives for deeds (Table 4). Checks earn theirs by themselves."""

from enum import StrEnum


class Deed(StrEnum):
    SAMPLE = "sample"
    ENEMY = "enemy"
    QUEST = "quest"
    DISTURBANCE = "disturbance"
    RESCUE = "rescue"
    CONTEST = "contest"
    INFILTRATION = "infiltration"


DEED_XP = {  # least and most
    Deed.SAMPLE: (1, 1000),
    Deed.ENEMY: (1, 200),
    Deed.QUEST: (10, 1000),
    Deed.DISTURBANCE: (10, 150),
    Deed.RESCUE: (10, 50),
    Deed.CONTEST: (10, 100),
    Deed.INFILTRATION: (10, 50),
}
