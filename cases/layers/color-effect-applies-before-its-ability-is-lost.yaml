id: color-effect-applies-before-its-ability-is-lost
title: Slivers stay colorless when Ghostflame Sliver loses its abilities
why: Colours are settled before abilities are removed, and an effect cannot depend on one in another layer.
rules: [613.1e, 613.1f, 613.8a]
editions: {from: 2014}
players:
  alice: {battlefield: [Ghostflame Sliver, Winged Sliver]}
  bob:
    battlefield: [2 Plains]
    hand: [Humble]
script:
  - cast: Humble
    targets: [Ghostflame Sliver]
  - resolve: all
expect:
  objects: {Ghostflame Sliver: {pt: 0/1, colors: []}, Winged Sliver: {colors: []}}
