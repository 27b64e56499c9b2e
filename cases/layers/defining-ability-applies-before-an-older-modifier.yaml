id: defining-ability-applies-before-an-older-modifier
title: Maro gets the bonus of a Glorious Anthem that was there first
why: >-
  An ability that defines power and toughness supplies the starting values, however late its creature
  arrived. It does not overwrite the older bonus.
rules: [613.4a, 613.4c]
claims: [layers.defining]
editions: {from: 2014}
players:
  alice:
    battlefield: [Glorious Anthem, 4 Forest]
    hand: [Maro, 3 Plains]
  bob: {}
script:
  - cast: Maro
  - resolve: all
expect:
  objects: {Maro: {zone: battlefield, pt: 4/4}}
