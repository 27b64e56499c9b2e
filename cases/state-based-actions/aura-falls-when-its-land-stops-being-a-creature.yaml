id: aura-falls-when-its-land-stops-being-a-creature
title: An Aura on an animated land falls off in cleanup, and players get priority there
why: >-
  The Factory is a legal host only while it is a creature. That ends during cleanup, and a state-based
  action in that step gives the active player priority.
rules: [704.5m, 303.4c, 704.3, 514.3a]
claims: [sbe.aura-illegal, sbe.cleanup, faq.aura, cr704.aura]
editions: {from: 2000}
players:
  alice: {battlefield: [Mishra's Factory, 2 Plains], hand: [Holy Strength]}
  bob: {}
script:
  - activate: Mishra's Factory
    ability: 2
    pay: [Plains]
  - resolve: top
  - cast: Holy Strength
    targets: [Mishra's Factory]
  - advance: end
  - expect: {objects: {Holy Strength: {attached_to: Mishra's Factory}, Mishra's Factory: {pt: 3/4}}}
  - advance: cleanup
expect:
  objects:
    Holy Strength: {zone: graveyard}
    Mishra's Factory: {zone: battlefield, types: [Land]}
  step: cleanup
  active: alice
  priority: alice
