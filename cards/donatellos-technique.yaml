name: Donatello's Technique
type: Sorcery
cost: '{2}{U}'
abilities:
- kind: keyword
  name: sneak
  cost: {mana: '{U}'}
- kind: spell
  effects:
  - {kind: draw, amount: 2}
