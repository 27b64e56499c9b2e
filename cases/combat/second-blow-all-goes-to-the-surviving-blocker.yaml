id: second-blow-all-goes-to-the-surviving-blocker
title: A double striker that killed one of two blockers gives the other its whole second blow
why: The first step's split is not used again. The dead blocker is out of combat, so all 3 go to the Spider.
rules: [510.4, 510.1c]
editions: {from: 2003}
players:
  alice: {battlefield: [Hill Giant, 2 Mountain], hand: [Double Cleave]}
  bob: {battlefield: [Grizzly Bears, Giant Spider]}
script:
  - attack: [Hill Giant]
  - block: {Grizzly Bears: Hill Giant, Giant Spider: Hill Giant}
  - {cast: Double Cleave, targets: [Hill Giant]}
  - advance: end_combat
    choices: [{assign: {Grizzly Bears: 2, Giant Spider: 1}, source: Hill Giant}]
expect:
  objects: {Grizzly Bears: {zone: graveyard}, Giant Spider: {zone: graveyard}, Hill Giant: {damage: 2}}
