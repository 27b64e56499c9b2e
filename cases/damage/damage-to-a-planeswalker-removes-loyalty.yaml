id: damage-to-a-planeswalker-removes-loyalty
title: Combat damage to a planeswalker removes loyalty counters and costs no life
why: The counters come off one for each point, and the planeswalker's controller is not harmed.
rules: [120.1, 120.3c]
editions: {from: 2014}
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {battlefield: [Jace Beleren]}
script:
  - attack: {Grizzly Bears: Jace Beleren}
  - advance: end_combat
expect:
  objects: {Jace Beleren: {counters: {loyalty: 1}}}
  players: {bob: {life: 20}}
