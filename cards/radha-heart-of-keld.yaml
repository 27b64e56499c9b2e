name: Radha, Heart of Keld
type: Legendary Creature - Elf Warrior
cost: '{1}{R}{G}'
pt: 3/3
abilities:
- kind: continuous
  changes:
  - kind: grant
    keywords: [first strike]
  condition: your_turn
- kind: permit
  what: {kind: top_of}
  fits:
    kind: filter
    all: [Land]
- kind: activated
  effects:
  - kind: apply
    what: self
    changes:
    - kind: modify
      power:
        kind: count
        of:
          kind: filter
          all: [Land]
          controller: you
      toughness:
        kind: count
        of:
          kind: filter
          all: [Land]
          controller: you
  cost: {mana: '{4}{R}{G}'}
