id: damage-wears-off-both-players-creatures
title: Damage from one turn does not add to damage in the next, on either side of the table
why: Cleanup heals every permanent, not only the active player's.
rules: [514.2]
editions: {from: 2000}
start: {step: end}
players:
  alice: {battlefield: [{card: Hill Giant, as: mine, damage: 2}]}
  bob: {battlefield: [{card: Hill Giant, as: theirs, damage: 2}, 2 Mountain], hand: [Pyroclasm]}
script:
  - advance: main1
  - cast: Pyroclasm
  - resolve: all
expect:
  objects: {mine: {zone: battlefield, damage: 2}, theirs: {zone: battlefield, damage: 2}}
