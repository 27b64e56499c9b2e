id: legend-stays-legendary-with-another-creature-type
title: A legendary creature that was turned into a Goblin is still subject to the legend rule
why: Legendary is a supertype, which a change of creature type leaves alone.
rules: [704.5j, 205.4d]
editions: {from: 2014}
players:
  alice:
    battlefield: [Imagecrafter, {card: Jasmine Boreal, as: old}, 3 Forest, 2 Plains]
    hand: [{card: Jasmine Boreal, as: new}]
  bob: {}
script:
  - activate: Imagecrafter
    targets: [old]
  - resolve: top
    choices: [{type: Goblin}]
  - expect: {objects: {old: {supertypes: [Legendary], subtypes: [Goblin]}}}
  - cast: new
  - resolve: top
    choices: [{keep: new}]
expect:
  objects: {old: {zone: graveyard}, new: {zone: battlefield}}
