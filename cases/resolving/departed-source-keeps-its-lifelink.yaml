id: departed-source-keeps-its-lifelink
title: Damage from a destroyed source is dealt with the abilities it last had
why: The Sorcerer had lifelink from its Aura when it left, so its ability still gains life.
rules: [608.2h, 113.7a]
editions: {from: 2014}
players:
  alice: {battlefield: [Prodigal Sorcerer, {card: Lifelink, attached_to: Prodigal Sorcerer}]}
  bob: {battlefield: [Mountain], hand: [Shock]}
script:
  - activate: Prodigal Sorcerer
    targets: [bob]
  - cast: Shock
    targets: [Prodigal Sorcerer]
  - resolve: all
expect:
  objects: {Prodigal Sorcerer: {zone: graveyard}, Lifelink: {zone: graveyard}}
  players: {alice: {life: 21}, bob: {life: 19}}
