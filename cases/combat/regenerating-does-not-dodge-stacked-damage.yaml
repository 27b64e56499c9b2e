id: regenerating-does-not-dodge-stacked-damage
title: A blocker that regenerates from Shock with damage on the stack is then killed by that damage
why: >-
  Regenerating uses up the shield and takes it out of combat, but it is still in play when the assigned
  damage resolves.
rules: [310.4, 419.6b]
claims: [combat.removed-late]
editions: {until: 2003}
players:
  alice: {battlefield: [Hill Giant, Mountain], hand: [Shock]}
  bob: {battlefield: [Drudge Skeletons, Swamp]}
script:
  - attack: [Hill Giant]
  - block: {Drudge Skeletons: Hill Giant}
  - activate: Drudge Skeletons
  - advance: combat_damage
  - {cast: Shock, targets: [Drudge Skeletons]}
  - resolve: top
  - expect: {objects: {Drudge Skeletons: {zone: battlefield, blocking: false}}}
  - resolve: top
expect:
  objects: {Drudge Skeletons: {zone: graveyard}, Hill Giant: {damage: 1}}
