id: damage-is-split-freely-before-it-is-stacked
title: An attacker divides its damage between two blockers without killing the first
why: This edition has no order of blockers, so any split of the attacker's power will do.
rules: [310.1c]
claims: [combat.several-blockers]
editions: {until: 2003}
players:
  alice: {battlefield: [Durkwood Boars]}
  bob: {battlefield: [Giant Spider, Savannah Lions]}
script:
  - attack: [Durkwood Boars]
  - block: {Giant Spider: Durkwood Boars, Savannah Lions: Durkwood Boars}
  - advance: end_combat
    choices: [{assign: {Giant Spider: 1, Savannah Lions: 3}, source: Durkwood Boars}]
expect:
  objects:
    Giant Spider: {zone: battlefield, damage: 1}
    Savannah Lions: {zone: graveyard}
    Durkwood Boars: {zone: graveyard}
