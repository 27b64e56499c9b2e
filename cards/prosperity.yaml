name: Prosperity
type: Sorcery
cost: '{X}{U}'
abilities:
- kind: spell
  effects:
  - {kind: draw, amount: x, who: players}
