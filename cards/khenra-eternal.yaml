name: Khenra Eternal
type: Creature - Zombie Jackal Warrior
cost: '{1}{B}'
pt: 2/2
abilities:
- {kind: keyword, name: afflict, amount: 1}
