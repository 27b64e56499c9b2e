name: Demonic Vigor
type: Enchantment - Aura
cost: '{B}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Creature]
- kind: continuous
  what: host
  changes:
  - {kind: modify, power: 1, toughness: 1}
- kind: triggered
  effects:
  - {kind: move, what: subject, to: hand}
  'on':
  - {event: moves, subject: host, origin: battlefield, destination: graveyard}
