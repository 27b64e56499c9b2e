id: damage-trigger-counts-only-its-own-source
title: Spirit Link gains life for its own creature's damage alone
why: Another attacker's damage to the same player at the same time is not part of the amount.
rules: [120.9]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, Hill Giant, {card: Spirit Link, attached_to: Grizzly Bears}]}
  bob: {}
script:
  - attack: [Grizzly Bears, Hill Giant]
  - advance: end_combat
expect:
  players: {alice: {life: 22}, bob: {life: 15}}
