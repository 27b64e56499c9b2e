name: Dress Down
type: Enchantment
cost: '{1}{U}'
keywords: [flash]
abilities:
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: continuous
  what:
    kind: filter
    all: [Creature]
  changes:
  - {kind: lose, all: true}
- kind: triggered
  effects:
  - {kind: sacrifice, what: self}
  'on':
  - {event: step, step: end}
