name: Sarkhan the Masterless
type: Legendary Planeswalker - Sarkhan
cost: '{3}{R}{R}'
loyalty: 5
abilities:
- kind: triggered
  effects:
  - kind: deal_damage
    amount: 1
    to: subject
    source:
      kind: filter
      all: [Dragon]
      controller: you
  'on':
  - event: attacks
    subject:
      kind: filter
      all: [Creature]
    other:
      kind: together
      of:
      - you
      - kind: filter
        all: [Planeswalker]
        controller: you
- kind: activated
  effects:
  - kind: apply
    what:
      kind: filter
      all: [Planeswalker]
      controller: you
    changes:
    - kind: set_types
      types: [Dragon, Creature]
    - kind: set_colors
      colors: [red]
    - {kind: set_size, power: 4, toughness: 4}
    - kind: grant
      keywords: [flying]
  cost: {loyalty: 1}
- kind: activated
  effects:
  - kind: create_token
    face:
      name: Dragon
      type: Creature - Dragon
      pt: 4/4
      colors: [red]
      keywords: [flying]
  cost: {loyalty: -3}
