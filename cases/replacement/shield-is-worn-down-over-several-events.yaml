id: shield-is-worn-down-over-several-events
title: A shield of 4 stops one Lightning Bolt and 1 point of the next
why: The shield counts points of damage, not events, and is gone once they are used.
rules: [615.7, 615.3]
editions: {from: 2000}
players:
  alice:
    battlefield: [3 Mountain]
    hand: [3 Lightning Bolt]
  bob:
    battlefield: [Plains]
    hand: [Mending Hands]
script:
  - cast: Mending Hands
    targets: [bob]
  - resolve: all
  - cast: Lightning Bolt
    targets: [bob]
  - resolve: all
  - expect: {players: {bob: {life: 20}}}
  - cast: Lightning Bolt
    targets: [bob]
  - resolve: all
  - expect: {players: {bob: {life: 18}}}
  - cast: Lightning Bolt
    targets: [bob]
  - resolve: all
expect:
  players: {bob: {life: 15}}
