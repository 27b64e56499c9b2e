id: bonuses-add-up-in-either-order
title: Bonuses of +1/+4 and +4/+2 come to +5/+6 in either order
why: Effects that only add to power and toughness are summed, and neither displaces the other.
rules: [613.4c]
claims: [layers.commute]
editions: {from: 2014}
players:
  alice:
    battlefield: [{card: Grizzly Bears, as: first}, {card: Grizzly Bears, as: second}, 3 Mountain, 5 Forest]
    hand: [2 Steady Aim, 2 Colossal Might]
  bob: {}
script:
  - cast: Steady Aim
    targets: [first]
  - resolve: all
  - cast: Colossal Might
    targets: [first]
  - resolve: all
  - cast: Colossal Might
    targets: [second]
  - resolve: all
  - cast: Steady Aim
    targets: [second]
  - resolve: all
expect:
  objects: {first: {pt: 7/8}, second: {pt: 7/8}}
