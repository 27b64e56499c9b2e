name: Mathemagics
type: Sorcery
cost: '{X}{X}{U}{U}'
abilities:
- kind: spell
  effects:
  - kind: draw
    amount: {kind: raised, base: 2, exponent: x}
    who: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [player]
