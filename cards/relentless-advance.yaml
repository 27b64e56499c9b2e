name: Relentless Advance
type: Sorcery
cost: '{3}{U}'
abilities:
- kind: spell
  effects:
  - {kind: amass, subtype: Zombie, amount: 3}
