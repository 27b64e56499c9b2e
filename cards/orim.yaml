name: Orim
type: Vanguard
abilities:
- kind: continuous
  zone: command
  what:
    kind: filter
    all: [Creature]
    controller: you
  changes:
  - kind: grant
    keywords: [reach]
