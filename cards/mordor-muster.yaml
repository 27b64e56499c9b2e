name: Mordor Muster
type: Sorcery
cost: '{1}{B}'
abilities:
- kind: spell
  effects:
  - {kind: draw}
  - {kind: lose_life, amount: 1}
  - {kind: amass, subtype: Orc, amount: 1}
