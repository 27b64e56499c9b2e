id: redirected-damage-is-lost-out-of-range
title: Damage redirected to a player out of the spell's range is dealt to nobody
why: The Maneuver takes 3 damage off Bob, but Alice's spell cannot reach Carol, two seats away.
rules: [801.13a, 801.13]
examples: [801.13a/1]
editions: {from: 2014}
range_of_influence: 1
players:
  alice: {battlefield: [5 Mountain], hand: [Lava Axe]}
  bob: {battlefield: [4 Mountain, Plains], hand: [Captain's Maneuver]}
  carol: {}
  dave: {}
script:
  - {cast: Lava Axe, targets: [bob]}
  - {cast: Captain's Maneuver, x: 3, targets: [bob, carol]}
  - resolve: all
expect:
  players: {bob: {life: 18}, carol: {life: 20}}
