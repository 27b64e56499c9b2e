id: color-effect-depends-on-losing-its-ability
title: Without layers, Slivers regain their colors when Ghostflame Sliver loses its abilities
why: >-
  Any effect can depend on any other. Humble decides whether the colour effect exists, so it goes first and
  the colour effect never applies.
rules: [418.5b, 418.5c]
editions: {until: 2003}
players:
  alice: {battlefield: [Ghostflame Sliver, Winged Sliver]}
  bob:
    battlefield: [2 Plains]
    hand: [Humble]
script:
  - expect: {objects: {Winged Sliver: {colors: []}}}
  - cast: Humble
    targets: [Ghostflame Sliver]
  - resolve: all
expect:
  objects: {Ghostflame Sliver: {pt: 0/1, colors: [black, red]}, Winged Sliver: {colors: [blue]}}
