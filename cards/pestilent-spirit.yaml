name: Pestilent Spirit
type: Creature - Spirit
cost: '{2}{B}'
pt: 3/2
keywords: [menace, deathtouch]
abilities:
- kind: continuous
  what:
    kind: filter
    all: [spell]
    any: [Instant, Sorcery]
    zone: stack
    controller: you
  changes:
  - kind: grant
    keywords: [deathtouch]
