id: controller-picks-what-a-stated-attacker-attacks
title: The controller of a creature that an effect makes an attacker picks its defender
why: The effect names no defender, so any defending player will do, whoever the other attacker went for.
rules: [508.4]
editions: {from: 2026}
cards:
  - name: Roving Follower
    cost: "{2}{R}"
    type: Creature - Soldier
    pt: 3/3
    abilities:
      - kind: triggered
        'on': [{event: attacks, subject: {kind: filter, all: [Creature], controller: you, but: self}}]
        effects: [{kind: set_attacking, what: self}]
players:
  alice: {battlefield: [Grizzly Bears, Roving Follower]}
  bob: {}
  carol: {}
script:
  - attack: {Grizzly Bears: bob}
  - resolve: all
    choices: [{pick: [carol], by: alice, refuse: [[alice]]}]
  - advance: end_combat
expect:
  players: {bob: {life: 18}, carol: {life: 17}}
