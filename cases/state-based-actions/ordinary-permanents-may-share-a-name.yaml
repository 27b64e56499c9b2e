id: ordinary-permanents-may-share-a-name
title: Copies of a nonlegendary creature, enchantment and basic land all stay
why: A shared name matters only among legendary permanents. Basic is a supertype too, but not that one.
rules: [704.5j]
tags: [position-only]
editions: {from: 2000}
players:
  alice: {battlefield: [2 Grizzly Bears, 2 Glorious Anthem, 2 Forest]}
  bob: {}
expect:
  players: {alice: {battlefield: 6}}
  objects: {Grizzly Bears: {pt: 4/4}}
