id: initiative-is-taken-once-by-several-attackers
title: Several creatures' combat damage takes the initiative once
why: Alice ventures one room only.
rules: [726.2, 726.3]
editions: {from: 2026}
players:
  alice: {battlefield: [2 Grizzly Bears], library: [Forest, Hill Giant]}
  bob: {designations: {initiative: true}}
script:
  - attack: [2 Grizzly Bears]
  - advance: combat_damage
  - {resolve: all, choices: [{pick: [Forest]}]}
expect:
  players:
    alice: {hand: [Forest], designations: {initiative: true, room: Secret Entrance}}
    bob: {life: 16, designations: {initiative: false}}
