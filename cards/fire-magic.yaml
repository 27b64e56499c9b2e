name: Fire Magic
type: Instant
cost: '{R}'
abilities:
- {kind: keyword, name: tiered}
- kind: spell
  modes:
  - effects:
    - kind: deal_damage
      amount: 1
      to:
        kind: filter
        all: [Creature]
    mana: '{0}'
  - effects:
    - kind: deal_damage
      amount: 2
      to:
        kind: filter
        all: [Creature]
    mana: '{2}'
  - effects:
    - kind: deal_damage
      amount: 3
      to:
        kind: filter
        all: [Creature]
    mana: '{5}'
