name: Immediate Action
type: Conspiracy
keywords: [hidden agenda]
abilities:
- kind: continuous
  zone: command
  what:
    kind: filter
    all: [Creature, chosen name]
    controller: you
  changes:
  - kind: grant
    keywords: [haste]
