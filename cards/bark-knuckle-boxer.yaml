name: Bark-Knuckle Boxer
type: Creature - Raccoon Berserker
cost: '{1}{G}'
pt: 3/2
abilities:
- kind: triggered
  effects:
  - kind: apply
    what: self
    changes:
    - kind: grant
      keywords: [indestructible]
  'on':
  - {event: casts, player: you}
  provided:
    kind: all_of
    of:
    - kind: compare
      left:
        kind: mana_spent
        of:
          kind: involved
          'on': {event: casts, player: you}
      relation: '>='
      right: 4
    - kind: compare
      left:
        kind: mana_spent
        of:
          kind: involved
          'on': {event: casts, player: you}
      relation: <
      right:
        kind: sum
        of:
        - 4
        - {kind: mana_spent, of: subject}
