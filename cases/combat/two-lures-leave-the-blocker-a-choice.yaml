id: two-lures-leave-the-blocker-a-choice
title: A creature lured by two attackers blocks either one, but not both or a third
why: It can obey only one of the two requirements, and has to obey one.
rules: [509.1c, 509.1a]
claims: [combat.must-block]
editions: {from: 2000}
players:
  alice:
    battlefield:
      - Hill Giant
      - Grizzly Bears
      - Gray Ogre
      - {card: Lure, attached_to: Hill Giant}
      - {card: Lure, attached_to: Grizzly Bears}
  bob: {battlefield: [Giant Spider]}
script:
  - attack: [Hill Giant, Grizzly Bears, Gray Ogre]
  - block: {Giant Spider: Grizzly Bears}
    refuse: [{}, {Giant Spider: Gray Ogre}, {Giant Spider: [Hill Giant, Grizzly Bears]}]
  - advance: end_combat
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  players: {alice: {graveyard: [Grizzly Bears, Lure]}, bob: {life: 15}}
