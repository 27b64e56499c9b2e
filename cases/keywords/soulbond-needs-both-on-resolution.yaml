id: soulbond-needs-both-on-resolution
title: Soulbond pairs nothing if the newcomer has changed sides in response
why: Bob controls Memnite when the ability resolves, so neither creature gets the bonus.
rules: [702.95c]
editions: {from: 2026}
players:
  alice: {battlefield: [Trusted Forcemage], hand: [Memnite]}
  bob: {battlefield: [4 Island], hand: [Ray of Command]}
script:
  - cast: Memnite
  - resolve: top
  - {cast: Ray of Command, targets: [Memnite]}
  - {resolve: all, choices: [{may: true, optional: true}]}
expect:
  objects: {Trusted Forcemage: {pt: 2/2}, Memnite: {controller: bob, pt: 1/1}}
