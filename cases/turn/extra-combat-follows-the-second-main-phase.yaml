id: extra-combat-follows-the-second-main-phase
title: Relentless Assault after combat adds a second combat and a third main phase
why: The new phases go right after the current one, and the turn then carries on to its end step.
rules: [500.8]
editions: {from: 2014}
players:
  alice: {battlefield: [Grizzly Bears, 4 Mountain], hand: [Relentless Assault]}
  bob: {}
script:
  - attack: [Grizzly Bears]
  - advance: main2
  - cast: Relentless Assault
  - resolve: all
  - attack: [Grizzly Bears]
  - advance: main2
  - expect: {active: alice, players: {bob: {life: 16}}}
  - pass: alice
  - pass: bob
expect:
  step: end
  active: alice
