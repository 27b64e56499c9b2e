id: control-aura-leaves-with-its-owner
title: A creature under Mind Control goes back when the Aura's owner leaves the game
why: >-
  The Aura leaves with its owner, and nothing else gives them the creature.
rules: [800.4a]
examples: [800.4a/1]
editions: {from: 2026}
players:
  alice: {}
  bob:
    battlefield: [{card: Mind Control, attached_to: Hill Giant}]
  carol:
    battlefield: [Hill Giant]
script:
  - expect: {objects: {Hill Giant: {controller: bob}}}
  - concede: bob
expect:
  objects: {Mind Control: {zone: gone}, Hill Giant: {zone: battlefield, controller: carol}}
  players: {bob: {lost: true}}
