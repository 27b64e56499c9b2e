name: Exsanguinate
type: Sorcery
cost: '{X}{B}{B}'
abilities:
- kind: spell
  effects:
  - {kind: lose_life, amount: x, who: opponents}
  - {kind: gain_life, amount: result_amount}
