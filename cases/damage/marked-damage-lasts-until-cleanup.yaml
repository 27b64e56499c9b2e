id: marked-damage-lasts-until-cleanup
title: Damage is still marked in the end step and gone in the next turn
why: Damage stays for the rest of the turn, but does not add to what is dealt in a later one.
rules: [120.6]
editions: {from: 2000}
players:
  alice:
    battlefield: [2 Mountain]
    hand: [2 Shock]
  bob: {battlefield: [Hill Giant]}
script:
  - cast: Shock
    targets: [Hill Giant]
  - resolve: all
  - advance: end
  - expect: {objects: {Hill Giant: {damage: 2}}}
  - advance: upkeep
  - cast: Shock
    targets: [Hill Giant]
  - resolve: all
expect:
  objects: {Hill Giant: {zone: battlefield, damage: 2}}
