name: Convenient Target
type: Enchantment - Aura
cost: '{R}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Creature]
- kind: triggered
  effects:
  - {kind: suspect, what: host}
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: continuous
  what: host
  changes:
  - {kind: modify, power: 1, toughness: 1}
- kind: activated
  effects:
  - {kind: move, what: self, to: hand}
  cost: {mana: '{2}{R}'}
  zone: graveyard
