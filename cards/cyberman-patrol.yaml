name: Cyberman Patrol
type: Artifact Creature - Cyberman
cost: '{2}'
pt: 2/2
abilities:
- kind: continuous
  what:
    kind: filter
    all: [Artifact, Creature]
    controller: you
  changes:
  - kind: grant
    abilities:
    - {kind: keyword, name: afflict, amount: 3}
