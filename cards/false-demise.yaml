name: False Demise
type: Enchantment - Aura
cost: '{2}{U}'
abilities:
- kind: keyword
  name: enchant
  quality:
    kind: filter
    all: [Creature]
- kind: triggered
  effects:
  - {kind: move, what: subject, to: battlefield}
  'on':
  - {event: moves, subject: host, origin: battlefield, destination: graveyard}
