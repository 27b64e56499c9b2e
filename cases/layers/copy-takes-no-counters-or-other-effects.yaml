id: copy-takes-no-counters-or-other-effects
title: Clone copies the printed Bears, without their counter, bonus or new color
why: A copy sees the original as it stands before any effect other than copying is applied.
rules: [613.1a, 613.2c, 707.2]
editions: {from: 2000}
players:
  alice:
    battlefield: [{card: Grizzly Bears, as: bears, counters: {+1/+1: 1}}, Hill Giant, Island, Swamp, 4 Forest]
    hand: [Giant Growth, Deathlace, {card: Clone, as: clone}]
  bob: {}
script:
  - cast: Giant Growth
    targets: [bears]
  - resolve: all
  - cast: Deathlace
    targets: [bears]
  - resolve: all
  - cast: clone
  - resolve: all
    choices: [{may: true, optional: true}, {pick: [bears]}]
expect:
  objects: {clone: {pt: 2/2, colors: [green], counters: {}}, bears: {pt: 6/6, colors: [black]}}
