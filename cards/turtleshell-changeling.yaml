name: Turtleshell Changeling
type: Creature - Shapeshifter
cost: '{3}{U}'
pt: 1/4
keywords: [changeling]
abilities:
- kind: activated
  effects:
  - kind: apply
    what: self
    changes:
    - {kind: switch}
  cost: {mana: '{1}{U}'}
