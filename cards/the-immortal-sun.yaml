name: The Immortal Sun
type: Legendary Artifact
cost: '{6}'
abilities:
- kind: rule
  rule: cant_activate
  what:
    kind: filter
    all: [Planeswalker]
  word: loyalty
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - {event: step, player: you, step: draw}
- kind: rule
  rule: costs_less
  what:
    kind: filter
    all: [spell]
    zone: stack
    controller: you
  amount: 1
- kind: continuous
  what:
    kind: filter
    all: [Creature]
    controller: you
  changes:
  - {kind: modify, power: 1, toughness: 1}
