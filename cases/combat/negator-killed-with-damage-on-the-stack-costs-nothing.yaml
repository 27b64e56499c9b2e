id: negator-killed-with-damage-on-the-stack-costs-nothing
title: Killing one's own Negator with damage on the stack leaves only the opponent to sacrifice
why: The dead Negator's damage is still dealt, but none is dealt to it, so its ability does not trigger.
rules: [310.4]
claims: [combat.negators, combat.removed-late]
editions: {until: 2003}
players:
  alice: {battlefield: [{card: Phyrexian Negator, as: attacker}, 6 Swamp], hand: [Murder]}
  bob: {battlefield: [{card: Phyrexian Negator, as: blocker}, 6 Island]}
script:
  - attack: [attacker]
  - block: {blocker: attacker}
  - advance: combat_damage
    choices: [{assign: {blocker: 5}, source: attacker, optional: true}]
  - {cast: Murder, targets: [attacker]}
  - resolve: all
expect:
  objects: {attacker: {zone: graveyard}, blocker: {zone: graveyard}}
  players:
    alice: {battlefield: 6, graveyard: [attacker, Murder]}
    bob: {battlefield: [Island], graveyard: 6}
