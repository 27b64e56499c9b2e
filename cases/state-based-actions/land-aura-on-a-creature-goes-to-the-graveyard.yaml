id: land-aura-on-a-creature-goes-to-the-graveyard
title: A land Aura on a creature falls off
why: Being on a creature is not enough for an Aura that calls for a land.
rules: [704.5m, 303.4c]
claims: [faq.aura]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {battlefield: [Grizzly Bears, {card: Wild Growth, attached_to: Grizzly Bears}]}
  bob: {}
expect:
  objects: {Wild Growth: {zone: graveyard}, Grizzly Bears: {zone: battlefield}}
