name: Sacred Nectar
type: Sorcery
cost: '{1}{W}'
abilities:
- kind: spell
  effects:
  - {kind: gain_life, amount: 4}
