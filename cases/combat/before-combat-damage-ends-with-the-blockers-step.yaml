id: before-combat-damage-ends-with-the-blockers-step
title: A spell for before the combat damage step can be cast after blocks, but not in that step
why: The last chance is the declare blockers step.
rules: [506.7]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, 2 Forest], hand: [2 Berserk]}
  bob: {}
script:
  - attack: [Grizzly Bears]
  - advance: declare_blockers
  - {cast: Berserk, targets: [Grizzly Bears]}
  - advance: combat_damage
  - {cast: Berserk, targets: [Grizzly Bears], illegal: true}
  - advance: end_combat
expect:
  players: {alice: {hand: [Berserk]}, bob: {life: 16}}
