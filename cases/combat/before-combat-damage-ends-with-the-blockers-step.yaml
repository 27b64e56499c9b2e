id: before-combat-damage-ends-with-the-blockers-step
title: A spell for before the combat damage step can be cast after blocks, but not in that step
why: The last chance is the declare blockers step.
rules: [506.7]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, 2 Forest], hand: [2 Berserk]}
  bob: {battlefield: [Wall of Stone]}
script:
  - attack: [Grizzly Bears]
  - block: {Wall of Stone: Grizzly Bears}
  - {cast: Berserk, targets: [Grizzly Bears]}
  - advance: combat_damage
  - {cast: Berserk, targets: [Grizzly Bears], illegal: true}
expect:
  players: {alice: {hand: [Berserk]}}
