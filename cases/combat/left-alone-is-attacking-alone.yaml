id: left-alone-is-attacking-alone
title: Dream Prowler becomes unblockable when its fellow attacker is returned to hand
why: Whether a creature is attacking alone depends on who is attacking now, not on who was declared.
rules: [506.5]
editions: {from: 2014}
players:
  alice: {battlefield: [Dream Prowler, Grizzly Bears, Wall of Stone, Island], hand: [Unsummon]}
  bob: {battlefield: [Hill Giant]}
script:
  - attack: [Dream Prowler, Grizzly Bears]
  - {cast: Unsummon, targets: [Grizzly Bears]}
  - block: {}
    refuse: [{Hill Giant: Dream Prowler}]
  - advance: upkeep
  - attack: [Hill Giant]
  - block: {Wall of Stone: Hill Giant}
expect:
  objects: {Grizzly Bears: {zone: hand}}
  players: {bob: {life: 19}}
