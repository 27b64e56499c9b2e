name: Selvala, Heart of the Wilds
type: Legendary Creature - Elf Scout
cost: '{1}{G}{G}'
pt: 2/3
abilities:
- kind: triggered
  effects:
  - kind: if
    condition:
      kind: not
      of:
        kind: exists
        of:
          kind: filter
          all: [Creature]
          but: subject
          bounds:
          - stat: power
            relation: '>='
            amount: {kind: stat, stat: power, of: subject}
    effects:
    - kind: may
      effects:
      - kind: draw
        who: {kind: controller_of, of: subject}
      who: {kind: controller_of, of: subject}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Creature]
      but: self
    destination: battlefield
- kind: activated
  effects:
  - kind: add_mana
    mana: [W, U, B, R, G]
    amount:
      kind: stat
      stat: power
      of:
        kind: filter
        all: [Creature]
        controller: you
      greatest: true
    mixed: freely
  cost: {mana: '{G}', tap: true}
