id: two-regeneration-shields-save-twice
title: Drudge Skeletons with two shields survive two Shocks
why: One shield replaces the destruction, and then there is nothing left for the other to replace.
rules: [616.1, 701.19a]
editions: {from: 2014}
players:
  alice: {battlefield: [2 Mountain], hand: [2 Shock]}
  bob: {battlefield: [Drudge Skeletons, 2 Swamp]}
script:
  - activate: Drudge Skeletons
  - activate: Drudge Skeletons
  - resolve: all
  - {cast: Shock, targets: [Drudge Skeletons]}
  - resolve: top
    choices: [{pick: [Drudge Skeletons], optional: true}]
  - {cast: Shock, targets: [Drudge Skeletons]}
  - resolve: top
expect:
  objects: {Drudge Skeletons: {zone: battlefield, tapped: true, damage: 0}}
