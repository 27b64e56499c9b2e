id: control-of-an-aura-decides-control-of-its-host
title: Stealing Control Magic also takes the creature that it enchants
why: Who gets the creature depends on who controls the Aura, so the newer theft is applied first.
rules: [613.1b, 613.8, 613.8a]
editions: {from: 2000}
players:
  alice:
    battlefield: [Grizzly Bears, 2 Island]
    hand: [Steal Enchantment]
  bob: {battlefield: [{card: Control Magic, attached_to: Grizzly Bears}]}
script:
  - expect: {objects: {Grizzly Bears: {controller: bob}}}
  - cast: Steal Enchantment
    targets: [Control Magic]
  - resolve: all
expect:
  objects: {Grizzly Bears: {controller: alice}, Control Magic: {controller: alice}}
