id: propaganda-does-not-guard-a-planeswalker
title: Attacking a planeswalker costs nothing under its controller's Propaganda
why: The cost depends on what each creature attacks, and a planeswalker is not its controller.
rules: [508.1b, 508.1h]
editions: {from: 2014}
players:
  alice: {battlefield: [Grizzly Bears]}
  bob: {battlefield: [Jace Beleren, Propaganda]}
script:
  - attack: {Grizzly Bears: Jace Beleren}
    refuse: [{Grizzly Bears: bob}]
  - advance: end_combat
expect:
  objects: {Jace Beleren: {counters: {loyalty: 1}}}
