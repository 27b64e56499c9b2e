name: Stinkweed Imp
type: Creature - Imp
cost: '{2}{B}'
pt: 1/2
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - {kind: destroy, what: other}
  'on':
  - event: damage
    subject: self
    other:
      kind: filter
      all: [Creature]
    combat: true
- {kind: keyword, name: dredge, amount: 5}
