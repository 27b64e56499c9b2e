id: changeling-has-every-type-in-the-graveyard
title: A card with changeling is a Spirit in the graveyard
why: Changeling works in every zone, so soulshift can return the card.
rules: [702.73a]
editions: {from: 2026}
players:
  alice:
    battlefield: [Hundred-Talon Kami, Mountain]
    hand: [Lightning Bolt]
    graveyard: [Woodland Changeling]
  bob: {}
script:
  - {cast: Lightning Bolt, targets: [Hundred-Talon Kami]}
  - {resolve: all, choices: [{targets: [Woodland Changeling], optional: true}, {may: true, optional: true}]}
expect:
  objects: {Hundred-Talon Kami: {zone: graveyard}, Woodland Changeling: {zone: hand}}
