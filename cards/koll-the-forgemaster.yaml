name: Koll, the Forgemaster
type: Legendary Creature - Dwarf Warrior
cost: '{R}{W}'
pt: 2/2
abilities:
- kind: triggered
  effects:
  - {kind: move, what: subject, to: hand}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Creature]
      none: [token]
      controller: you
      but: self
    origin: battlefield
    destination: graveyard
  condition:
    kind: is
    of: subject
    fits:
      kind: filter
      any: [enchanted, equipped]
- kind: continuous
  what:
    kind: filter
    all: [Creature, token]
    any: [enchanted, equipped]
    controller: you
  changes:
  - {kind: modify, power: 1, toughness: 1}
