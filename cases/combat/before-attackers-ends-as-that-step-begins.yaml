id: before-attackers-ends-as-that-step-begins
title: An ability usable before attackers are declared works at the beginning of combat and no later
why: The limit is the start of the declare attackers step.
rules: [506.7a, 506.7g]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Temple Elder, as: early}, {card: Temple Elder, as: late}, Grizzly Bears]}
  bob: {}
script:
  - advance: begin_combat
  - activate: early
  - attack: [Grizzly Bears]
  - {activate: late, illegal: true}
expect:
  step: declare_attackers
  objects: {late: {tapped: false}}
  players: {alice: {life: 21}}
