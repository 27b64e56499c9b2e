id: damage-can-be-assigned-by-toughness
title: Under Doran a 2/4 attacker deals 4 and its 0/8 blocker deals 8
why: The effect changes how much each creature assigns, attacker or blocker, and not its power.
rules: [510.1a]
editions: {from: 2014}
players:
  alice: {battlefield: ["Doran, the Siege Tower", Giant Spider]}
  bob: {battlefield: [Wall of Stone]}
script:
  - attack: [Giant Spider]
  - block: {Wall of Stone: Giant Spider}
  - advance: end_combat
expect:
  objects: {Giant Spider: {zone: graveyard}, Wall of Stone: {damage: 4, pt: 0/8}}
