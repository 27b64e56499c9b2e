id: second-damage-step-comes-with-no-attacker-left
title: The second combat damage step happens although first strike killed the only attacker
why: A first-strike step is always followed by another damage step, whoever is left to deal damage in it.
rules: [510.4]
editions: {from: 2014}
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {battlefield: [White Knight]}
script:
  - attack: [Grizzly Bears]
  - block: {White Knight: Grizzly Bears}
  - advance: combat_damage
expect:
  step: combat_damage
  priority: alice
  objects: {Grizzly Bears: {zone: graveyard}}
