id: effect-cannot-make-a-battle-attack
title: An ability that would make a battle creature attack does only its other part
why: No effect turns a battle into an attacker. The life that the same ability gives is still gained.
rules: [506.3g]
editions: {from: 2026}
cards:
  - name: Marching Rampart
    cost: "{2}{R}"
    type: Battle Creature - Dragon
    pt: 3/3
    defense: 5
    abilities:
      - kind: triggered
        'on': [{event: attacks, subject: {kind: filter, all: [Creature], controller: you, but: self}}]
        effects: [{kind: set_attacking, what: self, defender: other}, {kind: gain_life, amount: 1}]
players:
  alice: {battlefield: [Grizzly Bears, {card: Marching Rampart, protector: alice}]}
  bob: {}
script:
  - attack: [Grizzly Bears]
  - resolve: all
  - expect: {objects: {Marching Rampart: {attacking: false}}, players: {alice: {life: 21}}}
  - advance: end_combat
expect:
  players: {bob: {life: 18}}
