id: creature-aura-on-a-land-goes-to-the-graveyard
title: On a Forest, a creature Aura falls off and a land Aura stays
why: Each Aura is judged by what it says it can enchant.
rules: [704.5m, 303.4c]
claims: [faq.aura, cr704.aura]
tags: [position-only]
editions: {from: 2000}
players:
  alice:
    battlefield:
      - Forest
      - {card: Holy Strength, attached_to: Forest}
      - {card: Wild Growth, attached_to: Forest}
  bob: {}
expect:
  objects:
    Holy Strength: {zone: graveyard}
    Wild Growth: {zone: battlefield, attached_to: Forest}
