id: trample-assigns-lethal-damage-despite-protection
title: A trampler must assign 2 to a protected 2/2, and the rest goes through
why: What counts as lethal takes no account of prevention. The blocker's share is then prevented.
rules: [702.19b, 702.16e]
examples: [702.19b/2]
editions: {from: 2000}
players:
  alice:
    battlefield: [Colossal Dreadmaw, Swamp]
    hand: [Deathlace]
  bob: {battlefield: [White Knight]}
script:
  - cast: Deathlace
    targets: [Colossal Dreadmaw]
  - resolve: all
  - attack: [Colossal Dreadmaw]
  - block: {White Knight: Colossal Dreadmaw}
  - advance: end_combat
    choices: [{assign: {White Knight: 2, bob: 4}, source: Colossal Dreadmaw, refuse: [{bob: 6}]}]
expect:
  objects: {White Knight: {zone: battlefield, damage: 0}}
  players: {bob: {life: 16}}
