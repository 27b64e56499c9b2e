name: Azure Fleet Admiral
type: Creature - Human Pirate
cost: '{3}{U}'
pt: 3/3
abilities:
- kind: triggered
  effects:
  - {kind: become_monarch}
  'on':
  - {event: moves, subject: self, destination: battlefield}
- kind: rule
  rule: cant_be_blocked
  other:
    kind: filter
    all: [Creature]
    controller: {kind: monarch}
