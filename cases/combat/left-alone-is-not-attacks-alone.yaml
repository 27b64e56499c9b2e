id: left-alone-is-not-attacks-alone
title: Rogue Kavu gets no bonus when its fellow attacker is killed
why: Whether a creature attacks alone is settled by the declaration.
rules: [506.5, 508.2a]
editions: {from: 2000}
players:
  alice: {battlefield: [Rogue Kavu, Grizzly Bears]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - attack: [Rogue Kavu, Grizzly Bears]
  - expect: {stack: []}
  - {cast: Shock, targets: [Grizzly Bears]}
  - advance: end_combat
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  players: {bob: {life: 19}}
