id: first-strike-with-deathtouch-kills-unharmed
title: Youthful Knight with deathtouch kills Craw Wurm before it deals damage
why: The blocker is destroyed in the first damage step and is not there for the second.
rules: [702.2b, 702.7b]
editions: {from: 2014}
players:
  alice: {battlefield: [Youthful Knight, {card: Basilisk Collar, attached_to: Youthful Knight}]}
  bob: {battlefield: [Craw Wurm]}
script:
  - attack: [Youthful Knight]
  - block: {Craw Wurm: Youthful Knight}
  - advance: end_combat
expect:
  objects: {Craw Wurm: {zone: graveyard}, Youthful Knight: {zone: battlefield, damage: 0}}
  players: {alice: {life: 22}}
