id: text-change-misses-a-granted-ability
title: Sleight of Mind on a creature does not change protection that an Aura grants
why: >-
  The granted ability is no part of the creature's text.
rules: [612.3]
editions: {from: 2026}
players:
  alice:
    battlefield: [Grizzly Bears, {card: White Ward, attached_to: Grizzly Bears}, Island]
    hand: [Sleight of Mind]
  bob: {}
script:
  - cast: Sleight of Mind
    targets: [Grizzly Bears]
  - resolve: all
    choices: [{color: white}, {color: red}]
expect:
  objects: {Grizzly Bears: {has: [protection from white], lacks: [protection from red]}}
