id: phased-out-creature-is-not-counted
title: A phased-out creature is not counted among a player's creatures
why: Of three creatures one is phased out, so two cards are drawn.
rules: [702.26b]
examples: [702.26b/1]
editions: {from: 2026}
players:
  alice:
    battlefield: [Grizzly Bears, Hill Giant, Gray Ogre, 2 Island, 6 Forest]
    hand: [Reality Ripple, Collective Unconscious]
  bob: {}
script:
  - {cast: Reality Ripple, targets: [Gray Ogre], pay: [2 Island]}
  - resolve: all
  - cast: Collective Unconscious
  - resolve: all
expect:
  players: {alice: {hand: 2}}
  objects: {Gray Ogre: {phased_out: true}}
