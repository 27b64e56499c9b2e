id: losing-double-strike-cancels-the-second-hit
title: A creature that loses double strike after its first hit does not hit again
why: It has had its turn in the first step, and only double strike would give it another.
rules: [702.4c]
editions: {from: 2014}
players:
  alice: {battlefield: [Grizzly Bears, {card: Fireshrieker, attached_to: Grizzly Bears}]}
  bob:
    battlefield: [2 Plains]
    hand: [Disenchant]
script:
  - attack: [Grizzly Bears]
  - advance: first_strike_damage
  - expect: {players: {bob: {life: 18}}}
  - cast: Disenchant
    targets: [Fireshrieker]
  - resolve: all
  - advance: end_combat
expect:
  objects: {Fireshrieker: {zone: graveyard}}
  players: {bob: {life: 18}}
