name: Steel Golem
type: Artifact Creature - Golem
cost: '{3}'
pt: 3/4
abilities:
- kind: rule
  rule: cant_be_cast
  what:
    kind: filter
    all: [Creature, spell]
    zone: stack
    controller: you
