id: identical-auras-on-one-creature-all-stay
title: Two copies of Holy Strength both stay, and carry a 2/2 through 5 damage
why: Nothing limits the ordinary Auras on a creature, and all of them count towards its toughness.
rules: [704.5m, 704.5g]
claims: [faq.current-toughness]
tags: [position-only]
editions: {from: 2000}
players:
  alice:
    battlefield:
      - {card: Grizzly Bears, damage: 5}
      - {card: Holy Strength, attached_to: Grizzly Bears, count: 2}
  bob: {}
expect:
  objects:
    Grizzly Bears: {zone: battlefield, pt: 4/6}
    Holy Strength: {zone: battlefield}
