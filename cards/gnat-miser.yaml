name: Gnat Miser
type: Creature - Rat Shaman
cost: '{B}'
pt: 1/1
abilities:
- {kind: rule, rule: hand_size_changes, what: opponents, amount: -1}
