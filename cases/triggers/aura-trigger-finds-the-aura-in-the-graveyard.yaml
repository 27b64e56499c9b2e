id: aura-trigger-finds-the-aura-in-the-graveyard
title: Angelic Destiny returns from the graveyard after its creature dies
why: >-
  The Aura is put there later than the creature, by a state-based action, and its trigger can still find it.
rules: [603.6e]
editions: {from: 2014}
players:
  alice: {battlefield: [3 Swamp], hand: [Murder]}
  bob: {battlefield: [Grizzly Bears, {card: Angelic Destiny, attached_to: Grizzly Bears}]}
script:
  - cast: Murder
    targets: [Grizzly Bears]
  - resolve: top
  - expect: {objects: {Grizzly Bears: {zone: graveyard}, Angelic Destiny: {zone: graveyard}}}
  - resolve: top
expect:
  objects: {Angelic Destiny: {zone: hand}}
