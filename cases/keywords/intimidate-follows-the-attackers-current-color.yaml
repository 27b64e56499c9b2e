id: intimidate-follows-the-attackers-current-color
title: Bladetusk Boar made white can be blocked by white creatures and not red ones
why: The colours are compared as they are when blockers are declared.
rules: [702.13b]
editions: {from: 2014}
players:
  alice:
    battlefield: [Bladetusk Boar, Plains]
    hand: [Purelace]
  bob: {battlefield: [Savannah Lions, Gray Ogre]}
script:
  - cast: Purelace
    targets: [Bladetusk Boar]
  - resolve: all
  - attack: [Bladetusk Boar]
  - block: {Savannah Lions: Bladetusk Boar}
    refuse: [{Gray Ogre: Bladetusk Boar}]
expect:
  objects: {Savannah Lions: {blocking: true}, Gray Ogre: {blocking: false}}
