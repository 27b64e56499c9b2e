id: hexproof-does-not-shed-an-aura
title: An opponent's Aura stays on a creature with hexproof
why: >-
  An Aura on the battlefield targets nothing, so hexproof does not make its host illegal. The Japanese
  summary speaks of an illegal target here, which misleads.
rules: [704.5m]
tags: [position-only]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Pacifism, attached_to: Gladecover Scout}]}
  bob: {battlefield: [Gladecover Scout]}
expect:
  objects: {Pacifism: {zone: battlefield, attached_to: Gladecover Scout}}
