name: Aarakocra Sneak
type: Creature - Bird Rogue
cost: '{3}{U}'
pt: 1/4
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - {kind: take_initiative}
  'on':
  - {event: moves, subject: self, destination: battlefield}
