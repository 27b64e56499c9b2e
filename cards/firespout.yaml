name: Firespout
type: Sorcery
cost: '{2}{R/G}'
abilities:
- kind: spell
  effects:
  - kind: deal_damage
    amount:
      kind: depending
      condition:
        kind: compare
        left: {kind: mana_spent, type: R}
        relation: '>='
        right: 1
      then: 3
    to:
      kind: filter
      all: [Creature]
      none: [flying]
    also:
    - kind: deal_damage
      amount:
        kind: depending
        condition:
          kind: compare
          left: {kind: mana_spent, type: G}
          relation: '>='
          right: 1
        then: 3
      to:
        kind: filter
        all: [Creature, flying]
