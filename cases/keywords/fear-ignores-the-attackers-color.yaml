id: fear-ignores-the-attackers-color
title: A green creature with fear cannot be blocked by a green one
why: Unlike intimidate, fear asks for black whatever the attacker's colour.
rules: [702.36b]
editions: {from: 2003}
players:
  alice: {battlefield: [Craw Wurm, {card: Fear, attached_to: Craw Wurm}]}
  bob: {battlefield: [Grizzly Bears, Drudge Skeletons]}
script:
  - attack: [Craw Wurm]
  - block: {Drudge Skeletons: Craw Wurm}
    refuse: [{Grizzly Bears: Craw Wurm}]
expect:
  objects: {Drudge Skeletons: {blocking: true}, Grizzly Bears: {blocking: false}}
