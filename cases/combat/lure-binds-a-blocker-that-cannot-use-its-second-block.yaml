id: lure-binds-a-blocker-that-cannot-use-its-second-block
title: A creature that could block twice must block Prized Unicorn, though not the attacker with menace
why: Blocking the Unicorn alone obeys the requirement and breaks no restriction.
rules: [509.1c]
editions: {from: 2019}
players:
  alice: {battlefield: [Prized Unicorn, Boggart Brute]}
  bob: {battlefield: [Foriysian Brigade]}
script:
  - attack: [Prized Unicorn, Boggart Brute]
  - block: {Foriysian Brigade: Prized Unicorn}
    refuse: [{}, {Foriysian Brigade: [Prized Unicorn, Boggart Brute]}]
expect:
  objects: {Foriysian Brigade: {blocking: true}}
