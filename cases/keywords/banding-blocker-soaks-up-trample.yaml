id: banding-blocker-soaks-up-trample
title: The defending player can put all the damage of a trampler on a blocker with banding
why: Trample only allows damage to go to the player, and here it is the defender who decides.
rules: [702.22j]
editions: {from: 2003}
players:
  alice: {battlefield: [Colossal Dreadmaw]}
  bob: {battlefield: [Benalish Hero]}
script:
  - attack: [Colossal Dreadmaw]
  - block: {Benalish Hero: Colossal Dreadmaw}
  - advance: end_combat
    choices: [{assign: {Benalish Hero: 6}, source: Colossal Dreadmaw, by: bob, optional: true}]
expect:
  objects: {Benalish Hero: {zone: graveyard}, Colossal Dreadmaw: {damage: 1}}
  players: {bob: {life: 20}}
