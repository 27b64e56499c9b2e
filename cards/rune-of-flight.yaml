name: Rune of Flight
type: Enchantment - Aura Rune
cost: '{1}{U}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [permanent]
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
  condition:
    kind: is
    of: host
    fits:
      kind: filter
      all: [Creature]
- kind: continuous
  what: host
  changes:
  - kind: grant
    abilities:
    - kind: continuous
      what: host
      changes:
      - kind: grant
        keywords: [flying]
  condition:
    kind: is
    of: host
    fits:
      kind: filter
      all: [Equipment]
