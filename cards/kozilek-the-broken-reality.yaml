name: Kozilek, the Broken Reality
type: Legendary Creature - Eldrazi
cost: '{9}'
pt: 9/9
abilities:
- kind: triggered
  effects:
  - kind: move
    what:
      kind: choose
      of:
        kind: filter
        all: [card]
        zone: hand
        owner: each
      count: 2
      by: {kind: target}
    to: battlefield
    controller: owner
    manifested: true
  - {kind: draw, amount: result_amount}
  targets:
  - fits:
      kind: filter
      all: [player]
    count: 2
    least: 0
  'on':
  - {event: casts, subject: self}
  zone: stack
- kind: continuous
  what:
    kind: filter
    all: [colorless, Creature]
    controller: you
    but: self
  changes:
  - {kind: modify, power: 3, toughness: 2}
