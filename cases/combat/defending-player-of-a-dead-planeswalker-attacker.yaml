id: defending-player-of-a-dead-planeswalker-attacker
title: An attacked planeswalker's controller is the defending player, even after the attacker dies
why: The ability goes by what the creature was attacking when it left combat.
rules: [508.5]
editions: {from: 2014}
players:
  alice: {battlefield: [Grizzly Bears, Campaign of Vengeance]}
  bob: {}
  carol: {battlefield: [Jace Beleren, Mountain], hand: [Shock]}
script:
  - attack: {Grizzly Bears: Jace Beleren}
  - {cast: Shock, targets: [Grizzly Bears]}
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: graveyard}, Jace Beleren: {counters: {loyalty: 3}}}
  players: {alice: {life: 21}, bob: {life: 20}, carol: {life: 19}}
