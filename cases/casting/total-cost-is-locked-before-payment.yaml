id: total-cost-is-locked-before-payment
title: A cost reducer sacrificed to pay for a spell still reduces that spell
why: The total is fixed before anything is paid, so one Swamp and the Familiar are enough.
rules: [601.2f, 601.2h]
examples: [601.2h/1]
editions: {from: 2003}
players:
  alice: {battlefield: [Thunderscape Familiar, Swamp], hand: [Altar's Reap]}
  bob: {}
script:
  - cast: Altar's Reap
  - resolve: all
expect:
  objects: {Thunderscape Familiar: {zone: graveyard}}
  players: {alice: {hand: 2}}
