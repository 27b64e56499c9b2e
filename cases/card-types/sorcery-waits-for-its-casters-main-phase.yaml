id: sorcery-waits-for-its-casters-main-phase
title: A sorcery cannot be cast in its caster's upkeep or in combat
why: >-
  It needs a main phase of that player's own turn.
rules: [307.1]
editions: {from: 2026}
start: {step: upkeep}
players:
  alice:
    battlefield: [Mountain]
    hand: [Lava Spike]
  bob: {}
script:
  - cast: Lava Spike
    targets: [bob]
    illegal: true
  - advance: begin_combat
  - cast: Lava Spike
    targets: [bob]
    illegal: true
  - advance: main2
  - cast: Lava Spike
    targets: [bob]
expect:
  stack: [Lava Spike]
