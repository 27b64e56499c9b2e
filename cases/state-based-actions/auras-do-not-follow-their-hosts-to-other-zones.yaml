id: auras-do-not-follow-their-hosts-to-other-zones
title: Auras go to the graveyard when their hosts go to a library, to exile or to a graveyard
why: Wherever the host went, its Aura is left on nothing, and the same check removes it.
rules: [704.5m]
claims: [sbe.aura-orphan]
editions: {from: 2000}
players:
  alice: {battlefield: [3 Island, Plains, Mountain], hand: [Time Ebb, Swords to Plowshares, Shock]}
  bob:
    battlefield:
      - Hill Giant
      - Craw Wurm
      - Grizzly Bears
      - {card: Holy Strength, attached_to: Hill Giant}
      - {card: Flight, attached_to: Craw Wurm}
      - {card: Pacifism, attached_to: Grizzly Bears}
script:
  - cast: Time Ebb
    targets: [Hill Giant]
    pay: [Island, Island, Island]
  - cast: Swords to Plowshares
    targets: [Craw Wurm]
  - cast: Shock
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Hill Giant: {zone: library}, Craw Wurm: {zone: exile}}
  players: {bob: {life: 26, graveyard: [Grizzly Bears, Holy Strength, Flight, Pacifism]}}
