name: Platinum Emperion
type: Artifact Creature - Golem
cost: '{8}'
pt: 8/8
abilities:
- {kind: rule, rule: cant_gain_life, what: you}
- {kind: rule, rule: cant_lose_life, what: you}
