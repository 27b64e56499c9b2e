id: protection-does-not-stop-untargeted-destruction
title: Wrath of God destroys Black Knight
why: The spell neither targets nor deals damage, so protection from its colour has nothing to act on.
rules: [702.16b, 702.16e]
editions: {from: 2000}
players:
  alice:
    battlefield: [4 Plains]
    hand: [Wrath of God]
  bob: {battlefield: [Black Knight]}
script:
  - cast: Wrath of God
  - resolve: all
expect:
  objects: {Black Knight: {zone: graveyard}}
