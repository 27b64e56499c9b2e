id: gained-protection-sheds-equipment
title: Bonesplitter falls off Black Knight when it is made white
why: Equipment with the named quality cannot stay on the creature, but remains on the battlefield.
rules: [702.16d]
editions: {from: 2014}
players:
  alice: {battlefield: [Black Knight, {card: Bonesplitter, attached_to: Black Knight}]}
  bob:
    battlefield: [Plains]
    hand: [Purelace]
script:
  - cast: Purelace
    targets: [Bonesplitter]
  - resolve: all
expect:
  objects: {Bonesplitter: {zone: battlefield, attached_to: null}}
