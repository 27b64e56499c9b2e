name: Deathrite Shaman
type: Creature - Elf Shaman
cost: '{B/G}'
pt: 1/2
abilities:
- kind: activated
  effects:
  - kind: move
    what: {kind: target}
    to: exile
  - kind: add_mana
    mana: [W, U, B, R, G]
  targets:
  - fits:
      kind: filter
      all: [Land, card]
      zone: graveyard
  cost: {tap: true}
- kind: activated
  effects:
  - kind: move
    what: {kind: target}
    to: exile
  - {kind: lose_life, amount: 2, who: opponents}
  targets:
  - fits:
      kind: filter
      all: [card]
      any: [Instant, Sorcery]
      zone: graveyard
  cost: {mana: '{B}', tap: true}
- kind: activated
  effects:
  - kind: move
    what: {kind: target}
    to: exile
  - {kind: gain_life, amount: 2}
  targets:
  - fits:
      kind: filter
      all: [Creature, card]
      zone: graveyard
  cost: {mana: '{G}', tap: true}
