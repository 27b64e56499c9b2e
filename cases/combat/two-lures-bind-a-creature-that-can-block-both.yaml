id: two-lures-bind-a-creature-that-can-block-both
title: A creature that can block two attackers has to block both Prized Unicorns
why: Blocking one obeys one requirement where two could be obeyed.
rules: [509.1c]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Prized Unicorn, as: one}, {card: Prized Unicorn, as: other}]}
  bob: {battlefield: [Foriysian Brigade]}
script:
  - attack: [one, other]
  - block: {Foriysian Brigade: [one, other]}
    refuse: [{Foriysian Brigade: one}]
expect:
  objects: {Foriysian Brigade: {blocking: true}}
