id: effect-that-blocks-one-blocks-the-band
title: Curtain of Light on one member of a band stops the whole band
why: Being blocked by an effect spreads through a band too. The attacker outside it gets through.
rules: [702.22i]
editions: {from: 2003}
players:
  alice: {battlefield: [Benalish Hero, Hill Giant, Grizzly Bears]}
  bob: {battlefield: [2 Plains], hand: [Curtain of Light]}
script:
  - attack: [Benalish Hero, Hill Giant, Grizzly Bears]
    choices: [{bands: [[Benalish Hero, Hill Giant]]}]
  - advance: declare_blockers
  - {cast: Curtain of Light, targets: [Benalish Hero]}
  - resolve: all
  - advance: end_combat
expect:
  players: {bob: {life: 18}}
