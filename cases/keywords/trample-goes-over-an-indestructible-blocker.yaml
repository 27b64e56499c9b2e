id: trample-goes-over-an-indestructible-blocker
title: Colossal Dreadmaw assigns 1 to Darksteel Myr and 5 to the player
why: Damage equal to toughness counts as lethal for trample, although it will not kill.
rules: [702.19b, 702.12b]
editions: {from: 2014}
players:
  alice: {battlefield: [Colossal Dreadmaw]}
  bob: {battlefield: [Darksteel Myr]}
script:
  - attack: [Colossal Dreadmaw]
  - block: {Darksteel Myr: Colossal Dreadmaw}
  - advance: end_combat
    choices: [{assign: {Darksteel Myr: 1, bob: 5}, source: Colossal Dreadmaw}]
expect:
  objects: {Darksteel Myr: {zone: battlefield, damage: 1}}
  players: {bob: {life: 15}}
