id: flash-lost-while-paying-does-not-undo-the-cast
title: A spell that has flash while an Island is untapped can be paid for with that Island
why: Once casting has begun, the condition need not go on holding. The spell is made up.
rules: [601.5a]
editions: {from: 2026}
start: {step: upkeep}
cards:
  - name: Tide Sprite
    cost: "{U}"
    type: Creature - Faerie
    pt: 1/1
    text: This spell has flash as long as you control an untapped Island.
players:
  alice: {battlefield: [Island], hand: [Tide Sprite]}
  bob: {}
script:
  - cast: Tide Sprite
  - resolve: top
expect:
  objects: {Tide Sprite: {zone: battlefield}, Island: {tapped: true}}
