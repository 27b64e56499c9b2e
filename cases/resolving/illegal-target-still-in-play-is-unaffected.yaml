id: illegal-target-still-in-play-is-unaffected
title: Of two targets, the one that gained protection is spared and the other is affected
why: The spell resolves for its legal target only, although the illegal one is still on the battlefield.
rules: [608.2b]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, Hill Giant, Mother of Runes, 2 Forest], hand: [Symbiosis]}
  bob: {}
script:
  - cast: Symbiosis
    targets: [Grizzly Bears, Hill Giant]
  - activate: Mother of Runes
    targets: [Grizzly Bears]
  - resolve: all
    choices: [{color: green}]
expect:
  objects: {Grizzly Bears: {pt: 2/2}, Hill Giant: {pt: 5/5}}
