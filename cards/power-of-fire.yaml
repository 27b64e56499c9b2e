name: Power of Fire
type: Enchantment - Aura
cost: '{1}{R}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Creature]
- kind: continuous
  what: host
  changes:
  - kind: grant
    abilities:
    - kind: activated
      effects:
      - kind: deal_damage
        amount: 1
        to: {kind: target}
      targets:
      - fits:
          kind: filter
          all: [any target]
      cost: {tap: true}
