id: equip-targets
title: An Equipment enters unattached and its equip ability targets
why: >-
  The spell needs no creature. The keyword stands for a targeted ability, which shroud stops.
rules: [115.1e, 301.5a, 301.5b]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Plains, Elvish Lookout, Grizzly Bears]
    hand: [Bonesplitter]
  bob: {}
script:
  - cast: Bonesplitter
  - resolve: all
  - expect: {objects: {Bonesplitter: {attached_to: null}}}
  - activate: Bonesplitter
    targets: [Elvish Lookout]
    illegal: true
  - activate: Bonesplitter
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 4/2}}
