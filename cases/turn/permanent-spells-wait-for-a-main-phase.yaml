id: permanent-spells-wait-for-a-main-phase
title: Creatures, enchantments, artifacts and sorceries cannot be cast in combat, but can after it
why: Outside a main phase only instants have the right timing. The second main phase is as good as the first.
rules: [505.6a, 117.1a]
editions: {from: 2000}
start: {step: begin_combat}
players:
  alice: {battlefield: [6 Plains], hand: [Savannah Lions, Glorious Anthem, Spellbook, Sacred Nectar]}
  bob: {}
script:
  - cast: Savannah Lions
    illegal: true
  - cast: Glorious Anthem
    illegal: true
  - cast: Spellbook
    illegal: true
  - cast: Sacred Nectar
    illegal: true
  - advance: main2
  - cast: Savannah Lions
  - resolve: all
  - cast: Glorious Anthem
  - resolve: all
  - cast: Spellbook
  - resolve: all
  - cast: Sacred Nectar
  - resolve: all
expect:
  objects:
    Savannah Lions: {zone: battlefield}
    Glorious Anthem: {zone: battlefield}
    Spellbook: {zone: battlefield}
  players: {alice: {life: 24}}
