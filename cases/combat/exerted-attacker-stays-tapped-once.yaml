id: exerted-attacker-stays-tapped-once
title: Gust Walker that was exerted misses its controller's next untap step, and only that one
why: That is the price of the optional cost to attack. In the untap step after that it untaps as usual.
rules: [508.1g, 701.43a]
editions: {from: 2019}
players:
  alice: {battlefield: [Gust Walker, Grizzly Bears]}
  bob: {}
script:
  - attack: [Gust Walker, Grizzly Bears]
    choices: [{may: true}]
  - advance: upkeep
  - advance: upkeep
  - expect:
      active: alice
      objects: {Gust Walker: {tapped: true}, Grizzly Bears: {tapped: false}}
      players: {bob: {life: 15}}
  - advance: upkeep
  - advance: upkeep
expect:
  active: alice
  objects: {Gust Walker: {tapped: false}}
  players: {bob: {life: 15}}
