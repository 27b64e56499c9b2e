id: championed-faerie-triggers-the-champion
title: A permanent exiled by champion has been championed
why: Exiling the Sprites triggers the Clique's other ability, which taps Bob's land.
rules: [702.72c]
editions: {from: 2026}
players:
  alice: {battlefield: [Scryb Sprites, 4 Island], hand: [Mistbind Clique]}
  bob: {battlefield: [Forest]}
script:
  - cast: Mistbind Clique
  - resolve: all
    choices: [{may: true, optional: true}, {pick: [Scryb Sprites], optional: true}, {targets: [bob]}]
expect:
  objects: {Scryb Sprites: {zone: exile}, Forest: {tapped: true}}
