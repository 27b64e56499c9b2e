id: exalted-needs-a-lone-declared-attacker
title: Exalted boosts a lone attacker, and not one of two
why: The Bears get +1/+1 when they attack alone, for 3 damage. Two turns later both attack, for 2 + 1.
rules: [702.83a, 702.83b]
editions: {from: 2026}
players:
  alice: {battlefield: [Akrasan Squire, Grizzly Bears]}
  bob: {}
script:
  - attack: [Grizzly Bears]
  - advance: end_combat
  - expect: {players: {bob: {life: 17}}}
  - {advance: main1, turn: 2}
  - attack: [Grizzly Bears, Akrasan Squire]
  - advance: end_combat
expect:
  players: {bob: {life: 14}}
