id: checks-repeat-for-as-many-rounds-as-needed
title: Four Plague Rats with 4, 3, 2 and 1 damage die one after another
why: Each death shrinks the rest just enough for the next. All four rounds pass before anyone has priority.
rules: [704.3]
claims: [sbe.loop, faq.loop]
tags: [position-only]
editions: {from: 2000}
players:
  alice:
    battlefield: [{card: Plague Rats, as: fourth, damage: 1}, {card: Plague Rats, as: second, damage: 3}]
  bob: {battlefield: [{card: Plague Rats, as: third, damage: 2}, {card: Plague Rats, as: first, damage: 4}]}
expect:
  objects:
    first: {zone: graveyard}
    second: {zone: graveyard}
    third: {zone: graveyard}
    fourth: {zone: graveyard}
  priority: alice
  sba_rounds:
    - {lethal-damage: [first]}
    - {lethal-damage: [second]}
    - {lethal-damage: [third]}
    - {lethal-damage: [fourth]}
