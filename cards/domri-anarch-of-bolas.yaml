name: Domri, Anarch of Bolas
type: Legendary Planeswalker - Domri
cost: '{1}{R}{G}'
loyalty: 3
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    controller: you
  changes:
  - {kind: modify, power: 1}
- kind: activated
  effects:
  - kind: add_mana
    mana: [R, G]
  - kind: impose
    ability:
      kind: rule
      rule: cant_be_countered
      what:
        kind: filter
        all: [Creature, spell]
        zone: stack
        where: {kind: cast_from, by: you, of: candidate}
  cost: {loyalty: 1}
- kind: activated
  effects:
  - kind: fight
    first: {kind: target}
    second: {kind: target, slot: 2}
  targets:
  - fits:
      kind: filter
      all: [Creature]
      controller: you
  - fits:
      kind: filter
      all: [Creature]
      controller: opponents
  cost: {loyalty: -2}
