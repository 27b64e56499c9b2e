id: creature-stated-to-attack-a-player-who-left-stays-home
title: A creature does not become an attacker when the player that it was to attack has conceded
why: The effect names a player who is gone by the time it resolves. No other opponent takes their place.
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
  bob: {}
  carol: {}
script:
  - attack: {Grizzly Bears: bob}
  - concede: bob
  - expect: {stack: [{ability: Eager Follower}], players: {bob: {lost: true}}}
  - resolve: all
  - expect: {objects: {Eager Follower: {attacking: false}}}
  - advance: main2
expect:
  players: {carol: {life: 20}}
