id: check-follows-the-declaration-of-attackers
title: A damaged creature that loses Castle's bonus by attacking dies before anyone can act
why: >-
  Tapping to attack drops its toughness to 2. The check before the step's first priority finds the damage
  lethal.
rules: [704.3, 704.5g]
claims: [faq.timing, faq.current-toughness]
editions: {from: 2000}
players:
  alice: {battlefield: [Castle, {card: Grizzly Bears, damage: 2}, Hill Giant]}
  bob: {}
script:
  - attack: [Grizzly Bears, Hill Giant]
expect:
  objects: {Grizzly Bears: {zone: graveyard}, Hill Giant: {attacking: true}}
  step: declare_attackers
  priority: alice
