id: enchant-twice-needs-both-qualities
title: An Aura with two enchant abilities needs a host that fits both
why: Only Ornithopter is both a creature and an artifact.
rules: [702.5c]
editions: {from: 2026}
cards:
  - {name: Picky Charm, cost: "{0}", type: Enchantment - Aura, text: "Enchant creature\nEnchant artifact"}
players:
  alice: {battlefield: [Grizzly Bears, Bonesplitter, Ornithopter], hand: [Picky Charm]}
  bob: {}
script:
  - {cast: Picky Charm, targets: [Grizzly Bears], illegal: true}
  - {cast: Picky Charm, targets: [Bonesplitter], illegal: true}
  - {cast: Picky Charm, targets: [Ornithopter]}
  - resolve: all
expect:
  objects: {Picky Charm: {attached_to: Ornithopter}}
