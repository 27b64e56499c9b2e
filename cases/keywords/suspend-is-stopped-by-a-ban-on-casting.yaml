id: suspend-is-stopped-by-a-ban-on-casting
title: A card that cannot be cast cannot be suspended
why: Steel Golem forbids creature spells, so only the sorcery can be suspended.
rules: [702.62c]
editions: {from: 2026}
players:
  alice: {battlefield: [Steel Golem, 2 Mountain], hand: [Keldon Halberdier, Rift Bolt]}
  bob: {}
script:
  - {special: suspend, card: Keldon Halberdier, illegal: true}
  - {special: suspend, card: Rift Bolt}
expect:
  players: {alice: {exile: [Rift Bolt]}}
