name: Vedalken Orrery
type: Artifact
cost: '{4}'
abilities:
- kind: rule
  rule: cast_as_instant
  what:
    kind: filter
    all: [spell]
    zone: stack
    controller: you
