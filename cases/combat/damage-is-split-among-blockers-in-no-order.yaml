id: damage-is-split-among-blockers-in-no-order
title: An attacker wounds both its blockers and kills neither
why: There is no damage assignment order any more. This split would be illegal under either order of the two.
rules: [510.1c, 703.4k]
examples: [510.1c/1]
editions: {from: 2026}
players:
  alice: {battlefield: [Durkwood Boars]}
  bob: {battlefield: [Hurloon Minotaur, Wall of Wood]}
script:
  - attack: [Durkwood Boars]
  - block: {Hurloon Minotaur: Durkwood Boars, Wall of Wood: Durkwood Boars}
  - advance: end_combat
    choices: [{assign: {Hurloon Minotaur: 2, Wall of Wood: 2}, source: Durkwood Boars}]
expect:
  objects:
    Hurloon Minotaur: {zone: battlefield, damage: 2}
    Wall of Wood: {zone: battlefield, damage: 2}
