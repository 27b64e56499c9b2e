id: aura-on-a-player-stays-only-if-it-enchants-players
title: On a player, a Curse stays and a creature Aura does not
why: A player is a proper host for an Aura that asks for one, and for no other.
rules: [704.5m, 303.4c]
tags: [position-only]
editions: {from: 2014}
players:
  alice:
    battlefield: [{card: Curse of Death's Hold, attached_to: bob}, {card: Pacifism, attached_to: bob}]
  bob: {battlefield: [Grizzly Bears]}
expect:
  objects:
    Pacifism: {zone: graveyard}
    Curse of Death's Hold: {zone: battlefield, attached_to: bob}
    Grizzly Bears: {pt: 1/1}
