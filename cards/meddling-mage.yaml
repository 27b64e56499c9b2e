name: Meddling Mage
type: Creature - Human Wizard
cost: '{W}{U}'
pt: 2/2
abilities:
- kind: enters
  effects:
  - kind: name_card
    fits:
      kind: filter
      all: [card]
      none: [Land]
- kind: rule
  rule: cant_be_cast
  what:
    kind: filter
    all: [spell, chosen name]
    zone: stack
