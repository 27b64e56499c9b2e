name: Sphere of Safety
type: Enchantment
cost: '{4}{W}'
abilities:
- kind: rule
  rule: cant_attack
  what:
    kind: filter
    all: [Creature]
  other:
    kind: together
    of:
    - you
    - kind: filter
      all: [Planeswalker]
      controller: you
  cost:
    mana: '{1}'
    times:
      kind: count
      of:
        kind: filter
        all: [Enchantment]
        controller: you
