id: creature-stated-to-attack-a-departed-planeswalker-stays-home
title: A creature does not become an attacker when the planeswalker that it was to attack has left
why: >-
  The effect names a permanent that is gone by the time it resolves. The creature is not sent at the player
  instead.
rules: [508.4b]
editions: {from: 2026}
cards:
  - name: Eager Follower
    cost: "{2}{R}"
    type: Creature - Soldier
    pt: 3/3
    abilities:
      - kind: triggered
        'on': [{event: attacks, subject: {kind: filter, all: [Creature], controller: you, but: self}}]
        effects: [{kind: set_attacking, what: self, defender: other}]
players:
  alice: {battlefield: [Grizzly Bears, Eager Follower]}
  bob: {battlefield: [Jace Beleren, 2 Island], hand: [Boomerang]}
script:
  - attack: {Grizzly Bears: Jace Beleren}
  - {cast: Boomerang, targets: [Jace Beleren]}
  - resolve: all
  - expect: {objects: {Eager Follower: {attacking: false}, Jace Beleren: {zone: hand}}}
  - advance: end_combat
expect:
  players: {bob: {life: 20}}
