id: adventurer-exiled-otherwise-cannot-be-cast
title: An adventurer card that was exiled in another way cannot be cast
why: The permission comes from the Adventure resolving, not from being in exile.
rules: [715.3d]
editions: {from: 2026}
players:
  alice:
    battlefield: [2 Island]
    exile: [{card: Merfolk Secretkeeper, as: exiled}]
    hand: [{card: Merfolk Secretkeeper, as: held}]
  bob: {}
script:
  - {cast: exiled, illegal: true}
  - cast: held
expect:
  stack: [held]
