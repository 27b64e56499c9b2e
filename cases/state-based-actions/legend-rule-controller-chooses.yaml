id: legend-rule-controller-chooses
title: A player with two copies of a legend keeps the one they choose
why: >-
  The choice is made in the check after the spell resolves, off the stack. The opponent's copy does not
  count, as the rule looks at one player at a time.
rules: [704.5j]
claims: [faq.legend-choice, faq.legend-not-trigger, cr704.legend]
editions: {from: 2014}
players:
  alice:
    battlefield: [{card: Jasmine Boreal, as: old}, 3 Forest, 2 Plains]
    hand: [{card: Jasmine Boreal, as: new}]
  bob: {battlefield: [{card: Jasmine Boreal, as: theirs}]}
script:
  - cast: new
  - resolve: top
    choices: [{keep: new}]
expect:
  stack: []
  objects: {old: {zone: graveyard}, new: {zone: battlefield}, theirs: {zone: battlefield}}
