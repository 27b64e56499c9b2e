name: Snake of the Golden Grove
type: Creature - Snake
cost: '{4}{G}'
pt: 4/4
abilities:
- {kind: keyword, name: tribute, amount: 3}
- kind: triggered
  effects:
  - {kind: gain_life, amount: 4}
  'on':
  - {event: moves, subject: self, destination: battlefield}
  condition:
    kind: is
    of: self
    fits:
      kind: filter
      none: [paid tribute]
