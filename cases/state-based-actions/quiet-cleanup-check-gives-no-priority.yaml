id: quiet-cleanup-check-gives-no-priority
title: With no state-based action to perform, the turn ends without priority in cleanup
why: >-
  The damage and the boost that made it survivable end together, so the check in cleanup finds nothing and
  the next turn begins.
rules: [704.3, 514.3]
claims: [sbe.cleanup]
editions: {from: 2000}
start: {step: end}
players:
  alice: {battlefield: [Grizzly Bears, Forest], hand: [Giant Growth]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - cast: Shock
    targets: [Grizzly Bears]
  - cast: Giant Growth
    targets: [Grizzly Bears]
  - resolve: all
  - pass: alice
  - pass: bob
expect:
  step: upkeep
  active: bob
  objects: {Grizzly Bears: {zone: battlefield, pt: 2/2, damage: 0}}
