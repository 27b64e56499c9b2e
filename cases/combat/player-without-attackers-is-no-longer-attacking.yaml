id: player-without-attackers-is-no-longer-attacking
title: A player whose only attacker has died is no longer attacking, and gains nothing from Curse of Vitality
why: >-
  Attacking a player means controlling a creature that is doing so now. The Curse's controller still gains
  the life.
rules: [508.6]
editions: {from: 2019}
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {battlefield: [Mountain], hand: [Shock]}
  carol: {battlefield: [{card: Curse of Vitality, attached_to: bob}]}
script:
  - attack: [Grizzly Bears]
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: graveyard}}
  players: {alice: {life: 20}, carol: {life: 22}}
