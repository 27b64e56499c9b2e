id: permission-until-the-end-of-your-next-turn
title: A card exiled by Reckless Impulse can be cast in its controller's next turn, and not after it
why: >-
  The effect outlasts this turn's cleanup step and the opponent's, and ends in that of its controller's next
  turn.
rules: [611.2a]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Mountain], hand: [Reckless Impulse], library: [Shock, Lightning Bolt, 3 Plains]}
  bob: {}
script:
  - cast: Reckless Impulse
  - advance: upkeep
  - advance: upkeep
  - advance: end
  - {cast: Shock, targets: [bob], by: alice}
  - advance: upkeep
  - {cast: Lightning Bolt, targets: [bob], by: alice, illegal: true}
expect:
  objects: {Lightning Bolt: {zone: exile}}
  players: {bob: {life: 18}}
