name: Arcbound Wanderer
type: Artifact Creature - Golem
cost: '{6}'
pt: 0/0
abilities:
- {kind: keyword, name: modular}
