id: soulshift-returns-a-small-enough-spirit
title: Soulshift returns a Spirit card of at most its number
why: >-
  Kami of Old Stone has mana value 4 and can be the target. The dead Kami has 5, and the Bears are no
  Spirit.
rules: [702.46a]
editions: {from: 2026}
players:
  alice:
    battlefield: [Hundred-Talon Kami, Mountain]
    hand: [Lightning Bolt]
    graveyard: [Kami of Old Stone, Lantern Kami, Grizzly Bears]
  bob: {}
script:
  - {cast: Lightning Bolt, targets: [Hundred-Talon Kami]}
  - resolve: all
    choices: [{targets: [Kami of Old Stone], refuse: [[Hundred-Talon Kami], [Grizzly Bears]]}, {may: true}]
expect:
  objects: {Hundred-Talon Kami: {zone: graveyard}, Kami of Old Stone: {zone: hand}}
