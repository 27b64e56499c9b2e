name: Gaddock Teeg
type: Legendary Creature - Kithkin Advisor
cost: '{G}{W}'
pt: 2/2
abilities:
- kind: rule
  rule: cant_be_cast
  what:
    kind: filter
    all: [spell]
    none: [Creature]
    zone: stack
    bounds:
    - {stat: mana_value, relation: '>=', amount: 4}
- kind: rule
  rule: cant_be_cast
  what:
    kind: filter
    all: [spell, x cost]
    none: [Creature]
    zone: stack
