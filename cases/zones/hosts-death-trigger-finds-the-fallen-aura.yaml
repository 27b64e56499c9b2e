id: hosts-death-trigger-finds-the-fallen-aura
title: The trigger on its creature's death finds Angelic Destiny, which reached the graveyard later
why: >-
  The Aura reaches the graveyard after the event that triggered its ability, by a state-based action, and
  the ability can still find it.
rules: [400.7f]
editions: {from: 2014}
players:
  alice: {battlefield: [Grizzly Bears, {card: Angelic Destiny, attached_to: Grizzly Bears}]}
  bob:
    battlefield: [3 Swamp]
    hand: [Murder]
script:
  - cast: Murder
    targets: [Grizzly Bears]
  - resolve: all
expect:
  objects: {Grizzly Bears: {zone: graveyard}, Angelic Destiny: {zone: hand}}
