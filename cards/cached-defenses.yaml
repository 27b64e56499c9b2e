name: Cached Defenses
type: Sorcery
cost: '{2}{G}'
abilities:
- kind: spell
  effects:
  - {kind: bolster, amount: 3}
