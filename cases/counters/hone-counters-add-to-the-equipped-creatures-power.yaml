id: hone-counters-add-to-the-equipped-creatures-power
title: Each hone counter on an Equipment gives +1/+0 to whichever creature it equips
why: The bonus goes with the Equipment. A hone counter on a creature does nothing.
rules: [122.1j]
editions: {from: 2026-11}
players:
  alice:
    battlefield:
      - Grizzly Bears
      - {card: Hill Giant, counters: {hone: 1}}
      - {card: Bonesplitter, attached_to: Grizzly Bears, counters: {hone: 2}}
      - Plains
  bob: {}
script:
  - expect: {objects: {Grizzly Bears: {pt: 6/2}, Hill Giant: {pt: 3/3}}}
  - {activate: Bonesplitter, targets: [Hill Giant]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {pt: 2/2}, Hill Giant: {pt: 7/3}}
