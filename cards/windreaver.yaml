name: Windreaver
type: Creature - Elemental
cost: '{3}{W}{U}'
pt: 1/3
keywords: [flying]
abilities:
- kind: activated
  effects:
  - kind: apply
    what: self
    changes:
    - kind: grant
      keywords: [vigilance]
  cost: {mana: '{W}'}
- kind: activated
  effects:
  - kind: apply
    what: self
    changes:
    - {kind: modify, toughness: 1}
  cost: {mana: '{W}'}
- kind: activated
  effects:
  - kind: apply
    what: self
    changes:
    - {kind: switch}
  cost: {mana: '{U}'}
- kind: activated
  effects:
  - {kind: move, what: self, to: hand}
  cost: {mana: '{U}'}
