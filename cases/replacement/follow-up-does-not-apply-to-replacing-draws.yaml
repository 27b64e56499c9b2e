id: follow-up-does-not-apply-to-replacing-draws
title: Sindbad discards nothing when Thought Reflection replaces its draw
why: The draw that Sindbad's ability refers to never happened, so the two cards drawn in its place are kept.
rules: [614.11b, 121.6c]
editions: {from: 2014}
players:
  alice:
    battlefield: [Sindbad, Thought Reflection]
    library: [Grizzly Bears, Hill Giant, Plains]
  bob: {}
script:
  - activate: Sindbad
  - resolve: all
expect:
  players: {alice: {hand: [Grizzly Bears, Hill Giant], graveyard: 0}}
