name: Muldrotha, the Gravetide
type: Legendary Creature - Elemental Avatar
cost: '{3}{B}{G}{U}'
pt: 6/6
abilities:
- kind: permit
  what:
    kind: filter
    all: [card]
    zone: graveyard
    owner: you
  spells_only: true
  once_per_turn: true
  fits:
    kind: filter
    all: [Artifact]
  condition: your_turn
- kind: permit
  what:
    kind: filter
    all: [card]
    zone: graveyard
    owner: you
  spells_only: true
  once_per_turn: true
  fits:
    kind: filter
    all: [Battle]
  condition: your_turn
- kind: permit
  what:
    kind: filter
    all: [card]
    zone: graveyard
    owner: you
  spells_only: true
  once_per_turn: true
  fits:
    kind: filter
    all: [Creature]
  condition: your_turn
- kind: permit
  what:
    kind: filter
    all: [card]
    zone: graveyard
    owner: you
  spells_only: true
  once_per_turn: true
  fits:
    kind: filter
    all: [Enchantment]
  condition: your_turn
- kind: permit
  what:
    kind: filter
    all: [card]
    zone: graveyard
    owner: you
  once_per_turn: true
  fits:
    kind: filter
    all: [Land]
  condition: your_turn
- kind: permit
  what:
    kind: filter
    all: [card]
    zone: graveyard
    owner: you
  spells_only: true
  once_per_turn: true
  fits:
    kind: filter
    all: [Planeswalker]
  condition: your_turn
