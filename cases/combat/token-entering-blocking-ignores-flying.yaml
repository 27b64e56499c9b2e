id: token-entering-blocking-ignores-flying
title: A token without flying enters blocking a flyer, and the two fight
why: Restrictions on blocking govern the declaration, which the token takes no part in.
rules: [509.4b]
editions: {from: 2014}
players:
  alice: {battlefield: [Wind Drake]}
  bob: {battlefield: [3 Forest], hand: [Flash Foliage]}
script:
  - attack: [Wind Drake]
  - advance: declare_blockers
  - {cast: Flash Foliage, targets: [Wind Drake]}
  - advance: end_combat
expect:
  objects: {Wind Drake: {damage: 1}}
  players: {bob: {life: 20, battlefield: 3}}
