id: creature-stated-to-be-attacking-joins-the-attack
title: A creature that an effect makes an attacker hits the player named, and sets off no attack trigger
why: >-
  The effect says whom it attacks, so nobody chooses. It was never declared, so Hissing Miasma sees the
  Bears alone.
rules: [508.4]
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
  bob: {}
  carol: {battlefield: [Hissing Miasma]}
script:
  - attack: {Grizzly Bears: carol}
  - resolve: all
  - expect: {objects: {Eager Follower: {attacking: true}}, players: {alice: {life: 19}}}
  - advance: end_combat
expect:
  players: {alice: {life: 19}, bob: {life: 20}, carol: {life: 15}}
