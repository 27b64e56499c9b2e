id: copy-targets-one-of-the-doubled-tokens
title: A copy that is to target a token targets just one, though two were made
why: One Soldier gets Giant Growth's copy.
rules: [707.10e]
examples: [707.10e/1]
editions: {from: 2026}
players:
  alice: {battlefield: [Forest, Frontline Heroism, Anointed Procession, Grizzly Bears], hand: [Giant Growth]}
  bob: {}
script:
  - {cast: Giant Growth, targets: [Grizzly Bears]}
  - resolve: all
expect:
  count: [{name: Soldier, pt: 4/4, is: 1}, {name: Soldier, pt: 1/1, is: 1}]
