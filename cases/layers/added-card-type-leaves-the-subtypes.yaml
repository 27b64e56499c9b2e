id: added-card-type-leaves-the-subtypes
title: Bonesplitter stays an attached Equipment when Enchanted Evening makes it an enchantment too
why: It is still an artifact, so it keeps its artifact type.
rules: [205.1b, 613.1d]
editions: {from: 2014}
players:
  alice:
    battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}, 5 Plains]
    hand: [Enchanted Evening]
  bob: {}
script:
  - cast: Enchanted Evening
  - resolve: top
expect:
  objects: {Bonesplitter: {types: [Artifact, Enchantment], subtypes: [Equipment]}, Grizzly Bears: {pt: 4/2}}
