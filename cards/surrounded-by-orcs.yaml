name: Surrounded by Orcs
type: Sorcery
cost: '{3}{U}'
abilities:
- kind: spell
  effects:
  - {kind: amass, subtype: Orc, amount: 3}
  - {kind: remember, what: result}
  - kind: mill
    amount: {kind: stat, stat: power, of: remembered}
    who: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [player]
