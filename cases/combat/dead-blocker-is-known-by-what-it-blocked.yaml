id: dead-blocker-is-known-by-what-it-blocked
title: Abu Ja'far destroys the attacker that it was blocking when it died
why: >-
  Its trigger resolves after it has left the battlefield, so what it was blocking is read from its last
  known information. The attacker that it did not block is left alone.
rules: [608.2h]
editions: {from: 2014}
players:
  alice: {battlefield: [Hill Giant, Grizzly Bears]}
  bob: {battlefield: [Abu Ja'far]}
script:
  - attack: [Hill Giant, Grizzly Bears]
  - block: {Abu Ja'far: Hill Giant}
  - advance: main2
expect:
  players:
    alice: {graveyard: [Hill Giant]}
    bob: {life: 18, graveyard: [Abu Ja'far]}
