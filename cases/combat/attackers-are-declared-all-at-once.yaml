id: attackers-are-declared-all-at-once
title: Two creatures that cannot attack alone attack together
why: >-
  The declaration is one act and is judged as a whole, so neither is ever the only attacker. Both are
  attacking before anyone has priority.
rules: [508.1, 508.1c, 703.4i]
examples: [508.1c/1]
claims: [combat.one-declaration, combat.not-alone]
editions: {from: 2000}
players:
  alice: {battlefield: [Mogg Flunkies, Jackal Familiar]}
  bob: {}
script:
  - attack: [Mogg Flunkies, Jackal Familiar]
    refuse: [[Mogg Flunkies], [Jackal Familiar]]
  - expect:
      stack: []
      objects: {Mogg Flunkies: {attacking: true}, Jackal Familiar: {attacking: true}}
  - advance: end_combat
expect:
  players: {bob: {life: 15}}
