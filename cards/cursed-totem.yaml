name: Cursed Totem
type: Artifact
cost: '{2}'
abilities:
- kind: rule
  rule: cant_activate
  what:
    kind: filter
    all: [Creature]
