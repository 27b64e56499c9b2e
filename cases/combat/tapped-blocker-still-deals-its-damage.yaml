id: tapped-blocker-still-deals-its-damage
title: Mother of Runes blocks, taps for protection, kills the attacker and is unharmed
why: >-
  Becoming tapped neither takes a blocker out of combat nor stops its damage. Protection prevents the damage
  that she would take.
rules: [506.4b, 702.16e]
claims: [combat.tapping-stays]
editions: {from: 2000}
players:
  alice: {battlefield: [Savannah Lions]}
  bob: {battlefield: [Mother of Runes]}
script:
  - attack: [Savannah Lions]
  - block: {Mother of Runes: Savannah Lions}
  - {activate: Mother of Runes, targets: [Mother of Runes]}
  - resolve: all
    choices: [{color: white}]
  - expect: {objects: {Mother of Runes: {tapped: true, blocking: true}}}
  - advance: end_combat
expect:
  objects: {Mother of Runes: {zone: battlefield, damage: 0}, Savannah Lions: {zone: graveyard}}
