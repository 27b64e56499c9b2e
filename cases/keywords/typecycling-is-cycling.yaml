id: typecycling-is-cycling
title: Typecycling triggers what triggers on cycling
why: Lightning Rift sees the Templar being plainscycled, and Bob pays to deal 2 damage.
rules: [702.29f]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Island], hand: [Noble Templar]}
  bob: {battlefield: [Lightning Rift, Mountain]}
script:
  - {activate: Noble Templar, choices: [{targets: [alice]}]}
  - {resolve: top, choices: [{may: true}]}
expect:
  players: {alice: {life: 18}}
