"""Every module that defines an action, imported at start.

An action registers as its module is imported, and a replay or an approval finds it by its stored kind alone.
"""

# ruff: noqa: F401

import archives.bins
import archives.characters
import campaigns.actions.approvals
import campaigns.actions.house_rules
import campaigns.actions.posts
import campaigns.actions.talk
import campaigns.actions.time
import campaigns.actions.undo
import campaigns.actions.withdrawing
import characters.actions.conditions
import characters.actions.custom_items
import characters.actions.drafts
import characters.actions.handing
import characters.actions.health
import characters.actions.items
import characters.actions.loot
import characters.actions.roster
import characters.actions.sheet
import characters.by_post.actions
import characters.horror.actions.aid
import characters.horror.actions.checks
import characters.horror.actions.creation
import characters.horror.actions.growth
import characters.horror.actions.making
import characters.horror.actions.mind
import characters.horror.actions.search
import characters.zone.actions.aid
import characters.zone.actions.checks
import characters.zone.actions.creation
import characters.zone.actions.fitting
import characters.zone.actions.gear
import characters.zone.actions.growth
import characters.zone.actions.guards
import characters.zone.actions.hazards
import characters.zone.actions.making
import characters.zone.actions.mind
import characters.zone.actions.perks
import characters.zone.actions.radiation
import characters.zone.actions.search
import characters.zone.actions.shop
import characters.zone.actions.study
import characters.zone.actions.upkeep
import characters.zone.blank.actions
import combat.actions.line_up
import combat.actions.turns
import combat.forecast.entrants
import combat.grid.actions
import combat.horror.actions.aid
import combat.horror.actions.attacks
import combat.horror.actions.moves
import combat.horror.actions.throws
import combat.horror.actions.weapons
import combat.zone.actions
import scenes.importing.actions
import scenes.play.actions
import scenes.play.doors
import scenes.play.walking
import world.encounters.actions
import world.factions.actions
import world.map.actions
import world.map.whereabouts
import world.notes.actions
import world.quests.actions
import world.trade.dealing
import world.trade.stocking
import world.trade.swapping
import world.travel.actions
import world.zone.anomalies
