id: protection-sheds-only-auras-of-its-color
title: White Knight loses a black Aura and keeps a white one
why: Protection from black makes it an illegal host for black Auras, helpful or not.
rules: [704.5m, 702.16c]
claims: [faq.aura]
tags: [position-only]
editions: {from: 2000}
players:
  alice:
    battlefield:
      - White Knight
      - {card: Unholy Strength, attached_to: White Knight}
      - {card: Holy Strength, attached_to: White Knight}
  bob: {}
expect:
  objects:
    Unholy Strength: {zone: graveyard}
    Holy Strength: {attached_to: White Knight}
    White Knight: {pt: 3/4}
