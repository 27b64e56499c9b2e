id: equipment-that-becomes-a-creature-falls-off
title: March of the Machines takes Bonesplitter off its bearer
why: A creature cannot be attached to anything. It comes loose and stays on the battlefield.
rules: [704.5p, 301.5c]
editions: {from: 2014}
players:
  alice: {battlefield: [4 Island], hand: [March of the Machines]}
  bob: {battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}]}
script:
  - cast: March of the Machines
  - resolve: top
expect:
  objects:
    Bonesplitter: {zone: battlefield, attached_to: null, pt: 1/1}
