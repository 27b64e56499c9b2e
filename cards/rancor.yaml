name: Rancor
type: Enchantment - Aura
cost: '{G}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Creature]
- kind: continuous
  what: host
  changes:
  - {kind: modify, power: 2}
  - kind: grant
    keywords: [trample]
- kind: triggered
  effects:
  - {kind: move, what: self, to: hand}
  'on':
  - {event: moves, subject: self, origin: battlefield, destination: graveyard}
