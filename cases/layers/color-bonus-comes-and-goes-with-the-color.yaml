id: color-bonus-comes-and-goes-with-the-color
title: Honor of the Pure follows a creature that turns white and then red
why: >-
  The layers are applied afresh after each change, and color comes before the bonus.
rules: [613.5, 611.3b]
examples: [613.5/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Honor of the Pure, Walking Corpse, Plains, Mountain]
    hand: [Purelace, Chaoslace]
  bob: {}
script:
  - cast: Purelace
    targets: [Walking Corpse]
  - resolve: all
  - expect: {objects: {Walking Corpse: {pt: 3/3}}}
  - cast: Chaoslace
    targets: [Walking Corpse]
  - resolve: all
expect:
  objects: {Walking Corpse: {pt: 2/2}}
