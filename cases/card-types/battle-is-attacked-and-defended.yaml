id: battle-is-attacked-and-defended
title: A battle's controller attacks it and its protector blocks
why: >-
  The Giant is blocked, and the Bears take two defense counters.
rules: [310.5, 310.6, 310.4c, 310.8b, 310.8c]
editions: {from: 2026}
players:
  alice:
    battlefield: [Grizzly Bears, Hill Giant, {card: Invasion of Zendikar, protector: bob}]
  bob:
    battlefield: [Giant Spider]
script:
  - attack: {Grizzly Bears: Invasion of Zendikar, Hill Giant: Invasion of Zendikar}
  - block: {Giant Spider: Hill Giant}
  - advance: main2
expect:
  objects: {Invasion of Zendikar: {counters: {defense: 1}}}
