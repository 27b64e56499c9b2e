id: block-pairs-one-creature-with-one-attacker
title: A blocker must be a creature, and blocks exactly one creature that is attacking
why: >-
  A noncreature artifact cannot block, a creature that stayed home cannot be blocked, and one blocker cannot
  take two attackers.
rules: [509.1a, 506.3]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, Hill Giant, Llanowar Elves]}
  bob: {battlefield: [Giant Spider, Jade Statue]}
script:
  - attack: [Grizzly Bears, Hill Giant]
  - block: {Giant Spider: Grizzly Bears}
    refuse:
      - {Jade Statue: Grizzly Bears}
      - {Giant Spider: Llanowar Elves}
      - {Giant Spider: [Grizzly Bears, Hill Giant]}
  - advance: end_combat
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  players: {bob: {life: 17}}
