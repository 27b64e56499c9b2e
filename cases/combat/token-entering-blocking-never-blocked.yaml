id: token-entering-blocking-never-blocked
title: A token that enters blocking sets off the attacker's trigger, but no trigger on a creature blocking
why: >-
  The attacker does become blocked by a creature. The token was never declared as a blocker, so Battle
  Strain does not see it.
rules: [509.4, 509.3a, 509.3d]
editions: {from: 2014}
players:
  alice: {battlefield: [Cave Tiger, Battle Strain]}
  bob: {battlefield: [3 Forest], hand: [Flash Foliage]}
script:
  - attack: [Cave Tiger]
  - advance: declare_blockers
  - {cast: Flash Foliage, targets: [Cave Tiger]}
  - resolve: all
  - expect: {objects: {Saproling: {blocking: true}, Cave Tiger: {pt: 3/3}}}
  - advance: end_combat
expect:
  objects: {Cave Tiger: {damage: 1}}
  players: {bob: {life: 20, battlefield: 3}}
