name: Angelic Gift
type: Enchantment - Aura
cost: '{1}{W}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Creature]
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: continuous
  what: host
  changes:
  - kind: grant
    keywords: [flying]
