name: Silvergill Adept
type: Creature - Merfolk Wizard
cost: '{1}{U}'
pt: 2/1
abilities:
- kind: casting
  one_of:
  - reveal:
      kind: choose
      of:
        kind: filter
        all: [Merfolk, card]
        zone: hand
        owner: you
  - {mana: '{3}'}
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - {event: moves, subject: self, destination: battlefield}
