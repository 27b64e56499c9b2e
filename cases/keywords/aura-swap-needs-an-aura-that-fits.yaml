id: aura-swap-needs-an-aura-that-fits
title: Aura swap does nothing if the new Aura cannot enchant the host
why: Wild Growth enchants only lands, so the Wings stay too.
rules: [702.65b]
examples: [702.65b/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Grizzly Bears, {card: Arcanum Wings, attached_to: Grizzly Bears}, 3 Island]
    hand: [Wild Growth]
  bob: {}
script:
  - activate: Arcanum Wings
  - {resolve: all, choices: [{may: true, optional: true}, {pick: [Wild Growth], optional: true}]}
expect:
  objects: {Arcanum Wings: {attached_to: Grizzly Bears}, Wild Growth: {zone: hand}}
