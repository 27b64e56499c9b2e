id: soulbond-ends-with-a-change-of-control
title: A pair that a change of control broke does not form again
why: The two are unpaired when Bob takes Memnite, and getting it back is not entering the battlefield.
rules: [702.95e]
editions: {from: 2026}
players:
  alice: {battlefield: [Trusted Forcemage], hand: [Memnite]}
  bob: {battlefield: [4 Island], hand: [Ray of Command]}
script:
  - cast: Memnite
  - {resolve: all, choices: [{may: true}]}
  - expect: {objects: {Trusted Forcemage: {pt: 3/3}}}
  - {cast: Ray of Command, targets: [Memnite]}
  - resolve: all
  - {advance: main1, turn: 1}
expect:
  objects: {Trusted Forcemage: {pt: 2/2}, Memnite: {controller: alice, pt: 1/1}}
