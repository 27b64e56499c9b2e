name: Angelic Destiny
type: Enchantment - Aura
cost: '{2}{W}{W}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Creature]
- kind: continuous
  what: host
  changes:
  - {kind: modify, power: 4, toughness: 4}
  - kind: grant
    keywords: [flying, first strike]
  - kind: add_types
    types: [Angel]
- kind: triggered
  effects:
  - {kind: move, what: self, to: hand}
  'on':
  - {event: moves, subject: host, origin: battlefield, destination: graveyard}
