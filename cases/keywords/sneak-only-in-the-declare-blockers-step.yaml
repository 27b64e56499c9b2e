id: sneak-only-in-the-declare-blockers-step
title: Sneak is too late in the combat damage step
why: The Bears are still unblocked then, but only the step before allowed it.
rules: [702.190a]
editions: {from: 2026}
players:
  alice: {battlefield: [Island, Grizzly Bears], hand: [Donatello's Technique]}
  bob: {}
script:
  - attack: [Grizzly Bears]
  - block: {}
  - {cast: Donatello's Technique, costs: [sneak], legal: true}
  - advance: combat_damage
  - {cast: Donatello's Technique, costs: [sneak], illegal: true}
expect:
  players: {bob: {life: 18}}
