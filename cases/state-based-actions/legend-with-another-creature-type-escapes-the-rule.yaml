id: legend-with-another-creature-type-escapes-the-rule
title: A Legend that was turned into a Goblin can stay beside a new copy
why: >-
  Legend was a creature type, so a new creature type took it away. With only one Legend of that name, the
  rule has nothing to do.
rules: [420.5e, 215.2]
claims: [sbe.legend-type-lost]
editions: {until: 2003}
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
  - cast: new
  - resolve: top
expect:
  objects: {old: {zone: battlefield}, new: {zone: battlefield}}
