name: Master of Waves
type: Creature - Merfolk Wizard
cost: '{3}{U}'
pt: 2/1
keywords: [protection from red]
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Elemental, Creature]
    controller: you
  changes:
  - {kind: modify, power: 1, toughness: 1}
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Elemental
      type: Creature - Elemental
      pt: 1/0
      colors: [blue]
    amount:
      kind: devotion
      colors: [blue]
  'on':
  - {event: moves, subject: self, destination: battlefield}
