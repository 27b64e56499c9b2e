id: redirected-attacker-is-not-declared-again
title: An attacker turned on another opponent pays no cost to attack and sets off no attack trigger
why: It stays in combat and only its defender changes. The new one has to be an opponent of its controller.
rules: [508.7, 508.7a, 508.7b, 508.7c]
editions: {from: 2019}
players:
  alice: {battlefield: [Hill Giant]}
  bob: {battlefield: [3 Island], hand: [Portal Mage]}
  carol: {battlefield: [Propaganda, Hissing Miasma]}
script:
  - attack: {Hill Giant: bob}
  - cast: Portal Mage
  - resolve: all
    choices: [{may: true}, {pick: [carol], by: bob, refuse: [[alice]]}]
  - advance: end_combat
expect:
  players: {alice: {life: 20}, bob: {life: 20}, carol: {life: 17}}
