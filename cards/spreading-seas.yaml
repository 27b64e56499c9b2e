name: Spreading Seas
type: Enchantment - Aura
cost: '{1}{U}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Land]
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: continuous
  what: host
  changes:
  - kind: set_types
    types: [Island]
