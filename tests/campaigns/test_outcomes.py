"""An entry is told outcome first, and loses nothing by it."""

from campaigns.engine.lines import Line
from campaigns.selectors.outcomes import outcome_first


def line(text, gist="", subject="", tone="", dice=()):
    return Line(text, list(dice), tone, False, "", False, "", gist, subject, "")


TITLE = line("Ash → Bandit: pistol")
HIT = line("Accuracy: 5 ≥ 4 — hit", "hit", "Accuracy", "good", [[6, 5]])
DAMAGE = line("Damage: 22 × 1.5 = 33", "−33", dice=[[8, 2]])
HEALTH = line("Bandit: health −33, now 47/80", "−33")


def test_a_hit_takes_in_its_damage_and_leaves_the_sums_for_the_working():
    [title, verdict], working = outcome_first([TITLE, HIT, DAMAGE, HEALTH])
    assert title == TITLE
    assert (verdict.gist, verdict.text, verdict.dice) == ("hit, −33", "Accuracy", [[6, 5], [8, 2]])
    assert [each.text for each in working] == [HIT.text, DAMAGE.text, HEALTH.text]


def test_what_armour_let_through_stays_in_sight():
    less = line("Bandit: health −30, now 50/80", "−30")
    assert outcome_first([HIT, DAMAGE, less])[0][1:] == [less]


def test_several_victims_and_the_price_of_a_failure_keep_their_own_lines():
    blast = [DAMAGE, HEALTH, line("Damage: 20", "−20")]
    [verdict, *rest], _working = outcome_first([HIT, *blast])
    assert (verdict.gist, rest) == ("hit", blast)
    [verdict, *rest], _working = outcome_first([line("Parry: 94 > 35 — failure", "failure", "Parry"), HEALTH])
    assert (verdict.gist, rest) == ("failure", [HEALTH])


def test_an_entry_with_no_check_reads_as_it_was_written():
    assert outcome_first([TITLE, HEALTH]) == ([TITLE, HEALTH], [])
