id: embalm-makes-a-white-zombie-copy
title: Embalm exiles the card, as a sorcery, for a copy that is a white Zombie
why: The token keeps the card's size and its other creature types.
rules: [702.128a]
editions: {from: 2026}
start: {step: upkeep}
players:
  alice: {battlefield: [4 Island], graveyard: [{card: Tah-Crop Skirmisher, as: card}]}
  bob: {}
script:
  - {activate: card, illegal: true}
  - advance: main1
  - activate: card
  - resolve: all
expect:
  objects: {card: {zone: exile}}
  count: [{token: true, zone: battlefield, pt: 2/1, with: {colors: [white], is: [Zombie, Warrior]}, is: 1}]
