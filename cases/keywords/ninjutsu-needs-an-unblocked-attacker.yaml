id: ninjutsu-needs-an-unblocked-attacker
title: Ninjutsu swaps in for an attacker only once it is unblocked
why: >-
  Before blockers are declared the Bears are not unblocked. Afterwards they go to hand, and the Ninja deals
  the damage.
rules: [702.49a]
editions: {from: 2026}
players:
  alice: {battlefield: [Grizzly Bears, 4 Swamp], hand: [Ninja of the New Moon]}
  bob: {}
script:
  - attack: [Grizzly Bears]
  - {activate: Ninja of the New Moon, illegal: true}
  - block: {}
  - {activate: Ninja of the New Moon, choices: [{pick: [Grizzly Bears], optional: true}]}
  - resolve: all
  - expect: {objects: {Grizzly Bears: {zone: hand}, Ninja of the New Moon: {tapped: true, attacking: true}}}
  - advance: end_combat
expect:
  players: {bob: {life: 14}}
