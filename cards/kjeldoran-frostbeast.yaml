name: Kjeldoran Frostbeast
type: Creature - Elemental Beast
cost: '{3}{G}{W}'
pt: 2/4
abilities:
- kind: triggered
  effects:
  - kind: destroy
    what:
      kind: filter
      all: [Creature]
      either:
      - {kind: filter, blocking: self}
      - {kind: filter, blocked_by: self}
  'on':
  - {event: step, step: end_combat}
