id: lone-blocker-takes-all-the-damage
title: An 8/8 deals all 8 to a blocking Phyrexian Negator, whose controller sacrifices eight permanents
why: Damage is not capped at the blocker's toughness. The Negator deals its 5 in return.
rules: [510.1a, 510.1c]
claims: [combat.full-damage]
editions: {from: 2000}
players:
  alice: {battlefield: [Silverback Ape, Forest], hand: [Giant Growth]}
  bob: {battlefield: [Phyrexian Negator, 9 Swamp]}
script:
  - attack: [Silverback Ape]
  - block: {Phyrexian Negator: Silverback Ape}
  - {cast: Giant Growth, targets: [Silverback Ape]}
  - advance: end_combat
expect:
  objects: {Silverback Ape: {pt: 8/8, damage: 5}, Phyrexian Negator: {zone: graveyard}}
  players: {bob: {life: 20, battlefield: [Swamp], graveyard: 9}}
