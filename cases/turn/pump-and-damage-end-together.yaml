id: pump-and-damage-end-together
title: A pumped creature with damage above its printed toughness survives the turn
why: >-
  Both the bonus and the damage are still there in the end step. They go at the same moment in cleanup, so
  the damage is never lethal.
rules: [514.2, 500.5b, 703.4p]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, Forest], hand: [Giant Growth]}
  bob: {battlefield: [Mountain], hand: [Lightning Bolt]}
script:
  - cast: Giant Growth
    targets: [Grizzly Bears]
  - resolve: all
  - cast: Lightning Bolt
    targets: [Grizzly Bears]
  - advance: end
  - expect: {objects: {Grizzly Bears: {pt: 5/5, damage: 3}}}
  - pass: alice
  - pass: bob
expect:
  step: upkeep
  objects: {Grizzly Bears: {zone: battlefield, pt: 2/2, damage: 0}}
