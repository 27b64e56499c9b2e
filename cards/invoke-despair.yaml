name: Invoke Despair
type: Sorcery
cost: '{1}{B}{B}{B}{B}'
abilities:
- kind: spell
  effects:
  - kind: sacrifice
    what:
      kind: choose
      of:
        kind: filter
        all: [Creature]
      by: {kind: target}
  - kind: if
    condition: {kind: not, of: done}
    effects:
    - kind: lose_life
      amount: 2
      who: {kind: target}
    - {kind: draw}
  - kind: sacrifice
    what:
      kind: choose
      of:
        kind: filter
        all: [Enchantment]
      by: {kind: target}
  - kind: if
    condition: {kind: not, of: done}
    effects:
    - kind: lose_life
      amount: 2
      who: {kind: target}
    - {kind: draw}
  - kind: sacrifice
    what:
      kind: choose
      of:
        kind: filter
        all: [Planeswalker]
      by: {kind: target}
  - kind: if
    condition: {kind: not, of: done}
    effects:
    - kind: lose_life
      amount: 2
      who: {kind: target}
    - {kind: draw}
  targets:
  - fits:
      kind: filter
      all: [opponent]
